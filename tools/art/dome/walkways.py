"""Moving walkways, and the boost pad. Each covers a race's tile or an arena's."""

from collections.abc import Mapping

import numpy as np

from tools.art.canvas import Canvas, Point
from tools.art.dome.colours import BRASS, EYE, METAL, SHELL
from tools.art.light import tint
from tools.art.masks import grown, moved
from tools.art.palette import INK, WHITE, Ramp
from tools.art.shading import bevel
from tools.art.shapes import box_mask
from tools.art.sheet import Animation

FRAMES = 10
SLAT = 5
ARROW_THICKNESS = 5
BOOST_FRAMES = 4


def walkways(size: Point, colours: Mapping[str, Ramp]) -> dict[str, Animation]:
    belts = {
        f"conveyor_{way}": Animation([_belt(size, way, ramp, n) for n in range(FRAMES)], ticks=4)
        for way, ramp in colours.items()
    }
    return {**belts, "boost": Animation([_boost(size, n) for n in range(BOOST_FRAMES)], ticks=4)}


def _belt(size: Point, way: str, ramp: Ramp, frame: int) -> Canvas:
    """Its pattern goes into the tile a whole number of times, so that a run of them joins up."""
    groove, tread, arrow, shine = ramp
    tile = Canvas(*size, tread)
    x, y = tile.coordinates()
    along, across = (y, x) if way in "ns" else (x, y)
    length, breadth = int(along.max()) + 1, int(across.max()) + 1
    period = length // round(length / 26)
    ahead = along if way in "se" else length - 1 - along
    travel = (ahead - period * frame // FRAMES) % period
    aside = np.abs(across - (breadth - 1) / 2)
    rail = breadth / 2 - (6 if way in "ns" else 4)

    slats = travel * (period // SLAT) % period < period // SLAT
    tint(tile.fill(slats, groove), tile.solid, arrow, 30)
    tint(tile, np.roll(slats, 1, axis=int(way in "ew")), arrow, 70)
    half = min(rail - 2, 20)
    behind_tip = (period - 1 - travel - np.floor(aside * 10 / half)) % period
    mark = (behind_tip < ARROW_THICKNESS + 1) & (aside < half)
    tile.fill(grown(mark), groove).fill(mark, arrow).fill(mark & (behind_tip < 2), shine)

    tint(tile, (across < breadth / 2) & (aside > rail - 2), INK, 110)
    tile.fill(aside > rail, INK).fill(aside > rail + 1, SHELL[2])
    tile.fill(np.abs(across - (breadth - 1) / 2 + rail + 2.5) < 0.6, SHELL[4])
    handrail = np.abs(aside - rail - 1.5) < 0.6
    tile.fill(handrail & (travel % (period / 2) < 4), shine)
    return tile.fill(aside > breadth / 2 - 1, METAL[1])


def _boost(size: Point, frame: int) -> Canvas:
    """Light races up through three darts."""
    tile, (width, height) = Canvas(*size), size
    x, y = tile.coordinates()
    aside = np.abs(x - (width - 1) / 2)
    pad = box_mask(tile, width // 8, 1, width - width // 4, height - 4, corner=6)
    tile.fill(moved(pad, 0, 1), BRASS[0])
    bevel(tile, pad, BRASS[2:])
    glass = box_mask(tile, width // 8 + 2, 3, width - width // 4 - 4, height - 8, corner=5)
    tile.fill(glass, EYE[0])
    for dart in range(3):
        depth = y - 4 - dart * (height - 12) // 3 - aside // 3
        colour = (WHITE, EYE[3], EYE[2], EYE[2])[(frame + dart) % BOOST_FRAMES]
        tile.fill(glass & (depth >= 0) & (depth < 4) & (aside < width / 4), colour)
    return tile.outlined()
