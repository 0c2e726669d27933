"""Rush, Super Rush and Adrenaline."""

import pytest

from game.core.command import ABILITY, ATTACK, SHOVE
from game.core.events import Happening
from game.core.queries import abilities_on_offer
from game.rules.abilities import Ability
from game.rules.grid import TILE
from game.rules.weapons import Kind
from tests.grounds import RACES
from tests.scenario import HARM, TURN, A, B, arena, armed, guard, race


def trailing(behind, chaser=10, mode="cave"):
    """A is some tiles behind B, and some ahead of a chaser that stands still."""
    play = race("A B . .", mode)
    play.place(B, (1, behind))
    [entity] = play.world.chasers
    play.world.bodies[entity].y = round(-chaser * TILE)
    return play


def offers(play, runner=A):
    return set(abilities_on_offer(play.world, runner))


@pytest.mark.parametrize("mode", RACES)
@pytest.mark.parametrize(
    ("behind", "chaser", "expected"),
    [
        (1, 3.1, set()),
        (2, 3.1, {Ability.RUSH}),
        (1, 3, {Ability.ADRENALINE}),
        (1, 2.1, {Ability.ADRENALINE}),
        (1, 2, {Ability.ADRENALINE, Ability.SUPER_RUSH}),
        (0, 1, set()),
    ],
)
def test_each_ability_needs_its_distance(mode, behind, chaser, expected):
    assert offers(trailing(behind, chaser, mode)) == expected


def test_abilities_are_only_for_last_place_which_a_tie_shares():
    play = race("D . . . / . . . . / . . C . / . . . . / A B . .")
    assert [offers(play, runner) for runner in range(4)] == [{Ability.RUSH}] * 2 + [set()] * 2


def test_rush_measures_to_the_leader():
    assert offers(race(". . C . / . B . . / A . . .")) == {Ability.RUSH}


def test_the_arena_has_no_abilities():
    assert not offers(arena("B / . / . / A"))


def test_rush_turns_the_action_into_a_third_move():
    play = trailing(5)
    play.hold(A, ATTACK)
    assert play.rows_run(A, TURN // 2) == 1.5
    play.hold(A, SHOVE)
    assert play.rows_run(A, TURN // 2) == 1.5
    assert not play.times(Happening.WOUND_UP)
    assert play.rows_run(A) == 2


@pytest.mark.parametrize("item", [armed(), guard(Kind.ICE)])
def test_rush_needs_empty_hands(item):
    play = trailing(5)
    play.give(A, item)
    play.hold(A, ATTACK)
    assert play.rows_run(A) <= 2
    assert not play.times(Happening.USED_ABILITY)


@pytest.mark.parametrize(("behind", "next_turn"), [(1, 1), (4, 2)], ids=["passes", "still last"])
def test_super_rush_costs_2_hp_doubles_a_turn_and_winds_whoever_passes(behind, next_turn):
    play = trailing(behind, chaser=2)
    play.hold(A, ABILITY)
    assert [play.rows_run(A) for _ in range(3)] == [4, next_turn, 2]
    assert play.lost(A) == 2


@pytest.mark.parametrize(("hp", "left"), [(3, 1), (2, 2)])
def test_super_rush_is_refused_at_2_hp_or_less(hp, left):
    play = trailing(1, chaser=2)
    play.world.health[A].hp = hp
    play.press(A, ABILITY)
    assert play.hp(A) == left


@pytest.mark.parametrize(("first", "second"), [(ATTACK, ABILITY), (ABILITY, ATTACK)])
def test_one_ability_a_turn(first, second):
    play = trailing(5, chaser=1)
    play.press(A, first)
    play.press(A, second)
    play.wait(TURN)
    assert len(play.times(Happening.USED_ABILITY)) == 1


@pytest.mark.parametrize(("chaser", "attacks"), [(1, 2), (4, 1)])
def test_adrenaline_gives_two_attacks_in_a_turn(chaser, attacks):
    play = trailing(1, chaser)
    play.give(A, armed())
    for _ in range(3):
        play.act(A, ATTACK)
        play.wait(1)
    assert play.world.tick < TURN
    assert play.lost(B) == attacks * HARM


def test_adrenaline_is_the_turns_ability_only_once_its_second_action_is_spent():
    play = trailing(1, chaser=0.5)
    play.give(A, armed())
    play.act(A, ATTACK)
    assert Ability.SUPER_RUSH in offers(play)
    play.act(A, ATTACK)
    assert not offers(play)


def test_rush_measures_the_gap_however_far_the_race_has_gone():
    play = trailing(51)
    play.place(A, (0, 50))
    assert not offers(play)


@pytest.mark.parametrize(("first", "second"), [(SHOVE, ATTACK), (ATTACK, SHOVE)])
def test_adrenaline_only_follows_an_attack_with_an_attack(first, second):
    play = trailing(5, chaser=0.5)
    play.give(A, armed())
    play.act(A, first)
    assert Ability.ADRENALINE in offers(play)
    play.press(A, second)
    assert len(play.times(Happening.WOUND_UP)) == 1


@pytest.mark.parametrize(("ticks_apart", "misses"), [(60, 1), (200, 0)])
def test_a_rush_that_is_not_on_offer_is_a_miss_the_second_time(ticks_apart, misses):
    play = race("A . . B")
    for _ in range(2):
        play.press(A, ATTACK)
        play.wait(ticks_apart)
    assert len(play.times(Happening.LOST_BALANCE)) == misses
