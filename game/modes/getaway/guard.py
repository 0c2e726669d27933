"""The guard, who waits at a post until the carrier comes by, and then runs alongside to fight."""

from dataclasses import replace

from game.ai.mind import Mind, Threat
from game.ai.racing import RaceNavigator
from game.core.command import DOWN
from game.core.components import Body, Footing, Intent
from game.core.events import Happening
from game.core.harm import blame, put_out
from game.core.queries import cell_of, rivals, weapon_of
from game.core.store import Entity
from game.core.world import World
from game.errors import BadInputError
from game.modes.getaway.figures import CARRIER, GETAWAY
from game.rules.grid import BACKWARD, TILE, Cell
from game.rules.outcome import Cause

PAUSE_TICKS = 5


class Waiting:
    """A guard who has yet to leave its post."""


def post_the_guard(world: World) -> None:
    figures = GETAWAY.of(world.rules)
    post = figures.guard_post
    if not post:
        return
    if not world.course.contains(post):
        raise BadInputError("a getaway's guard needs a post on the track")
    for guard in rivals(world, CARRIER):
        world.retire(guard)
        world.bodies[guard] = Body(post[0] * TILE, post[1] * TILE, BACKWARD)
        world.footing[guard] = Footing(post)
        world.stopped[guard] = True
        world.table_of(Waiting)[guard] = Waiting()
        if weapon := weapon_of(world, guard):
            slower = replace(weapon, wind_up=max(weapon.wind_up, figures.guard_wind_up))
            world.items[guard] = world.rules.new_item(slower)


def ambush(world: World) -> None:
    waiting = world.table_of(Waiting)
    for guard in list(waiting):
        to_go = world.bodies[guard].y - world.bodies[CARRIER].y
        if to_go <= GETAWAY.of(world.rules).ambush_within * TILE:
            del waiting[guard], world.stopped[guard]
            world.intents[guard] = Intent()
            world.tell(Happening.AMBUSHED, guard)


def has_come_to(world: World, row: int) -> bool:
    return any(cell_of(world, guard)[1] >= row for guard in rivals(world, CARRIER))


def floor_the_guard(world: World, by: Entity) -> Cell | None:
    """Where it fell, if it was still on its feet."""
    for guard in rivals(world, CARRIER):
        blame(world, guard, by)
        put_out(world, guard, Cause.WEAPON)
        return cell_of(world, guard)
    return None


class GuardNavigator(RaceNavigator):
    """A guard has nothing to gain by finishing, so it waits for a carrier who is behind."""

    def __init__(self, mind: Mind, world: World) -> None:
        super().__init__(mind, world)
        self._seat = mind.seat

    def steer(self, threat: Threat | None) -> None:
        super().steer(threat)
        world = self._world
        if world.bodies[self._seat].y - world.bodies[CARRIER].y > TILE:
            for later in range(PAUSE_TICKS):
                self._mind.press(world.tick + later, DOWN)
