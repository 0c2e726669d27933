"""The ground of the minecart arena, and the harmless marks that lie on it."""

from random import Random

import numpy as np

from tools.art.canvas import Canvas
from tools.art.fields import noise
from tools.art.masks import edge
from tools.art.mine.grids import drawn_row
from tools.art.mine.layout import TILE
from tools.art.mine.slabs import from_border, slab
from tools.art.palette import EARTH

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


def earth_floor(variant: int) -> Canvas:
    dice = Random(variant)
    tile = Canvas(*TILE, EARTH[2])
    for x, y in dice.sample(CORNERS, 2):
        tile.paste(dice.choice(GRAVEL), x + dice.randint(1, 6), y + dice.randint(1, 5))
    across, down = from_border(tile)
    stone = slab(tile, rounding=2)
    worn = noise(*TILE, 12, 10, variant) > 0.7
    tile.fill(~stone | ((edge(stone, 0, 1) | edge(stone, 1, 0)) & worn), EARTH[1])
    # The corners meet in a small dark cross, which marks the grid among so many lines.
    return tile.fill(~slab(tile, rounding=-1) & (across + down < 8), EARTH[0])


def chalk_ring() -> Canvas:
    tile = Canvas(*TILE)
    x, y = tile.coordinates()
    x, y = (x - 23.5) / 1.25, y - 19.5
    dashes = np.cos(np.arctan2(y, x) * 8) > -0.4
    return tile.fill((np.abs(np.hypot(x, y) - 13) < 0.5) & dashes, EARTH[4])


def decor(variant: int) -> Canvas:
    return Canvas(*TILE).paste(DECOR[variant], *CORNERS[variant % len(CORNERS)])
