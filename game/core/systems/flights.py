"""Carries forced moves through the air, and settles the landing."""

from game.core.events import Happening
from game.core.harm import hurt, put_out
from game.core.queries import cell_of
from game.core.world import World
from game.rules.hazards import fall_damage
from game.rules.outcome import Cause


def fly(world: World) -> None:
    if not world.flights:
        return
    for runner, flight in list(world.flights.items()):
        flight.elapsed += 1
        body, (x, y), (end_x, end_y) = world.bodies[runner], flight.start, flight.end
        body.x = x + (end_x - x) * flight.elapsed // flight.ticks
        body.y = y + (end_y - y) * flight.elapsed // flight.ticks
        if flight.elapsed < flight.ticks:
            continue
        del world.flights[runner]
        cell = cell_of(world, runner)
        if world.course.contains(cell):
            world.stumbling[runner] = world.rules.combat.stumble
            world.tell(Happening.LANDED, runner)
            drop = fall_damage(flight.from_elevation, world.course.tile(cell).elevation)
            hurt(world, runner, drop, Cause.FALL)
        else:
            put_out(world, runner, Cause.EDGE)
