"""The shape of a track across one tile, shared by the rails and the routes lit on them."""

import math

import numpy as np

from tools.art.canvas import Canvas, Mask
from tools.art.masks import shrunk
from tools.art.mine.layout import TILE, TILE_HEIGHT, TILE_WIDTH

SIDES = {"n": (0, -1), "s": (0, 1), "e": (1, 0), "w": (-1, 0)}
HALF_GAUGE = (7, 6)
"""Across and down the screen, which differ because the ground is seen at a slant."""


def is_straight(ends: str) -> bool:
    return set(ends) in ({"n", "s"}, {"e", "w"})


def point_along(ends: str, part: float) -> tuple[float, float]:
    """The track's centre, this part of the way from its first end to its second."""
    if is_straight(ends):
        first, second = 1 - part, part
    else:
        first, second = 1 - math.sin(part * math.pi / 2), 1 - math.cos(part * math.pi / 2)
    (ax, ay), (bx, by) = SIDES[ends[0]], SIDES[ends[1]]
    x, y = ax * first + bx * second, ay * first + by * second
    return (x + 1) * TILE_WIDTH / 2, (y + 1) * TILE_HEIGHT / 2


def heading_along(ends: str, part: float) -> float:
    """In radians clockwise from east."""
    (x0, y0), (x1, y1) = point_along(ends, part - 0.01), point_along(ends, part + 0.01)
    return math.atan2(y1 - y0, x1 - x0)


def bed(ends: str, spare: int = 0) -> Mask:
    """The ground from rail to rail, and `spare` pixels beyond each."""
    return _padded_bed(ends, spare)[1:-1, 1:-1]


def rail_lines(ends: str, spare: int = 0) -> Mask:
    """The bed's two borders, each one pixel thick."""
    ground = _padded_bed(ends, spare)
    return (ground & ~shrunk(ground))[1:-1, 1:-1]


def _padded_bed(ends: str, spare: int) -> Mask:
    """A pixel larger than the tile all round, so that the track's ends are not borders."""
    x, y = Canvas(TILE[0] + 2, TILE[1] + 2).coordinates()
    half_width, half_height = TILE_WIDTH / 2, TILE_HEIGHT / 2
    x, y = x - half_width - 0.5, y - half_height - 0.5
    across, down = HALF_GAUGE[0] + spare, HALF_GAUGE[1] + spare
    if is_straight(ends):
        return np.abs(x) < across if "n" in ends else np.abs(y) < down
    x = x - (half_width if "e" in ends else -half_width)
    y = y - (half_height if "s" in ends else -half_height)
    within_outer = np.hypot(x / (half_width + across), y / (half_height + down)) < 1
    beyond_inner = np.hypot(x / (half_width - across), y / (half_height - down)) > 1
    return within_outer & beyond_inner
