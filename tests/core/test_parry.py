"""The Guard button: parries, feints, and converting only on purpose."""

import pytest

from game.core.command import ATTACK, CONVERT, NOTHING, SHOVE
from game.core.events import Happening
from game.modes.rulebook import load_rules
from game.rules.weapons import Kind
from tests.scenario import RULES, TURN, A, B, C, arena, armed, guard, race

PARRY, WIND_UP = RULES.parry, RULES.combat.shove_wind_up
IN_TIME = WIND_UP - PARRY.window // 2


def shoved_at(play, guard_after, held_for=1):
    """A shoves B, who presses Guard so many ticks later."""
    play.press(A, SHOVE)
    play.wait(guard_after - 1)
    play.hold(B, CONVERT)
    play.wait(held_for)
    play.hold(B, NOTHING)
    play.settle()
    return play


def test_a_shove_is_slow_enough_for_a_person_to_answer():
    quick, slow = 13, 21  # 220 and 350 ms
    for reaction in range(quick, slow + 1):
        assert shoved_at(arena(". A B"), reaction).times(Happening.PARRIED)


@pytest.mark.parametrize("build", [race, arena])
@pytest.mark.parametrize("item", [None, armed(), guard(Kind.ICE)])
def test_a_parry_with_any_hands_turns_the_shove_back(build, item):
    play = build(". A B .")
    play.give(B, item)
    shoved_at(play, IN_TIME)
    assert (play.lane(A), play.lane(B), play.item(B)) == (0, 2, item)
    assert (len(play.times(Happening.LOST_BALANCE, A)), play.times(Happening.LOST_BALANCE, B)) == (
        1,
        [],
    )


@pytest.mark.parametrize(
    ("after", "parried"),
    [
        (WIND_UP - PARRY.window, False),
        (WIND_UP - PARRY.window + 1, True),
        (WIND_UP, True),
        (WIND_UP + 1, False),
    ],
)
def test_the_window_is_exact(after, parried):
    play = shoved_at(arena(". A B"), after)
    assert play.lane(B) == (2 if parried else 3)


def test_a_parry_wins_ground_in_a_race():
    assert shoved_at(race(". A B ."), IN_TIME).rows_run(B) > 2


def test_one_parry_turns_back_two_shoves_that_land_together():
    play = arena(". A B C")
    play.hold(C, SHOVE)
    shoved_at(play, IN_TIME)
    assert [play.lane(one) for one in (A, B, C)] == [0, 2, 4]


def test_a_parry_spends_the_action_and_needs_it():
    play = shoved_at(arena(". A B"), IN_TIME)
    assert play.world.stamina[B].action_at == 1 + IN_TIME + TURN
    play = arena(". A B")
    play.world.stamina[B].action_at = TURN
    assert shoved_at(play, IN_TIME).lane(B) == 3


def test_a_parry_that_meets_nothing_leaves_you_off_balance():
    play = arena("A")
    play.press(A, CONVERT)
    play.wait(TURN)
    assert play.times(Happening.LOST_BALANCE, A) == [1 + PARRY.window]


def test_a_parry_does_not_stop_a_weapon():
    play = arena("A B")
    play.give(A, armed(wind_up=PARRY.window // 2))
    play.together({A: ATTACK, B: CONVERT})
    play.settle()
    assert play.lost(B)


@pytest.mark.parametrize("held_for", [1, PARRY.convert_hold // 2, PARRY.convert_hold])
def test_a_tap_or_a_short_hold_converts_nothing_and_is_a_missed_parry(held_for):
    play = arena("A")
    play.give(A, armed())
    play.hold(A, CONVERT)
    play.wait(held_for)
    play.hold(A, NOTHING)
    play.wait(TURN)
    assert (play.item(A).guard, len(play.times(Happening.LOST_BALANCE))) == (False, 1)


def test_holding_guard_converts_at_no_price():
    play = arena("A")
    play.give(A, armed())
    play.convert(A)
    play.wait(TURN)
    assert play.times(Happening.CONVERTED) == [1 + PARRY.convert_hold]
    assert not play.times(Happening.LOST_BALANCE)


@pytest.mark.parametrize("after", [1, IN_TIME, WIND_UP + 1, WIND_UP + 18])
@pytest.mark.parametrize("drawing", [". A B", "C A . B"])
def test_someone_who_holds_guard_down_against_a_shove_keeps_their_weapon(drawing, after):
    play = arena(drawing)
    play.give(B, armed())
    assert not shoved_at(play, after, held_for=3 * TURN).item(B).guard


@pytest.mark.parametrize(("kind", "blocks"), [(Kind.HEAVY, True), (Kind.REGULAR, False)])
def test_holding_guard_converts_at_once_against_an_attack_that_it_will_block(kind, blocks):
    play = arena("A B")
    play.give(A, armed(Kind.REGULAR))
    play.give(B, armed(kind))
    play.hold(B, CONVERT)
    play.act(A, ATTACK)
    assert (play.item(B).guard, play.lost(B) == 0) == (blocks, blocks)


def test_a_feint_draws_out_a_parry_and_the_next_shove_lands():
    play = arena(". A B")
    play.press(A, SHOVE)
    play.wait(PARRY.feint - 2)
    play.press(A, CONVERT)
    play.wait(2)
    play.press(B, CONVERT)
    play.wait(PARRY.feint_rest)
    play.act(A, SHOVE)
    assert (play.lane(B), play.times(Happening.LOST_BALANCE, A)) == (3, [])


def test_it_is_too_late_to_feint_once_a_parry_could_have_been_seen():
    play = arena(". A B")
    play.press(A, SHOVE)
    play.wait(PARRY.feint)
    play.act(A, CONVERT)
    assert (play.lane(B), play.times(Happening.FEINTED)) == (3, [])


def test_in_the_original_guard_converts_at_once_and_parries_nothing():
    play = arena(". A B", rules=load_rules(("original",)))
    play.give(B, armed())
    play.press(A, SHOVE)
    play.press(B, CONVERT)
    assert play.item(B).guard
    play.settle()
    assert play.lane(B) == 3
