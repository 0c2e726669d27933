"""Random and shipped courses can be run, and cost no more memory as they go."""

from collections import Counter
from dataclasses import replace
from math import inf

import pytest

from game.ai.traits import load_traits
from game.core.components import Loot
from game.levels.level import mirrored
from game.levels.random_course import ChunkSet
from game.levels.routes import best_run
from game.modes import MODES
from game.rules.dice import Dice
from game.rules.outcome import End
from tests.grounds import MODE_NAMES, RACES, ground, map_names, play_out, round_on, trial_names
from tests.scenario import RULES, A, armed, draw, tuned

each_race = pytest.mark.parametrize("mode", RACES)


def course_of(name, seed=0):
    """The course, and its rows up to and including the finish."""
    parts = ground(name)
    course = MODES[parts.mode].course(parts, RULES, Dice(seed))
    return course, [course.row(number) for number in range(course.finish_row + 1)]


def leads_needed(rows, chaser_speed, most_gap):
    """For each harmless tile, the lead over the chaser that a runner there must exceed.

    It works back from the finish, and shares no code with the checker that it checks.
    """
    finish, move = len(rows) - 1, chaser_speed / 2
    needs = {(column, finish): 0 for column in range(4)}
    for row in range(finish - 1, -1, -1):
        on_foot = []
        for column, tile in enumerate(rows[row]):
            if tile.obstacle or tile.trap:
                continue
            if tile.pad:
                track = [(column + x, min(row + y, finish)) for x, y in tile.pad.track]
                turns = len(track) / RULES.vehicles[tile.pad.vehicle].speed
                clear = not any(rows[y][x].obstacle or rows[y][x].trap for x, y in track)
                onward = needs.get(track[-1], inf) if clear else inf
                need = onward - tile.pad.track[-1][1] + turns * chaser_speed
            else:
                on_foot.append(column)
                need = min([needs.get((column + x, row + 1), inf) for x in (-1, 0, 1)]) + move - 1
            needs[column, row] = max(need, 0) if need < most_gap else inf
        for side, columns in ((-1, on_foot), (1, on_foot[::-1])):
            for column in columns:
                sidestep = needs.get((column + side, row), inf) + move
                if sidestep < min(needs[column, row], most_gap):
                    needs[column, row] = sidestep
    return needs


def assert_can_be_run(mode, course, rows, label):
    for row in rows:
        assert sum(not (tile.obstacle or tile.trap) for tile in row) >= 2, label
    speed, gap, start_lead = {"cave": (2, 5, 3), "truck": (3, 8, 6)}[mode]
    needs = leads_needed(rows, speed if mode == "truck" else 0, gap)
    assert all(needs[start] < start_lead for start in course.starts), label


@pytest.mark.slow
@each_race
def test_1000_random_courses_can_be_run_and_one_obstacle_in_ten_does_both(mode):
    effects = Counter()
    for seed in range(1000):
        course, rows = course_of(mode, seed)
        assert_can_be_run(mode, course, rows, f"seed {seed}")
        obstacles = (tile.obstacle for row in rows for tile in row if tile.obstacle)
        effects.update((one.damage > 0, one.knockback) for one in obstacles)
    both = effects[True, 1] + effects[True, 2]
    assert both / effects.total() == pytest.approx(0.1, abs=0.01)
    assert set(effects) - {(True, 1), (True, 2)} == {(True, 0), (False, 1), (False, 2)}


@pytest.mark.parametrize("name", map_names(*RACES) + trial_names())
def test_each_shipped_course_can_be_run(name):
    assert_can_be_run(ground(name).mode, *course_of(name), name)


@pytest.mark.parametrize("name", map_names(*RACES))
def test_a_shipped_race_is_as_long_as_a_random_one_and_its_few_stashes_favour_no_lane(name):
    level = ground(name)
    assert level.finish_row == pytest.approx(RULES.modes[level.mode].random_rows, rel=0.2)
    stashes = [cell for cell, tile in level.tiles() if tile.stash]
    lanes = Counter(column for column, _ in stashes)
    counts = [lanes[column] for column in range(level.columns)]
    assert 1 <= min(counts) <= max(counts) <= min(counts) + 1
    assert len(stashes) <= level.finish_row / 14
    assert min(row for _, row in stashes) >= 10


