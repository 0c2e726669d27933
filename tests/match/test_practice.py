"""The patch of ground for trying the controls."""

import pytest

from game.core.command import RIGHT, TURN_BACK
from game.core.components import Loot
from game.core.queries import cell_of
from game.match.practice import MOST_LITTER, STASHES, Practice
from game.tiled.library import duel_ring
from tests.scenario import RULES, TURN, A, B, C, D, armed


@pytest.fixture
def practice():
    patch = Practice(RULES, duel_ring(), seed=1)
    for seat in (A, B, C, D):
        patch.enter(seat)
    return patch


def test_seats_take_the_corners_in_reading_order_each_on_its_own_team(practice):
    world = practice.world
    (left, top), top_right, bottom_left, (right, bottom) = (cell_of(world, n) for n in range(4))
    assert (top_right, bottom_left) == ((right, top), (left, bottom))
    assert left < right and bottom < top
    assert len(set(world.teams.values())) == 4


def test_only_the_seat_that_presses_moves_and_one_that_leaves_is_gone(practice):
    before = {seat: cell_of(practice.world, seat) for seat in (A, B, C)}
    practice.leave(D)
    practice.step({A: RIGHT})
    for _ in range(TURN):
        practice.step({})
    after = {seat: cell_of(practice.world, seat) for seat in practice.world.bodies}
    assert after == before | {A: (before[A][0] + 1, before[A][1])}


def test_nobody_can_lose(practice):
    world = practice.world
    world.health[A].hp, world.health[B].hp = 0, 1
    for _ in range(RULES.runner.turn_back + TURN):
        practice.step({C: TURN_BACK})
    assert (world.health[A].hp, world.health[B].hp) == (RULES.runner.hp, 1)
    assert (set(world.in_play), world.outcome) == ({A, B, C, D}, None)


def test_the_stashes_refill_and_only_the_newest_litter_is_kept(practice):
    world = practice.world
    litter = [Loot((1, 0), armed(uses=n + 1)) for n in range(MOST_LITTER + 2)]
    world.loot |= {world.spawn(): loot for loot in litter}
    practice.step({})
    assert list(world.loot.values()) == litter[2:]
    assert tuple(stash.cell for stash in world.stashes.values() if stash.refills) == STASHES
