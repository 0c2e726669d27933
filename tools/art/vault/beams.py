"""The alarm beam. Its posts stand at the tile's very sides, so a row of them makes one fence."""

import numpy as np

from tools.art.canvas import Canvas
from tools.art.light import wash
from tools.art.palette import GOLD, INK, RED, WHITE, faded
from tools.art.patterns import warning_stripes
from tools.art.shapes import box_mask
from tools.art.sheet import Animation, still
from tools.art.vault.floors import Size
from tools.art.vault.materials import BRASS, upright

FRAMES = 4
POST = 6
FLARE = 40
"""From one flare to the next."""
LEVELS = (-8, 2)
"""Of the two beams, below the middle of the tile."""


def tiles(size: Size) -> dict[str, Animation]:
    lit = [_lit(size, frame) for frame in range(FRAMES)]
    return {"timed": Animation(lit, ticks=3), "timed_off": still(_dark(size))}


def _levels(tile: Canvas) -> list[int]:
    return [tile.height // 2 + level for level in LEVELS]


def _sill(size: Size) -> Canvas:
    """Striped whether it is on or off, so that the place is known in good time."""
    tile = Canvas(*size)
    top = tile.height // 2 + 9
    tile.rect(0, top - 1, tile.width, 5, INK)
    return warning_stripes(tile, box_mask(tile, 0, top, tile.width, 3), GOLD[2])


def _add_posts(tile: Canvas, *, lit: bool) -> Canvas:
    top = _levels(tile)[0] - 5
    for left, lens in ((0, POST - 2), (tile.width - POST, tile.width - POST - 1)):
        upright(tile, box_mask(tile, left + 1, top, POST - 2, 25, corner=1), BRASS)
        for y in _levels(tile):
            tile.rect(lens, y - 2, 3, 5, INK).rect(lens, y - 1, 3, 3, WHITE if lit else RED[1])
    return tile


def _dark(size: Size) -> Canvas:
    tile = _sill(size)
    tile.recolour(tile.solid, {GOLD[2]: BRASS[2]})
    x, y = tile.coordinates()
    tile.fill(np.isin(y, _levels(tile)) & (x % 4 == 0), faded(RED[3], 110))
    return _add_posts(tile, lit=False)


def _lit(size: Size, frame: int) -> Canvas:
    tile = _sill(size)
    x, y = tile.coordinates()
    upper, lower = _levels(tile)
    apart = np.minimum(np.abs(y - upper), np.abs(y - lower))
    wash(tile, 1.15 - apart / 7 - 0.12 * (frame % 2), RED[2], 150)
    # A flare runs along each beam, the lower one the other way.
    along = (np.where(y < (upper + lower) / 2, -x, x + 20) + frame * FLARE // FRAMES) % FLARE
    flare = 2.6 - np.abs(along - FLARE / 2) / 3
    tile.fill(apart < np.maximum(2, flare + 1.4), RED[2]).fill(apart < flare + 0.6, RED[3])
    tile.fill(apart < np.maximum(1, flare - 0.4), WHITE)
    return _add_posts(tile, lit=True)
