"""How often the normal bot gets the loot out, from risks that were fitted to its runs."""

from collections.abc import Iterator
from math import exp
from typing import NamedTuple

from game.campaigns.heist.board import Board, Piece, RunMark
from game.campaigns.heist.figures import FIGURES
from game.campaigns.heist.getaway import Plan, plan

RISKS = FIGURES.arcade.risks
USUAL_KNOCK = 2
"""The HP of a guard's blow, or of a hazard that no card has sharpened."""


class Knocks(NamedTuple):
    average: float
    hp: int


def chance(plan: Plan) -> float:
    return _keeps_some_hp(list(_knocks(plan)), plan.margin) * _keeps_ahead(plan)


def best_carrier(board: Board) -> Piece:
    return max(board.you.ready_crew, key=lambda member: chance(plan(board, member)))


def _knocks(plan: Plan) -> Iterator[Knocks]:
    yield Knocks(RISKS.way_out, plan.way_out)
    for stop in plan.stops:
        if stop.is_fight:
            yield Knocks(RISKS.fight, stop.attack)
        elif stop.foe.mark is RunMark.SLIPPED:
            yield Knocks(RISKS.slip, USUAL_KNOCK)
    if plan.ambush:
        yield Knocks(RISKS.guard if plan.ambush.is_fight else RISKS.late_guard, USUAL_KNOCK)
    if plan.is_chased_out:
        yield Knocks(RISKS.shoved, plan.way_out)


def _keeps_some_hp(knocks: list[Knocks], margin: int) -> float:
    """By Panjer's recursion, which gives the chance of losing each number of HP in turn."""
    losing = [exp(-sum(one.average for one in knocks))]
    for lost in range(1, margin):
        ways = (average * hp * losing[lost - hp] for average, hp in knocks if hp <= lost)
        losing.append(sum(ways) / lost)
    return sum(losing) if margin > 0 else 0


def _keeps_ahead(plan: Plan) -> float:
    """Of the Collector, which each mate will hold off once."""
    fights = sum(stop.is_fight for stop in plan.stops)
    risk = RISKS.caught * fights
    if fights and plan.is_chased_out:
        risk += RISKS.caught_chased
    return exp(-risk / (1 + plan.mates_left))
