"""The vehicles' pads. All have a green rim and bay, and each its own outline, colour and sign."""

from functools import partial
from typing import NamedTuple

import numpy as np

from tools.art.bridge.layout import FRAMES, TILE_HEIGHT, TILE_MIDDLE, TILE_WIDTH, blank_tile, looped
from tools.art.canvas import Canvas, Mask
from tools.art.masks import edge, shrunk
from tools.art.palette import BLUE, GOLD, GREEN, INK, PINK, WHITE, Colour, Ramp
from tools.art.placing import paste_centred
from tools.art.shading import bevel
from tools.art.shapes import box_mask
from tools.art.sheet import Animation

BAY_REACH = 14
"""From the middle to the side of the bay in which the vehicle is parked."""
SIGN_OFFSET = 25

_SKATEBOARD = """
    #...............#
    ###...........###
    .###############.
    ....#.......#....
    ...###.....###...
    ...#.#.....#.#...
    ...###.....###...
"""
_MOTORBIKE = """
    .........###.....
    ...........#.....
    .###...#####.....
    ..###########....
    .###.######.###..
    #...#.####.#.#.#.
    #.#######..#.#.#.
    #...#......#...#.
    .###........###..
"""
_TAXI = """
    .......###.......
    ....#########....
    ...##...#...##...
    ...#....#....#...
    #################
    #################
    ##...#######...##
    ..###.......###..
    ..###.......###..
"""


class Pad(NamedTuple):
    outline: Mask
    sign: str
    paint: Ramp
    ink: Colour = INK


def pad_tiles() -> dict[str, Animation]:
    tile = blank_tile()
    x, y = tile.coordinates()
    across, down = np.abs(x + 0.5 - TILE_MIDDLE), np.abs(y + 0.5 - TILE_HEIGHT / 2)
    dart = (across + down * 0.7 < TILE_MIDDLE + 1) & (down + across / 7 < 13.5)
    pads = {
        "skateboard": Pad(np.hypot(np.maximum(across - 27, 0), down) < 12, _SKATEBOARD, PINK),
        "motorbike": Pad(dart, _MOTORBIKE, BLUE[1:4], WHITE),
        "taxi": Pad(box_mask(tile, 2, 0, TILE_WIDTH - 4, TILE_HEIGHT), _TAXI, GOLD[1:]),
    }
    return {name: looped(partial(_pad, pad), 5) for name, pad in pads.items()}


def _pad(pad: Pad, frame: int) -> Canvas:
    tile = blank_tile()
    x, y = tile.coordinates()
    across = np.abs(x + 0.5 - TILE_MIDDLE)
    rim, deck = shrunk(pad.outline), shrunk(pad.outline, 2)
    # Plain and bright, so that from afar it is not taken for an obstacle.
    tile.fill(pad.outline, GREEN[0]).fill(rim, GREEN[4]).fill(edge(rim, 0, 1), GREEN[2])
    wave = (y - across // 2 + 2 * frame) % (2 * FRAMES)
    tile.fill(deck, GREEN[3]).fill(deck & (wave < 2) & (across < BAY_REACH - 2), GREEN[4])
    # The signs are on the wings, which the parked vehicle does not cover.
    bevel(tile, shrunk(deck) & (across > BAY_REACH), pad.paint)
    sign = Canvas.from_grid(pad.sign, {"#": pad.ink})
    paste_centred(tile, sign, TILE_MIDDLE - 1 - SIGN_OFFSET, TILE_HEIGHT // 2 - 1)
    return paste_centred(tile, sign.mirrored(), TILE_MIDDLE + SIGN_OFFSET, TILE_HEIGHT // 2 - 1)
