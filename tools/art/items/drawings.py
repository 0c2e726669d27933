"""Reads the pixel grids in the text files beside this one.

A file holds blocks parted by blank lines. A block is a name, then its drawings side by side.
"""

from dataclasses import dataclass
from pathlib import Path

from tools.art import grids
from tools.art.canvas import Canvas, Point
from tools.art.grids import lettered
from tools.art.palette import BLUE, EARTH, GREEN, PINK, PURPLE, RED, STEEL

GRIP = "@"
LEGEND = {
    **grids.LEGEND,
    **lettered("sS", STEEL[2:]),
    **lettered("vVhH", GREEN[1:]),
    **lettered("pPQ", PURPLE[1:]),
    **lettered("Ki", PINK[1:]),
    "n": BLUE[1],
    "x": RED[3],
    GRIP: EARTH[3],
}


@dataclass(frozen=True)
class Drawing:
    rows: tuple[str, ...]

    @property
    def picture(self) -> Canvas:
        return Canvas.from_grid("\n".join(self.rows), LEGEND)

    @property
    def grip(self) -> Point:
        return next((row.index(GRIP), y) for y, row in enumerate(self.rows) if GRIP in row)


def read(stem: str) -> dict[str, list[Drawing]]:
    drawings = {}
    for block in Path(__file__).with_name(f"{stem}.txt").read_text().split("\n\n"):
        name, *lines = block.splitlines()
        drawings[name] = [Drawing(rows) for rows in zip(*map(str.split, lines), strict=True)]
    return drawings
