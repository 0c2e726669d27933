"""Places and directions. Columns count from the left and rows from the bottom."""

TICKS_PER_SECOND = 60

TILE = 480
"""Positions are whole numbers of this many units to a tile, with tile centres at its multiples."""
HALF_TILE = TILE // 2

Cell = tuple[int, int]
"""A column and row, or an offset between two tiles."""

Position = tuple[int, int]
"""An x and y in those units."""

HERE: Cell = (0, 0)
FORWARD: Cell = (0, 1)
BACKWARD: Cell = (0, -1)
COMPASS: tuple[Cell, ...] = ((0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1), (-1, 0), (-1, 1))
"""The eight directions, clockwise from straight ahead."""


def cell_at(x: int, y: int) -> Cell:
    return (x + HALF_TILE) // TILE, (y + HALF_TILE) // TILE


def shifted(cell: Cell, offset: Cell) -> Cell:
    return cell[0] + offset[0], cell[1] + offset[1]


def offset_to(start: Cell, end: Cell) -> Cell:
    return end[0] - start[0], end[1] - start[1]


def steps(offset: Cell) -> int:
    """How many moves an offset spans, a diagonal counting as one."""
    across, along = abs(offset[0]), abs(offset[1])
    return across if across > along else along


def heading(offset: Cell) -> Cell:
    across, along = offset
    return _sign(across), _sign(along)


def _sign(number: int) -> int:
    if number > 0:
        return 1
    return -1 if number < 0 else 0
