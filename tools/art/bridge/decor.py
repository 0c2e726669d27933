"""The harmless things that are set into the road, painted on it or dropped on it."""

import math

from tools.art.bridge.grids import drawn
from tools.art.bridge.layout import TILE_HEIGHT, TILE_MIDDLE, TILE_WIDTH, blank_tile
from tools.art.canvas import Canvas
from tools.art.fields import noise
from tools.art.masks import edge, moved, shrunk
from tools.art.palette import BLUE, EARTH, NIGHT, PINK, PURPLE, STEEL, STONE, faded
from tools.art.shapes import box_mask, oval_mask, polygon_mask
from tools.art.sheet import Animation, still

_NEWSPAPER = """
    ......33333.........
    ...33332223332......
    33332233333332333...
    .3333332112332333333
    .3322332112323222335
    ..33333333322333335.
    ..3322233355.233255.
    ...333555.....555...
    ....55..............
"""
_LEAF = """
    ..cdd.
    bccc5.
    .55...
"""
_CAN = """
    .8uuTuu7.
    87uuuTu75
    .7tttuu75
    ..5555555
"""
_HUBCAP = """
    ...77887...
    .778666877.
    77867876675
    .776666675.
    ..5777755..
    ....555....
"""


def decor_tiles() -> dict[str, Animation]:
    decor = (_manhole(), _skid(), _puddle(), _papers(), _drain(), _arrow(), _litter(), _doughnut())
    return {f"decor_{number}": still(picture) for number, picture in enumerate(decor)}


def _manhole() -> Canvas:
    tile = blank_tile().ellipse(39.5, 11.5, 20, 9.4, faded(NIGHT, 60))
    x, y = tile.coordinates()
    rim = oval_mask(tile, 39.5, 11, 16.4, 8.2)
    lid = shrunk(rim, 2)
    tile.fill(rim, STEEL[2]).fill(shrunk(rim), NIGHT).fill(lid, STONE[1])
    studs = shrunk(lid) & (y % 2 == 0) & ((x + y) % 4 < 2)
    tile.fill(moved(studs, 0, 1) & lid, STEEL[0]).fill(studs, STEEL[2])
    tile.ellipse(39.5, 11, 5, 2.6, STEEL[0]).ellipse(39.5, 10.6, 3.6, 1.7, STEEL[2])
    return tile.fill(edge(lid, 0, -1) & (x < 38), STEEL[3])


def _skid() -> Canvas:
    tile = blank_tile()
    for left in (17, 47):
        for y in range(TILE_HEIGHT):
            x = left + (TILE_HEIGHT - y) ** 2 // 46
            rubber = faded(NIGHT, round(30 + 130 * math.sin(math.pi * y / TILE_HEIGHT)))
            for rib in (0, 3, 6):
                tile.rect(x + rib, y, 2, 1, rubber)
    return tile


def _doughnut() -> Canvas:
    tile = blank_tile()
    worn = noise(TILE_WIDTH, TILE_HEIGHT, 8, 6, 4)
    for x, y, across in ((36, 11, 25), (45, 12, 21)):
        disc = oval_mask(tile, x, y, across, 9.2)
        ring = disc & ~oval_mask(tile, x, y, across - 4, 7.2)
        tile.fill(ring & (worn > 0.25), faded(NIGHT, 70))
        tile.fill(ring & (worn > 0.45), faded(NIGHT, 140))
    return tile


def _puddle() -> Canvas:
    """With the city's neon in it."""
    tile = blank_tile()
    water = oval_mask(tile, 32, 10, 21, 5.6) | oval_mask(tile, 50, 14, 17, 4.6)
    water |= oval_mask(tile, 14, 18, 4.6, 1.7)
    tile.fill(moved(water, 0, 1), STEEL[2]).fill(water, STEEL[0])
    tile.fill(water & moved(water, 0, 1), BLUE[0]).fill(water & moved(water, 0, 4), BLUE[1])
    for y, x, length in ((7, 23, 9), (9, 21, 12), (11, 25, 7), (13, 26, 4)):
        tile.rect(x, y, length, 1, PURPLE[1]).rect(x + 2, y, length - 5, 1, PINK[0])
    for y, x, length in ((12, 48, 8), (14, 46, 13), (16, 50, 6)):
        tile.rect(x, y, length, 1, BLUE[2])
    return tile


def _papers() -> Canvas:
    tile = blank_tile().paste(drawn(_NEWSPAPER), 18, 6)
    for x, y in ((48, 14), (57, 7), (10, 17)):
        tile.paste(drawn(_LEAF), x, y)
    return tile


def _drain() -> Canvas:
    tile = blank_tile().ellipse(30, 12, 24, 8, faded(BLUE[0], 70))
    tile.rect(13, 6, 34, 12, STEEL[0]).rect(14, 7, 32, 10, STEEL[2]).rect(14, 7, 9, 1, STEEL[3])
    for x in range(16, 44, 3):
        for y in (9, 13):
            tile.rect(x, y, 2, 3, NIGHT).dot(x + 1, y + 2, STEEL[1])
    return tile.rect(41, 16, 5, 1, EARTH[2]).rect(45, 13, 1, 3, EARTH[2])


def _arrow() -> Canvas:
    tile = blank_tile()
    head = polygon_mask(tile, [(TILE_MIDDLE - 1, 3), (TILE_MIDDLE, 3), (52, 11), (27, 11)])
    paint = head | box_mask(tile, TILE_MIDDLE - 4, 11, 8, 10)
    worn = noise(TILE_WIDTH, TILE_HEIGHT, 20, TILE_HEIGHT, 7)
    tile.fill(paint, faded(STONE[4], 60))
    return tile.fill(paint & (worn < 0.68), faded(STONE[4], 115))


def _litter() -> Canvas:
    tile = blank_tile().ellipse(59, 15, 7, 2.2, faded(EARTH[0], 130))
    return tile.paste(drawn(_CAN), 46, 11).paste(drawn(_HUBCAP), 19, 6)
