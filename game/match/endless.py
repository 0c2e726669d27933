"""Endless runs: one runner, a course with no finish, and a pace that keeps rising."""

from game.core.world import World
from game.modes.cave import CAVE
from game.modes.truck import TRUCK
from game.rules.figures import Rules
from game.rules.grid import TICKS_PER_SECOND, TILE

RACES = ("cave", "truck")
DOUBLE_SPEED_AFTER = 150 * TICKS_PER_SECOND
FASTEST = 3.0


def endless(rules: Rules) -> Rules:
    rules = CAVE.changed(rules, endless=True)
    # On the bridge a stride would win back what a missed ride costs, and runs would drag on.
    return TRUCK.changed(rules, endless=True, stride_speed=0)


def haste(world: World) -> float:
    """How much faster ticks are played. A faster chaser would end every run at the same row."""
    return min(1 + world.tick / DOUBLE_SPEED_AFTER, FASTEST)


def rows_run(world: World) -> int:
    return max(0, world.bodies[0].y // TILE)
