"""The letters that the mine's pixel grids use for colours."""

from tools.art import grids
from tools.art.canvas import Canvas
from tools.art.grids import lettered
from tools.art.palette import EARTH, STEEL, TEAL

LEGEND = {
    **grids.LEGEND,
    **lettered("5678", STEEL),
    **lettered("abcdef", EARTH),
    **lettered("stTC", TEAL),
}


def drawn(grid: str) -> Canvas:
    return Canvas.from_grid(grid, LEGEND)


def drawn_row(grid: str) -> list[Canvas]:
    """Several pictures drawn side by side, with bars between them."""
    rows = [line.strip().split("|") for line in grid.strip().splitlines()]
    return [drawn("\n".join(picture)) for picture in zip(*rows, strict=True)]
