"""The letters that this package's pixel grids use for colours."""

from tools.art.canvas import Canvas
from tools.art.palette import EARTH, GOLD, INK, NIGHT, RED, STEEL, STONE, TEAL, WHITE

LEGEND = {
    "#": INK,
    "n": NIGHT,
    "W": WHITE,
    **dict(zip("01234", STONE, strict=True)),
    **dict(zip("5678", STEEL, strict=True)),
    **dict(zip("abcdef", EARTH, strict=True)),
    **dict(zip("ogGY", GOLD, strict=True)),
    **dict(zip("mrRp", RED, strict=True)),
    **dict(zip("stTC", TEAL, strict=True)),
}


def drawn(grid: str) -> Canvas:
    return Canvas.from_grid(grid, LEGEND)


def drawn_row(grid: str) -> list[Canvas]:
    """Several pictures drawn side by side, with bars between them."""
    rows = [line.strip().split("|") for line in grid.strip().splitlines()]
    return [drawn("\n".join(picture)) for picture in zip(*rows, strict=True)]
