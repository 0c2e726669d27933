"""The sizes, grid letters and brush strokes that all of the bridge's art shares."""

from collections.abc import Callable, Sequence
from itertools import pairwise

import numpy as np

from tools.art import palette
from tools.art.canvas import Canvas, Mask, Point
from tools.art.palette import INK, NIGHT, RAMPS, WHITE, Colour
from tools.art.sheet import Animation
from tools.art.tilesets import TILESETS

TILE_WIDTH, TILE_HEIGHT = TILESETS["bridge"].size
SCREEN_WIDTH = 640
TRACK_WIDTH = 4 * TILE_WIDTH
SIDE_WIDTH = (SCREEN_WIDTH - TRACK_WIDTH) // 2
FRAMES = 4

_LETTERS = {
    "knw": (INK, NIGHT, WHITE),
    "01234": palette.STONE,
    "5678": palette.STEEL,
    "abcdef": palette.EARTH,
    "oOyY": palette.GOLD,
    "ghGHi": palette.GREEN,
    "tuTU": palette.TEAL,
    "jlBLm": palette.BLUE,
    "pqPQ": palette.PURPLE,
    "sSz": palette.PINK,
    "rxRX": palette.RED,
}
_LEGEND = {
    letter: colour
    for letters, ramp in _LETTERS.items()
    for letter, colour in zip(letters, ramp, strict=True)
}
_DARKER = {
    colour: below for ramp in RAMPS for below, colour in zip((NIGHT, *ramp), ramp, strict=False)
}
_LIGHTER = {colour: above for ramp in RAMPS for colour, above in pairwise(ramp)}


def grid(letters: str) -> Canvas:
    return Canvas.from_grid(letters, _LEGEND)


def inked(shape: Canvas) -> Canvas:
    """Outlined, and so a pixel larger on every side."""
    return shape.cropped(-1, -1, shape.width + 2, shape.height + 2).outlined()


def blank_tile() -> Canvas:
    return Canvas(TILE_WIDTH, TILE_HEIGHT)


def still(picture: Canvas) -> Animation:
    return Animation([picture])


def looped(draw: Callable[[int], Canvas], ticks: int = 6, frames: int = FRAMES) -> Animation:
    return Animation([draw(frame) for frame in range(frames)], ticks=ticks)


def centred(frames: Sequence[Canvas], ticks: int = 6) -> Animation:
    return Animation(frames, (frames[0].width // 2, frames[0].height // 2), ticks)


def stamp(canvas: Canvas, picture: Canvas, x: int, ground: int) -> Canvas:
    """Stand a picture with the middle of its base at a point."""
    return canvas.paste(picture, x - picture.width // 2, ground - picture.height)


def darken(canvas: Canvas, mask: Mask) -> Canvas:
    return _swap(canvas, mask, _DARKER)


def lighten(canvas: Canvas, mask: Mask) -> Canvas:
    return _swap(canvas, mask, _LIGHTER)


def _swap(canvas: Canvas, mask: Mask, swaps: dict[Colour, Colour]) -> Canvas:
    chosen = Canvas.of(canvas.pixels[mask][None])
    canvas.pixels[mask] = chosen.recoloured(swaps).pixels[0]
    return canvas


def shifted(mask: Mask, right: int, down: int) -> Mask:
    height, width = mask.shape
    margin = max(abs(right), abs(down))
    top, left = margin - down, margin - right
    return np.pad(mask, margin)[top : top + height, left : left + width]


def shrunk(mask: Mask, by: int = 1) -> Mask:
    for _ in range(by):
        mask = (
            shifted(mask, 1, 0) & shifted(mask, -1, 0) & shifted(mask, 0, 1) & shifted(mask, 0, -1)
        )
    return mask


def polygon_mask(canvas: Canvas, points: Sequence[Point]) -> Mask:
    return Canvas(canvas.width, canvas.height).polygon(points, INK).solid


def box_mask(canvas: Canvas, x: int, y: int, width: int, height: int, corner: int = 0) -> Mask:
    """A rectangle with its corners cut off."""
    columns, rows = canvas.coordinates()
    across = np.minimum(columns - x, x + width - 1 - columns)
    down = np.minimum(rows - y, y + height - 1 - rows)
    inside: Mask = (across >= 0) & (down >= 0) & (across + down >= corner)
    return inside


def oval_mask(canvas: Canvas, x: float, y: float, across: float, down: float) -> Mask:
    return Canvas(canvas.width, canvas.height).ellipse(x, y, across, down, INK).solid


def panel(canvas: Canvas, mask: Mask, ramp: Sequence[Colour], depth: int = 1) -> Canvas:
    """An outlined, bevelled plate in a ramp's shadow, body and highlight colours."""
    shadow, body, highlight = ramp
    face = shrunk(mask)
    canvas.fill(mask, INK).fill(face, body)
    canvas.fill(face & ~(shifted(face, -depth, 0) & shifted(face, 0, -depth)), shadow)
    return canvas.fill(face & ~(shifted(face, 1, 0) & shifted(face, 0, 1)), highlight)


def chequer(canvas: Canvas, mask: Mask, width: int, height: int) -> Canvas:
    x, y = canvas.coordinates()
    return canvas.fill(mask, NIGHT).fill(mask & ((x // width + y // height) % 2 == 0), WHITE)


def down_chevron(width: int, thickness: int, colour: Colour) -> Canvas:
    canvas = Canvas(width, (width - 1) // 4 + thickness)
    for x in range(width):
        canvas.rect(x, min(x, width - 1 - x) // 2, 1, thickness, colour)
    return canvas


def twinkle(size: int, colour: Colour, core: Colour = WHITE) -> Canvas:
    """A four-pointed glint with arms up to three pixels long."""
    canvas = Canvas(7, 7).rect(3 - size, 3, 2 * size + 1, 1, colour)
    return canvas.rect(3, 3 - size, 1, 2 * size + 1, colour).dot(3, 3, core)


def paste_wrapped(layer: Canvas, picture: Canvas, x: int, y: int) -> Canvas:
    """Paste on a layer that tiles from top to bottom."""
    for turn in (-1, 0, 1):
        layer.paste(picture, x, y + turn * layer.height)
    return layer
