"""Bends and squashes pictures by whole rows and columns, which keeps their pixels crisp."""

import numpy as np
from PIL import Image

from tools.art.canvas import Canvas, Point

BEND_CURVE = 1.5
"""Above 1, so that the root stays stiff and the tip whips."""
RIGID_TIP = 3
"""This many rows at the tip move as one, so that a bobble keeps its shape."""


def bent(picture: Canvas, root: Point, sway: Point) -> Canvas:
    """The tips move by `sway`, and the root stays where it is."""
    across = _sheared(picture, root[1], sway[0])
    return _transposed(_sheared(_transposed(across), root[0], sway[1]))


def shortened(picture: Canvas, rows: int) -> Canvas:
    """Drops the rows that say least, or repeats them if `rows` is negative. The base stays put."""
    pixels = picture.pixels
    for _ in range(abs(rows)):
        filled = np.flatnonzero(pixels[..., 3].any(axis=1))[1:]
        changes = (pixels[filled] != pixels[filled - 1]).any(axis=2).sum(axis=1)
        plainest = filled[changes.argmin()]
        if rows > 0:
            pixels = np.delete(pixels, plainest, axis=0)
        else:
            pixels = np.insert(pixels, plainest, pixels[plainest], axis=0)
    return Canvas(picture.width, picture.height).paste(Canvas.of(pixels), 0, rows)


def widened(picture: Canvas, each_side: int) -> Canvas:
    """Repeats the two middle columns."""
    middle = picture.width // 2
    left = np.minimum(np.arange(middle) + each_side, middle - 1)
    right = np.maximum(np.arange(middle, picture.width) - each_side, middle)
    return Canvas.of(picture.pixels[:, np.concatenate((left, right))])


def _sheared(picture: Canvas, root: int, shift: int) -> Canvas:
    result = Canvas(picture.width, picture.height)
    rows = np.flatnonzero(picture.solid.any(axis=1))
    distances = np.abs(rows + 0.5 - root)
    shares = np.minimum(distances / max(distances.max() - RIGID_TIP, RIGID_TIP), 1)
    for row, share in zip(rows, shares, strict=True):
        result.pixels[row] = np.roll(picture.pixels[row], round(shift * share**BEND_CURVE), axis=0)
    return result


def _transposed(picture: Canvas) -> Canvas:
    return Canvas.of(picture.pixels.swapaxes(0, 1))


def tipped(picture: Canvas, ground: int, slope: float) -> Canvas:
    """Each row slides aside by its height above the ground, times the slope."""
    result = Canvas(picture.width, picture.height)
    for y in range(picture.height):
        result.paste(picture.cropped(0, y, picture.width, 1), round((ground - y) * slope), y)
    return result


def resized(picture: Canvas, width: int, height: int) -> Canvas:
    """Repeats or drops evenly spaced rows and columns."""
    return Canvas.of(np.array(picture.image().resize((width, height), Image.Resampling.NEAREST)))
