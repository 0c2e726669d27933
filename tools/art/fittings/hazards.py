"""What each world's own pit and timed hazard start from."""

import numpy as np

from tools.art.canvas import Canvas, Mask, Point
from tools.art.fields import noise
from tools.art.masks import edge, grown, moved, shrunk
from tools.art.palette import GOLD, INK, NIGHT, STEEL, STONE, Ramp
from tools.art.patterns import warning_stripes
from tools.art.shading import bevel
from tools.art.shapes import box_mask


def ragged_opening(size: Point, seed: int) -> Mask:
    tile = Canvas(*size)
    wear = noise(*size, size[0] // 5, size[1] // 4, seed)
    widest = box_mask(tile, 2, 2, size[0] - 4, size[1] - 4, 4)
    return shrunk(widest, 2) | (shrunk(widest) & (wear > 0.35)) | (widest & (wear > 0.6))


def hole(size: Point, opening: Mask, rock: Ramp) -> Canvas:
    """Its far side falls away into the dark. `rock` runs from dark to light."""
    tile = Canvas(*size)
    _, y = tile.coordinates()
    depth = y - np.argmax(opening, axis=0)
    buttresses = noise(size[0], 1, size[0] // 4, 1, seed=2)
    light = 1 - depth / (size[1] * (0.3 + 0.3 * buttresses))
    tile.fill(grown(opening), rock[0]).fill(moved(opening, 0, 2) & ~grown(opening), rock[-1])
    tile.shade(opening, light, (INK, NIGHT, *rock[:-1]), dither=0.6)
    return tile.fill(edge(opening, -2, 0) | edge(opening, 1, 0), INK)


def housing(size: Point, top: int, *, on: bool) -> Canvas:
    """A steel plate. Its stripes are lit only while what is in it hurts."""
    tile = Canvas(*size)
    rim = box_mask(tile, 3, top, size[0] - 6, size[1] - top - 2, 1)
    warning_stripes(tile, rim, GOLD[2] if on else STONE[2])
    plate = shrunk(rim, 2)
    tile.fill(plate, INK)
    return bevel(tile, shrunk(plate), STEEL[1:]).outlined()
