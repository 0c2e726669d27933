"""Running close behind someone charges a burst that overtakes them."""

from game.core.command import DOWN
from game.core.events import Happening
from game.core.world import World
from game.rules.grid import HALF_TILE, TILE

NEAREST = TILE // 8
"""Any closer and two runners are side by side."""


def draft(world: World) -> None:
    figures, bodies = world.rules.slipstream, world.bodies
    furthest = figures.reach * TILE
    for runner, intent in world.intents.items():
        stamina, body = world.stamina[runner], bodies[runner]
        from_y, to_y = body.y + NEAREST, body.y + furthest
        for rival in world.in_play:
            ahead = bodies[rival]
            if ahead.y > from_y and ahead.y <= to_y and abs(ahead.x - body.x) < HALF_TILE:
                if not (
                    intent.steering & DOWN or runner in world.bursting or runner in world.rides
                ):
                    stamina.draft += 1
                break
        else:
            # It fades, not resets, so that following someone round an obstacle keeps most of it.
            if stamina.draft:
                stamina.draft -= 1
        if stamina.draft >= figures.charge:
            stamina.draft = 0
            world.bursting[runner] = figures.burst
            world.tell(Happening.SLIPSTREAMED, runner)
