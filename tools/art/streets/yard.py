"""The depot's floor: wet setts, the grooved rails let into them, and the light that falls there."""

from collections.abc import Sequence

import numpy as np

from tools.art.canvas import Canvas
from tools.art.fields import noise
from tools.art.light import falloff, tint, wash
from tools.art.masks import moved, shrunk
from tools.art.mine.layout import MINE_ARENA, TILE, TILE_HEIGHT, TILE_WIDTH
from tools.art.mine.lighting import nearness
from tools.art.mine.track import is_straight, rail_lines
from tools.art.palette import INK, NIGHT, faded
from tools.art.shapes import oval_mask
from tools.art.streets.colours import COLD_NEON, HOT_NEON, MASONRY, PAVING, ROAD_PAINT
from tools.art.streets.paving import stones

POLISH, FORK_POLISH = 70, 255
"""The alpha of the shine on a rail."""


def setts(variant: int) -> Canvas:
    tile = stones(TILE, (8, 5), PAVING, variant)
    tint(tile, tile.solid, PAVING[2], 110)
    x, y = tile.coordinates()
    tint(tile, (x == 0) | (y == 0), PAVING[3], 170)
    return tile.fill((x >= TILE_WIDTH - 2) | (y >= TILE_HEIGHT - 2), NIGHT)


def tram_lines(tracks: Sequence[str]) -> Canvas:
    """A bend that leaves a straight is where a tram may surprise, so it is on top and brighter."""
    tile = Canvas(*TILE)
    forks = any(map(is_straight, tracks))
    for ends in sorted(tracks, key=is_straight, reverse=True):
        steel = rail_lines(ends)
        tile.fill((moved(steel, 1, 0) | moved(steel, 0, 1)) & ~tile.solid, INK)
        tile.fill(steel, MASONRY[3])
        tint(tile, steel, MASONRY[4], FORK_POLISH if forks and not is_straight(ends) else POLISH)
    return tile


def painted_ring() -> Canvas:
    tile = Canvas(*TILE)
    ring = oval_mask(tile, TILE_WIDTH / 2 - 1, TILE_HEIGHT / 2 - 1, 18, 14)
    scuffed = noise(*TILE, 16, 14, 1) > 0.7
    return tile.fill(ring & ~shrunk(ring, 2) & ~scuffed, faded(ROAD_PAINT[2], 120))


def lamplight() -> Canvas:
    floor = Canvas(MINE_ARENA.width, MINE_ARENA.height)
    x, y = floor.coordinates()
    # A faint chequer to count tiles by.
    tint(floor, (x // TILE_WIDTH + y // TILE_HEIGHT) % 2 == 0, NIGHT, 56)
    tops = (x % TILE_WIDTH < TILE_WIDTH - 2) & (y % TILE_HEIGHT < TILE_HEIGHT - 2)
    ripple = noise(floor.width, floor.height, 24, floor.height, 2)
    for place, light in (((30, 70), COLD_NEON), ((262, 160), HOT_NEON)):
        glow = nearness(floor, [place], 170) * tops
        wash(floor, glow * 1.2, light[4], 46)
        tint(floor, (glow * ripple > 0.42) & (y % 3 == 0), light[5], 36)
    wash(floor, 0.1 - falloff(floor) * 1.2, NIGHT, 60)
    return tint(floor, np.asarray((y < 7) | (x < 5)), NIGHT, 90)
