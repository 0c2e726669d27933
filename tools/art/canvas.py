"""A small pixel canvas. Light falls from the top left in everything drawn on it."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from textwrap import dedent

import numpy as np
from numpy.typing import ArrayLike, NDArray
from PIL import Image, ImageDraw

from tools.art.palette import CLEAR, INK, Colour

Point = tuple[int, int]
Mask = NDArray[np.bool_]
Field = NDArray[np.float64]

_BAYER = (np.array([[0, 8, 2, 10], [12, 4, 14, 6], [3, 11, 1, 9], [15, 7, 13, 5]]) + 0.5) / 16


def packed(colours: ArrayLike) -> NDArray[np.uint32]:
    """Each colour as one number, which is far quicker to set and compare. Pixels are not copied."""
    return np.asarray(colours, np.uint8).view(np.uint32)[..., 0]


class Canvas:
    def __init__(self, width: int, height: int, colour: Colour = CLEAR) -> None:
        self.width, self.height = width, height
        self.pixels: NDArray[np.uint8] = np.empty((height, width, 4), np.uint8)
        packed(self.pixels)[:] = packed(colour)

    @classmethod
    def of(cls, pixels: NDArray[np.uint8]) -> Canvas:
        canvas = cls(pixels.shape[1], pixels.shape[0])
        canvas.pixels[:] = pixels
        return canvas

    @classmethod
    def from_grid(cls, grid: str, legend: Mapping[str, Colour]) -> Canvas:
        """One character a pixel; dots and spaces are clear."""
        lines = dedent(grid).strip("\n").splitlines()
        canvas = cls(max(map(len, lines)), len(lines))
        for y, line in enumerate(lines):
            for x, letter in enumerate(line):
                if letter not in ". ":
                    canvas.dot(x, y, legend[letter])
        return canvas

    @property
    def solid(self) -> Mask:
        return self.pixels[..., 3] > 0

    def painted(self, colour: Colour) -> Mask:
        return np.asarray(packed(self.pixels) == packed(colour))

    def coordinates(self) -> tuple[Field, Field]:
        """Each pixel's x and y, for shading by formula."""
        y, x = np.indices((self.height, self.width), dtype=np.float64)
        return x, y

    def image(self) -> Image.Image:
        return Image.fromarray(self.pixels)

    def copy(self) -> Canvas:
        return Canvas.of(self.pixels)

    def mirrored(self) -> Canvas:
        return Canvas.of(self.pixels[:, ::-1])

    def flipped(self) -> Canvas:
        return Canvas.of(self.pixels[::-1])

    def turned(self, quarters: int) -> Canvas:
        """Rotated anticlockwise."""
        return Canvas.of(np.rot90(self.pixels, quarters))

    def cropped(self, x: int, y: int, width: int, height: int) -> Canvas:
        return Canvas(width, height).paste(self, -x, -y)

    def recoloured(self, swaps: Mapping[Colour, Colour]) -> Canvas:
        return self.copy().recolour(np.full((self.height, self.width), True), swaps)

    def outlined(self, colour: Colour = INK) -> Canvas:
        """With a one-pixel line round the shape, which needs a clear margin to fit in."""
        padded = np.zeros((self.height + 2, self.width + 2), bool)
        padded[1:-1, 1:-1] = self.solid
        near = padded[:-2, 1:-1] | padded[2:, 1:-1] | padded[1:-1, :-2] | padded[1:-1, 2:]
        return self.copy().fill(near & ~self.solid, colour)

    def fill(self, mask: Mask, colour: Colour) -> Canvas:
        packed(self.pixels)[mask] = packed(colour)
        return self

    def recolour(self, mask: Mask, swaps: Mapping[Colour, Colour]) -> Canvas:
        """Each pixel is swapped once, even if its new colour is another swap's old one."""
        before = packed(self.pixels)[mask]
        after = before.copy()
        for old, new in swaps.items():
            after[before == packed(old)] = packed(new)
        packed(self.pixels)[mask] = after
        return self

    def dot(self, x: int, y: int, colour: Colour) -> Canvas:
        return self.rect(x, y, 1, 1, colour)

    def rect(self, x: int, y: int, width: int, height: int, colour: Colour) -> Canvas:
        self.pixels[max(y, 0) : max(y + height, 0), max(x, 0) : max(x + width, 0)] = colour
        return self

    def ellipse(self, cx: float, cy: float, rx: float, ry: float, colour: Colour) -> Canvas:
        y, x = np.indices((self.height, self.width), np.float64, sparse=True)
        return self.fill(((x - cx) / rx) ** 2 + ((y - cy) / ry) ** 2 <= 1, colour)

    def line(self, points: Sequence[Point], colour: Colour, width: int = 1) -> Canvas:
        stencil = Image.new("1", (self.width, self.height))
        ImageDraw.Draw(stencil).line(points, fill=1, width=width)
        return self.fill(np.array(stencil), colour)

    def polygon(self, points: Sequence[Point], colour: Colour) -> Canvas:
        stencil = Image.new("1", (self.width, self.height))
        ImageDraw.Draw(stencil).polygon(points, fill=1)
        return self.fill(np.array(stencil), colour)

    def shade(self, mask: Mask, light: Field, ramp: Sequence[Colour], dither: float = 0) -> Canvas:
        """Paint the mask from the ramp, by a light level from 0 to 1."""
        rows, columns = np.indices((self.height, self.width), sparse=True)
        levels = light * len(ramp) + (_BAYER[rows % 4, columns % 4] - 0.5) * dither
        steps = np.clip(levels, 0, len(ramp) - 1).astype(int)
        packed(self.pixels)[mask] = packed(ramp)[steps][mask]
        return self

    def paste(self, other: Canvas, x: int, y: int) -> Canvas:
        left, top = max(x, 0), max(y, 0)
        right, bottom = min(x + other.width, self.width), min(y + other.height, self.height)
        if left < right and top < bottom:
            under = self.pixels[top:bottom, left:right]
            over = other.pixels[top - y : bottom - y, left - x : right - x]
            opaque = over[..., 3] == INK[3]
            if np.count_nonzero(opaque) == np.count_nonzero(over[..., 3]):
                # Most pictures have no see-through pixels, and copying is far quicker.
                np.copyto(under.view(np.uint32), over.view(np.uint32), where=opaque[..., None])
            else:
                under[:] = np.array(Image.alpha_composite(*map(Image.fromarray, (under, over))))
        return self
