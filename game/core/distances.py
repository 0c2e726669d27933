"""Ways across an arena that go round its walls, shut gates and pits."""

from collections import deque

from game.core.terrain import within_walls
from game.core.world import World
from game.rules.grid import COMPASS, Cell, shifted


def open_steps(world: World, cell: Cell) -> list[Cell]:
    """The offsets by which one can step from there, and not fall."""
    return [
        step
        for step in COMPASS
        if within_walls(world, cell, step) == step
        and not world.course.tile(shifted(cell, step)).pit
    ]


def distances_from(goal: Cell, steps_from: dict[Cell, list[Cell]]) -> dict[Cell, int]:
    """In steps, for each tile that has a way to the goal."""
    distances, frontier = {goal: 0}, deque([goal])
    while frontier:
        cell = frontier.popleft()
        for step in steps_from.get(cell, ()):
            if (near := shifted(cell, step)) not in distances:
                distances[near] = distances[cell] + 1
                frontier.append(near)
    return distances


def all_open_steps(world: World) -> dict[Cell, list[Cell]]:
    return {cell: open_steps(world, cell) for cell in world.course.arena_cells()}
