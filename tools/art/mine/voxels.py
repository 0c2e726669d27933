"""Turns a small solid model into a shaded sprite, seen from any heading."""

import math

import numpy as np
from numpy.typing import NDArray

from tools.art.canvas import Canvas, Field, Mask, Point
from tools.art.palette import INK, Ramp

CELLS_PER_PIXEL = 2
REACH, HALF_WIDTH, HEIGHT = 26, 17, 30
GROUND_SCALE = 0.75
"""How much the slanted view shortens the ground; heights keep their size."""
LIGHT = np.array([-0.5, 0.15, 0.85])
CREASE_DEPTH = 5
"""A surface this far behind the pixel below it gets a dark line, to part the two."""


class Model:
    """Shapes are masks over `ahead`, `aside` and `up`, in pixels from the ground centre."""

    def __init__(self) -> None:
        self.ahead = _axis(-REACH, REACH)[:, None, None]
        self.aside = _axis(-HALF_WIDTH, HALF_WIDTH)[None, :, None]
        self.up = _axis(0, HEIGHT)[None, None, :]
        self._cells = np.zeros((self.ahead.size, self.aside.size, self.up.size), np.uint8)
        self._ramps: list[Ramp] = []

    def add(self, shape: Mask, ramp: Ramp) -> None:
        self._ramps.append(ramp)
        self._cells[np.broadcast_to(shape, self._cells.shape)] = len(self._ramps)

    def paint(self, region: Mask, ramp: Ramp) -> None:
        self.add(region & (self._cells > 0), ramp)

    def view(self, size: Point, anchor: Point, heading: float, lean: float) -> Canvas:
        """Heading is clockwise from east and lean is a roll, both in radians."""
        picture = Canvas(*size)
        x, y = (values[..., None] for values in picture.coordinates())
        heights = _axis(0, HEIGHT, 3)[::-1]
        south = (y + 0.5 - anchor[1] + heights) / GROUND_SCALE
        rays = np.stack(np.broadcast_arrays(x + 0.5 - anchor[0], south, heights), axis=-1)
        turn = _to_model(heading, lean)
        samples = rays @ turn.T
        first = (self._parts_at(samples) > 0).argmax(axis=2)
        hits = np.take_along_axis(samples, first[..., None, None], axis=2)[:, :, 0]
        parts = self._parts_at(hits)
        light = 0.3 + 0.7 * self._normals_at(hits) @ turn @ LIGHT
        for number, ramp in enumerate(self._ramps, 1):
            picture.shade(parts == number, light, ramp)
        height = np.where(parts > 0, heights[first], 0)
        crease = (np.roll(height, -1, axis=0) - height > CREASE_DEPTH) & (parts > 0)
        return picture.fill(crease, INK).outlined()

    def _parts_at(self, points: Field) -> NDArray[np.uint8]:
        cells = np.floor((points + np.array([REACH, HALF_WIDTH, 0])) * CELLS_PER_PIXEL).astype(int)
        cells = cells.clip(0, np.array(self._cells.shape) - 1)
        parts: NDArray[np.uint8] = self._cells[cells[..., 0], cells[..., 1], cells[..., 2]]
        return parts

    def _normals_at(self, points: Field) -> Field:
        """Each points toward the empty space nearby."""
        steps = np.indices((3, 3, 3)).reshape(3, -1).T - 1.0
        normals = (self._parts_at(points[..., None, :] + steps) == 0) @ steps
        unit: Field = normals / np.linalg.norm(normals, axis=-1, keepdims=True).clip(1e-6)
        return unit


def _axis(low: int, high: int, per_pixel: int = CELLS_PER_PIXEL) -> Field:
    return (np.arange(low * per_pixel, high * per_pixel, dtype=np.float64) + 0.5) / per_pixel


def _to_model(heading: float, lean: float) -> Field:
    cos, sin = math.cos(heading), math.sin(heading)
    yaw = np.array([[cos, sin, 0], [-sin, cos, 0], [0, 0, 1]])
    cos, sin = math.cos(lean), math.sin(lean)
    turn: Field = np.array([[1, 0, 0], [0, cos, sin], [0, -sin, cos]]) @ yaw
    return turn
