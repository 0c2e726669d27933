from dataclasses import replace

import pytest

from game.core.command import NOTHING
from game.match.lines import Budget, find_line
from game.match.trail import play_through
from game.match.trials import Medal, load_gold_runs, medal_for, next_medal
from game.modes import MODES
from game.storage.best_runs import layout_of, version_of
from game.storage.profiles import Profile
from game.tiled.library import shelves, shipped_level, shipped_maps
from tools import gold_runs

STALE = "run `python -m tools.gold_runs`"
GOLD_RUNS = load_gold_runs()


def test_every_race_of_every_world_has_a_gold_run():
    races = [
        f"{shelf}/{path.stem}"
        for shelf in shelves()
        for path in shipped_maps(shelf)
        if MODES[shipped_level(path).mode].movement.is_race
    ]
    assert list(GOLD_RUNS) == races, STALE


@pytest.mark.parametrize("name", GOLD_RUNS)
def test_each_gold_run_wins_gold_on_todays_course_and_is_well_ahead_of_easier_lines(name):
    run = GOLD_RUNS[name]
    assert gold_runs.matches(gold_runs.courses()[name], run), STALE
    assert gold_runs.faults(run) == []
    gold, silver, bronze = run.targets.values()
    assert run.ticks <= gold < silver < run.safe_ticks <= bronze


@pytest.mark.parametrize("name", GOLD_RUNS)
def test_pressing_nothing_wins_no_medal(name):
    targets = GOLD_RUNS[name].targets
    idle = play_through(gold_runs.begin(gold_runs.courses()[name]), [], targets[Medal.BRONZE])
    assert idle.time is None


@pytest.mark.slow
def test_todays_normal_bot_is_still_well_behind_on_the_course_where_it_came_closest():
    name, run = max(GOLD_RUNS.items(), key=lambda item: item[1].ticks / item[1].bot_ticks)
    today = replace(run, bot_ticks=gold_runs.bots_time(gold_runs.courses()[name]))
    assert gold_runs.faults(today) == []
    assert gold_runs.faults(replace(run, bot_ticks=run.ticks + 1)) != []


def test_a_run_no_longer_matches_once_its_course_or_its_presses_change():
    level, run = gold_runs.courses()["cave/1-first-light"], GOLD_RUNS["cave/1-first-light"]
    assert not gold_runs.matches(replace(level, finish_row=level.finish_row + 1), run)
    assert not gold_runs.matches(level, replace(run, presses=run.presses[:4]))


@pytest.mark.slow
def test_the_safe_line_passes_a_boost_by_and_the_good_line_hops_for_it():
    level = gold_runs.courses()["cave/1-first-light"]
    bare = level.rows[0]
    start = gold_runs.begin(level).world.footing[0].cell[0]
    boosts = tuple(replace(tile, boost=lane != start) for lane, tile in enumerate(bare))
    short = replace(level, rows=(*[bare] * 4, boosts, *[bare] * 9), finish_row=12)
    safe = find_line(lambda: gold_runs.begin(short), gold_runs.SAFE, Budget(50_000))
    assert set(safe.commands) == {NOTHING}
    run = gold_runs.measure(short)
    assert run.ticks < run.safe_ticks == len(safe.commands)


def test_splits_are_taken_at_each_quarter_and_only_a_finish_has_a_time():
    level, run = gold_runs.courses()["cave/1-first-light"], GOLD_RUNS["cave/1-first-light"]
    whole = play_through(gold_runs.begin(level), run.changes, run.ticks)
    half = play_through(gold_runs.begin(level), run.changes, whole.splits[1] + 1)
    assert whole.marks == [27, 55, 82]
    assert whole.splits == sorted(set(whole.splits))
    assert (half.time, half.gaps_to(whole)) == (None, [0, 0])


@pytest.mark.parametrize(
    ("ticks", "won", "wanted"),
    [
        (100, Medal.GOLD, None),
        (101, Medal.SILVER, Medal.GOLD),
        (120, Medal.BRONZE, Medal.SILVER),
        (121, None, Medal.BRONZE),
    ],
)
def test_matching_a_medals_time_wins_it(ticks, won, wanted):
    targets = {Medal.GOLD: 100, Medal.SILVER: 110, Medal.BRONZE: 120}
    assert (medal_for(ticks, targets), next_medal(ticks, targets)) == (won, wanted)


def test_a_course_changes_version_with_its_rules_but_not_with_its_name():
    level = gold_runs.courses()["cave/1-first-light"]
    faster = replace(level, chaser_speed=2.5)
    assert version_of(replace(level, name="Other")) == version_of(level) != version_of(faster)
    assert layout_of(faster) == layout_of(level)


def test_two_copies_of_the_game_keep_the_better_medal():
    ours, theirs = Profile(trial_medals={"a": 1, "b": 3}), Profile(trial_medals={"a": 2, "c": 2})
    ours.redo(Profile(), theirs)
    assert ours.trial_medals == {"a": 1, "b": 3, "c": 2}
    assert [ours.count_trial_medals(place) for place in Medal] == [1, 2, 3]
