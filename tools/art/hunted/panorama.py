"""A panorama's size, and the shapes, textures and light that it is painted with."""

from collections.abc import Sequence

import numpy as np

from tools.art.canvas import Canvas, Field, Mask, Point
from tools.art.fields import noise
from tools.art.masks import edge
from tools.art.palette import INK, NIGHT, STONE, WHITE, Ramp
from tools.art.screen import SCREEN_WIDTH
from tools.art.shapes import box_mask, oval_mask, polygon_mask
from tools.art.tones import DARKER, LIGHTER

WIDTH, HEIGHT = SCREEN_WIDTH, 132
HORIZON = 102

_BLANK = Canvas(WIDTH, HEIGHT)
X, Y = _BLANK.coordinates()
# These are night scenes, so light must tell on the two blacks as well.
_LIGHTER = LIGHTER | {INK: NIGHT, NIGHT: STONE[0]}
_DARKER = DARKER | {NIGHT: INK, WHITE: STONE[4]}


def grain(across: int, down: int, seed: int) -> Field:
    return noise(WIDTH, HEIGHT, across, down, seed)


def shape(points: Sequence[Point]) -> Mask:
    return polygon_mask(_BLANK, points)


def area(x: int, y: int, width: int, height: int) -> Mask:
    return box_mask(_BLANK, x, y, width, height)


def oval(x: float, y: float, across: float, down: float) -> Mask:
    return oval_mask(_BLANK, x, y, across, down)


def arch(x: int, top: int, half: int, bottom: int = HORIZON) -> Mask:
    rounded: Mask = oval(x, top + half, half, half) & (bottom > Y)
    return rounded | area(x - half, top + half, 2 * half + 1, bottom - top - half)


def relight(canvas: Canvas, mask: Mask) -> None:
    canvas.recolour(mask, _LIGHTER)


def dim(canvas: Canvas, mask: Mask) -> None:
    canvas.recolour(mask, _DARKER)


def glow(canvas: Canvas, x: int, y: int, across: int, down: int) -> None:
    fringe = oval(x, y, across, down) & ((X + Y) % 2 == 0)
    relight(canvas, fringe | oval(x, y, across * 0.7, down * 0.7))


def solid(canvas: Canvas, mask: Mask, ramp: Ramp, texture: Field | Mask | float = 0.0) -> None:
    """A mass lit from the top left. Where the texture is high it is darker."""
    rows, columns = mask.nonzero()
    across = (X - columns.min()) / (np.ptp(columns) + 1)
    down = (Y - rows.min()) / (np.ptp(rows) + 1)
    canvas.shade(mask, 0.9 - 0.3 * across - 0.3 * down - 0.35 * texture, ramp[:-1], dither=0.35)
    canvas.fill(edge(mask, 1, 0) | edge(mask, 0, 1), ramp[0])
    canvas.fill(edge(mask, 0, -1) | edge(mask, -1, 0), ramp[-1])


def bricks(width: int = 10, height: int = 5) -> Field:
    joints = (Y % height == 0) | ((X + Y // height % 2 * width // 2) % width == 0)
    texture: Field = joints * 0.8 + 0.4 * grain(64, 26, width) - 0.2
    return texture


def rock(seed: int) -> Field:
    facets: Field = np.round(2 * grain(40, 6, seed) + grain(90, 30, seed)) / 2 - 0.6
    return facets
