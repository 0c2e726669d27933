"""Wet asphalt worn through to its setts, what is painted on it, and the neon that it mirrors."""

from random import Random

import numpy as np

from tools.art.bridge.layout import TILE_HEIGHT, TILE_WIDTH, blank_tile
from tools.art.canvas import Canvas
from tools.art.fields import noise
from tools.art.light import falloff, tint, wash
from tools.art.masks import symmetrical
from tools.art.palette import NIGHT
from tools.art.shapes import box_mask
from tools.art.streets.colours import ASPHALT, COLD_NEON, HOT_NEON, ROAD_PAINT, SCREEN_LIGHT
from tools.art.streets.paving import stones

POOL = 210, 130
WORN = {2: (24, 11, 21)}
PUDDLES = {1: (52, 13, 18), 4: (28, 10, 22)}
"""By variant: the middle of each, and how far it spreads to either side."""


def floor(variant: int) -> Canvas:
    """Each variant is seen many times at once, so its detail is faint, and unlike a hole."""
    tile = Canvas(TILE_WIDTH, TILE_HEIGHT, ASPHALT[2])
    x, y = tile.coordinates()
    ragged = noise(TILE_WIDTH, TILE_HEIGHT, 9, 12, variant)
    tint(tile, tile.solid, ASPHALT[1], 90)
    tint(tile, ragged < 0.36, ASPHALT[1], 70)
    chance = Random(variant)
    gleams = blank_tile()
    for _ in range(14):
        left, top = chance.randrange(TILE_WIDTH), chance.randrange(TILE_HEIGHT)
        gleams.rect(left, top, chance.randint(1, 4), 1, NIGHT)
    tint(tile, gleams.solid, ASPHALT[3], 70)
    if spot := (WORN | PUDDLES).get(variant):
        patch = np.hypot((x - spot[0]) / spot[2], (y - spot[1]) / 7) + 0.6 * ragged < 1.3
        if variant in WORN:
            setts = stones((TILE_WIDTH, TILE_HEIGHT), (7, 4), ASPHALT, variant)
            tile.pixels[patch] = setts.pixels[patch]
            tint(tile, patch, ASPHALT[2], 90)
        else:
            tint(tile, patch & (y % 2 == 0), SCREEN_LIGHT[3], 26)
            tint(tile, patch & (y % 2 == 0) & (ragged > 0.5), SCREEN_LIGHT[4], 40)
    # The seam is what makes rows countable, and the scrolling felt.
    tint(tile, y == TILE_HEIGHT - 1, NIGHT, 170)
    tint(tile, y == 0, ASPHALT[3], 120)
    return tint(tile, symmetrical(box_mask(tile, 0, 4, 1, 15)), ROAD_PAINT[1], 190)


def neon_pool() -> Canvas:
    """A sign's glow, drawn out toward the eye in ripples."""
    canvas = Canvas(*POOL)
    strength, (x, y) = falloff(canvas).clip(0), canvas.coordinates()
    wash(canvas, strength * 1.5, HOT_NEON[3], 44)
    ripple = noise(*POOL, 30, POOL[1], 6)
    for offset, light in ((0, HOT_NEON), (34, COLD_NEON), (-34, COLD_NEON)):
        streak = (1 - np.abs(x - POOL[0] / 2 - offset) / 20).clip(0) * strength**0.5 * ripple
        tint(canvas, (streak > 0.22) & (y % 3 == 0), light[4], 52)
    return canvas
