"""The size of Lastday's backdrops, and the strokes that they share."""

from collections.abc import Sequence

import numpy as np

from tools.art.canvas import Canvas, Mask
from tools.art.fields import noise
from tools.art.light import glow, wash
from tools.art.masks import edge
from tools.art.palette import INK, Colour, Ramp
from tools.art.placing import inked, paste_centred
from tools.art.shading import bevel, mould
from tools.art.shapes import box_mask, oval_mask
from tools.art.tones import darken, lighten

WIDTH, HEIGHT = 468, 204
HORIZON = 140
"""Where the floor begins."""
VANISHING = 234, 60


def backdrop(ramp: Ramp, bottom: int = HORIZON) -> Canvas:
    """Shaded from the ramp's first colour at the top to its last at `bottom`."""
    canvas = Canvas(WIDTH, HEIGHT, INK)
    return canvas.shade(canvas.solid, canvas.coordinates()[1] / bottom, ramp, dither=0.55)


def tile_floor(canvas: Canvas, ramps: Sequence[Ramp], width: int = 34) -> None:
    """Tiles in perspective, taking the ramps in turn. Each is a joint, a face and a lit edge."""
    x, y = canvas.coordinates()
    floor = y >= HORIZON
    depth = (HORIZON - VANISHING[1]) / np.maximum(y - VANISHING[1], 1)
    column, row = np.floor((x - VANISHING[0]) * depth / width), np.floor(depth * 11.99)
    for number, ramp in enumerate(ramps):
        tiles = floor & ((column + row * (len(ramps) // 2)) % len(ramps) == number)
        bevel(canvas, tiles, ramp)
    darken(canvas, floor & (y < HORIZON + 4))


def block(
    canvas: Canvas, x: int, y: int, width: int, height: int, ramp: Ramp, cut: int = 0
) -> Mask:
    mask = box_mask(canvas, x, y, width, height, cut)
    canvas.fill(box_mask(canvas, x - 1, y - 1, width + 2, height + 2, cut + 1), INK)
    bevel(canvas, mask, ramp)
    return mask


def column(canvas: Canvas, x: int, top: int, width: int, bottom: int, ramp: Ramp) -> None:
    """A cylinder, standing up."""
    across = (canvas.coordinates()[0] - x + 0.5) / width
    mask = box_mask(canvas, x, top, width, bottom - top)
    canvas.shade(mask, 1 - np.abs(across - 0.3) * 1.35, ramp, dither=0.3)


def ball(radius: int, ramp: Ramp) -> Canvas:
    canvas = Canvas(2 * radius + 1, 2 * radius + 1)
    x, y = canvas.coordinates()
    light = 1.05 - np.hypot(x - 0.62 * radius, y - 0.58 * radius) / (1.55 * radius)
    round_ = oval_mask(canvas, radius, radius, radius + 0.4, radius + 0.4)
    return inked(canvas.shade(round_, light, ramp, dither=0.3))


def puff(canvas: Canvas, blobs: Sequence[tuple[int, int, int]], ramp: Ramp) -> None:
    """A cloud or a crown of leaves, from circles."""
    for x, y, radius in blobs:
        piece = Canvas(2 * radius + 3, 2 * radius + 3)
        mould(
            piece, oval_mask(piece, radius + 1, radius + 1, radius, 0.8 * radius), ramp, radius // 2
        )
        paste_centred(canvas, piece, x, y)


def shine(canvas: Canvas, x: int, y: int, size: tuple[int, int], colour: Colour) -> None:
    paste_centred(canvas, glow(size, colour, 110), x, y)


def beam(
    canvas: Canvas, top: tuple[int, int], foot: tuple[int, int], width: int, colour: Colour
) -> None:
    """A cone of light, `width` wide at its foot."""
    x, y = canvas.coordinates()
    along = (y - top[1]) / (foot[1] - top[1])
    off_centre = np.abs(x - top[0] - along * (foot[0] - top[0]))
    inside = (along >= 0) & (along <= 1) & (off_centre <= 2 + along * width / 2)
    wash(canvas, inside * (1 - 0.75 * along), colour, 100)


def weather(canvas: Canvas, mask: Mask, seed: int) -> None:
    """Stains and scuffs."""
    grain = 0.6 * noise(WIDTH, HEIGHT, 26, 8, seed) + 0.4 * noise(WIDTH, HEIGHT, 150, 70, seed)
    darken(canvas, mask & (grain < 0.3))
    lighten(canvas, mask & (grain > 0.8))


def crowd(canvas: Canvas, places: Sequence[tuple[int, int]], ramp: Ramp, size: int = 2) -> None:
    """Heads and shoulders in a shadow and a rim colour. Every third has an arm up."""
    for number, (x, y) in enumerate(places):
        figure = Canvas(6 * size + 3, 8 * size)
        middle = 3 * size + 1
        figure.ellipse(middle, 2 * size, size + 0.4, size + 0.6, ramp[0])
        figure.ellipse(middle, 7 * size, 2 * size, 3.8 * size, ramp[0])
        if number % 3 == 0:
            side = 1 if number % 2 else -1
            arm = [(middle + side * size, 5 * size), (middle + side * 3 * size, size)]
            figure.line(arm, ramp[0], max(1, size - 1))
        figure.fill(edge(figure.solid, -1, -1), ramp[1])
        canvas.paste(figure, x - middle, y - figure.height)


def vignetted(canvas: Canvas) -> Canvas:
    x, y = canvas.coordinates()
    reach = np.hypot((x - WIDTH / 2) / WIDTH * 2, (y - HEIGHT * 0.45) / HEIGHT * 1.5)
    return wash(canvas, (reach - 0.72) * 2, INK, 130)
