"""Moves, grows and shrinks masks, and finds their edges for bevels and rims."""

from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

from tools.art.canvas import Mask

NEIGHBOURS = ((1, 0), (-1, 0), (0, 1), (0, -1))

Scalar = TypeVar("Scalar", bound=np.generic)


def moved(mask: Mask, dx: int, dy: int) -> Mask:
    reach = max(abs(dx), abs(dy))
    height, width = mask.shape
    padded = np.zeros((height + 2 * reach, width + 2 * reach), mask.dtype)
    padded[reach : reach + height, reach : reach + width] = mask
    return padded[reach - dy : reach - dy + height, reach - dx : reach - dx + width]


def edge(mask: Mask, dx: int, dy: int) -> Mask:
    """The pixels from which a step of (dx, dy) leaves the shape."""
    return mask & ~moved(mask, -dx, -dy)


def grown(mask: Mask) -> Mask:
    larger = mask.copy()
    larger[1:] |= mask[:-1]
    larger[:-1] |= mask[1:]
    larger[:, 1:] |= mask[:, :-1]
    larger[:, :-1] |= mask[:, 1:]
    return larger


def shrunk(mask: Mask, by: int = 1) -> Mask:
    """The canvas's border counts as outside the shape."""
    for _ in range(by):
        mask = mask & np.all([moved(mask, *step) for step in NEIGHBOURS], axis=0)
    return mask


def interior(mask: Mask) -> Mask:
    """Shrunk by a pixel, except where the shape runs off the canvas."""
    return ~grown(~mask)


def symmetrical(mask: Mask) -> Mask:
    """With its mirror image, left to right."""
    return mask | mask[:, ::-1]


def borders(labels: NDArray[Scalar]) -> Mask:
    """One-pixel lines along the bottom and right of each labelled region."""
    return np.asarray((labels != np.roll(labels, -1, 0)) | (labels != np.roll(labels, -1, 1)))
