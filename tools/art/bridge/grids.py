"""The letters that the bridge's pixel grids use for colours."""

from tools.art import palette
from tools.art.canvas import Canvas
from tools.art.grids import lettered

LEGEND = {
    **lettered("knw", (palette.INK, palette.NIGHT, palette.WHITE)),
    **lettered("01234", palette.STONE),
    **lettered("5678", palette.STEEL),
    **lettered("abcdef", palette.EARTH),
    **lettered("oOyY", palette.GOLD),
    **lettered("ghGHi", palette.GREEN),
    **lettered("tuTU", palette.TEAL),
    **lettered("jlBLm", palette.BLUE),
    **lettered("pqPQ", palette.PURPLE),
    **lettered("sSz", palette.PINK),
    **lettered("rxRX", palette.RED),
}


def drawn(grid: str) -> Canvas:
    return Canvas.from_grid(grid, LEGEND)
