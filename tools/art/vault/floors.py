"""Polished green marble in brass joints, a step paler for each elevation."""

from collections.abc import Callable

import numpy as np

from tools.art.canvas import Canvas, Mask
from tools.art.fields import noise
from tools.art.light import tint
from tools.art.masks import borders, edge, moved, shrunk
from tools.art.palette import EARTH, GREEN, INK, NIGHT, STEEL, STONE, TEAL, WHITE, Colour
from tools.art.shapes import box_mask

Size = tuple[int, int]

FACES: tuple[tuple[Colour, Colour, int], ...] = (
    (STEEL[1], GREEN[0], 210),
    (STEEL[2], GREEN[0], 108),
    (STEEL[3], GREEN[1], 152),
    (STONE[4], GREEN[1], 115),
)
"""Each elevation's stone, the green that is laid over it, and how strongly."""
VARIANTS = 6


def marble(size: Size, elevation: int, variant: int) -> Canvas:
    stone, green, strength = FACES[elevation]
    tile, seed = Canvas(*size, stone), elevation * VARIANTS + variant
    tint(tile, tile.solid, green, strength)
    top = box_mask(tile, 1, 0, size[0] - 2, size[1] - 3, corner=2)
    _vein(tile, top, seed)
    inlay = INLAYS[variant](tile) & top
    tint(tile, moved(inlay, 0, 1) & ~inlay, INK, 40)
    tint(tile, inlay, EARTH[4], 70)
    tint(tile, edge(top, 0, -1) | edge(top, -1, 0), WHITE, 38)
    tint(tile, ~top, NIGHT, 95)
    joint = ~(top | moved(top, 0, 2))
    tint(tile, joint, INK, 130)
    return tint(tile, joint & ~box_mask(tile, 0, -1, size[0], size[1] + 1, 4), EARTH[4], 170)


def _vein(tile: Canvas, top: Mask, seed: int) -> None:
    width, height = tile.width, tile.height
    x, y = tile.coordinates()
    lean = 1 if seed % 3 else -1
    flow = (lean * x + 1.7 * y) / 34 + 1.1 * noise(width, height, 4, 3, seed)
    flow += 0.22 * noise(width, height, 13, 7, seed + 1)
    tint(tile, top & (flow % 1 < 0.3), TEAL[0], 26)
    veins = borders(np.floor(flow)) & shrunk(top)
    tint(tile, veins, STONE[4], 18)
    tint(tile, veins & (noise(width, height, 5, 2, seed + 2) > 0.55), WHITE, 26)
    # The polish catches the lamps in a slanting streak.
    streak = (x + y - 14 - seed * 7 % 20) // 2
    tint(tile, top & np.isin(streak, (0, 1, 2, 4)), WHITE, 9)


def _plain(tile: Canvas) -> Mask:
    return ~tile.solid


def _outline(shape: Mask) -> Mask:
    return shape & ~shrunk(shape)


def _border(tile: Canvas) -> Mask:
    return _outline(box_mask(tile, 6, 4, tile.width - 12, tile.height - 11, corner=3))


def _lozenge(tile: Canvas) -> Mask:
    x, y = tile.coordinates()
    reach = np.abs(x - (tile.width - 1) / 2) / 2 + np.abs(y - (tile.height - 4) // 2)
    return _outline(reach < 9) | (reach < 3)


def _corners(tile: Canvas) -> Mask:
    x, _ = tile.coordinates()
    return np.asarray(_border(tile) & (np.abs(x - (tile.width - 1) / 2) > tile.width / 2 - 15))


INLAYS: tuple[Callable[[Canvas], Mask], ...] = (_plain, _plain, _corners, _plain, _border, _lozenge)
