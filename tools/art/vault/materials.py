"""What the vault is made of, and the turned and cast shapes that its metal takes."""

import math

import numpy as np

from tools.art.canvas import Canvas, Field, Mask
from tools.art.masks import edge, grown
from tools.art.palette import EARTH, GOLD, GREEN, INK, NIGHT, STEEL, STONE, WHITE, Ramp
from tools.art.shading import bevel
from tools.art.shapes import box_mask

BRASS = (EARTH[1], EARTH[2], EARTH[3], EARTH[4], GOLD[3])
OLD_BRASS = EARTH[:5]
GILT = (EARTH[1], *GOLD)
IRON = (NIGHT, *STEEL)
SILVER = (*STEEL[1:], STONE[4], WHITE)
ENAMEL = (INK, GREEN[0], GREEN[1], GREEN[2], GREEN[3])
POLISH = ((0, 0.12, 0.25, 0.4, 0.62, 0.84, 1), (0.5, 0.75, 1, 0.7, 0.45, 0.1, 0.3))
"""The light across a polished cylinder: a highlight, a core shadow, and a reflection behind it."""


def _share(mask: Mask, along: Field) -> Field:
    """From 0 at the shape's first pixel to 1 at its last."""
    low, high = along[mask].min(), along[mask].max()
    share: Field = (along - low + 0.5) / (high - low + 1)
    return share


def upright(canvas: Canvas, mask: Mask, ramp: Ramp) -> Canvas:
    """Paints a shape as an outlined cylinder that stands on end."""
    light = np.interp(_share(mask, canvas.coordinates()[0]), *POLISH)
    return canvas.fill(grown(mask), INK).shade(mask, light, ramp)


def lying(canvas: Canvas, mask: Mask, ramp: Ramp) -> Canvas:
    """The same, on its side."""
    light = np.interp(_share(mask, canvas.coordinates()[1]), *POLISH)
    return canvas.fill(grown(mask), INK).shade(mask, light, ramp)


def domed(canvas: Canvas, mask: Mask, ramp: Ramp) -> Canvas:
    """The same, as a ball."""
    x, y = (_share(mask, along) for along in canvas.coordinates())
    light = 1 - 1.15 * np.hypot(x - 0.36, y - 0.26)
    return canvas.fill(grown(mask), INK).shade(mask, light, ramp, dither=0.25)


def cast(canvas: Canvas, mask: Mask, ramp: Ramp) -> Canvas:
    """An outlined flat piece, from three colours."""
    return bevel(canvas.fill(grown(mask), INK), mask, ramp)


def slab(canvas: Canvas, box: tuple[int, int, int, int], ramp: Ramp, corner: int = 0) -> Canvas:
    return cast(canvas, box_mask(canvas, *box, corner), ramp)


def polar(canvas: Canvas, x: float, y: float) -> tuple[Field, Field]:
    """Each pixel's distance from a point, and its angle."""
    columns, rows = canvas.coordinates()
    return np.hypot(columns - x, rows - y), np.arctan2(rows - y, columns - x)


def hoop(canvas: Canvas, x: float, y: float, radii: tuple[float, float], ramp: Ramp) -> Canvas:
    """A polished ring, lit outside at the top left and inside at the bottom right."""
    inner, outer = radii
    reach, angle = polar(canvas, x, y)
    ring = (reach >= inner) & (reach < outer)
    outward = 2 * (reach - inner) / (outer - inner) - 1
    light = 0.62 - np.cos(angle - 1) * (0.12 + 0.36 * outward) - 0.12 * outward**2
    return canvas.fill(grown(ring), INK).shade(ring, light, ramp)


def gear(radius: int, teeth: int, ramp: Ramp, turn: float = 0) -> Canvas:
    """`turn` runs from 0 to 1 as it moves on by two teeth, which is one spoke."""
    wheel = Canvas(2 * radius + 3, 2 * radius + 3)
    middle, depth = radius + 1, max(2, radius // 5)
    reach, angle = polar(wheel, middle, middle)
    cog = angle * teeth - 2 * math.tau * turn
    body = reach < radius + 0.4 - depth * np.clip(0.5 - 1.3 * np.cos(cog), 0, 1)
    between_spokes = np.abs(np.sin(cog / 4)) * reach * 4 / teeth > max(1, radius / 11)
    body &= ~(between_spokes & (reach > radius * 0.34) & (reach < radius - 2 * depth))
    cast(wheel, body, ramp[1:4])
    wheel.fill(edge(body, 0, -1) & (np.cos(angle + 2.1) > 0.6), ramp[4])
    return domed(wheel, reach < max(1.5, radius * 0.2), ramp)


def rivet(canvas: Canvas, x: int, y: int, ramp: Ramp) -> Canvas:
    return canvas.rect(x, y, 2, 2, ramp[2]).dot(x, y, ramp[-1]).rect(x + 1, y + 2, 2, 1, ramp[0])
