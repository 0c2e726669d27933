"""The size of the cave's tiles, and where its track lies on the screen."""

from tools.art.canvas import Canvas
from tools.art.tilesets import TILESETS

TILE_WIDTH, TILE_HEIGHT = TILESETS["cave_wide"].size
TRACK_LEFT, TRACK_RIGHT = 224, 416


def blank_tile() -> Canvas:
    return Canvas(TILE_WIDTH, TILE_HEIGHT)
