"""The quick questions give the same answers as the plain ones."""

import pytest

from game.core.queries import carts_by_turn, is_cart_due, offset_between, rivals, rivals_within
from game.match.round import Round
from game.rules.grid import steps
from tools.couch import setup_of


def moments(mode):
    game = Round(setup_of(mode, seed=3))
    while not game.result and game.steps < 900:
        game.step()
        if game.steps % 7 == 0:
            yield game.world


@pytest.mark.parametrize("mode", ["cave", "minecart"])
def test_rivals_within_so_many_tiles_are_those_so_many_steps_away(mode):
    for world in moments(mode):
        for runner in world.in_play:
            offsets = [(one, offset_between(world, runner, one)) for one in rivals(world, runner)]
            for tiles in range(3):
                near = [(one, offset) for one, offset in offsets if steps(offset) <= tiles]
                assert rivals_within(world, runner, tiles) == near


def test_a_cart_is_due_on_just_the_tiles_of_the_timetable():
    ever_due = set()
    for world in moments("minecart"):
        cells = world.course.arena_cells()
        timetabled = set().union(*carts_by_turn(world, 3, ticks_ahead=20)).intersection(cells)
        assert {cell for cell in cells if is_cart_due(world, cell, 3, 20)} == timetabled
        ever_due |= timetabled
    assert ever_due
