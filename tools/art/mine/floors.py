"""The ground of both arenas, and the harmless marks that lie on it."""

from random import Random

import numpy as np

from tools.art.canvas import Canvas, Field, Mask, noise
from tools.art.light import falloff, wash
from tools.art.masks import edge, paste_centred
from tools.art.mine.grids import drawn_row
from tools.art.mine.layout import TILE, TILE_HEIGHT, TILE_WIDTH
from tools.art.palette import EARTH, GOLD, NIGHT, STONE, faded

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
CRACKS = drawn_row("""
    .......|1......|.......|.....1.
    .......|.1.....|.11....|....1..
    ..1....|.11....|...1...|..11...
    .......|...1...|.......|.1..1..
    .....1.|...1...|.....11|.....1.
""")
CRACK_PLACES = ((37, 32), (13, 1), (2, 20), (30, 1))
# The top left quarter of each flagstone's emblem.
CARVINGS = drawn_row("""
    ..........1|..........1|...........|...........
    .........1.|..........1|........111|...........
    ........1..|....1....11|......11...|...........
    .......1..1|.....11....|.....1.....|...........
    ......1..11|.....1..111|....1....11|...........
    .....1.....|.......1...|....1...1..|..........1
    ....1..1..1|......1...1|...1...1...|.........1.
    ...1..11.11|.1111.1..11|...1...1..1|........1..
""")


def earth_floor(variant: int) -> Canvas:
    dice = Random(variant)
    tile = Canvas(*TILE, EARTH[2])
    for x, y in dice.sample(CORNERS, 2):
        tile.paste(dice.choice(GRAVEL), x + dice.randint(1, 6), y + dice.randint(1, 5))
    across, down = _from_border(tile)
    slab = _slab(tile, rounding=2)
    worn = noise(*TILE, 12, 10, variant) > 0.7
    tile.fill(~slab | ((edge(slab, 0, 1) | edge(slab, 1, 0)) & worn), EARTH[1])
    # The corners meet in a small dark cross, which marks the grid among so many lines.
    return tile.fill(~_slab(tile, rounding=-1) & (across + down < 8), EARTH[0])


def flagstone(variant: int) -> Canvas:
    tile = Canvas(*TILE, STONE[2])
    _, y = tile.coordinates()
    across, down = _from_border(tile)
    border = np.minimum(across, down)
    weathered = noise(*TILE, 6, 8, variant) - border / 14 > 0.5
    tile.fill(weathered & (y % 2 == 0) & (border > 1), STONE[1])
    tile.fill((border == 5) & (np.maximum(across, down) < 11), STONE[1])
    carving = CARVINGS[variant]
    quarter = carving.width - 1, carving.height - 1
    emblem = Canvas(2 * quarter[0] + 1, 2 * quarter[1] + 1).paste(carving, 0, 0)
    emblem.paste(emblem.mirrored(), 0, 0).paste(emblem.flipped(), 0, 0)
    paste_centred(tile, emblem, TILE_WIDTH // 2 - 1, TILE_HEIGHT // 2 - 1)
    tile.paste(CRACKS[variant], *CRACK_PLACES[variant])
    slab = _slab(tile, rounding=1 + variant % 2)
    slab &= (border > 1) | (noise(*TILE, 16, 13, variant) < 0.82)
    tile.fill(edge(slab, 2, 0) | edge(slab, 0, 2), STONE[1])
    tile.fill(edge(slab, 0, -1) | edge(slab, -1, 0), STONE[3])
    return tile.fill(~slab, STONE[0])


def _slab(tile: Canvas, rounding: int) -> Mask:
    """The tile less its corners, and less the joint along its right and bottom."""
    x, y = tile.coordinates()
    across, down = _from_border(tile)
    return (x < TILE_WIDTH - 1) & (y < TILE_HEIGHT - 1) & (across + down > rounding)


def _from_border(tile: Canvas) -> tuple[Field, Field]:
    """Each pixel's distance from the nearer side, and from the nearer of top and bottom."""
    x, y = tile.coordinates()
    return np.minimum(x, TILE_WIDTH - 1 - x), np.minimum(y, TILE_HEIGHT - 1 - y)


def chalk_ring() -> Canvas:
    tile = Canvas(*TILE)
    x, y = tile.coordinates()
    x, y = (x - 23.5) / 1.25, y - 19.5
    dashes = np.cos(np.arctan2(y, x) * 8) > -0.4
    return tile.fill((np.abs(np.hypot(x, y) - 13) < 0.5) & dashes, EARTH[4])


def decor(variant: int) -> Canvas:
    return Canvas(*TILE).paste(DECOR[variant], *CORNERS[variant % len(CORNERS)])


def lamplight(tiles: int) -> Canvas:
    """Lies over the whole floor: a pool of light, and a faint chequer to count tiles by."""
    floor = Canvas(tiles * TILE_WIDTH, tiles * TILE_HEIGHT)
    x, y = floor.coordinates()
    floor.fill((x // TILE_WIDTH + y // TILE_HEIGHT) % 2 == 0, faded(NIGHT, 44))
    wash(floor, falloff(floor) * 1.2, GOLD[1], 56)
    return wash(floor, 0.15 - falloff(floor) * 1.6, NIGHT, 110)
