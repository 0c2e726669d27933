"""The ground of both arenas, and the harmless marks that lie on it."""

from random import Random

import numpy as np

from tools.art.canvas import Canvas
from tools.art.mine.grids import drawn_row
from tools.art.mine.layout import TILE, TILE_HEIGHT, TILE_WIDTH
from tools.art.palette import EARTH, STONE

GRAVEL = drawn_row("""
    .d..|....|bb..|d...|.dd.
    .b..|.bb.|...b|b..b|.bbb
""")
DECOR = drawn_row("""
    ...........|...........|..7777.....|...........|...........|...........
    ..33.......|...e.......|.7..d.77...|.e.....e...|..V...V....|..bbbbb....
    .3221......|..edb...e..|....d...7..|.eeeeeee...|..v.V.v....|.bsssssbb..
    .2211b.32..|...bb...b..|....db.....|.ebbbbbeb..|V.vv.vv....|bsttssssss.
    ..bbb..21b.|......ed...|....db.....|..b.....b..|.vvvvv...V.|.sssssttss.
    ....2...b..|.e....dbb..|....db.....|...........|..bbbb..vv.|..sssssss..
    ....b......|.b.........|.....b.....|...........|...........|...........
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


def earth_floor(variant: int) -> Canvas:
    dice = Random(variant)
    tile = Canvas(*TILE, EARTH[2])
    for x, y in dice.sample(CORNERS, 3):
        tile.paste(dice.choice(GRAVEL), x + dice.randint(1, 6), y + dice.randint(1, 5))
    right, bottom = TILE_WIDTH - 1, TILE_HEIGHT - 1
    tile.line([(0, bottom), (right, bottom), (right, 0)], EARTH[1])
    tile.line([(0, 6), (0, 1), (1, 0), (8, 0)], EARTH[3])
    # Chipped corners meet in a small diamond, which marks the grid better than lines do.
    for x, y in ((0, 0), (right - 1, 0), (0, bottom - 1), (right - 1, bottom - 1)):
        tile.dot(x, y, EARTH[1])
    return tile.dot(right, bottom, EARTH[0])


def flagstone(variant: int) -> Canvas:
    tile = Canvas(*TILE, STONE[2])
    x, y = tile.coordinates()
    across, down = np.abs(x - 23), np.abs(y - 19)
    diamond = across + down * 1.0
    motifs = (
        (diamond == 9) | (diamond <= 2),
        np.abs(np.hypot(across / 1.2, down) - 7.5) < 0.55,
        (np.maximum(across - 2, down) == 14) & (np.minimum(across - 2, down) > 9),
        diamond < 0,
    )
    tile.fill(motifs[variant], STONE[1])
    tile.paste(CRACKS[variant], *((37, 30), (3, 1), (22, 24), (38, 1))[variant])
    right, bottom = TILE_WIDTH - 1, TILE_HEIGHT - 1
    tile.line([(0, bottom - 3), (0, 1), (1, 0), (right - 3, 0)], STONE[3])
    tile.line([(0, bottom - 1), (right - 1, bottom - 1), (right - 1, 0)], STONE[1])
    return tile.line([(0, bottom), (right, bottom), (right, 0)], STONE[0]).dot(0, 0, STONE[0])


def chalk_ring() -> Canvas:
    tile = Canvas(*TILE)
    x, y = tile.coordinates()
    x, y = (x - 23.5) / 1.25, y - 19.5
    dashes = np.cos(np.arctan2(y, x) * 8) > -0.4
    return tile.fill((np.abs(np.hypot(x, y) - 13) < 0.5) & dashes, EARTH[4])


def decor(variant: int) -> Canvas:
    return Canvas(*TILE).paste(DECOR[variant], *CORNERS[variant % len(CORNERS)])
