"""Orders mode is the original game, tile for tile."""

from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.core.command import (
    ABILITY,
    ATTACK,
    CONVERT,
    DOWN,
    DROP,
    EVERYTHING,
    LEFT,
    NOTHING,
    RIGHT,
    SHOVE,
    TURN_BACK,
    UP,
)
from game.core.components import TurnStage
from game.core.events import Happening
from game.core.queries import cell_of
from game.core.systems.carts import add_cart
from game.core.systems.obeying import foreseen_steps
from game.match.round import Round
from game.modes import DUEL, MODES
from game.modes.rulebook import load_rules
from game.rules.dice import Dice
from game.rules.grid import HALF_TILE, TILE
from game.rules.outcome import Cause, End
from game.rules.weapons import Kind
from tests.grounds import MODE_NAMES
from tests.scenario import CART_PACE, HARM, A, B, arena, armed, bridge, race, tuned
from tools.couch import setup_of

ORDERS = load_rules(("orders",))
STAY = DOWN
OPEN = "/".join([". . . ."] * 14)


def cave(drawing, **options):
    return race(f"{OPEN}/{drawing}", rules=ORDERS, **options)


def give(play, *orders):
    """Each runner's presses, in seat order."""
    for runner, presses in enumerate(orders):
        for press in presses:
            play.together({runner: press})
            play.together({})


def turn(play, *orders):
    number = play.world.turn.number
    give(play, *orders)
    play.until(lambda: play.result or not play.world.turn or play.world.turn.number > number)


def chaser_row(play):
    [chaser] = play.world.chasers
    return play.world.bodies[chaser].y / TILE


@pytest.mark.parametrize(
    ("moves", "cell"),
    [
        ([UP, UP], (1, 2)),
        ([LEFT, UP], (0, 2)),
        ([RIGHT, RIGHT], (3, 2)),
        ([UP | RIGHT, LEFT], (1, 2)),
        ([DOWN | LEFT, UP], (0, 1)),
        ([DOWN | RIGHT, DOWN | RIGHT], (3, 0)),
        ([UP], (1, 1)),
        ([], (1, 0)),
    ],
)
def test_a_turn_is_up_to_two_moves(moves, cell):
    play = cave(". A . .")
    turn(play, moves)
    body = play.world.bodies[A]
    assert (body.x, body.y) == (cell[0] * TILE, cell[1] * TILE)


def test_a_diagonal_touches_only_the_tile_that_it_ends_on():
    play = cave("x . . ./A x . .")
    turn(play, [RIGHT, UP])
    assert (play.cell(A), play.lost(A)) == ((1, 2), 0)


def test_the_tile_between_two_moves_takes_effect():
    play = cave("x . . ./A . . .")
    turn(play, [UP, UP])
    assert (play.cell(A), play.lost(A)) == ((0, 2), HARM)


def test_an_obstacle_throws_back_whole_tiles():
    play = cave("K . . ./. . . ./A . . ./. . . .")
    turn(play, [UP, UP])
    assert play.world.bodies[A].y == TILE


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


@pytest.mark.parametrize(("build", "start", "speed"), [(race, 3, 2), (bridge, 6, 3)])
def test_the_chaser_advances_whole_tiles_each_turn(build, start, speed):
    play = build(f"{OPEN}/A . . .", rules=ORDERS, threat=True)
    for number in range(3):
        assert chaser_row(play) == speed * number - start
        turn(play, [UP, UP])


def test_the_chaser_catches_whoever_it_has_reached_when_the_turn_ends():
    play = cave("A B . .", threat=True)
    turn(play, [STAY, STAY], [UP, UP])
    assert (play.lead(A), play.fate(A)) == (1, None)
    turn(play, [UP, STAY], [UP, UP])
    assert (play.fate(A), play.result.winner, play.result.end) == (Cause.CHASER, B, End.LAST_ALIVE)


