"""Masks and shading shared by the cave's drawings."""

from collections.abc import Sequence
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

from tools.art.canvas import Canvas, Field, Mask, Point
from tools.art.palette import INK, Colour
from tools.art.tilesets import TILESETS

TILE_WIDTH, TILE_HEIGHT = TILESETS["cave"].size

Scalar = TypeVar("Scalar", bound=np.generic)


def blank_tile() -> Canvas:
    return Canvas(TILE_WIDTH, TILE_HEIGHT)


def oval(canvas: Canvas, cx: float, cy: float, rx: float, ry: float) -> Mask:
    return Canvas(canvas.width, canvas.height).ellipse(cx, cy, rx, ry, INK).solid


def polygon(canvas: Canvas, points: Sequence[Point]) -> Mask:
    return Canvas(canvas.width, canvas.height).polygon(points, INK).solid


def slab(canvas: Canvas, x: int, y: int, width: int, height: int, chamfer: int = 0) -> Mask:
    """A rectangle with its corners cut off."""
    across, down = canvas.coordinates()
    inset_x = np.minimum(across - x, x + width - 1 - across)
    inset_y = np.minimum(down - y, y + height - 1 - down)
    inside: Mask = (inset_x >= 0) & (inset_y >= 0) & (inset_x + inset_y >= chamfer)
    return inside


def painted(canvas: Canvas, colour: Colour) -> Mask:
    return np.asarray((canvas.pixels == colour).all(axis=2))


def moved(mask: Mask, dx: int, dy: int) -> Mask:
    margin = max(abs(dx), abs(dy))
    height, width = mask.shape
    return np.pad(mask, margin)[margin - dy :, margin - dx :][:height, :width]


def edge(mask: Mask, dx: int, dy: int) -> Mask:
    """The part of the mask within (dx, dy) of its outside: (0, -1) gives its top row."""
    return mask & ~moved(mask, -dx, -dy)


def grown(mask: Mask) -> Mask:
    return mask | moved(mask, 1, 0) | moved(mask, -1, 0) | moved(mask, 0, 1) | moved(mask, 0, -1)


def borders(labels: NDArray[Scalar]) -> Mask:
    """One-pixel lines along the bottom and right of each labelled region."""
    return np.asarray((labels != np.roll(labels, -1, 0)) | (labels != np.roll(labels, -1, 1)))


def blurred(values: Field, passes: int) -> Field:
    for axis in (0, 1) * passes:
        values = np.mean([np.roll(values, step, axis) for step in (-1, 0, 1)], axis=0)
    return values


def relief(heights: Field) -> Field:
    """How much each slope faces the light: negative where it faces away."""
    return np.asarray(0.6 * np.gradient(heights, axis=1) + 0.8 * np.gradient(heights, axis=0))


def inked(piece: Canvas) -> Canvas:
    """Outlined, on a canvas one pixel larger all round to make room."""
    return piece.cropped(-1, -1, piece.width + 2, piece.height + 2).outlined()


def bevel(canvas: Canvas, mask: Mask, ramp: Sequence[Colour]) -> Canvas:
    """Paint a flat shape from three colours: shaded edge, face and lit edge."""
    dark, face, light = ramp
    canvas.fill(mask, face).fill(edge(mask, 1, 0) | edge(mask, 0, 1), dark)
    return canvas.fill(edge(mask, 0, -1) | edge(mask, -1, 0) & ~edge(mask, 0, 1), light)


def mould(canvas: Canvas, mask: Mask, ramp: Sequence[Colour], roundness: int = 3) -> Canvas:
    """Paint a shape as a cushion, rounder the larger the roundness."""
    margin = roundness + 1
    heights = blurred(np.pad(mask, margin).astype(float), roundness)
    light = relief(heights)[margin:-margin, margin:-margin]
    return canvas.shade(mask, 0.55 + 0.55 * light / np.abs(light).max(), ramp)
