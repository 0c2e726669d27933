"""Stops whoever has run, been carried or driven into a wall or a shut gate."""

from game.core.components import Flight
from game.core.events import Happening
from game.core.harm import break_stride, dismount
from game.core.queries import cell_of, lanes_of
from game.core.store import Entity
from game.core.terrain import is_blocked
from game.core.world import World
from game.rules.grid import HALF_TILE, TILE


def stop_at_walls(world: World) -> None:
    """In a race in real time, where runners move without asking."""
    for runner in world.in_play:
        if runner not in world.flights and _put_back(world, runner):
            if runner not in world.stopped:
                world.tell(Happening.BUMPED, runner)
            world.stopped[runner] = True
            break_stride(world, runner)
        else:
            world.stopped.pop(runner, None)


def crash_rides(world: World) -> None:
    """A rider is thrown off, to the middle of the last tile that it passed."""
    for runner in list(world.rides):
        if is_blocked(world, cell_of(world, runner)):
            world.tell(Happening.BUMPED, runner)
            dismount(world, runner)
            break_stride(world, runner)
            body, last = world.bodies[runner], world.footing[runner].cell
            start, end = (body.x, body.y), (last[0] * TILE, last[1] * TILE)
            ticks, elevation = world.rules.combat.shove_flight, world.course.tile(last).elevation
            world.flights[runner] = Flight(start, end, ticks, elevation)


def _put_back(world: World, runner: Entity) -> bool:
    """Nobody moves half a tile in a tick, so the nearer edge is the one that it came in by."""
    body, row = world.bodies[runner], cell_of(world, runner)[1]
    if not any(is_blocked(world, (lane, row)) for lane in lanes_of(world, runner)):
        return False
    middle = row * TILE
    body.y = middle - HALF_TILE - 1 if body.y < middle else middle + HALF_TILE
    return True
