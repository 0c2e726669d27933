"""Stocks the course ahead of the runners and clears it behind the chaser, so memory stays flat."""

from game.core.systems.stashes import stock_row
from game.core.world import World
from game.rules.grid import TILE

ROWS_AHEAD = 24
ROWS_BEHIND = 16
"""Both count from the chaser, and reach past the edges of the screen."""


def stock_course(world: World) -> None:
    for chaser in world.chasers:
        chaser_row = world.bodies[chaser].y // TILE
        while world.stocked_rows <= chaser_row + ROWS_AHEAD:
            stock_row(world, world.stocked_rows)
            world.stocked_rows += 1
            _clear_below(world, chaser_row - ROWS_BEHIND)


def _clear_below(world: World, row: int) -> None:
    world.course.forget_below(row)
    for table in (world.stashes, world.loot):
        for entity in [entity for entity, thing in table.items() if thing.cell[1] < row]:
            world.despawn(entity)
