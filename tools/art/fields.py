"""A number for every pixel: noise, heights, and the light that falls on them."""

import numpy as np

from tools.art.canvas import Field


def noise(width: int, height: int, cells_across: int, cells_down: int, seed: int) -> Field:
    """Smooth noise from 0 to 1 that tiles in both directions."""
    lattice = np.random.RandomState(seed).rand(cells_down, cells_across)

    def stretch(values: Field, size: int) -> Field:
        position = np.arange(size) * len(values) / size
        index = position.astype(int)
        part = (position - index)[:, None]
        ease = part * part * (3 - 2 * part)
        blend: Field = values[index] * (1 - ease) + values[(index + 1) % len(values)] * ease
        return blend

    return stretch(stretch(lattice, height).T, width).T


def blurred(values: Field, passes: int) -> Field:
    for axis in (0, 1) * passes:
        values = np.mean([np.roll(values, step, axis) for step in (-1, 0, 1)], axis=0)
    return values


def relief(heights: Field) -> Field:
    """How much each slope faces the light: negative where it faces away."""
    return np.asarray(0.6 * np.gradient(heights, axis=1) + 0.8 * np.gradient(heights, axis=0))
