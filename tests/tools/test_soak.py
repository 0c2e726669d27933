from dataclasses import replace

import pytest

from game.core.queries import cell_of
from game.levels.level import Level
from game.levels.random_course import ChunkSet
from game.match.round import Round
from game.paths import MAPS
from game.scenery.library import scenery_around
from game.scenery.ours import playable_worlds
from game.tiled.library import CHUNKS, TRIALS, shipped_chunks, shipped_level
from game.tiled.markings import CLASSES
from tools.couch import setup_of
from tools.soak_faults import LOOKS_A_SECOND, STUCK_SECONDS, Lookout, fault_in_round
from tools.soak_pads import LOADING, mash
from tools.soak_rounds import SCRIPTS, draw_round

pytestmark = pytest.mark.slow


def classes_in(level):
    """Some are no part of a Tile. Decor is only a picture."""
    tiles = {replace(tile, art=()) for _, tile in level.tiles()}
    others = {
        "start": level.starts,
        "finish": level.finish_row,
        "cart_entry": level.cart_entries,
        "target": any(tile.trap and tile.trap.targets for tile in tiles),
        "maybe_obstacle": any(tile.maybe_obstacle for tile in tiles),
    }
    found = {name for name, kind in CLASSES.items() if any(map(kind.found_on, tiles))}
    return found | {name for name in others if others[name]} | {"decor"}


def test_it_draws_every_world_tile_and_script_and_the_pack():
    setups = [draw_round(seed).setup for seed in range(1500)]
    grounds = {id(setup.ground): setup.ground for setup in setups}.values()
    levels = [ground for ground in grounds if isinstance(ground, Level)]
    courses = [ground for ground in grounds if isinstance(ground, ChunkSet)]
    chunks = [chunk for course in courses for chunk in course.chunks]

    def worlds(some):
        strips = (strip for one in some for strip in scenery_around(one).strips.values())
        return {strip.path.parents[1].name for strip in strips}

    assert worlds(levels) >= {*playable_worlds(), "ice"}
    drawn_chunks = {course.chunks[0].name for course in courses}
    assert drawn_chunks == {shipped_chunks(one.name).chunks[0].name for one in CHUNKS.glob("*/")}
    assert set().union(*map(classes_in, [*levels, *chunks])) == set(CLASSES)
    drawn = {id(level.rows) for level in levels}
    for path in (*TRIALS.rglob("*.tmx"), *(MAPS / "tour").glob("*.tmx")):
        assert id(shipped_level(path).rows) in drawn, path
    scripts = {seat.script.path for setup in setups for seat in setup.seats if seat.script}
    shared = {"__init__", "learner"}
    assert scripts == {path for path in SCRIPTS.rglob("*.py") if path.stem not in shared}


@pytest.mark.parametrize(
    ("seat", "at_a_wall", "is_stuck"),
    [("idle", False, True), ("idle", True, False), ("hard", True, True)],
)
def test_standing_at_a_wall_is_a_fault_only_in_a_bot(seat, at_a_wall, is_stuck):
    game = Round(setup_of("cave", seat))
    game.step()
    if at_a_wall:
        game.world.stopped[0] = True
    lookout = Lookout(game)
    *_, last = (lookout.look() for _ in range(STUCK_SECONDS * LOOKS_A_SECOND + 2))
    assert last == (f"runner 0 is stuck at {cell_of(game.world, 0)}" if is_stuck else None)


def test_rounds_of_every_kind_end_and_replay():
    assert list(filter(None, map(fault_in_round, range(40)))) == []


def test_a_minute_of_mashed_pads_gets_about_without_a_crash(couch):
    assert len(mash(couch, seconds=60, seed=1)) > 2


def test_pads_may_be_mashed_while_screens_load(couch):
    assert LOADING in mash(couch, seconds=20, seed=2, patient=False)
