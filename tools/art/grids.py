"""The letters that this package's pixel grids use for colours."""

from tools.art.canvas import Canvas
from tools.art.palette import BLUE, EARTH, GOLD, INK, NIGHT, RED, STONE, TEAL, WHITE

LEGEND = {
    "#": INK,
    "n": NIGHT,
    "W": WHITE,
    **dict(zip("01234", STONE, strict=True)),
    **dict(zip("ogGY", GOLD, strict=True)),
    **dict(zip("mrRp", RED, strict=True)),
    **dict(zip("tTC", TEAL[1:], strict=True)),
    **dict(zip("bBL", BLUE[2:], strict=True)),
    **dict(zip("deEfF", EARTH[1:], strict=True)),
}


def drawn(grid: str) -> Canvas:
    return Canvas.from_grid(grid, LEGEND)
