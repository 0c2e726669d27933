"""Walls, gates and their switches, in real time."""

import pytest

from game.core.command import ATTACK, DOWN, LEFT, NOTHING, RIGHT, SHOVE, UP
from game.core.events import Happening
from game.core.systems.carts import add_cart
from game.core.terrain import is_blocked, is_in_sight
from game.levels.rails import Crossing, cart_route
from game.levels.shapes import arena_departures
from game.rules.dice import Dice
from game.rules.outcome import Cause
from tests.scenario import CART_PACE, HARM, RULES, TURN, A, B, arena, armed, bridge, race


def test_a_wall_stops_a_runner_unhurt_who_can_hop_aside_at_once():
    play = race(". . . . / . # . . / . A . .")
    play.wait(TURN)
    assert (play.cell(A), play.lost(A), len(play.times(Happening.BUMPED))) == ((1, 0), 0, 1)
    play.press(A, RIGHT)
    assert A in play.world.hops
    play.wait(TURN)
    assert play.cell(A) == (2, 2)


def test_the_chaser_crushes_a_runner_against_a_wall():
    play = race(". # . . / . A . .", threat=True)
    play.finish()
    assert (play.fate(A), play.cell(A)) == (Cause.CHASER, (1, 0))


def test_a_hop_into_a_long_wall_is_refused_at_once_and_costs_nothing():
    play = race("# . . . / # . . . / # A . .")
    play.press(A, LEFT)
    assert play.times(Happening.REFUSED) == [1]
    assert max(play.world.stamina[A].hops_at) <= play.world.tick


def test_a_hop_beside_the_end_of_a_wall_waits_for_the_opening():
    play = race(". . . . / # A . .")
    play.press(A, LEFT)
    play.wait(TURN)
    assert (play.lane(A), play.times(Happening.REFUSED)) == (0, [])


def test_a_hop_stops_short_of_a_wall_in_the_new_lane():
    play = race("# . . . / . A . .")
    play.wait(TURN // 4 - 3)
    play.act(A, LEFT)
    assert play.cell(A) == (0, 0)


def test_a_shove_into_a_wall_makes_its_victim_stumble_on_the_spot():
    play = arena("A B #")
    play.act(A, SHOVE)
    assert (play.cell(B), B in play.world.stumbling) == ((1, 0), True)


def test_nobody_is_thrown_back_through_a_wall():
    play = race("K . . . / A . . . / # . . .")
    play.until_told(Happening.THROWN_BACK)
    play.settle()
    assert play.cell(A) == (0, 1)


def test_a_rider_crashes_into_a_wall_and_can_go_on():
    play = bridge("| . . . / |# . . . / | . . . / m . . . / A . . .")
    play.until_told(Happening.DISMOUNTED)
    play.settle()
    assert (play.cell(A), play.lost(A)) == ((0, 2), 0)
    play.press(A, RIGHT)
    play.wait(2 * TURN)
    assert play.cell(A)[1] > 3


@pytest.mark.parametrize(
    ("drawing", "lands"),
    [("# . / A .", (1, 1)), ("# . / A #", (0, 0)), ("# # / A .", (1, 0)), (". # / A .", (0, 0))],
)
def test_a_diagonal_passes_one_corner_and_slides_along_a_wall(drawing, lands):
    play = arena(drawing)
    play.act(A, UP | RIGHT)
    assert play.cell(A) == lands


@pytest.mark.parametrize(("between", "harm"), [(".", HARM), ("o", HARM), ("#", 0), ("G", 0)])
def test_walls_and_shut_gates_stop_a_shot(between, harm):
    play = arena(f"A {between} B")
    play.give(A, armed(reach=3))
    play.act(A, ATTACK, (1, 0))
    assert play.lost(B) == harm


def test_sight_is_the_same_from_either_end():
    world = arena(". # . . / . . # . / # . . . / A . # .").world
    cells = [(x, y) for x in range(5) for y in range(5)]
    seen = {(one, other) for one in cells for other in cells if is_in_sight(world, one, other)}
    assert seen == {(other, one) for one, other in seen}
    assert ((1, 0), (3, 0)) not in seen


def test_a_cart_crashes_into_a_wall_which_shelters_whoever_is_behind_it():
    play = arena("B # A")
    route = cart_route(play.world.course.level, Crossing((0, 0), (1, 0)), Dice(1))
    add_cart(play.world, route, CART_PACE)
    play.until_told(Happening.CART_CRASHED)
    assert (play.fate(B), play.fate(A), play.world.carts) == (Cause.CART, None, {})


def test_a_switch_opens_its_gates_for_everyone():
    play = race(". . . . / G G # # / . . . . / p . . . / A B . .")
    play.wait(2 * TURN)
    assert (play.cell(A), play.cell(B)) == ((0, 4), (1, 4))


def test_a_gates_time_runs_from_when_its_switch_is_left():
    play = arena("A p . G")
    play.act(A, RIGHT)
    play.wait(3 * TURN)
    play.press(A, UP)
    left_at = play.world.tick
    play.until_told(Happening.GATE_SHUT)
    assert play.world.tick - left_at == 2 * TURN - 1
    assert len(play.times(Happening.GATE_OPENED)) == 1


def test_a_gate_waits_for_whoever_is_in_it():
    play = race(". . . . / G . . . / p . . . / A . . .")
    play.until(lambda: play.cell(A) == (0, 2))
    play.hold(A, DOWN)
    play.wait(4 * TURN)
    assert not is_blocked(play.world, (0, 2))
    play.hold(A, NOTHING)
    play.until_told(Happening.GATE_SHUT)
    assert play.cell(A) == (0, 3)


def test_a_gate_waits_for_whoever_is_hopping_into_it():
    play = arena("B G . / A p .")
    play.act(A, RIGHT)
    play.act(A, LEFT)
    shuts_at = play.world.open_gates[1, 1].shuts_at
    play.until(lambda: play.world.tick == shuts_at - 2)
    play.act(B, RIGHT)
    play.wait(RULES.runner.hop)
    assert (play.cell(B), play.times(Happening.GATE_SHUT)) == ((1, 1), [])


def test_a_tile_that_walls_keep_carts_from_is_noted():
    level = arena(". # . / # A # / . # .").world.course.level
    safe = [one for one in arena_departures(level, level.columns) if "wait in safety" in one.text]
    assert (1, 1) in [(one.column, one.row) for one in safe]
    assert (4, 4) not in [(one.column, one.row) for one in safe]
