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
    RIGHT,
    SHOVE,
    TURN_BACK,
    UP,
)
from game.core.components import TurnStage
from game.core.events import Happening
from game.core.queries import cell_of
from game.core.systems.carts import add_cart
from game.match.round import Round
from game.modes import DUEL, MODES
from game.rules.dice import Dice
from game.rules.grid import HALF_TILE, TILE
from game.rules.outcome import Cause, End
from game.rules.weapons import Kind
from tests.core.turns import OPEN, ORDERS, STAY, cave, give, turn
from tests.grounds import MODE_NAMES
from tests.scenario import CART_PACE, HARM, A, B, arena, armed, bridge, race, tuned
from tools.couch import setup_of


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


def test_nothing_is_dropped_unless_that_is_ordered():
    play = cave("A B . .")
    play.give(A, armed())
    play.give(B, armed())
    turn(play, [UP, UP], [SHOVE, DROP, UP, UP])
    assert (play.item(A), play.item(B)) == (armed(), None)
