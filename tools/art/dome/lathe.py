"""Turns round things from their profiles, as a lathe does. Nearly all of the city is round."""

import math
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from tools.art.canvas import Canvas, Field, Mask
from tools.art.masks import moved
from tools.art.palette import INK, Colour, Ramp
from tools.art.tones import darken

SQUASH = 0.55
"""How much the slanted view shortens the ground."""
OVERHANG_SHADOW = 4


def straight(part: float) -> float:
    return part


def domed(part: float) -> float:
    """Upright at first, and level at the last."""
    return 1 - math.sqrt(1 - part**2)


def coved(part: float) -> float:
    """Level at first, and upright at the last."""
    return math.sqrt(1 - (1 - part) ** 2)


@dataclass(frozen=True)
class Band:
    """One stretch of a profile, which begins where the one below it ended."""

    rise: int
    """With none, it is a level ring."""
    radius: float
    """At its top."""
    ramp: Ramp
    curve: Callable[[float], float] = straight
    ribs: int = 0
    rib_colour: Colour = INK


def turn(canvas: Canvas, x: int, foot: int, radius: float, *bands: Band) -> Canvas:
    """Stands it on the canvas, outlined in the shadow colour of its first band."""
    half = math.ceil(max(radius, *(band.radius for band in bands))) + 2
    margin = math.ceil(half * SQUASH) + 1
    level = margin + sum(band.rise for band in bands)
    piece, top = Canvas(2 * half + 1, level + margin + 1), foot - level
    for band in bands:
        _add_band(piece, band, radius, level)
        radius, level = band.radius, level - band.rise
    return canvas.paste(piece.outlined(bands[0].ramp[0]), x - half, top)


def _add_band(piece: Canvas, band: Band, radius: float, level: int) -> None:
    """A pile of discs, each of which hides most of the one below."""
    growth = band.radius - radius
    if growth > 2:
        darken(piece, moved(_disc(piece, level - band.rise, band.radius)[0], 1, OVERHANG_SHADOW))
    steps = max(1, band.rise + int(abs(growth)) if band.rise else 1)
    for step in range(steps):
        now, then = band.curve(step / steps), band.curve((step + 1) / steps)
        height = round(band.rise * (step + 1) / steps)
        disc, angle = _disc(piece, level - height, radius + growth * now)
        slope = math.atan2(-growth * (then - now), band.rise / steps)
        facing = 0.25 * np.sin(angle) - 0.62 * np.cos(angle)
        light = 0.42 + 0.45 * (facing * math.cos(slope) + 0.72 * math.sin(slope))
        piece.shade(disc, light, band.ramp)
        if band.ribs:
            from_rib = np.abs(angle * band.ribs / math.tau % 1 - 0.5) * math.tau / band.ribs
            piece.fill(disc & (from_rib * (radius + growth * now) < 0.6), band.rib_colour)


def _disc(piece: Canvas, level: int, radius: float) -> tuple[Mask, Field]:
    x, y = piece.coordinates()
    across, down = x - piece.width // 2, (y - level) / SQUASH
    return np.hypot(across, down) <= radius + 0.4, np.arctan2(down, across)
