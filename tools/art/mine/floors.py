"""The ground of the minecart arena, and the harmless marks that lie on it."""

from random import Random

import numpy as np
from numpy.typing import NDArray

from tools.art.canvas import Canvas
from tools.art.fields import noise
from tools.art.light import tint
from tools.art.masks import borders, edge, grown, moved
from tools.art.mine.grids import drawn_row
from tools.art.mine.layout import TILE, TILE_HEIGHT, TILE_WIDTH
from tools.art.mine.slabs import from_border, slab
from tools.art.palette import EARTH, GREEN, INK, STONE

GRAVEL = drawn_row("""
    .d..|....|bb..|d...|.dd.
    .b..|.bb.|...b|b..b|.bbb
""")
# In the floor's colours, so that none is taken for an item.
DECOR = drawn_row("""
    ...........|...........|...........|...........|...........|...........
    ..dd.......|...d.......|...b.......|...........|..d...d....|..bbbbb....
    .dddcb.....|..ddb...d..|....bb..b..|.ddddddd...|..d.d.d....|.b00000bb..
    .dccbb.dd..|...bb...b..|......bb...|.dcbccbdb..|d.bd.db....|b01100000b.
    ..bbb..dcb.|......dd...|.....b..b..|..bbbbbbb..|.dbbbb...d.|.00000110..
    ....d...b..|.d....dbb..|...bb....b.|...........|..bbbb..bb.|..000000...
    ....b......|.b.........|...........|...........|...........|...........
""")
CORNERS = ((2, 2), (36, 30), (36, 2), (2, 30))
"""Clear of the straight rails, wherever those run."""
SETT_SIZE = (12, 8)
MOSSY_VARIANTS = (0, 2)


def paved_floor(variant: int) -> Canvas:
    tile = Canvas(*TILE, EARTH[2])
    _add_setts(tile, variant)
    dice = Random(variant)
    for x, y in dice.sample(CORNERS, 2):
        tile.paste(dice.choice(GRAVEL), x + dice.randint(1, 6), y + dice.randint(1, 3))
    _add_joints(tile, variant)
    return tile


def _add_setts(tile: Canvas, seed: int) -> None:
    """Worn paving, fainter than the joints so that no stone is taken for a tile."""
    stones = _scatter_stones(seed)
    tone = np.random.RandomState(seed).rand(stones.max() + 1)[stones]
    tint(tile, tone > 0.3, EARTH[3], 70)
    tint(tile, tone > 0.7, EARTH[3], 110)
    tint(tile, tone < 0.2, STONE[2], 120)
    seams = borders(stones)
    tint(tile, moved(seams, 0, 1) & ~seams, EARTH[4], 80)
    tint(tile, moved(seams, 0, -1) & ~seams, EARTH[1], 60)
    tint(tile, seams, EARTH[1], 185)
    if seed in MOSSY_VARIANTS:
        damp = noise(*TILE, 3, 3, seed) + 0.3 * noise(*TILE, 24, 20, seed)
        tint(tile, grown(seams) & (damp > 0.92), GREEN[1], 150)
        tile.fill(seams & (damp > 0.84), GREEN[0])


def _scatter_stones(seed: int) -> NDArray[np.intp]:
    """Each pixel's stone: the nearest of some centres laid in rough courses."""
    dice = Random(seed)
    x, y = Canvas(*TILE).coordinates()
    width, height = SETT_SIZE
    centres = [
        (left + dice.uniform(-3, 3), row * height + dice.uniform(1, 5))
        for row in range(TILE_HEIGHT // height + 1)
        for left in range(-dice.randrange(width), TILE_WIDTH + width, width)
    ]
    distances = [
        np.abs((x - cx) / width) ** 3 + np.abs((y - cy) / height) ** 3 for cx, cy in centres
    ]
    return np.asarray(np.argmin(distances, axis=0))


def _add_joints(tile: Canvas, seed: int) -> None:
    """Each tile stands proud of its neighbours, which keeps the grid plain under the rails."""
    top = slab(tile, rounding=2)
    top &= (np.minimum(*from_border(tile)) > 1) | (noise(*TILE, 16, 13, seed) < 0.86)
    tint(tile, edge(top, 0, -1) | edge(top, -1, 0), EARTH[4], 190)
    tile.fill(edge(top, 0, 2), EARTH[1]).fill(edge(top, 0, 1) | edge(top, 1, 0), EARTH[0])
    tile.fill(~top, INK)


def chalk_ring() -> Canvas:
    tile = Canvas(*TILE)
    x, y = tile.coordinates()
    x, y = (x - 23.5) / 1.25, y - 19.5
    dashes = np.cos(np.arctan2(y, x) * 8) > -0.4
    return tile.fill((np.abs(np.hypot(x, y) - 13) < 0.5) & dashes, EARTH[4])


def decor(variant: int) -> Canvas:
    return Canvas(*TILE).paste(DECOR[variant], *CORNERS[variant % len(CORNERS)])
