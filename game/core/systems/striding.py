"""Clean running charges a stride, which wins back ground but never runs away with a race."""

from game.core.command import DOWN
from game.core.events import Happening
from game.core.harm import break_stride
from game.core.queries import chaser_lead, leader_y
from game.core.store import Entity
from game.core.world import World
from game.rules.figures import RaceFigures
from game.rules.grid import TILE

LOOK_EVERY = 4
"""Ticks. Ground is won too slowly for it to matter who is behind on every one."""


def stride(world: World, race: RaceFigures) -> None:
    if world.tick % LOOK_EVERY or not race.stride_speed:
        return
    figures = world.rules.stride
    for runner, intent in world.intents.items():
        stamina = world.stamina[runner]
        if intent.steering & DOWN:
            break_stride(world, runner)
            continue
        stamina.clean = min(stamina.clean + LOOK_EVERY, figures.charge)
        if stamina.clean >= figures.charge and _has_ground_to_win(world, runner, race):
            if runner not in world.striding:
                world.striding[runner] = world.rules.pace(race.stride_speed)
                world.tell(Happening.HIT_STRIDE, runner)
        else:
            world.striding.pop(runner, None)


def _has_ground_to_win(world: World, runner: Entity, race: RaceFigures) -> bool:
    if leader_y(world) - world.bodies[runner].y >= world.rules.stride.behind * TILE:
        return True
    if (chaser_lead(world, runner) or 0) < race.stride_within * TILE:
        return True
    return len(world.in_play) == 1
