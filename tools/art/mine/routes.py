"""Overlays that show where a cart is about to go."""

import math
from collections.abc import Sequence
from itertools import permutations

from tools.art.canvas import Canvas
from tools.art.mine.grids import drawn_row
from tools.art.mine.layout import TILE
from tools.art.mine.track import SIDES, heading_along, point_along, rail_lines
from tools.art.palette import GOLD, RED
from tools.art.placing import inked, paste_centred, trimmed
from tools.art.sheet import Animation

FRAMES = 4
MARCHERS = 2
HOT_RAIL = ((2, RED[0]), (-2, RED[0]), (-1, RED[2]), (1, RED[2]), (0, GOLD[2]))
"""Each stripe's distance outside the rail, and its colour: the core is for greyscale."""
FAR_PARTS = (0.15, 0.65)
"""Off centre, so that crossing and opposing routes never share a chevron's place."""

# Each pair points east and south-east; quarter turns give the other six headings.
NEAR_CHEVRONS = drawn_row("""
    GGY....|.....GY
    .GGY...|.....GY
    ..GGY..|.....GY
    ...GGY.|.....GY
    ...GGY.|....GGY
    ..GGY..|GGGGGGY
    .GGY...|YYYYYYY
    GGY....|.......
""")
# The pale leading edge is for greyscale, where red is as dark as the floor.
FAR_CHEVRONS = drawn_row("""
    Rpf..|...Rpf
    .Rpf.|...Rpf
    ..Rpf|...Rpf
    ..Rpf|RRRRpf
    .Rpf.|pppppf
    Rpf..|fffff.
""")


def routes() -> dict[str, Animation]:
    sheet = {}
    for ends in map("".join, permutations(SIDES, 2)):
        sheet[f"route_{ends}"] = Animation([_near(ends, n) for n in range(FRAMES)], ticks=4)
        sheet[f"route_far_{ends}"] = Animation([_far(ends)])
    return sheet


def _near(ends: str, frame: int) -> Canvas:
    tile = Canvas(*TILE)
    for spare, colour in HOT_RAIL:
        tile.fill(rail_lines(ends, spare), colour)
    for marcher in range(MARCHERS):
        _stamp(tile, NEAR_CHEVRONS, ends, (marcher + (frame + 0.5) / FRAMES) / MARCHERS)
    return tile


def _far(ends: str) -> Canvas:
    tile = Canvas(*TILE)
    for part in FAR_PARTS:
        _stamp(tile, FAR_CHEVRONS, ends, part)
    return tile


def _stamp(tile: Canvas, chevrons: Sequence[Canvas], ends: str, part: float) -> None:
    quarters, diagonal = divmod(round(heading_along(ends, part) / (math.pi / 4)), 2)
    x, y = point_along(ends, part)
    chevron = inked(trimmed(chevrons[diagonal]))
    paste_centred(tile, chevron.turned(-quarters), round(x), round(y))
