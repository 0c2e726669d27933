"""Paints a flat mask so that it looks solid."""

from collections.abc import Sequence

import numpy as np

from tools.art.canvas import Canvas, Mask
from tools.art.fields import blurred, relief
from tools.art.masks import edge, shrunk
from tools.art.palette import INK, Colour


def bevel(canvas: Canvas, mask: Mask, ramp: Sequence[Colour]) -> Canvas:
    """Paint a flat shape from three colours: shaded edge, face and lit edge."""
    dark, face, light = ramp
    canvas.fill(mask, face).fill(edge(mask, 1, 0) | edge(mask, 0, 1), dark)
    return canvas.fill(edge(mask, 0, -1) | edge(mask, -1, 0) & ~edge(mask, 0, 1), light)


def panel(canvas: Canvas, mask: Mask, ramp: Sequence[Colour], depth: int = 1) -> Canvas:
    """An outlined, bevelled plate in a ramp's shadow, body and highlight colours."""
    shadow, body, highlight = ramp
    face = shrunk(mask)
    canvas.fill(mask, INK).fill(face, body)
    canvas.fill(edge(face, depth, 0) | edge(face, 0, depth), shadow)
    return canvas.fill(edge(face, -1, 0) | edge(face, 0, -1), highlight)


def mould(canvas: Canvas, mask: Mask, ramp: Sequence[Colour], roundness: int = 3) -> Canvas:
    """Paint a shape as a cushion, rounder the larger the roundness."""
    margin = roundness + 1
    heights = blurred(np.pad(mask, margin).astype(float), roundness)
    light = relief(heights)[margin:-margin, margin:-margin]
    return canvas.shade(mask, 0.55 + 0.55 * light / np.abs(light).max(), ramp)
