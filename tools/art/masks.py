"""Finds the edges of shapes, for bevels and rims."""

import numpy as np

from tools.art.canvas import Canvas, Mask


def moved(mask: Mask, dx: int, dy: int) -> Mask:
    reach = max(abs(dx), abs(dy))
    height, width = mask.shape
    return np.pad(mask, reach)[reach - dy : reach - dy + height, reach - dx : reach - dx + width]


def edge(mask: Mask, dx: int, dy: int) -> Mask:
    """The pixels from which a step of (dx, dy) leaves the shape."""
    return mask & ~moved(mask, -dx, -dy)


def with_margin(canvas: Canvas, margin: int = 1) -> Canvas:
    return canvas.cropped(-margin, -margin, canvas.width + 2 * margin, canvas.height + 2 * margin)


def inked(canvas: Canvas) -> Canvas:
    """Outlined, and so one pixel larger on every side."""
    return with_margin(canvas).outlined()


def trimmed(canvas: Canvas) -> Canvas:
    rows, columns = canvas.solid.nonzero()
    return Canvas.of(canvas.pixels[rows.min() : rows.max() + 1, columns.min() : columns.max() + 1])


def paste_centred(canvas: Canvas, picture: Canvas, x: int, y: int) -> Canvas:
    return canvas.paste(picture, x - picture.width // 2, y - picture.height // 2)
