"""The outline that every floor tile of both arenas is cut to."""

import numpy as np

from tools.art.canvas import Canvas, Field, Mask
from tools.art.mine.layout import TILE_HEIGHT, TILE_WIDTH


def slab(tile: Canvas, rounding: int) -> Mask:
    """The tile less its corners, and less the joint along its right and bottom."""
    x, y = tile.coordinates()
    across, down = from_border(tile)
    return (x < TILE_WIDTH - 1) & (y < TILE_HEIGHT - 1) & (across + down > rounding)


def from_border(tile: Canvas) -> tuple[Field, Field]:
    """Each pixel's distance from the nearer side, and from the nearer of top and bottom."""
    x, y = tile.coordinates()
    return np.minimum(x, TILE_WIDTH - 1 - x), np.minimum(y, TILE_HEIGHT - 1 - y)
