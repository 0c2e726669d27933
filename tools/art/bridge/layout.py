"""The sizes and the beat that all of the bridge's art shares."""

from collections.abc import Callable
from typing import NamedTuple

from tools.art.canvas import Canvas
from tools.art.screen import SCREEN_WIDTH
from tools.art.sheet import Animation
from tools.art.tilesets import TILESETS

LANES = 4


class Track(NamedTuple):
    lane_width: int
    row_height: int

    @property
    def width(self) -> int:
        return LANES * self.lane_width


WIDE, NARROW = Track(*TILESETS["bridge_wide"].size), Track(48, 20)
TILE_WIDTH, TILE_HEIGHT = WIDE
TILE_MIDDLE = TILE_WIDTH // 2
SIDE_WIDTH = (SCREEN_WIDTH - NARROW.width) // 2
"""Scenery is laid out beside the narrow track. The wide one pushes its outer 64 pixels away."""
FRAMES = 4
TRUCK_FRAMES = 3
"""The fewest that show which way a wheel turns, since each is large."""


def blank_tile() -> Canvas:
    return Canvas(TILE_WIDTH, TILE_HEIGHT)


def looped(draw: Callable[[int], Canvas], ticks: int = 6, frames: int = FRAMES) -> Animation:
    return Animation([draw(frame) for frame in range(frames)], ticks=ticks)
