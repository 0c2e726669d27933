"""Fits pictures with margins and outlines, and places one on another."""

from tools.art.canvas import Canvas


def with_margin(canvas: Canvas, margin: int = 1) -> Canvas:
    return canvas.cropped(-margin, -margin, canvas.width + 2 * margin, canvas.height + 2 * margin)


def inked(canvas: Canvas) -> Canvas:
    """Outlined, and so one pixel larger on every side."""
    return with_margin(canvas).outlined()


def doubled(canvas: Canvas) -> Canvas:
    return Canvas.of(canvas.pixels.repeat(2, axis=0).repeat(2, axis=1))


def trimmed(canvas: Canvas) -> Canvas:
    rows, columns = canvas.solid.nonzero()
    return Canvas.of(canvas.pixels[rows.min() : rows.max() + 1, columns.min() : columns.max() + 1])


def paste_centred(canvas: Canvas, picture: Canvas, x: int, y: int) -> Canvas:
    return canvas.paste(picture, x - picture.width // 2, y - picture.height // 2)


def paste_standing(canvas: Canvas, picture: Canvas, x: int, ground: int) -> Canvas:
    """Stand a picture with the middle of its base at a point."""
    return canvas.paste(picture, x - picture.width // 2, ground - picture.height)


def paste_wrapped(layer: Canvas, picture: Canvas, x: int, y: int) -> Canvas:
    """Paste on a layer that tiles from top to bottom."""
    for turn in (-1, 0, 1):
        layer.paste(picture, x, y + turn * layer.height)
    return layer
