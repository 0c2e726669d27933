"""The obstacles that throw back: round things that wear a chevron for each row lost.

The chevrons are repeated at either end, where they show past whoever stands in the middle.
"""

import math

import numpy as np

from tools.art.canvas import Canvas
from tools.art.cave.beds import BOUNCE, FRAMES, ROUND, SQUARE, bed, chevron, stack
from tools.art.cave.layout import CENTRE, blank_tile
from tools.art.masks import edge
from tools.art.palette import BLUE, EARTH, RED, STONE, WHITE
from tools.art.shading import mould
from tools.art.shapes import box_mask, oval_mask
from tools.art.sheet import Animation

SKIN = (RED[1], RED[2], RED[2], RED[3])
TWINS = (CENTRE - 25, CENTRE + 25)
SPOTS = ((-0.72, 0.25, 2.2), (0.7, 0.3, 2.4), (-0.5, 0.62, 1.3), (0.52, 0.66, 1.2))
"""Across and up a cap, as shares of its size, and each spot's radius."""
QUILL_DROOP = 0.45
FOAM = ((-12, 6), (12, 6), (-6, 4), (6, 4), (0, 3.6))


def tiles() -> dict[str, Animation]:
    drawings = {"mushroom": _mushrooms, "geyser": _geysers, "urchin": _urchins}
    return {
        name: Animation([draw(frame) for frame in range(FRAMES)], ticks=9)
        for name, draw in drawings.items()
    }


def _mushrooms(frame: int) -> Canvas:
    tile = bed(12, ROUND, BLUE[0])
    squash, twin_squash = BOUNCE[frame], BOUNCE[(frame + 2) % FRAMES] // 2
    cap = _toadstool(tile, CENTRE, 12, 21 + squash, 11.4 - squash)
    for across, up, radius in SPOTS:
        x, y = CENTRE + across * (21 + squash), 12 - up * (11 - squash)
        cap.ellipse(x, y, radius + 0.6, radius * 0.8, EARTH[5])
    stack(tile, chevron(cap, CENTRE, 4 + squash, 18, WHITE, RED[0]))
    for x in TWINS:
        cap = _toadstool(tile, x, 16, 10 + twin_squash, 7.4 - twin_squash)
        stack(tile, chevron(cap, x, 11 + twin_squash, 10, WHITE, RED[0]))
    return tile


def _toadstool(tile: Canvas, middle: float, brim: int, half: float, height: float) -> Canvas:
    """Plants its stalk on the tile, and returns its cap."""
    x, y = tile.coordinates()
    girth = round(half / 4)
    stem = box_mask(tile, math.ceil(middle) - girth, brim, 2 * girth, 23 - brim, corner=1)
    stalk = blank_tile().shade(stem, 0.7 - (x - middle) / (2.5 * girth), EARTH[3:])
    gills = oval_mask(tile, middle, brim + 1, half - 2, height / 2.8)
    stalk.fill(gills, EARTH[4]).fill(gills & (x % 3 == 0), EARTH[2])
    stack(tile, stalk)
    dome = oval_mask(tile, middle, brim, half, height) & (y <= brim)
    dome |= oval_mask(tile, middle, brim, half, 2.2)
    return mould(blank_tile(), dome, SKIN, roundness=4)


def _geysers(frame: int) -> Canvas:
    """One great plume, which fans out and rains back into its pool."""
    tile = bed(10, ROUND, BLUE[2])
    x, y = tile.coordinates()
    pool, bob = tile.painted(BLUE[2]), BOUNCE[frame] // 2
    rings = np.hypot((x - CENTRE) / 3, y - 19) - frame
    tile.fill(pool & (rings % FRAMES < 0.8), BLUE[3]).fill(edge(pool, 0, -1), BLUE[1])
    for middle in TWINS:
        for top in (13, 17):
            chevron(tile, middle, top + bob, 10, WHITE, BLUE[0])
    stack(tile, mould(blank_tile(), oval_mask(tile, CENTRE, 20, 14, 3.4), RED[1:], roundness=1))
    water = _plume(frame)
    for top in (7, 12):
        chevron(water, CENTRE, top + bob, 14, RED[2], RED[1])
    return stack(tile, water)


def _plume(frame: int) -> Canvas:
    water = blank_tile()
    x, y = water.coordinates()
    aside = np.abs(x - CENTRE)
    jet = (aside < 7.5 + (22 - y) ** 2 / 70) & (y > 4) & (y < 22 - aside**2 / 30)
    water.fill(jet, BLUE[4]).fill(edge(jet, 2, 0) | edge(jet, -1, 0) | edge(jet, 0, 1), BLUE[3])
    for side in (-1, 1):
        for drop in range(3):
            flown = drop + frame / FRAMES
            radius = 2.3 - 0.4 * flown
            at = CENTRE + side * (17 + 6 * flown), 3 + 1.6 * (flown - 0.6) ** 2
            water.ellipse(*at, radius + 0.3, radius, BLUE[4])
    for index, (across, level) in enumerate(FOAM):
        swell = 2.6 + BOUNCE[(frame + index) % FRAMES] / 2.5
        foam = oval_mask(water, CENTRE + across, level, swell + 1, swell)
        mould(water, foam, (BLUE[3], BLUE[4], WHITE, WHITE), roundness=1)
    return water


def _urchins(frame: int) -> Canvas:
    """It hurts as well, so it has the points and the bed of those that do."""
    tile = bed(12, SQUARE, RED[0])
    for middle in TWINS:
        _urchin(tile, middle, 13 - BOUNCE[frame] // 2, radius=5, quills=6)
    return _urchin(tile, CENTRE, 12 + BOUNCE[frame] // 2, radius=8, quills=7)


def _urchin(tile: Canvas, middle: float, level: int, radius: int, quills: int) -> Canvas:
    spring, left = blank_tile(), math.ceil(middle) - radius + 2
    for y in (17, 19, 21):
        spring.rect(left, y, 2 * radius - 4, 1, STONE[3]).rect(left + 1, y, radius - 2, 1, WHITE)
    stack(tile, spring)
    for angle in np.linspace(-QUILL_DROOP, math.pi + QUILL_DROOP, quills):
        across, up = math.cos(angle), math.sin(angle)
        tip = round(middle + 2.1 * radius * across), max(round(level - 1.8 * radius * up), 1)
        root = [(round(middle + side * up), round(level + side * across)) for side in (-3, 3)]
        quill = blank_tile().polygon([*root, tip], WHITE)
        underside = edge(quill.solid, 0, 1) & ~edge(quill.solid, 0, -1)
        stack(tile, quill.fill(underside, STONE[3]))
    ball = oval_mask(tile, middle, level, radius + 1.4, radius * 0.7 + 1.2)
    body = mould(blank_tile(), ball, SKIN, roundness=3)
    return stack(
        tile, chevron(body, middle, level - radius // 3 - 1, 2 * radius - 2, WHITE, RED[0])
    )
