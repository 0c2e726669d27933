"""Orders mode: where a turn's moves will take a runner, if nobody interferes."""

from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from game.core.systems.obeying import boost_move
from game.core.terrain import belt_step, gates_of, is_on, within_walls
from game.core.world import World
from game.rules.grid import HERE, Cell, shifted


class Way(Enum):
    """How a tile is come to."""

    ORDERED = auto()
    STAYED = auto()
    BLOCKED = auto()
    """The move meets a wall, and goes nowhere."""
    BOOSTED = auto()
    CARRIED = auto()


class Stop(NamedTuple):
    cell: Cell
    way: Way


def foreseen_stops(world: World, start: Cell, steps: Sequence[Cell]) -> list[Stop]:
    """With walls, switches, boosts, belts and pits. Rides and being thrown back are left out."""
    course, cell = world.course, start
    stops: list[Stop] = []
    opened = gates_of(world, start)
    moves = [(step, Way.STAYED if step == HERE else Way.ORDERED) for step in steps]
    while moves:
        move, way = moves.pop(0)
        offset = within_walls(world, cell, move, opened)
        if extra := boost_move(world, cell, offset):
            moves.insert(0, (extra, Way.BOOSTED))
        cell = shifted(cell, offset)
        stops.append(Stop(cell, Way.BLOCKED if offset == HERE != move else way))
        if course.tile(cell).pit:
            return stops
        opened += gates_of(world, cell)
    if (offset := belt_step(world, cell, opened)) != HERE:
        stops.append(Stop(shifted(cell, offset), Way.CARRIED))
    return stops


def is_perilous(world: World, cell: Cell) -> bool:
    """Whether a pit or a timed hazard will harm whoever stops there this turn."""
    tile = world.course.tile(cell)
    return tile.pit or (tile.timed is not None and is_on(world, tile.timed))
