"""The ground of one round, row by row."""

from abc import ABC, abstractmethod
from itertools import product

from game.levels.level import Level, Row, Tile, bare
from game.levels.tile_sizes import Size
from game.rules.grid import Cell


class Course(ABC):
    columns: int
    starts: tuple[Cell, ...]
    finish_row: int | None
    tile_size: Size
    scenery: str
    arena_rows = 0
    """A race has no end of them."""
    has_machines: bool
    """Whether any row may have a wall, pit, boost, belt, gate, switch or timed hazard."""

    @abstractmethod
    def row(self, number: int) -> Row:
        """Any row at all: beyond either end there is bare floor."""

    @abstractmethod
    def forget_below(self, number: int) -> None:
        """Promise that no lower row will be asked for again."""

    def contains(self, cell: Cell) -> bool:
        return 0 <= cell[0] < self.columns

    def tile(self, cell: Cell) -> Tile:
        return self.row(cell[1])[cell[0]]

    def arena_cells(self) -> list[Cell]:
        return list(product(range(self.columns), range(self.arena_rows)))


class FixedCourse(Course):
    """A whole map. One with no finish is an arena, walled on all four sides."""

    def __init__(self, level: Level) -> None:
        self.level = level
        self.columns, self.starts, self.finish_row = level.columns, level.starts, level.finish_row
        self.tile_size, self.scenery = level.tile_size, level.scenery
        if level.finish_row is None:
            self.arena_rows = len(level.rows)
        self.has_machines = level.has_machines
        self._before, self._after = bare(level.rows[0]), bare(level.rows[-1])

    def row(self, number: int) -> Row:
        rows = self.level.rows
        if number < 0:
            return self._before
        return rows[number] if number < len(rows) else self._after

    def forget_below(self, number: int) -> None:
        """The level holds the rows, so there is nothing to free."""

    def contains(self, cell: Cell) -> bool:
        return self.level.contains(cell) if self.finish_row is None else super().contains(cell)
