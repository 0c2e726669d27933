"""Whom a blow goes for when there is a choice, and where it goes when there is nobody."""

import pytest

from game.core.command import ATTACK, DOWN, LEFT, NOTHING, RIGHT, SHOVE, UP
from game.core.components import Ride
from game.core.events import Happening
from game.core.systems.carts import add_cart
from tests.scenario import (
    CART_PACE,
    HARM,
    RULES,
    TURN,
    A,
    B,
    C,
    arena,
    armed,
    bridge,
    race,
    tuned,
    weapon,
)


def targets(build, button):
    """Whom A goes for. Ties go by the tick, so it is tried on several."""
    chosen = set()
    for tick in range(0, 24, 5):
        play = build()
        play.world.tick = tick
        play.press(A, button)
        chosen.add(play.world.wind_ups[A].target)
    return chosen


@pytest.mark.parametrize(
    ("stick", "target"), [(UP, B), (DOWN, C), (UP | RIGHT, B), (DOWN | LEFT, C)]
)
def test_the_stick_picks_between_those_ahead_and_behind(stick, target):
    assert targets(lambda: arena("B / A / C"), SHOVE | stick) == {target}


@pytest.mark.parametrize(("stick", "target"), [(RIGHT, C), (UP | RIGHT, B)])
def test_the_stick_picks_the_nearest_direction(stick, target):
    assert targets(lambda: arena(". B / A C"), SHOVE | stick) == {target}


@pytest.mark.parametrize("drawing", [". B3 A C .", "^ B A C .", ". B A C+ ."])
def test_a_shove_goes_for_a_fall_or_a_trap_and_not_for_a_sanctuary(drawing):
    assert targets(lambda: arena(drawing), SHOVE) == {B}


def test_an_attack_goes_for_whom_it_would_put_out():
    def build():
        play = arena("B A C")
        play.give(A, armed())
        play.world.health[B].hp = HARM
        return play

    assert targets(build, ATTACK) == {B}


@pytest.mark.parametrize(("beyond_the_wind_up", "chosen"), [(0, {B, C}), (TURN, {B})])
def test_an_attack_avoids_whoever_will_still_be_immune(beyond_the_wind_up, chosen):
    def build():
        play = arena("B A C")
        play.give(A, armed())
        play.world.immune[C] = weapon().wind_up + beyond_the_wind_up
        return play

    assert targets(build, ATTACK) == chosen


@pytest.mark.parametrize(("stick", "aim"), [(NOTHING, (1, 0)), (UP | LEFT, (-1, 1))])
def test_with_nobody_near_a_blow_follows_the_stick_or_else_the_last_step(stick, aim):
    play = arena("A")
    play.act(A, RIGHT)
    play.wait(1)
    play.act(A, SHOVE | stick)
    assert [one.cells for _, one in play.log if one.kind is Happening.WHIFFED] == [(aim,)]
    assert play.world.bodies[A].facing == aim


def test_in_a_race_a_runner_faces_its_target_and_then_forward_again():
    play = race("A B . .")
    play.press(A, SHOVE)
    assert play.world.bodies[A].facing == (1, 0)
    play.wait(TURN)
    assert play.world.bodies[A].facing == (0, 1)


@pytest.mark.parametrize("drawing", ["k B A C .", "x . . . . / . B A C .", ". B A C m"])
def test_in_a_race_a_shove_minds_knockbacks_the_row_ahead_and_vehicles(drawing):
    at_once = tuned(RULES, combat={"shove_wind_up": 1})
    assert targets(lambda: race(". . . . . /" * 2 + drawing, rules=at_once), SHOVE) == {B}


def test_a_shove_goes_for_whom_it_would_put_in_the_way_of_a_cart():
    def build():
        play = arena(". B A C")
        add_cart(play.world, tuple((0, row) for row in range(-1, 7)), CART_PACE)
        return play

    assert targets(build, SHOVE) == {B}


def test_a_shove_goes_for_a_rider_rather_than_a_runner_on_foot():
    def build():
        play = bridge(". B A C .")
        play.world.rides[B] = Ride("motorbike", [(1, 9)])
        return play

    assert targets(build, SHOVE) == {B}
