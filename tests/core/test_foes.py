"""Attacks on what is not a runner."""

import pytest

from game.core.command import ATTACK
from game.core.components import Body, Foe
from game.core.events import Event, Happening
from game.core.systems.foes import hit_foes
from game.core.targeting import FOE_HIT, Opening, attack_options
from game.rules.grid import TILE
from tests.scenario import HARM, A, arena, armed, weapon


def with_foe(foe):
    """It stands diagonally next to A."""
    play = arena("A")
    entity = play.world.spawn()
    play.world.foes[entity], play.world.bodies[entity] = foe, Body(TILE, TILE)
    return play, entity


def test_a_hit_damages_and_staggers_a_foe_and_slowing_adds_to_the_stagger():
    play, _ = with_foe(foe := Foe(bulk=0, stagger=20))
    play.give(A, armed(slow=7))
    play.act(A, ATTACK)
    hit_foes(play.world)
    now = play.world.tick
    assert (foe.damage, foe.hit_at, foe.staggered_until) == (HARM, now, now + 27)
    assert play.world.events[-1] == Event(Happening.FOE_HIT, TILE, TILE, A, amount=HARM)


def test_a_foe_is_exposed_from_one_tick_until_just_before_another():
    foe = Foe(bulk=0, stagger=0, exposed_at=3, exposed_until=5)
    assert [tick for tick in range(9) if foe.is_exposed(tick)] == [3, 4]


@pytest.mark.parametrize(("beyond_the_wind_up", "harm"), [(0, FOE_HIT), (1, 0)])
def test_a_foe_is_worth_hitting_unless_it_will_still_be_staggered(beyond_the_wind_up, harm):
    play, entity = with_foe(Foe(0, 0, staggered_until=weapon().wind_up + beyond_the_wind_up))
    assert attack_options(play.world, A, weapon()) == [Opening(entity, (1, 1), harm)]


def test_damage_adds_up_and_is_doubled_while_the_foe_is_exposed():
    play, _ = with_foe(foe := Foe(0, 0, damage=1, exposed_at=0, exposed_until=1000))
    play.give(A, armed())
    play.act(A, ATTACK)
    hit_foes(play.world)
    assert foe.damage == 1 + 2 * HARM
