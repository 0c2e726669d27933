"""Reads the pixel grids that the runners are built from.

A file in grids/ holds blocks parted by blank lines. Each is a heading, `name` or `name x y`, then
one letter a pixel. x and y move the block's bottom centre away from the joint that it hangs on.
`head.back` is the head seen from behind, and a plain `foot` serves any view that has none of its
own. On a face, `<` and `>` mark where the eyes go and `=` the mouth. A `plume` sways on the head,
a `trail` sways on the body, and a `load` is carried. A runner's file overrides common.txt.
"""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from tools.art import palette
from tools.art.canvas import Canvas, Point
from tools.art.grids import lettered
from tools.art.palette import Colour

GRIDS = Path(__file__).with_name("grids")
LEFT_EYE, RIGHT_EYE, MOUTH = FEATURES = ("<", ">", "=")


SHARED_LEGEND = {
    **lettered("kNw", (palette.INK, palette.NIGHT, palette.WHITE)),
    **lettered("abcdef", palette.EARTH),
    **lettered("ghij", palette.GOLD),
    **lettered("lmno", palette.STONE[1:]),
    **lettered("pqr", palette.PINK),
    **lettered("sS", palette.SKIN),
    **lettered("VW", palette.BLUE[3:]),
    **lettered("xz", (palette.RED[0], palette.RED[3])),
}


@dataclass(frozen=True)
class Part:
    picture: Canvas
    corner: Point
    """Where the top left pixel lies, measured from the joint."""
    features: Mapping[str, Point]


def read_parts(stem: str, legend: Mapping[str, Colour]) -> dict[str, Part]:
    parts = {}
    for block in (GRIDS / f"{stem}.txt").read_text().strip().split("\n\n"):
        heading, grid = block.split("\n", 1)
        name, *offset = heading.split()
        right, down = map(int, offset or (0, 0))
        features = {
            letter: (x, y)
            for y, row in enumerate(grid.splitlines())
            for x, letter in enumerate(row)
            if letter in FEATURES
        }
        # The pixel under a mark takes the colour on its left.
        unmarked = re.sub(f"(.)[{''.join(FEATURES)}]", r"\1\1", grid)
        picture = Canvas.from_grid(unmarked, legend)
        parts[name] = Part(picture, (right - picture.width // 2, down - picture.height), features)
    return parts
