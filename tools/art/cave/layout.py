"""The size of the cave's tiles, and where its track lies in the scenery."""

from tools.art.canvas import Canvas
from tools.art.tilesets import TILESETS

TILE_WIDTH, TILE_HEIGHT = WIDE_TILE = TILESETS["cave_wide"].size
NARROW_TILE = 48, 24
LANES = 4
CENTRE = (TILE_WIDTH - 1) / 2
TRACK_LEFT, TRACK_RIGHT = 224, 416
"""Scenery is drawn round the narrow track. The game slides its halves apart for the wide one."""


def blank_tile() -> Canvas:
    return Canvas(TILE_WIDTH, TILE_HEIGHT)
