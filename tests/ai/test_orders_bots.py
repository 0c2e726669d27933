"""Bots in Orders mode plan their routes, weigh their blows, and get to the finish."""

from dataclasses import replace

import pytest

from game.ai.mind import Mind
from game.ai.orders_feuds import Feuds
from game.ai.orders_race import RaceTurn
from game.ai.orders_routes import USUAL_RIDE, Routes
from game.ai.traits import Personality, load_traits
from game.core.command import ATTACK, CONVERT, NOTHING, SHOVE
from game.match.round import Round
from game.match.setup import Setup, parse_seats
from game.modes.rulebook import load_rules
from game.rules.dice import Dice
from game.rules.grid import FORWARD
from game.rules.weapons import Kind
from game.tiled.library import default_ground, duel_ring, levels_of
from tests.effort import tries
from tests.grounds import RACES
from tests.scenario import HARM, A, B, armed, race, tuned

ORDERS = load_rules(("orders",))
OPEN = "/".join([". . . ."] * 14)
FLAWLESS = replace(load_traits().skills["hard"], sight=5, lapse=0, wits=100, picky=1, guile=70)
PLAIN = Personality(shoving=1, attacking=1, greed=1, company=1, drafting=1, guarding=1)
RIGHT_AND_ON = (1, 1)


def scene(drawing, mode="cave", **options):
    return race(f"{OPEN}/{drawing}", mode, rules=ORDERS, **options)


def order_of(play, feuds=None, skill=FLAWLESS):
    return RaceTurn(Mind(A, skill, PLAIN, Dice(1)), play.world, feuds or Feuds(A)).order()


def routes_of(play, sight=FLAWLESS.sight):
    return Routes(play.world, A, sight, careless=False)


def rounds_of(grounds, seats, count):
    # Nobody needs time to change their mind, so the turns can start sooner.
    rules = tuned(ORDERS, orders={"settle": 3})
    for seed in range(count):
        ground = grounds[seed % len(grounds)]
        game = Round(Setup(rules, ground, duel_ring(), parse_seats(seats), seed))
        game.play()
        yield game


def test_it_ends_a_turn_where_the_next_one_is_harmless():
    play = scene("x x x ./. . . ./. . . ./. A . .")
    assert RIGHT_AND_ON in order_of(play).moves


def test_it_knows_nothing_of_what_is_beyond_its_sight():
    play = scene("x . . ./. . . ./. . . ./A . . .")
    assert routes_of(play, sight=3).trip((0, 0), (FORWARD,) * 3).damage == HARM
    assert routes_of(play, sight=2).trip((0, 0), (FORWARD,) * 3).damage == 0


def test_it_can_only_guess_where_a_track_goes_off_the_screen():
    play = scene("| | . ./" + "| . . ./" * 7 + "m . . ./A . . .", "truck")
    assert routes_of(play).trip((0, 0), (FORWARD,)).end == (0, 1 + USUAL_RIDE)


def test_it_orders_moves_that_catch_a_ride_even_if_it_is_shoved_first():
    play = scene(". | . |/" * 5 + ". m . m/. . . ./. A B .", "truck")
    moves = tuple(order_of(play).moves)
    assert routes_of(play).trip((1, 0), moves).rides
    assert routes_of(play).trip((0, 0), moves).rides


def test_it_rushes_when_it_is_left_behind():
    order = order_of(scene(". . . B/. . . ./. . . ./A . . ."))
    assert (order.action, len(order.moves)) == (ATTACK, 3)


def test_it_pays_for_a_super_rush_to_escape_the_truck_but_not_for_nothing():
    for row, needed in ((-4, True), (0, False)):
        play = scene(". . . B/A . . .", "truck", threat=True)
        play.place(A, (0, row))
        assert order_of(play).super_rush == needed


def test_it_shoves_only_when_there_is_something_to_gain():
    assert order_of(scene(". A B .")).action == NOTHING
    order = order_of(scene(". 3A 3B 0xK"))
    assert (order.action, order.aim) == (SHOVE, (1, 0))


def test_it_answers_a_shove_once():
    play, feuds = scene(". A B ."), Feuds(A)
    for shover, owed in ((B, True), (A, False)):
        play.place(A, (1, 0))
        play.place(B, (2, 0))
        play.together({shover: SHOVE})
        number = play.world.turn.number
        while play.world.turn.number == number:
            play.together({})
            feuds.watch(play.world)
        assert feuds.owes_a_shove(B) == owed


def test_it_goes_by_the_triangle():
    for kind, action in ((Kind.SWIFT, ATTACK), (Kind.HEAVY, NOTHING)):
        play = scene(". A B .")
        play.give(A, armed(Kind.REGULAR))
        play.give(B, armed(kind, damage=1))
        assert order_of(play).action == action


def test_it_makes_a_guard_against_a_heavy_blow_that_it_can_block():
    play = scene(". A B .")
    play.give(A, armed(Kind.SWIFT, damage=1))
    play.give(B, armed(Kind.HEAVY, damage=6))
    assert order_of(play).action == CONVERT


@pytest.mark.slow
@pytest.mark.parametrize("shipped", [False, True])
@pytest.mark.parametrize("mode", RACES)
def test_someone_reaches_the_finish_in_three_races_of_ten_or_more(mode, shipped):
    grounds = levels_of(mode) if shipped else [default_ground(mode)]
    games = list(rounds_of(grounds, "normal,normal,normal,normal", tries(15, 40)))
    assert sum(bool(game.chase.finished_at) for game in games) >= 0.3 * len(games)


@pytest.mark.slow
@pytest.mark.parametrize("seats", ["hard,normal,hard,normal", "normal,easy,normal,easy"])
def test_the_better_bots_win_more(seats):
    games = list(rounds_of([default_ground(mode) for mode in RACES], seats, tries(40, 80)))
    winners = [game.result.winner for game in games]
    assert winners.count(0) + winners.count(2) > winners.count(1) + winners.count(3)
