"""Pixel grids: the letters that most of them use for colours, and a way to make other sets."""

from collections.abc import Sequence

from tools.art.canvas import Canvas
from tools.art.palette import BLUE, EARTH, GOLD, INK, NIGHT, RED, STONE, TEAL, WHITE, Colour


def lettered(letters: str, colours: Sequence[Colour]) -> dict[str, Colour]:
    return dict(zip(letters, colours, strict=True))


LEGEND = {
    "#": INK,
    "n": NIGHT,
    "W": WHITE,
    **lettered("01234", STONE),
    **lettered("ogGY", GOLD),
    **lettered("mrRp", RED),
    **lettered("tTC", TEAL[1:]),
    **lettered("bBL", BLUE[2:]),
    **lettered("deEfF", EARTH[1:]),
}


def drawn(grid: str) -> Canvas:
    return Canvas.from_grid(grid, LEGEND)
