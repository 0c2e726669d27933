"""A canvas for portraits, on which outlined, cel-shaded shapes are laid from back to front."""

from collections.abc import Sequence

import numpy as np

from tools.art.canvas import Canvas, Mask, Point
from tools.art.masks import edge, grown, moved
from tools.art.palette import INK, Colour
from tools.art.shapes import box_mask, oval_mask, polygon_mask

SIZE = 112
SMOOTHING = 3


class Bust(Canvas):
    """Its shapes take x and y in turn, as in `blob(10, 20, 30, 40, ...)`."""

    def __init__(self) -> None:
        super().__init__(SIZE, SIZE)
        self._in_shadow = Canvas(SIZE, SIZE)
        """The colour that each pixel takes when a later shape shades it."""

    def oval(self, x: float, y: float, across: float, down: float) -> Mask:
        return oval_mask(self, x, y, across, down)

    def box(self, x: int, y: int, width: int, height: int, corner: int = 0) -> Mask:
        return box_mask(self, x, y, width, height, corner)

    def shard(self, *corners: int) -> Mask:
        return polygon_mask(self, _paired(corners))

    def blob(self, *corners: int) -> Mask:
        """With its corners rounded off. One that is given twice stays sharp."""
        return polygon_mask(self, _rounded(_paired(corners), closed=True))

    def stroke(self, *corners: int, width: int = 1) -> Mask:
        return Canvas(SIZE, SIZE).line(_rounded(_paired(corners), closed=False), INK, width).solid

    def lay(self, mask: Mask, ramp: Sequence[Colour], depth: int = 3, *, cast: int = 3) -> Mask:
        """Outlined, in a shadow, a body and a highlight colour. It shades what is beneath it."""
        shaded = moved(mask, cast // 2, cast) & self.solid & ~self.painted(INK)
        shaded &= self._in_shadow.solid
        self.pixels[shaded] = self._in_shadow.pixels[shaded]
        self.fill(grown(mask), INK)
        self.coat(mask, ramp, depth)
        return mask

    def coat(
        self, mask: Mask, ramp: Sequence[Colour], depth: int = 3, *, on: Mask | None = None
    ) -> None:
        """With no outline. A marking `on` a shape is lit as that shape is."""
        shadow, body, highlight = ramp
        form = mask if on is None else on
        mask = mask & form
        # A shape that runs off the foot of the picture has no edge there.
        below = np.pad(form, ((0, SIZE), (0, 0)), mode="edge")
        dark = edge(below, depth, depth)[:SIZE] | edge(form, depth // 2, 0)
        lit = edge(form, -depth // 2 - 1, -depth // 2 - 1) & ~edge(form, -1, -1)
        self.fill(mask, body).fill(mask & lit, highlight).fill(mask & dark, shadow)
        self._in_shadow.fill(mask, shadow)

    def mark(self, mask: Mask, colour: Colour) -> None:
        """A flat detail, which no shadow changes."""
        self.fill(mask, colour)
        self._in_shadow.fill(mask, colour)

    def inlay(self, mask: Mask, colour: Colour) -> None:
        self.mark(grown(mask), INK)
        self.mark(mask, colour)


def _paired(numbers: Sequence[int]) -> list[Point]:
    return list(zip(numbers[::2], numbers[1::2], strict=True))


def _rounded(corners: Sequence[Point], *, closed: bool) -> list[Point]:
    """Chaikin's method: each pass cuts off every corner."""
    points = np.array(corners, float)
    for _ in range(SMOOTHING):
        starts, ends = (points, np.roll(points, -1, 0)) if closed else (points[:-1], points[1:])
        cuts = np.stack([0.75 * starts + 0.25 * ends, 0.25 * starts + 0.75 * ends], 1)
        cuts = cuts.reshape(-1, 2)
        points = cuts if closed else np.vstack([points[0], cuts, points[-1]])
    return [(round(x), round(y)) for x, y in points]
