"""Neon, lettering, and the coloured light that they throw on walls and wet ground."""

from functools import cache

import numpy as np

from tools.art.canvas import Canvas, Mask, Point
from tools.art.fields import noise
from tools.art.lettering.drawings import read_drawings
from tools.art.masks import grown
from tools.art.palette import INK, Colour, Ramp
from tools.art.placing import trimmed, with_margin

LUMA = (0.3, 0.6, 0.1)
BRIGHTEST_WALL = 150
"""Anything brighter is taken to be a light, which other lights leave alone."""


def spill(canvas: Canvas, middle: Point, reach: Point, light: Ramp) -> Canvas:
    """Repaints in the light's colours, keeping the texture. It adds no colour to the palette."""
    x, y = canvas.coordinates()
    nearness = 1 - np.hypot((x - middle[0]) / reach[0], (y - middle[1]) / reach[1])
    luma = canvas.pixels[..., :3] @ LUMA
    lit = (nearness > 0.14) | (nearness > 0) & ((x + y) % 2 == 0)
    lit &= canvas.solid & ~canvas.painted(INK) & (luma < BRIGHTEST_WALL)
    return canvas.shade(lit, (luma - 22) / BRIGHTEST_WALL + nearness * 0.42, light[:4])


def reflect(canvas: Canvas, ground: Mask, top: Point, size: Point, light: Ramp) -> Canvas:
    """A light's broken streak on wet ground, which narrows as it comes toward the eye."""
    x, y = canvas.coordinates()
    down = (y - top[1]) / size[1]
    ripple = noise(canvas.width, canvas.height, canvas.width // 7, canvas.height, top[0] % 97)
    strength = (1 - np.abs(x - top[0]) / (size[0] / 2)) * 0.8 - down * 0.55 + ripple * 0.7 - 0.3
    wet = ground & (down >= 0) & (down < 1) & (y % 2 == 0) & (strength > 0.12)
    return canvas.shade(wet, strength, light[2:5])


@cache
def _letters() -> dict[str, Canvas]:
    return read_drawings("small")


def words(text: str, colour: Colour, *, upright: bool = False, bold: bool = False) -> Canvas:
    line, x, y = Canvas(10 * len(text), 10 * len(text)), 0, 0
    for letter in text:
        glyph = _letters()[letter]
        indent = (7 - glyph.width) // 2 if upright else 0
        for thickness in range(1 + bold):
            line.paste(glyph, x + indent + thickness, y)
        if upright:
            y += 9
        else:
            x += glyph.width + 1 + bold
    return trimmed(line.fill(line.solid, colour))


def neon(shape: Canvas, light: Ramp, *, on: bool = True) -> Canvas:
    """The shape as a glass tube, in a halo two pixels deep."""
    sign = with_margin(shape, 2)
    tube = sign.solid
    if not on:
        return sign.fill(tube, light[2])
    sign.fill(grown(grown(tube)), light[0]).fill(grown(tube), light[3])
    return sign.fill(tube, light[5])
