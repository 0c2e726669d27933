"""Gives a starter map another number of lanes, or an arena's another size."""

from collections import Counter
from collections.abc import Callable
from functools import partial
from typing import NamedTuple
from xml.etree.ElementTree import Element

from game.levels.lanes import first_old_lane
from game.levels.level import Level

Grid = list[list[int]]
"""A layer's tiles, from the top row down."""
NO_TILE = 0


class Shape(NamedTuple):
    columns: int
    rows: int | None = None
    """An arena's. A race keeps its length."""


def reshape(root: Element, starter: Level, shape: Shape) -> None:
    """`root` is the starter's document, which is changed in place."""
    if shape == (starter.columns, None) or shape == (starter.columns, len(starter.rows)):
        return
    rows = shape.rows or len(starter.rows)
    regrid: Callable[[Grid], Grid] = partial(_with_lanes, starter, shape.columns)
    if shape.rows:
        regrid = partial(_as_arena, shape.columns, shape.rows)
    for element in (root, *root.iter("layer")):
        element.attrib |= {"width": str(shape.columns), "height": str(rows)}
    for data in root.iter("data"):
        lines = (data.text or "").split()
        grid = regrid([[int(gid) for gid in line.split(",") if gid] for line in lines])
        data.text = "\n" + ",\n".join(",".join(map(str, line)) for line in grid) + "\n"
    for group in root.iter("objectgroup"):
        _move_objects(group, starter, shape, int(root.attrib["tilewidth"]))


def _with_lanes(starter: Level, lanes: int, grid: Grid) -> Grid:
    """New lanes are bare, but for the floor and the finish. Gaps stay beside the railings."""
    first, is_floor = first_old_lane(starter.columns, lanes), all(map(all, grid))
    lines = []
    for row, line in zip(reversed(range(len(grid))), grid, strict=True):
        continues = is_floor or row == starter.finish_row
        new = [line[0 if lane < first else -1] if continues else NO_TILE for lane in range(lanes)]
        new[first : first + len(line)] = line[:lanes]
        if not is_floor and starter.rows[row][0].gap:
            new[first], new[0] = NO_TILE, line[0]
        if not is_floor and starter.rows[row][-1].gap:
            new[min(first + len(line), lanes) - 1], new[-1] = NO_TILE, line[-1]
        lines.append(new)
    return lines


def _as_arena(columns: int, rows: int, grid: Grid) -> Grid:
    """The four corners keep what is in them, and the layer's commonest tile goes between."""
    [(usual, _)] = Counter(gid for line in grid for gid in line).most_common(1)
    across, down = _old_places(len(grid[0]), columns), _old_places(len(grid), rows)
    return [[usual if x is None or y is None else grid[y][x] for x in across] for y in down]


def _old_places(old: int, new: int) -> list[int | None]:
    kept = min(old, new)
    before, after = (kept + 1) // 2, kept // 2
    return [*range(before), *[None] * (new - kept), *range(old - after, old)]


def _move_objects(group: Element, starter: Level, shape: Shape, width: int) -> None:
    for thing in list(group):
        x = int(thing.attrib["x"])
        if x >= starter.columns * width:
            # Advice to the author stays beside the map.
            x += (shape.columns - starter.columns) * width
        elif shape.rows:
            # With no cart entries, carts come in wherever a rail meets the wall.
            group.remove(thing)
        else:
            x += first_old_lane(starter.columns, shape.columns) * width
            x = min(x, (shape.columns - 1) * width)
        thing.set("x", str(x))
