"""The sizes and the beat that all of the bridge's art shares."""

from collections.abc import Callable

from tools.art.canvas import Canvas
from tools.art.screen import SCREEN_WIDTH
from tools.art.sheet import Animation
from tools.art.tilesets import TILESETS

TILE_WIDTH, TILE_HEIGHT = TILESETS["bridge_wide"].size
TRACK_WIDTH = 4 * TILE_WIDTH
SIDE_WIDTH = (SCREEN_WIDTH - TRACK_WIDTH) // 2
FRAMES = 4


def blank_tile() -> Canvas:
    return Canvas(TILE_WIDTH, TILE_HEIGHT)


def looped(draw: Callable[[int], Canvas], ticks: int = 6, frames: int = FRAMES) -> Animation:
    return Animation([draw(frame) for frame in range(frames)], ticks=ticks)
