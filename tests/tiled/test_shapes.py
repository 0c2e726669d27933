"""Races of any width and arenas of any size load, play and fit the screen."""

from dataclasses import replace

import pytest

from game.cli import main
from game.core.command import NOTHING, UP
from game.levels.shapes import ARENA_SIDES, LANES
from game.levels.tile_sizes import ROOM_ACROSS, ROOM_DOWN
from game.match.recording import Recorder
from game.match.replay import Replay
from game.match.round import Round
from game.match.setup import HUMAN, Seat
from game.modes import DUEL, MODES
from game.modes.hunt.figures import HUNT
from game.screens.lobby.courses import UsersMaps, offers
from game.storage.replay_format import replay_as_data, replay_from_data
from game.tiled.library import chunks_among, playable, shipped_chunks, shipped_maps
from game.tiled.loading import load_unchecked, load_with_notes
from game.tiled.reshaping import Shape
from tests.grounds import MODE_NAMES
from tests.scenario import RULES, draw
from tests.tiled.draft import Draft
from tools.couch import FOUR_BOTS, setup_of


def shaped(folder, mode, *shape, chunk=False):
    return load_unchecked(Draft(folder, mode, chunk=chunk, shape=Shape(*shape)).save())


@pytest.mark.parametrize("mode", ["cave", "truck"])
@pytest.mark.parametrize("lanes", [LANES[0], 5, LANES[-1]])
def test_a_new_race_of_any_width_loads_with_a_note_and_fits(tmp_path, mode, lanes):
    level, notes = load_with_notes(Draft(tmp_path, mode, shape=Shape(lanes)).save())
    assert level.columns == lanes
    assert lanes * level.tile_size[0] <= ROOM_ACROSS
    assert f"note: it has {lanes} lanes, where the original game has 4" in notes


@pytest.mark.parametrize("size", [(5, 5), (5, 10), (10, 7), (10, 10)])
def test_a_new_arena_of_any_size_loads_and_fits(tmp_path, size):
    level, _ = load_with_notes(Draft(tmp_path, "minecart", shape=Shape(*size)).save())
    assert (level.columns, len(level.rows)) == size
    assert size[0] * level.tile_size[0] <= ROOM_ACROSS
    assert size[1] * level.tile_size[1] <= ROOM_DOWN


def test_on_three_lanes_two_runners_share_the_middle_and_nobody_starts_behind(tmp_path):
    world = Round(setup_of(shaped(tmp_path, "cave", 3))).world
    cells = sorted(world.footing[seat].cell for seat in range(4))
    assert [column for column, _ in cells] == [0, 1, 1, 2]
    assert len({row for _, row in cells}) == 1


@pytest.mark.parametrize("size", [(ARENA_SIDES[0], 9), (9, ARENA_SIDES[0])])
def test_stashes_turn_up_all_over_an_oblong_arena_and_never_off_it(tmp_path, size):
    level, cells = shaped(tmp_path, "minecart", *size), set()
    for seed in range(6):
        game = Round(setup_of(level, "idle,idle", seed))
        while not game.result and game.steps < 300:
            game.step()
        cells |= {stash.cell for stash in game.world.stashes.values()}
    assert all(map(level.contains, cells))
    assert max(map(max, cells)) >= ARENA_SIDES[0]


@pytest.mark.parametrize(
    ("mode", "shape", "variants"),
    [("cave", (8,), ()), ("truck", (3,), ("orders",)), ("minecart", (10, 9), ("orders",))],
)
def test_a_replay_keeps_the_shape_and_its_squeezed_pictures(tmp_path, mode, shape, variants):
    level = shaped(tmp_path, mode, *shape)
    game = Round(setup_of(level, FOUR_BOTS, 1, *variants), Recorder())
    for _ in range(200):
        game.step()
    ground = replay_from_data(replay_as_data(Replay.of(game)), "replay").setup().ground
    assert (ground.tile_size, ground.columns) == (level.tile_size, level.columns)
    assert [art.squeezed for art in ground.rows[0][0].art] == [
        art.squeezed for art in level.rows[0][0].art
    ]


