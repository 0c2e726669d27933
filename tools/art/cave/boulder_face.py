"""The face that burns through the boulder's crust, as masks.

Mostly only the top 45 pixels are on the screen, so the glare is there, and the maw just below.
"""

from dataclasses import dataclass

import numpy as np

from tools.art.canvas import Canvas, Mask, Point
from tools.art.masks import symmetrical
from tools.art.shapes import polygon_mask

Outline = tuple[Point, ...]
"""The right half of a feature, in pixels from the middle of the boulder's top, before scaling."""
Fang = tuple[int, int, int]
"""Its middle, half its width, and its length."""


@dataclass(frozen=True)
class Look:
    brow: Outline
    socket: Outline
    eye: Outline
    pupil: Outline
    nose: Outline
    nostril: Outline
    maw: Outline
    upper_fangs: tuple[Fang, ...]
    lower_fangs: tuple[Fang, ...]


GLARE = Look(
    brow=((0, 22), (12, 19), (44, 10), (78, 9), (96, 17), (76, 16), (46, 20), (15, 31), (0, 32)),
    socket=((13, 31), (46, 19), (77, 15), (91, 18), (83, 32), (66, 41), (36, 42), (21, 39)),
    eye=((20, 32), (47, 22), (82, 18), (77, 29), (63, 37), (38, 38), (26, 37)),
    pupil=((46, 22), (51, 21), (52, 29), (49, 36), (45, 29)),
    nose=((0, 28), (9, 29), (12, 38), (20, 44), (16, 48), (0, 50)),
    nostril=((5, 44), (14, 42), (14, 45), (7, 47)),
    maw=(
        (0, 55), (30, 53), (66, 50), (98, 43), (120, 39), (117, 56), (100, 76), (66, 89),
        (30, 94), (0, 95),
    ),
    upper_fangs=((10, 9, 15), (30, 9, 14), (55, 13, 28), (80, 9, 15), (99, 8, 13)),
    lower_fangs=((0, 9, 14), (20, 9, 16), (40, 9, 13), (72, 10, 19), (92, 8, 16)),
)  # fmt: skip
ROAR = Look(
    brow=((0, 17), (12, 13), (44, 7), (78, 5), (99, 12), (78, 11), (46, 15), (15, 27), (0, 28)),
    socket=((13, 27), (46, 14), (78, 10), (94, 13), (85, 27), (66, 35), (36, 36), (21, 33)),
    eye=((19, 28), (47, 17), (78, 13), (87, 14), (79, 25), (63, 32), (38, 33), (25, 31)),
    pupil=((47, 17), (50, 16), (51, 24), (49, 31), (47, 24)),
    nose=((0, 22), (9, 23), (12, 29), (20, 34), (16, 37), (0, 38)),
    nostril=((5, 33), (14, 31), (14, 34), (7, 36)),
    maw=(
        (0, 41), (30, 41), (66, 40), (98, 34), (122, 33), (134, 56), (128, 84), (100, 104),
        (50, 113), (0, 115),
    ),
    upper_fangs=((10, 9, 17), (30, 9, 15), (55, 13, 33), (80, 9, 18), (101, 9, 21), (118, 6, 12)),
    lower_fangs=((0, 9, 21), (20, 9, 23), (42, 10, 20), (74, 12, 32), (97, 9, 22), (116, 8, 18)),
)  # fmt: skip


class Face:
    def __init__(self, look: Look, canvas: Canvas, scale: float) -> None:
        """The scale narrows it, and leaves its height alone."""
        self._canvas, self._scale = canvas, scale
        self.brow, self.nose = self._both_sides(look.brow), self._both_sides(look.nose)
        self.sockets, self.nostrils = self._both_sides(look.socket), self._both_sides(look.nostril)
        self.eyes, self.pupils = self._both_sides(look.eye), self._both_sides(look.pupil)
        self.maw = self._both_sides(look.maw)
        self.fangs = [
            *(self._fang(fang, downward=False) for fang in look.lower_fangs),
            *(self._fang(fang, downward=True) for fang in look.upper_fangs),
        ]

    def _column(self, x: int) -> int:
        return self._canvas.width // 2 + round(x * self._scale)

    def _both_sides(self, outline: Outline) -> Mask:
        return symmetrical(polygon_mask(self._canvas, [(self._column(x), y) for x, y in outline]))

    def _fang(self, fang: Fang, *, downward: bool) -> Mask:
        """Rooted in the lip, and curving in towards the throat."""
        middle, half, length = fang
        opening = np.flatnonzero(self.maw[:, self._column(middle)])
        root, way = (int(opening[0]), 1) if downward else (int(opening[-1]), -1)
        tip, waist, gum = middle - middle // 25, root + way * length // 2, root - way * 8
        left = ((middle - half, gum), (middle - half, root), (tip - half // 2, waist))
        right = ((tip + half * 3 // 4, waist), (middle + half, root), (middle + half, gum))
        return self._both_sides((*left, (tip, root + way * length), *right)) & self.maw
