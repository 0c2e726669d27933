"""Following rails from tile to tile."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from game.levels.level import Level, Tile
from game.rules.dice import Dice
from game.rules.grid import FORWARD, Cell, offset_to, shifted

SIDES: dict[str, Cell] = {"n": (0, 1), "e": (1, 0), "s": (0, -1), "w": (-1, 0)}
SIDE_NAMES = {direction: name for name, direction in SIDES.items()}


class Crossing(NamedTuple):
    """A tile, and the direction in which something rolls onto it or off it."""

    cell: Cell
    direction: Cell


def ways_on(tile: Tile, direction: Cell) -> list[Cell]:
    """The directions in which something that rolls onto the tile can leave it."""
    behind = SIDE_NAMES[-direction[0], -direction[1]]
    return sorted(SIDES[rail.replace(behind, "")] for rail in tile.rails if behind in rail)


def rail_ends(level: Level) -> Iterator[Crossing]:
    """Each tile with each direction in which a rail leaves it."""
    for cell, tile in level.tiles():
        for side in sorted(set("".join(tile.rails))):
            yield Crossing(cell, SIDES[side])


def misfit_rails(level: Level) -> list[Cell]:
    """Where two tiles' rails do not meet, the one that disagrees with more of its neighbours."""
    breaks = [
        (cell, beyond)
        for cell, direction in rail_ends(level)
        if level.contains(beyond := shifted(cell, direction))
        and not ways_on(level.tile(beyond), direction)
    ]
    quarrels = Counter(cell for pair in breaks for cell in pair if level.tile(cell).rails)
    return list(dict.fromkeys(max(pair, key=quarrels.__getitem__) for pair in breaks))


def cart_entries(level: Level) -> list[Crossing]:
    """Carts come in where a rail meets the arena's wall."""
    return [
        Crossing(cell, (-out[0], -out[1]))
        for cell, out in rail_ends(level)
        if not level.contains(shifted(cell, out)) and cell in (level.cart_entries or (cell,))
    ]


def reached_by_carts(level: Level, *, through_walls: bool = False) -> set[Cell]:
    reached, frontier = set(), cart_entries(level)
    while frontier:
        cell, direction = entry = frontier.pop()
        if level.contains(cell) and entry not in reached:
            reached.add(entry)
            if through_walls or not level.tile(cell).wall:
                ways = ways_on(level.tile(cell), direction)
                frontier += [Crossing(shifted(cell, way), way) for way in ways]
    return {cell for cell, _ in reached}


def cart_route(level: Level, entry: Crossing, dice: Dice) -> tuple[Cell, ...] | None:
    """From the tunnel outside one wall to another, or to a painted wall that it crashes into.

    None if the forks led round a loop.
    """
    cell, direction = entry
    route = [(cell[0] - direction[0], cell[1] - direction[1])]
    seen = set()
    while level.contains(cell) and not level.tile(cell).wall:
        if (cell, direction) in seen:
            return None
        seen.add((cell, direction))
        route.append(cell)
        direction = dice.pick(ways_on(level.tile(cell), direction))
        cell = shifted(cell, direction)
    return (*route, cell) if len(route) > 1 else None


def vehicle_track(level: Level, pad: Cell) -> tuple[Cell, ...]:
    """A vehicle sets off up the map, goes straight at forks, and stops where its track does."""
    track: list[Cell] = []
    cell, direction = shifted(pad, FORWARD), FORWARD
    while level.contains(cell):
        tile = level.tile(cell)
        ways = ways_on(tile, direction)
        if ways or tile.pad:
            track.append(offset_to(pad, cell))
        onward = [way for way in ways if way != SIDES["s"]]
        if tile.pad or not onward:
            break
        direction = direction if direction in onward else onward[0]
        cell = shifted(cell, direction)
    return tuple(track)


def with_tracks(level: Level) -> Level:
    """The level with each pad told its track, so that a round never has to trace one."""
    rows = [list(row) for row in level.rows]
    for (column, row), tile in level.tiles():
        if tile.pad:
            track = vehicle_track(level, (column, row))
            rows[row][column] = replace(tile, pad=replace(tile.pad, track=track))
    return replace(level, rows=tuple(map(tuple, rows)))
