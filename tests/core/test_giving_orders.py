"""How presses become orders, what is previewed, and when the turn starts."""

import pytest

from game.core.command import (
    ABILITY,
    ATTACK,
    CONVERT,
    DROP,
    LEFT,
    NOTHING,
    RIGHT,
    SHOVE,
    TURN_BACK,
    UP,
)
from game.core.components import TurnStage
from game.core.events import Happening
from game.core.systems.obeying import foreseen_steps
from game.match.round import Round
from game.modes.rulebook import load_rules
from game.rules.outcome import Cause
from tests.core.turns import OPEN, ORDERS, STAY, cave, give, turn
from tests.scenario import A, B, armed, race
from tools.couch import setup_of


def test_the_world_waits_for_orders():
    play = race(f"{OPEN}/A B . .", rules=load_rules(("orders_untimed",)), threat=True)
    before = play.world.checksum()
    give(play, [UP, UP])
    play.wait(2000)
    assert (play.world.tick, play.world.checksum()) == (0, before)


def test_the_turn_runs_when_the_clock_ends_or_sooner_once_all_are_in():
    def steps_to_start(*orders):
        play = cave("A B . .")
        give(play, *orders)
        play.until(lambda: play.world.turn.stage is not TurnStage.ORDERING)
        return play.game.steps

    assert steps_to_start([UP, UP], [UP]) == ORDERS.orders.clock
    assert steps_to_start([UP, UP], [UP, UP]) < 2 * ORDERS.orders.settle


def test_the_last_order_given_counts():
    play = cave(". A B .")
    play.give(A, armed())
    turn(play, [SHOVE, LEFT, LEFT, RIGHT, UP, CONVERT], [UP, UP])
    assert (play.cell(A), play.cell(B)) == ((2, 2), (2, 2))
    assert play.item(A).guard


def test_a_tap_of_back_clears_the_orders_and_holding_it_turns_back():
    play = cave("A B . .")
    turn(play, [UP, UP, TURN_BACK], [UP, UP])
    assert (play.cell(A), play.fate(A)) == ((0, 0), None)
    play.hold(A, TURN_BACK)
    play.wait(ORDERS.runner.turn_back)
    play.hold(A, NOTHING)
    turn(play, [], [UP, UP])
    assert play.fate(A) is Cause.TURNED_BACK


def test_a_bot_that_takes_over_half_given_orders_still_gets_the_turn_started():
    game = Round(setup_of("cave", "human,normal", 1, "orders_untimed"))
    for press in (UP, NOTHING):
        game.step({A: press})
    game.hand_over(A, "normal")
    for _ in range(300):
        game.step()
    assert game.world.turn.number > 1


@pytest.mark.parametrize(
    ("runner", "presses", "slowed"),
    [
        (A, (ABILITY, UP, UP), False),
        (B, (ABILITY, UP, UP), False),
        (A, (ATTACK, UP, UP, UP), False),
        (A, (ATTACK, UP, UP, UP, SHOVE), False),
        (A, (ATTACK, ABILITY, UP, UP, UP), False),
        (B, (UP, UP), True),
    ],
)
def test_the_preview_is_of_the_moves_that_are_then_made(runner, presses, slowed):
    play = cave(". . . B/. . . ./. . . ./A . . .", threat=True)
    if slowed:
        play.world.slowed[runner] = 1000
    give(play, *[()] * runner, presses)
    foreseen = foreseen_steps(play.world, runner, play.world.orders[runner])
    start = play.cell(runner)[1]
    turn(play)
    assert play.cell(runner)[1] - start == len(foreseen)


@pytest.mark.parametrize("presses", [(ABILITY, UP, UP), (ATTACK, ABILITY, UP, UP, UP)])
def test_the_preview_of_a_super_rush_is_of_the_moves_that_are_then_made(presses):
    play = cave(". B . ./. . . ./A . . .", threat=True)
    turn(play, [UP, STAY], [UP, UP])
    give(play, presses)
    foreseen = foreseen_steps(play.world, A, play.world.orders[A])
    turn(play)
    assert play.cell(A)[1] - 1 == len(foreseen) >= 4


def test_a_tap_of_back_calls_off_a_drop_and_a_super_rush_too():
    play = cave("A B . .")
    give(play, [DROP, ABILITY, TURN_BACK])
    order = play.world.orders[A]
    assert not (order.drop or order.super_rush)


@pytest.mark.parametrize(("short", "fate"), [(0, Cause.TURNED_BACK), (1, None)])
def test_turning_back_takes_one_whole_unbroken_hold(short, fate):
    play = cave("A B . .")
    for _ in range(2):
        play.hold(A, TURN_BACK)
        play.wait(ORDERS.runner.turn_back - short)
        play.hold(A, NOTHING)
        play.wait(1)
    turn(play, [], [UP, UP])
    assert play.fate(A) is fate


def test_a_later_order_calls_off_turning_back():
    play = cave("A B . .")
    play.hold(A, TURN_BACK)
    play.wait(ORDERS.runner.turn_back)
    play.hold(A, NOTHING)
    turn(play, [UP, UP], [UP, UP])
    assert not play.fate(A)


def test_a_direction_held_to_aim_is_no_move_and_each_order_is_acknowledged_once():
    play = cave(". A . .")
    for command in (SHOVE | LEFT, LEFT, LEFT, NOTHING, UP, UP, NOTHING, NOTHING):
        play.press(A, command)
    order = play.world.orders[A]
    assert (order.aim, order.moves) == ((-1, 0), [(0, 1)])
    assert len(play.times(Happening.ORDERED, A)) == 2


def test_any_press_puts_off_the_start_of_a_turn_whose_orders_are_all_in():
    play = cave("A . . .")
    give(play, [UP, UP])
    play.wait(ORDERS.orders.settle // 2)
    play.press(A, SHOVE)
    play.wait(ORDERS.orders.settle - 1)
    assert play.world.turn.stage is TurnStage.ORDERING
    play.wait(1)
    assert play.world.turn.stage is TurnStage.ACTING
