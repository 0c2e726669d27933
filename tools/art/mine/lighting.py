"""Bakes light into a picture by stepping its colours along the palette."""

from collections.abc import Iterable
from itertools import pairwise

import numpy as np

from tools.art import tones
from tools.art.canvas import Canvas, Field, Mask, Point
from tools.art.palette import BLUE, EARTH, GOLD, INK, NIGHT, STEEL, STONE, TEAL

DARKER = {
    **tones.DARKER,
    NIGHT: INK,
    GOLD[0]: EARTH[2],
    TEAL[0]: BLUE[0],
}
WARMER = {
    **dict(pairwise((NIGHT, *EARTH))),
    **dict(zip(STONE, EARTH[1:], strict=True)),
    **dict(zip(STEEL, EARTH[1:], strict=False)),
}
GLINT = 0.9
"""Bright pixels catch a light from further off, so that a pool's edge follows the surfaces."""


def darken(canvas: Canvas, mask: Mask) -> Canvas:
    return canvas.recolour(mask, DARKER)


def warm(canvas: Canvas, mask: Mask) -> Canvas:
    return canvas.recolour(mask, WARMER)


def nearness(canvas: Canvas, lights: Iterable[Point], radius: float) -> Field:
    """1 at a light, falling to 0 at the radius and on below that."""
    x, y = canvas.coordinates()
    nearest: Field = np.min([np.hypot(x - lx, (y - ly) * 1.1) for lx, ly in lights], axis=0)
    return 1 - nearest / radius


def bake_pools(canvas: Canvas, lights: Iterable[Point], radius: float) -> Canvas:
    x, y = canvas.coordinates()
    brightness = canvas.pixels[..., :3].mean(axis=2) / 255
    level = nearness(canvas, lights, radius) + (brightness - 0.25) * GLINT + (x + y) % 2 * 0.025
    return warm(warm(canvas, level > 0.1), level > 0.62)