@pytest.mark.parametrize("name", map_names(*RACES))
def test_each_shipped_race_has_a_full_version_for_time_trials(name):
    race, trial = ground(name), ground(name.replace("/", "/trial-"))
    assert trial.name == race.name
    assert trial.finish_row >= race.finish_row


@pytest.mark.parametrize("seed", range(8))
def test_the_route_checker_agrees_on_the_lead_that_a_bridge_needs(seed):
    course, rows = course_of("truck", seed)
    start, finish = course.starts[0], course.finish_row
    needed = leads_needed(rows, 3, 8)[start]
    for margin in (-0.01, 0.01):
        race = replace(RULES.modes["truck"], chaser_start=needed + margin)
        run = best_run(rows, start, finish, RULES, race, chased=True)
        assert (run.row == finish) == (margin > 0)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "seed"),
    [(name, 0) for name in map_names(*RACES) + trial_names()]
    + [(mode, n) for mode in RACES for n in range(4)],
)
def test_a_careful_runner_finishes_alone_in_real_time(name, seed, monkeypatch):
    skills = load_traits().skills
    monkeypatch.setitem(skills, "hard", replace(skills["hard"], lapse=0))
    assert play_out(round_on(name, "hard", seed)).end is End.FINISH


@each_race
def test_new_ground_is_generated_at_random_as_the_runners_advance(mode):
    assert course_of(mode, 1)[1] == course_of(mode, 1)[1] != course_of(mode, 2)[1]
    course = round_on(mode).world.course
    assert len(course._rows) < course.finish_row / 2


@pytest.mark.slow
@each_race
def test_random_courses_get_harder_with_distance(mode):
    hazards = Counter()
    for seed in range(40):
        _, rows = course_of(mode, seed)
        for number, row in enumerate(rows):
            hazards[3 * number // len(rows)] += sum(not tile.harmless for tile in row)
    assert hazards[0] < hazards[1] < hazards[2]


def test_chunks_are_mirrored_at_random():
    chunk = draw(". . . . / $ . . . / . . . .", difficulty=1)
    parts = ChunkSet("cave", draw("= = = = / A B C D"), (chunk,))
    course = MODES["cave"].course(parts, RULES, Dice(1))
    rows = map(course.row, range(course.finish_row))
    assert {column for row in rows for column, tile in enumerate(row) if tile.stash} == {0, 3}


def test_mirroring_turns_traps_and_tracks_too():
    level = draw("| | . . / m ^ . _", targets=((1, 1),))
    image = draw(". . | | / _ . ^ m", targets=((-1, 1),))
    assert mirrored(level.rows[0]) == image.rows[0]


@each_race
def test_at_least_20_sound_chunks_ship_for_each_race(mode):
    chunks = ground(mode).chunks
    assert len(chunks) >= 20
    assert not [problem for chunk in chunks for problem in MODES[mode].problems(chunk, RULES)]


@pytest.mark.parametrize("mode", MODE_NAMES)
def test_at_least_4_sound_maps_ship_for_each_mode(mode):
    levels = list(map(ground, map_names(mode)))
    assert len(levels) >= 4
    assert not [problem for level in levels for problem in MODES[mode].problems(level, RULES)]


@pytest.mark.slow
@each_race
def test_memory_stays_flat_on_a_course_100_times_the_usual_length(mode):
    usual = RULES.modes[mode].random_rows
    game = round_on(mode, "idle", rules=tuned(RULES, **{mode: {"random_rows": 100 * usual}}))
    world, sizes = game.world, []
    while not game.result:
        # A fresh runner each tick covers a row a tick unharmed, and litters all the way.
        world.retire(A)
        world.add_runner(A, (0, world.tick + 10), hp=99, team=0, truce=0)
        world.loot[world.spawn()] = Loot(world.footing[A].cell, armed())
        game.step()
        sizes.append(len(world.course._rows) + sum(map(len, world.tables)))
    assert game.result.end is End.FINISH
    assert max(sizes) < 2 * max(sizes[: 5 * usual]) < 400
