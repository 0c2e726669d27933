"""The doorways by which trams come into the yard. Each ends where the game cuts a tram off."""

import numpy as np

from tools.art.canvas import Canvas, Field
from tools.art.light import tint
from tools.art.mine.layout import TILE_HEIGHT, TILE_WIDTH, TUNNEL_DEPTH
from tools.art.palette import CLEAR, INK
from tools.art.shading import panel
from tools.art.shapes import box_mask
from tools.art.sheet import Animation
from tools.art.streets.colours import MASONRY, PAINTS, PAVING
from tools.art.streets.yard import tram_lines

LINTEL = 8
DEPTH = TUNNEL_DEPTH + LINTEL
SPAN = 44
SIDE_RAIL_ROW = 25
"""Low in the picture, leaving headroom for a tram that is seen from the side."""
GLOOM_STEPS = ((0, 50), (5, 80), (10, 120), (15, 255))
"""How deep in the shed each coat of darkness begins, and its alpha."""
GIRDER = PAINTS["teal"][1:]


def doorways() -> dict[str, Animation]:
    west = _west()
    return {
        "mouth_n": Animation([_north()], (SPAN // 2, DEPTH)),
        "mouth_s": Animation([_south()], (SPAN // 2, 0)),
        "mouth_e": Animation([west.mirrored()], (0, SIDE_RAIL_ROW)),
        "mouth_w": Animation([west], (DEPTH, SIDE_RAIL_ROW)),
    }


def _fade(doorway: Canvas, depth: Field) -> None:
    x, y = doorway.coordinates()
    for step, alpha in GLOOM_STEPS:
        tint(doorway, depth + (x + y) % 2 > step, INK, alpha)


def _upright() -> Canvas:
    return Canvas(SPAN, DEPTH, PAVING[2]).paste(tram_lines(["ns"]), (SPAN - TILE_WIDTH) // 2, 0)


def _north() -> Canvas:
    arch = _upright()
    x, y = arch.coordinates()
    _fade(arch, DEPTH - y)
    across, up = x - (SPAN - 1) / 2, np.minimum(y - 15, 0) * 1.45
    radius = np.hypot(across, up)
    joints = np.where(y < 15, np.arctan2(up, across) * 3.5 % 1 < 0.16, y % 5 == 0)
    arch.fill(radius > 16, INK).fill(radius > 17, MASONRY[2]).fill(radius > 20, MASONRY[3])
    arch.fill((radius > 17) & joints, MASONRY[0]).fill(radius > 21.5, INK).fill(radius > 23, CLEAR)
    return panel(arch, box_mask(arch, SPAN // 2 - 3, 0, 7, 7), MASONRY[2:])


def _south() -> Canvas:
    doorway = _upright()
    _fade(doorway, doorway.coordinates()[1])
    for left in (0, SPAN - 5):
        panel(doorway, box_mask(doorway, left, 0, 5, DEPTH), MASONRY[1:4])
    panel(doorway, box_mask(doorway, 0, TUNNEL_DEPTH, SPAN, LINTEL), GIRDER)
    for x in range(4, SPAN, 7):
        doorway.dot(x, TUNNEL_DEPTH + 3, GIRDER[2])
    return doorway


def _west() -> Canvas:
    doorway = Canvas(DEPTH, TILE_HEIGHT, PAVING[2])
    doorway.paste(tram_lines(["ew"]), DEPTH - TILE_WIDTH, SIDE_RAIL_ROW - TILE_HEIGHT // 2)
    x, y = doorway.coordinates()
    # The far wall is tiled.
    doorway.fill(y < 14, GIRDER[1]).fill((y < 14) & ((y % 3 == 0) | (x % 5 == 0)), GIRDER[0])
    _fade(doorway.rect(0, 13, DEPTH, 1, INK), DEPTH - x)
    panel(doorway, box_mask(doorway, 0, 0, DEPTH, 6), MASONRY[1:4])
    panel(doorway, box_mask(doorway, 0, -1, LINTEL, TILE_HEIGHT + 2), GIRDER)
    return doorway.fill((x == 3) & (y % 8 == 4), GIRDER[2])