@pytest.mark.parametrize("lanes", [3, 7])
def test_chunks_join_only_those_of_their_own_width(tmp_path, lanes):
    draft = Draft(tmp_path, chunk=True, shape=Shape(lanes))
    found = offers("cave", UsersMaps((), chunks_among([draft.save()])))
    assert found[""].grounds[0].chunks == shipped_chunks("cave").chunks
    for ground in (found[f"{lanes} lanes"].grounds[0], playable(draft.level())):
        course = Round(setup_of(ground)).world.course
        assert {len(course.row(row)) for row in range(course.finish_row + 3)} == {lanes}


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ("--lanes 9", 'a race has 3 to 8, not "9"'),
        ("--size 6x6", "give it --lanes"),
        ("--mode minecart --lanes 5", "give it a --size"),
        ("--mode minecart --size 8", "5 to 10 tiles a side"),
    ],
)
def test_map_new_refuses_a_shape_that_cannot_be_played(tmp_path, capsys, options, words):
    assert main(["map", "new", str(tmp_path / "new.tmx"), *options.split()]) != 0
    assert words in capsys.readouterr().err
    assert not list(tmp_path.glob("*.tmx"))


def test_a_one_lane_bridge_plays_with_a_note(draft):
    draft.paint("Things", "lava", (0, 21), (2, 21), (3, 21))
    _, notes = load_with_notes(draft.save())
    assert "note: row 21: fewer than two tiles are safe, unlike in the original game" in notes


def test_an_open_edge_that_the_cave_cannot_draw_is_noted(draft):
    draft.place("gap", 0, 23)
    notes = "\n".join(load_with_notes(draft.save()).notes)
    assert "column 0, row 23: this mode has no picture of this" in notes


def course(middle, mode="cave"):
    return draw(f"= = = = / . . . . / {middle} / A B C D", mode)


ARENA = draw(". . . . . . /" * 5 + "A B C D . .", "minecart", rails=("ns", "ew"))
DEPARTURES = {
    "fewer than two": course("x ^ k ."),
    "is raised": course(". . 1 .", "truck"),
    "only one of": course("x+ . . ."),
    "edge is open": course("_ . . ."),
    "only the bridge has vehicles": course("| . . . / m . . ."),
    "it has no rails": draw(". . . . . . /" * 5 + "A B C D . .", "minecart"),
    "sanctuaries or elevations": draw(
        "+ 2 . . . . /" * 5 + "A B C D . .", "minecart", rails=("ns", "ew")
    ),
    "6x5 tiles": replace(ARENA, rows=ARENA.rows[:5]),
}


@pytest.mark.parametrize("words", DEPARTURES)
def test_a_departure_from_the_original_rules_is_no_problem(words):
    level = DEPARTURES[words]
    mode = MODES[level.mode]
    assert list(mode.problems(level, RULES)) == []
    assert any(words in one.text for one in mode.departures(level, RULES))


def test_an_arena_with_no_rails_has_no_carts():
    game = Round(setup_of(DEPARTURES["it has no rails"], "idle,idle"))
    for _ in range(200):
        game.step()
    assert not game.world.carts


def test_a_vehicle_in_the_cave_is_ridden_to_its_end():
    level = draw("= = = = / . . . . / | | | | / | | | | / m m m m / A B C D")
    game, rode = Round(setup_of(level, "idle")), False
    while not game.result:
        game.step()
        rode |= bool(game.world.rides)
    assert rode
    assert game.result.winner == 0


@pytest.mark.parametrize("name", MODE_NAMES)
def test_the_original_modes_own_courses_keep_to_the_original_rules(name):
    levels = [load_unchecked(path) for path in shipped_maps(name)]
    if parts := shipped_chunks(name):
        levels += [parts.ends, *parts.chunks]
    assert levels
    for level in levels:
        assert list(MODES[name].departures(level, RULES)) == [], level.name


def test_a_dead_heat_on_a_wide_track_is_settled_in_the_ring():
    game = Round(setup_of(draw("= = = = = = = = / A . . . . . . B"), "idle,idle"))
    while game.world is game.chase and not game.result:
        game.step()
    assert game.mode is DUEL
    assert all(game.world.course.contains(one.cell) for one in game.world.footing.values())


def test_the_hunter_starts_and_fires_within_an_oblong_arena(tmp_path):
    level = replace(shaped(tmp_path, "minecart", 10, 5), mode="showdown")
    rules = HUNT.changed(RULES, targets=(0,))
    game = Round(replace(setup_of(level, "idle"), rules=rules))
    while not game.world.strikes:
        game.step()
    assert all(level.contains(strike.cell) for strike in game.world.strikes.values())


@pytest.mark.parametrize(("size", "reach"), [((5, 9), 8), ((9, 5), 4)])
def test_a_ghost_reaches_the_top_row_and_no_further(tmp_path, size, reach):
    setup = setup_of(shaped(tmp_path, "minecart", *size), "idle,idle,idle")
    game = Round(replace(setup, seats=(*setup.seats, Seat(HUMAN, ghost=True))))
    for step in range(20):
        game.step({3: UP if step % 2 else NOTHING})
    assert game.world.ghosts[3].marker[1] == reach
