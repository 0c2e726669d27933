"""What each happening tells. Sound, effects, awards and lessons have nothing else to go by."""

import pytest

from game.core.command import ABILITY, ATTACK, DOWN, DROP, LEFT, RIGHT, SHOVE
from game.core.events import Event, Happening
from game.rules.abilities import Ability
from game.rules.grid import TILE
from game.rules.outcome import Cause
from game.rules.weapons import Item, Kind
from tests.scenario import HARM, RULES, TURN, A, B, arena, armed, bridge, race, weapon

STICK = weapon().name


def told(play, kind, *fields):
    """Those fields of the first such event."""
    event = next(event for _, event in play.log if event.kind is kind)
    return tuple(getattr(event, field) for field in fields)


def test_a_blow_is_told_from_its_wind_up_to_the_knockout():
    play = arena("A B")
    play.give(A, armed(Kind.REGULAR, damage=50, slow=5, uses=1))
    play.give(B, armed(Kind.SWIFT))
    play.act(A, ATTACK)
    assert told(play, Happening.WOUND_UP, "runner", "detail") == (A, STICK)
    assert told(play, Happening.ATTACKED, "detail", "cells") == (STICK, ((1, 0), (1, 0)))
    assert told(play, Happening.WEAPON_SPENT, "runner", "detail") == (A, STICK)
    assert told(play, Happening.HURT, "x", "y", "amount", "detail") == (TILE, 0, 100, Cause.WEAPON)
    assert told(play, Happening.WENT_OUT, "detail") == (Cause.WEAPON,)
    for kind in (Happening.HURT, Happening.DOUBLED, Happening.SLOWED, Happening.WENT_OUT):
        assert told(play, kind, "runner", "culprit") == (B, A)


def test_a_block_names_the_attacker_and_the_guard_that_broke():
    play = arena("A B")
    play.give(A, armed(Kind.REGULAR))
    play.give(B, Item(weapon(Kind.RANGED), uses=1, guard=True))
    play.act(A, ATTACK)
    assert told(play, Happening.BLOCKED, "runner", "culprit") == (B, A)
    assert told(play, Happening.GUARD_BROKE, "runner", "detail") == (B, STICK)


def test_a_shove_names_the_shover_and_the_direction():
    play = arena("A B")
    play.act(A, SHOVE)
    assert told(play, Happening.WOUND_UP, "detail") == ("",)
    assert told(play, Happening.SHOVED, "runner", "culprit", "cells") == (B, A, ((1, 0),))


def test_an_item_is_named_as_it_is_converted_dropped_and_picked_up():
    play = arena("A B")
    play.give(A, armed())
    play.convert(A)
    play.press(A, DROP)
    play.act(B, LEFT)
    kinds = (Happening.CONVERTED, Happening.DROPPED, Happening.PICKED_UP)
    tellings = [told(play, kind, "runner", "detail") for kind in kinds]
    assert tellings == [(A, STICK), (A, STICK), (B, STICK)]


@pytest.mark.parametrize(
    ("button", "ability", "cost"),
    [(ATTACK, Ability.RUSH, 0), (ABILITY, Ability.SUPER_RUSH, RULES.abilities.super_rush_cost)],
)
def test_an_ability_is_named_with_its_cost(button, ability, cost):
    play = race("A B . .")
    play.place(B, (1, 9))
    [chaser] = play.world.chasers
    play.world.bodies[chaser].y = -TILE
    play.press(A, button)
    assert told(play, Happening.USED_ABILITY, "runner", "detail", "amount") == (A, ability, cost)


def test_a_vehicle_is_named_at_both_ends_of_the_ride():
    play = bridge("| . . . / t . . . / A . . .")
    play.until_told(Happening.DISMOUNTED)
    for kind in (Happening.MOUNTED, Happening.DISMOUNTED):
        assert told(play, kind, "runner", "detail") == (A, "taxi")


def test_a_trap_is_told_as_it_is_sprung_and_where_it_strikes():
    play = race("A ^ . B", targets=((2, 0),))
    play.hold(A, DOWN)
    play.hold(B, DOWN)
    play.act(A, RIGHT)
    play.until_told(Happening.HURT)
    assert told(play, Happening.TRAP_SPRUNG, "runner") == (A,)
    assert Event(Happening.STRUCK, 3 * TILE, 0, detail=Cause.TRAP) in play.world.events
    assert told(play, Happening.HURT, "culprit", "amount", "detail") == (A, HARM, Cause.TRAP)


def test_a_bump_a_knockback_and_the_finish_are_told():
    play = race("= = = = / K . . . / A . . . / . . . .")
    play.press(A, LEFT)
    play.wait(10 * TURN)
    assert told(play, Happening.THROWN_BACK, "runner", "amount") == (A, 2)
    assert play.times(Happening.BUMPED, A) == [1]
    assert play.times(Happening.FINISHED, A) == [play.result.ticks]