def test_a_ride_ends_the_turns_moves_and_drags_the_chaser_to_its_cap():
    play = bridge(
        "/".join([". . . ."] * 3 + ["| . . ."] * 9 + ["m . . .", "A . . ."]),
        rules=ORDERS,
        threat=True,
    )
    turn(play, [UP, RIGHT])
    assert (play.cell(A), play.lead(A)) == ((0, 10), 8)


def test_actions_come_before_moves():
    play = cave("A B . .")
    turn(play, [SHOVE, UP, UP], [UP, UP])
    assert (play.cell(A), play.cell(B)) == ((0, 2), (2, 2))


def test_actions_land_together_whatever_their_wind_up():
    play = cave("A B . .")
    play.give(B, armed(wind_up=40))
    turn(play, [SHOVE], [ATTACK])
    assert (play.lost(A), play.cell(B)) == (HARM, (2, 0))


def test_drops_come_after_actions_and_before_moves():
    play = cave("A B . .")
    play.give(A, armed(Kind.FIRE))
    play.give(B, armed(Kind.RANGED))
    turn(play, [DROP, ATTACK, UP, UP], [DROP, UP, UP])
    assert play.lost(B) == 2 * HARM
    assert sorted(loot.cell for loot in play.world.loot.values()) == [(0, 0), (1, 0)]


def test_a_guard_is_up_before_the_attack_of_the_same_turn():
    play = cave("A B . .")
    play.give(A, armed(Kind.RANGED))
    play.give(B, armed(Kind.FIRE))
    turn(play, [ATTACK], [CONVERT])
    assert play.lost(B) == 0
    assert play.times(Happening.BLOCKED, B)


def test_there_are_no_actions_in_the_first_two_turns():
    play = cave("A B . .", truce=True)
    lanes = []
    for _ in range(3):
        turn(play, [SHOVE, UP, UP], [UP, UP])
        lanes.append(play.lane(B))
    assert lanes == [1, 1, 2]


def test_a_slowed_runner_has_one_move():
    play = cave("A B . .")
    play.give(A, armed(slow=20))
    turn(play, [ATTACK, UP, UP], [UP, UP])
    assert play.cell(B) == (1, 1)
    turn(play, [UP, UP], [UP, UP])
    assert play.cell(B) == (1, 3)


def test_rush_turns_the_action_into_a_third_move():
    play = cave(". B . ./. . . ./A . . .", threat=True)
    turn(play, [ATTACK, RIGHT, RIGHT, RIGHT], [UP, UP])
    assert play.cell(A) == (3, 3)


def test_super_rush_doubles_the_moves_and_leaves_one_for_the_next_turn():
    play = cave("A B . .", threat=True)
    turn(play, [UP, STAY], [UP, UP])
    turn(play, [ABILITY, UP, RIGHT], [UP, UP])
    assert (play.cell(A), play.lost(A)) == ((2, 5), 2)
    turn(play, [UP], [UP, UP])
    assert play.cell(A) == (2, 6)
    assert play.game.steps < ORDERS.orders.clock


def test_adrenaline_gives_two_attacks():
    play = cave(". B . ./A . . .", threat=True)
    play.give(A, armed())
    turn(play, [ATTACK, UP, UP], [UP, UP])
    assert play.lost(B) == 2 * HARM


@pytest.mark.parametrize(
    ("moves", "cell"),
    [
        ([UP | RIGHT, UP], (2, 3)),
        ([DOWN, LEFT], (0, 0)),
        ([UP, ABILITY], (1, 1)),
        ([ABILITY], (1, 1)),
    ],
)
def test_in_the_arena_moves_go_eight_ways_and_one_stay_makes_both_stay(moves, cell):
    play = arena(". A/. .", rules=ORDERS)
    turn(play, moves)
    assert play.cell(A) == cell


def test_a_cart_moves_one_tile_a_turn_and_runs_over_whoever_is_on_it():
    play = arena("B . ./. . A", rules=ORDERS)
    add_cart(play.world, tuple((column, 0) for column in range(-1, 7)), CART_PACE, -HALF_TILE)
    [cart] = play.world.carts
    for column in (0, 1):
        turn(play, [ABILITY], [ABILITY])
        assert (play.world.bodies[cart].x, play.fate(A)) == (column * TILE, None)
    turn(play, [ABILITY], [ABILITY])
    assert play.fate(A) is Cause.CART


