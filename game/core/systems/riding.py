"""Carries riders along their vehicles' tracks."""

from game.core.components import Body, Ride
from game.core.harm import dismount, push
from game.core.queries import (
    as_defender,
    cell_of,
    is_last,
    rivals,
    running_pace,
    slowed_pace,
    under_conditions,
)
from game.core.store import Entity
from game.core.world import World
from game.rules.combat import Landing, resolve_shove
from game.rules.grid import HALF_TILE, TILE


def ride(world: World, last_place_coast: int) -> None:
    if not world.rides:
        return
    rules, altered = world.rules, under_conditions(world)
    for runner, trip in list(world.rides.items()):
        vehicle = rules.vehicles[trip.vehicle]
        pace = rules.pace(vehicle.speed)
        if runner in altered or runner in world.striding:
            # A rush, a burst or a stride adds as much to a ride as to a run.
            haste = max(0, running_pace(world, runner) - world.plain_pace)
            pace = slowed_pace(world, runner, pace) + haste
        _roll(world.bodies[runner], trip, pace)
        if vehicle.trick == "ram":
            _ram(world, runner)
        if not trip.track:
            dismount(world, runner)
            if last_place_coast and is_last(world, runner):
                world.bursting[runner] = last_place_coast


def _roll(body: Body, trip: Ride, distance: int) -> None:
    while distance and trip.track:
        column, row = trip.track[0]
        across, along = column * TILE - body.x, max(0, row * TILE - body.y)
        step = min(distance, abs(across) or along)
        if across:
            body.x += step if across > 0 else -step
        else:
            body.y += step
        distance -= step
        if step == abs(across) + along:
            del trip.track[0]


def _ram(world: World, driver: Entity) -> None:
    """Whoever is on foot just in front is knocked aside, toward the middle of the road."""
    front = world.bodies[driver]
    for rival in rivals(world, driver):
        body = world.bodies[rival]
        in_the_way = abs(body.x - front.x) < HALF_TILE and 0 < body.y - front.y < HALF_TILE
        if in_the_way and rival not in world.rides and _can_be_rammed(world, rival):
            inward = 1 if 2 * cell_of(world, rival)[0] < world.course.columns else -1
            push(world, driver, rival, (inward, 0))


def _can_be_rammed(world: World, runner: Entity) -> bool:
    """As by a shove, except that nobody can parry a taxi."""
    defender = as_defender(world, runner)._replace(parrying=False)
    return resolve_shove(defender, world.rules.combat) is Landing.PLAIN
