"""Shoves: who flies, and who turns one back."""

from dataclasses import dataclass, field
from typing import NamedTuple

from game.core.components import WindUp
from game.core.events import Happening
from game.core.harm import give_burst, push, unbalance
from game.core.queries import as_defender, offset_between
from game.core.store import Entity
from game.core.terrain import can_see
from game.core.world import World
from game.rules.combat import Defender, Landing, resolve_shove
from game.rules.grid import HERE, Cell, steps


class Shove(NamedTuple):
    shover: Entity
    victim: Entity


@dataclass(slots=True)
class Shoves:
    """Those of one tick, each with its direction."""

    landed: dict[Shove, Cell] = field(default_factory=dict)
    parried: dict[Shove, Cell] = field(default_factory=dict)


def judge_shove(world: World, shover: Entity, wind_up: WindUp, shoves: Shoves) -> bool:
    """Adds it to the others, and says whether it found its mark."""
    victim = wind_up.target
    if victim is None or not _is_beside(world, shover, victim):
        world.tell(Happening.WHIFFED, shover, cells=(wind_up.aim,))
        return False
    offset = offset_between(world, shover, victim)
    across, along = wind_up.aim if offset == HERE else offset
    landing = _landing_on(world, victim)
    if landing is Landing.IGNORED:
        world.tell(Happening.WHIFFED, shover, cells=(wind_up.aim,))
        world.tell(Happening.GLANCED_OFF, victim, culprit=shover)
        return False
    if landing is Landing.PARRIED:
        shoves.parried[Shove(shover, victim)] = across, along
        return True
    shoves.landed[Shove(shover, victim)] = across, along
    # If the victim is about to shove back, both fly.
    answer = world.wind_ups.get(victim)
    is_answered = answer is not None and not answer.weapon and answer.target == shover
    if is_answered and not _is_immune(world, shover):
        shoves.landed[Shove(victim, shover)] = -across, -along
    return landing is Landing.PLAIN


def apply_shoves(world: World, shoves: Shoves) -> None:
    for (shover, parrier), (across, along) in shoves.parried.items():
        world.stances.pop(parrier, None)
        world.tell(Happening.PARRIED, parrier, culprit=shover, cells=((-across, -along),))
        push(world, parrier, shover, (-across, -along))
        unbalance(world, shover)
        give_burst(world, parrier, world.rules.parry.burst)
    for (shover, victim), direction in shoves.landed.items():
        push(world, shover, victim, direction)


def _is_beside(world: World, shover: Entity, victim: Entity) -> bool:
    is_near = victim in world.in_play and steps(offset_between(world, shover, victim)) <= 1
    return is_near and can_see(world, shover, victim)


def _landing_on(world: World, runner: Entity) -> Landing:
    return resolve_shove(as_defender(world, runner), world.rules.combat)


def _is_immune(world: World, runner: Entity) -> bool:
    defender = Defender(immune=runner in world.immune)
    return resolve_shove(defender, world.rules.combat) is Landing.IGNORED