def test_a_runner_cannot_swap_tiles_with_a_cart():
    play = arena("B . ./. A .", rules=ORDERS)
    add_cart(
        play.world, tuple((column, 0) for column in range(-1, 7)), CART_PACE, -HALF_TILE - TILE
    )
    turn(play, [LEFT, UP], [ABILITY])
    assert play.fate(A) is Cause.CART


def test_a_dead_heat_goes_to_the_real_time_duel():
    play = race("= = = =/. . . ./A B . .", rules=ORDERS)
    turn(play, [UP, UP], [UP, UP])
    assert play.game.mode is DUEL
    assert play.world.picks


@pytest.mark.parametrize("mode", MODES)
@pytest.mark.parametrize("seats", ["easy,normal,hard,normal", "idle,idle,idle,idle"])
def test_rounds_end_without_a_clock(mode, seats):
    game = Round(setup_of(mode, seats, 4, "orders_untimed"))
    for _ in range(100_000):
        if not game.result:
            game.step()
    assert game.result


@pytest.mark.parametrize("mode", MODE_NAMES)
def test_bots_beat_those_who_give_no_orders(mode):
    setup = setup_of(mode, "normal,idle,idle,idle", 1, "orders")
    assert sum(Round(replace(setup, seed=seed)).play().winner == 0 for seed in range(10)) >= 8


@pytest.mark.slow
@given(mode=st.sampled_from(list(MODES)), seed=st.integers(0, 10**6))
def test_between_turns_everything_stands_in_the_middle_of_a_tile(mode, seed):
    setup = setup_of(mode, "human,human,normal,normal", seed, "orders")
    game, dice = Round(replace(setup, rules=tuned(setup.rules, orders={"clock": 40}))), Dice(seed)
    world = game.world
    while not world.outcome and world.turn.number < 12:
        game.step(
            {seat: dice.below(EVERYTHING) & ~TURN_BACK if dice.chance(30) else 0 for seat in (A, B)}
        )
        for entity in (
            (*world.intents, *world.carts) if world.turn.stage is TurnStage.ORDERING else ()
        ):
            body, (column, row) = world.bodies[entity], cell_of(world, entity)
            assert (body.x, body.y) == (column * TILE, row * TILE)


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


def test_being_winded_while_moving_leaves_one_move_of_those_ordered():
    play = cave("A B . .")
    give(play, [UP, UP])
    play.world.winded[A] = 2 * ORDERS.timing.turn
    turn(play, [], [UP, UP])
    assert play.cell(A) == (0, ORDERS.abilities.winded_moves)


def test_adrenaline_brings_no_attack_that_was_not_ordered():
    play = cave(". B . ./A . . .", threat=True)
    play.give(A, armed())
    turn(play, [UP, UP], [UP, UP])
    assert not play.times(Happening.ATTACKED)


def test_a_move_is_told_as_a_hop_and_turns_the_runner_but_a_stay_does_neither():
    play = cave("A . . .")
    turn(play, [RIGHT, STAY])
    assert (len(play.times(Happening.HOPPED)), play.world.bodies[A].facing) == (1, (1, 1))


def test_any_press_puts_off_the_start_of_a_turn_whose_orders_are_all_in():
    play = cave("A . . .")
    give(play, [UP, UP])
    play.wait(ORDERS.orders.settle // 2)
    play.press(A, SHOVE)
    play.wait(ORDERS.orders.settle - 1)
    assert play.world.turn.stage is TurnStage.ORDERING
    play.wait(1)
    assert play.world.turn.stage is TurnStage.ACTING


def test_nothing_is_dropped_unless_that_is_ordered():
    play = cave("A B . .")
    play.give(A, armed())
    play.give(B, armed())
    turn(play, [UP, UP], [SHOVE, DROP, UP, UP])
    assert (play.item(A), play.item(B)) == (armed(), None)
