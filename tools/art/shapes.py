"""Simple shapes, as masks the size of a canvas."""

from collections.abc import Sequence

import numpy as np

from tools.art.canvas import Canvas, Mask, Point
from tools.art.palette import INK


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
