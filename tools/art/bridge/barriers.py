"""What bars the way on the bridge: concrete blocks, a hole in the deck, and road saws."""

import numpy as np

from tools.art.bridge.layout import FRAMES, TILE_HEIGHT, TILE_WIDTH, WIDE, blank_tile, looped
from tools.art.canvas import Canvas
from tools.art.fields import noise
from tools.art.fittings.hazards import hole, housing, ragged_opening
from tools.art.light import tint
from tools.art.masks import edge
from tools.art.palette import BLUE, EARTH, GOLD, INK, RED, STEEL, STONE, WHITE
from tools.art.patterns import warning_stripes
from tools.art.shading import panel
from tools.art.shapes import box_mask
from tools.art.sheet import Animation, still

BLOCK = 40
SAWS = (18, 40, 61)
SLOT_LEVEL = 15
TEETH = 8
RIPPLES = ((14, 17, 7), (27, 15, 5), (36, 18, 9), (52, 16, 6), (61, 18, 5))
BARS = ((13, 3, 2), (26, 2, -1), (47, 3, 1), (64, 2, -2))
"""Where each broken rod leaves the deck, and how it is bent."""


def barrier_tiles() -> dict[str, Animation]:
    return {
        "wall": still(_wall()),
        "pit": still(_pit()),
        "timed": looped(_saws, 3),
        "timed_off": still(_slots(on=False)),
    }


def _wall() -> Canvas:
    tile = blank_tile()
    for left in range(0, TILE_WIDTH, BLOCK):
        panel(tile, box_mask(tile, left, 0, BLOCK, TILE_HEIGHT, 1), STONE[2:])
        tile.rect(left + 2, 1, BLOCK - 4, 5, STONE[4]).rect(left + 2, 1, BLOCK - 4, 1, WHITE)
        tile.rect(left + 1, 6, BLOCK - 2, 2, STONE[2]).rect(left + 1, 16, BLOCK - 2, 1, STONE[4])
        tile.rect(left + 1, 19, BLOCK - 2, 4, STONE[1])
        for x in (left + 7, left + 26):
            tile.rect(x, 20, 7, 3, INK).rect(x + 2, 3, 3, 1, STONE[1])
        panel(tile, box_mask(tile, left + 15, 9, 10, 6), GOLD[:3])
    tile.line([(6, 8), (8, 11), (7, 13), (10, 15)], STONE[1])
    tile.line([(72, 8), (69, 10), (70, 13)], STONE[1])
    stains = noise(*WIDE, 30, 2, seed=6) > 0.66
    return tint(tile, stains & tile.painted(STONE[3]), STONE[1], 70)


def _pit() -> Canvas:
    tile = hole(WIDE, ragged_opening(WIDE, seed=9), STONE[1:])
    # A dark hole is lost on a dark road, so it is taped off.
    warning_stripes(tile, box_mask(tile, 4, TILE_HEIGHT - 4, TILE_WIDTH - 8, 3), GOLD[2])
    for x, y, length in RIPPLES:
        tile.rect(x, y, length, 1, BLUE[1]).rect(x + 2, y, 2, 1, BLUE[2])
    for x, y, bend in BARS:
        rod = blank_tile().line([(x, y), (x, y + 4), (x + bend, y + 8)], EARTH[3])
        tile.paste(rod.outlined(), 0, 0)
    return tile


def _slots(*, on: bool) -> Canvas:
    tile = housing(WIDE, 7, on=on)
    for x in SAWS:
        tile.rect(x - 9, SLOT_LEVEL - 2, 19, 3, INK).rect(x - 9, SLOT_LEVEL + 1, 19, 1, STEEL[3])
        for tooth in range(x - 6, x + 7, 4):
            tile.rect(tooth, SLOT_LEVEL - 1, 2, 1, RED[1])
    return tile


def _saws(frame: int) -> Canvas:
    tile = _slots(on=True)
    x, y = tile.coordinates()
    for middle in SAWS:
        reach, angle = np.hypot(x - middle, y - 11), np.arctan2(y - 11, x - middle)
        tooth = (angle * TEETH / (2 * np.pi) + frame / FRAMES) % 1
        disc = (reach < 7.4 + 3.4 * tooth) & (y < SLOT_LEVEL)
        blade = blank_tile().fill(disc, RED[2]).fill(edge(disc, 0, -1), RED[3])
        blade.fill(disc & (reach < 6.5), STONE[4])
        blade.fill(disc & (reach < 6.5) & (np.sin(2 * angle + frame * np.pi / 2) > 0.5), WHITE)
        blade.fill(reach < 2.5, STEEL[1]).dot(middle, 11, STEEL[3])
        tile.paste(blade.outlined(), 0, 0).rect(middle + 9 + frame % 2, 6 - frame, 2, 1, GOLD[3])
    return tile
