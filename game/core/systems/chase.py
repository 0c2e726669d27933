"""The boulder or the truck: it keeps its speed, is dragged on by the leader, and crushes."""

from game.core.components import Body, Chaser
from game.core.harm import put_out
from game.core.queries import leader_y
from game.core.store import Entity
from game.core.world import World
from game.rules.figures import RaceFigures
from game.rules.grid import HALF_TILE, TILE
from game.rules.outcome import Cause


def add_chaser(world: World, race: RaceFigures) -> Entity:
    chaser, course = world.spawn(), world.course
    start = min(row for _, row in course.starts) * TILE - round(race.chaser_start * TILE)
    world.bodies[chaser] = Body((course.columns - 1) * HALF_TILE, start)
    pace = world.rules.pace(race.chaser_speed)
    world.chasers[chaser] = Chaser(pace, round(race.chaser_gap * TILE))
    return chaser


def advance_chaser(world: World) -> None:
    for entity, chaser in world.chasers.items():
        world.bodies[entity].y += chaser.pace


def drag_and_crush(world: World, cause: Cause = Cause.CHASER) -> None:
    bodies = world.bodies
    for entity, chaser in world.chasers.items():
        front = bodies[entity]
        front.y = max(front.y, leader_y(world) - chaser.most_gap)
        for runner in list(world.in_play):
            if bodies[runner].y <= front.y:
                put_out(world, runner, cause)
