"""Translucent light and shade, in a few flat steps so that it still looks like pixel art."""

import numpy as np

from tools.art.canvas import Canvas, Field, Mask
from tools.art.palette import Colour, faded

STEPS = 4


def wash(canvas: Canvas, strength: Field, colour: Colour, most_alpha: int) -> Canvas:
    """Lays the colour over the canvas, by a strength from 0 to 1."""
    ramp = [faded(colour, most_alpha * step // STEPS) for step in range(STEPS + 1)]
    layer = Canvas(canvas.width, canvas.height)
    return canvas.paste(layer.shade(strength > 0, strength, ramp, dither=0.4), 0, 0)


def falloff(canvas: Canvas) -> Field:
    """1 in the middle, and 0 on the ellipse that touches the sides."""
    x, y = canvas.coordinates()
    reach: Field = np.hypot((x + 0.5) / canvas.width - 0.5, (y + 0.5) / canvas.height - 0.5)
    return 1 - 2 * reach


def glow(size: tuple[int, int], colour: Colour, most_alpha: int) -> Canvas:
    canvas = Canvas(*size)
    return wash(canvas, falloff(canvas), colour, most_alpha)


def tint(canvas: Canvas, mask: Mask, colour: Colour, alpha: int) -> Canvas:
    """A flat coat, for texture that a whole step of the palette would make too loud."""
    return canvas.paste(Canvas(canvas.width, canvas.height).fill(mask, faded(colour, alpha)), 0, 0)
