"""In a race, runners go forward by themselves unless they hold down."""

from game.core.command import DOWN
from game.core.queries import running_pace, stride_pace, under_conditions
from game.core.world import World
from game.rules.grid import FORWARD


def run(world: World) -> None:
    altered = under_conditions(world)
    for runner, intent in world.intents.items():
        body = world.bodies[runner]
        if runner not in world.hops and runner not in world.wind_ups:
            body.facing = FORWARD
        if not (intent.steering & DOWN or runner in world.flights or runner in world.rides):
            if runner in altered:
                body.y += running_pace(world, runner)
            elif runner in world.striding:
                body.y += world.plain_pace + stride_pace(world, runner)
            else:
                body.y += world.plain_pace
