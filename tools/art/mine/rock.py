"""Masses of faceted boulders."""

from collections.abc import Sequence
from itertools import product
from random import Random

import numpy as np

from tools.art.canvas import Canvas, Mask, Point
from tools.art.masks import borders, edge, interior, moved
from tools.art.palette import EARTH, GOLD, INK, Colour
from tools.art.screen import SCREEN

JITTER = 0.8
FLECKS = (EARTH[3], GOLD[2])


class Boulders:
    """Splits the screen into stones, each the pixels nearest to one scattered centre."""

    def __init__(self, width: int, height: int, seed: int) -> None:
        x, y = Canvas(*SCREEN).coordinates()
        x, y = x / width, y / height
        shape = (int(y.max()) + 3, int(x.max()) + 3)
        scatter = (np.random.RandomState(seed).rand(3, *shape) - 0.5) * JITTER
        nearest = np.full(x.shape, np.inf)
        self._across, self._down, self._tone = np.zeros((3, *x.shape))
        for right, below in product(range(3), repeat=2):
            row, column = y.astype(int) + below, x.astype(int) + right
            across = x - (column - 0.5 + scatter[0][row, column])
            down = y - (row - 0.5 + scatter[1][row, column])
            distance = np.hypot(across, down) + 0.4 * (np.abs(across) + np.abs(down))
            closer = distance < nearest
            nearest[closer] = distance[closer]
            self._across[closer], self._down[closer] = across[closer], down[closer]
            self._tone[closer] = scatter[2][row, column][closer]
        self._centre_x = np.rint((x - self._across) * width).clip(0, SCREEN[0] - 1).astype(int)
        self._centre_y = np.rint((y - self._down) * height).clip(0, SCREEN[1] - 1).astype(int)

    def within(self, region: Mask) -> Mask:
        """The whole stones whose centres lie in the region, which gives it a ragged border."""
        stones: Mask = region[self._centre_y, self._centre_x]
        return stones

    def paint(self, canvas: Canvas, mask: Mask, ramp: Sequence[Colour]) -> None:
        """The ramp is four colours: crack, shade, face and lit top."""
        crack, shade, face, top = ramp
        across, down, tone = self._across, self._down, self._tone
        seams = borders(tone)
        canvas.fill(mask, face)
        canvas.fill(mask & (np.maximum(down + across * 0.3, across) > 0.24 + tone * 0.4), shade)
        lit = (down + across * 0.45 < -0.28 + tone * 0.35) & (tone > -0.2)
        canvas.fill(mask & (lit | (moved(seams, 0, 1) & (down < -0.1) & (across < 0.2))), top)
        canvas.fill(mask & seams, crack)
        canvas.fill(mask & ~interior(mask), INK)


def gold_vein(canvas: Canvas, path: Sequence[Point], seed: int) -> None:
    """A jagged seam that swells midway along the path, with flecks straying from it."""
    dice = Random(seed)
    seam = Canvas(*SCREEN).line(path, INK, 2)
    rows, columns = seam.solid.nonzero()
    spots = sorted(zip(columns.tolist(), rows.tolist(), strict=True))
    for x, y in dice.sample(spots, len(spots) // 8):
        canvas.rect(x + dice.randint(-8, 8), y + dice.randint(-7, 7), 2, 1, dice.choice(FLECKS))
    for x, y in spots[6:-6:11]:
        width, height = dice.randint(3, 5), dice.randint(2, 4)
        seam.polygon(
            [(x - width, y + 1), (x - 1, y - height), (x + width, y - 1), (x + 1, y + height)], INK
        )
    gold = seam.solid
    canvas.paste(seam.outlined(EARTH[0]), 0, 0).fill(moved(gold, 0, 2), EARTH[0])
    canvas.fill(gold, EARTH[4]).fill(edge(gold, -1, -2), GOLD[2]).fill(edge(gold, 0, 1), EARTH[3])
    across, down = canvas.coordinates()
    canvas.fill(gold & ((across + down // 2) % 7 == 0), EARTH[2])
