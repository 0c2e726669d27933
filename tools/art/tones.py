"""Steps colours along their ramps, so that baked light and shade add no new colours."""

from itertools import pairwise

from tools.art.canvas import Canvas, Mask
from tools.art.palette import NIGHT, RAMPS

DARKER = {light: dark for ramp in RAMPS for dark, light in pairwise((NIGHT, *ramp))}
LIGHTER = {dark: light for ramp in RAMPS for dark, light in pairwise(ramp)}


def darken(canvas: Canvas, mask: Mask) -> Canvas:
    return canvas.recolour(mask, DARKER)


def lighten(canvas: Canvas, mask: Mask) -> Canvas:
    return canvas.recolour(mask, LIGHTER)
