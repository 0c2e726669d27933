"""The price of a miss, and the safety that follows a blow."""

import pytest

from game.core.command import ATTACK, NOTHING, RIGHT, SHOVE, UP
from game.core.events import Happening
from game.modes.rulebook import load_rules
from game.rules.weapons import Kind
from tests.scenario import HARM, RULES, TURN, A, B, C, arena, armed, guard, race

COMBAT, MISSES = RULES.combat, RULES.misses
each_blow = pytest.mark.parametrize("blow", [SHOVE, ATTACK])


def armed_all(play, **changes):
    for runner in play.world.in_play:
        play.give(runner, armed(**changes))
    return play


@each_blow
def test_a_miss_in_a_race_costs_ground_but_not_steering(blow):
    play = armed_all(race("A . . B"))
    play.act(A, blow)
    play.press(A, RIGHT)
    assert play.times(Happening.HOPPED, A) == [play.world.tick]
    play.wait(TURN)
    lost = MISSES.in_race * RULES.pace(2) * (100 - COMBAT.slowed_percent) // 100
    assert play.world.bodies[B].y - play.world.bodies[A].y == lost


@each_blow
def test_a_miss_in_the_arena_roots_you(blow):
    play = armed_all(arena("A"))
    play.act(A, blow)
    missed = play.world.tick
    play.hold(A, UP)
    play.until_told(Happening.HOPPED)
    assert play.world.tick - missed == MISSES.in_arena


@each_blow
def test_a_hit_has_no_price(blow):
    play = armed_all(arena("A B"))
    play.act(A, blow)
    assert not play.times(Happening.LOST_BALANCE)


@each_blow
def test_a_blow_at_a_sanctuary_is_a_miss(blow):
    play = armed_all(race(". + . . / . + . . / A B+ . ."))
    play.act(A, blow)
    assert play.times(Happening.LOST_BALANCE, A)


def test_someone_off_balance_is_open_to_a_shove():
    play = arena("A B")
    play.world.off_balance[B] = 2 * TURN
    play.act(A, SHOVE)
    assert play.lane(B) == 2


@pytest.mark.parametrize("first", [SHOVE, ATTACK])
@pytest.mark.parametrize("second", [SHOVE, ATTACK])
def test_nobody_is_juggled(first, second):
    play = armed_all(arena("C . / B A"))
    play.act(A, first, aim=(-1, 0))
    hp = play.hp(B)
    play.wait(TURN // 2)
    play.act(C, second, aim=(0, -1))
    assert (play.hp(B), play.times(Happening.GLANCED_OFF, B)) == (hp, [play.world.tick])
    assert play.times(Happening.LOST_BALANCE, C)


def test_safety_runs_out():
    play = arena("B A")
    while len(play.times(Happening.SHOVED)) < 2:
        play.press(A, SHOVE)
        play.press(A, NOTHING)
    first, second = play.times(Happening.SHOVED)
    assert COMBAT.shove_immunity <= second - first < COMBAT.shove_immunity + TURN


def test_a_blow_aims_itself_past_someone_who_is_safe():
    play = arena(". B A C")
    play.world.immune[B] = 2 * TURN
    play.act(A, SHOVE)
    assert play.lane(C) == 4


def test_safety_is_no_shield_against_the_ground():
    play = race("x . . . / A . . .")
    play.world.immune[A] = 2 * TURN
    play.wait(TURN)
    assert play.lost(A) == HARM


def test_the_original_has_no_price_no_safety_from_shoves_and_no_truce():
    play = arena("B A . . C", rules=load_rules(("original",)), truce=True)
    play.act(C, SHOVE)
    for _ in range(2):
        play.act(A, SHOVE)
        play.wait(TURN)
    assert (len(play.times(Happening.SHOVED)), play.times(Happening.LOST_BALANCE)) == (2, [])


def test_in_the_original_no_weapon_wears_out_and_no_guard_breaks():
    rules = load_rules(("original",))
    play = arena("A B", rules=rules)
    play.give(A, rules.new_item(armed(Kind.REGULAR, uses=1).weapon))
    play.give(B, rules.as_guard(guard(Kind.HEAVY)))
    for _ in range(COMBAT.guard_blocks + 2):
        play.act(A, ATTACK)
        play.wait(TURN)
    assert len(play.times(Happening.BLOCKED)) == COMBAT.guard_blocks + 2


def test_in_the_original_a_stash_gives_a_weapon_that_lasts():
    play = race("$ . . . / A . . .", rules=load_rules(("original",)))
    play.wait(TURN)
    assert play.item(A).uses is None


@pytest.mark.parametrize(("rest", "times"), [(0, 2), (TURN, 1)])
def test_in_the_arena_a_miss_straight_after_another_costs_double(rest, times):
    play = arena("A")
    play.press(A, SHOVE)
    play.wait(TURN - 1 + rest)
    play.act(A, SHOVE)
    assert play.world.off_balance[A] == times * MISSES.in_arena - 1
