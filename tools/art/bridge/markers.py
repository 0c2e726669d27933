"""Tiles that do something when stepped on, other than obstacles."""

from functools import partial

import numpy as np

from tools.art.bridge.grids import drawn
from tools.art.bridge.layout import FRAMES, blank_tile, looped
from tools.art.canvas import Canvas
from tools.art.masks import moved, shrunk
from tools.art.palette import EARTH, GOLD, GREEN, INK, RED, STEEL, TEAL, WHITE, faded
from tools.art.patterns import twinkle, warning_stripes
from tools.art.placing import inked, paste_standing
from tools.art.shading import panel
from tools.art.shapes import box_mask, oval_mask
from tools.art.sheet import Animation, still
from tools.art.tones import darken

_EXCLAMATION = """
    wwww
    wwww
    wwww
    .ww.
    .ww.
    ....
    .ww.
    .ww.
"""
_QUESTION = """
    .wwww.
    ww..ww
    ....ww
    ..www.
    ..ww..
    ......
    ..ww..
"""
_GLYPHS = {
    "skateboard": """
        w.....w
        .wwwww.
        .......
        .w...w.
    """,
    "motorbike": """
        ....ww.
        .wwww..
        ww.w.ww
        ww...ww
    """,
    "taxi": """
        ..www..
        .w.w.w.
        wwwwwww
        .w...w.
    """,
}


def marker_tiles() -> dict[str, Animation]:
    pads = {name: looped(partial(_launch_pad, glyph), 5) for name, glyph in _GLYPHS.items()}
    return pads | {
        "plate": still(_plate()),
        "maybe_obstacle": still(paste_standing(_striped_rim(), inked(drawn(_QUESTION)), 24, 15)),
        "sanctuary": looped(_sanctuary, 10),
        "stash": still(_pallet()),
    }


def _striped_rim() -> Canvas:
    tile = blank_tile()
    plate = box_mask(tile, 4, 2, 40, 16, 2)
    warning_stripes(tile.fill(plate, INK), shrunk(plate), GOLD[2])
    return tile.fill(box_mask(tile, 8, 5, 32, 10), STEEL[0])


def _plate() -> Canvas:
    tile = _striped_rim()
    panel(tile, box_mask(tile, 8, 4, 32, 12), STEEL[1:])
    panel(tile, box_mask(tile, 14, 4, 20, 12), RED[1:])
    for x in (11, 36):
        tile.dot(x, 7, STEEL[0]).dot(x, 12, STEEL[0])
    return paste_standing(tile, inked(drawn(_EXCLAMATION)), 24, 15)


def _sanctuary(frame: int) -> Canvas:
    tile = blank_tile().ellipse(23.5, 9.5, 24, 10.2, faded(TEAL[2], 60))
    island = oval_mask(tile, 23.5, 8.5, 21, 8)
    tile.fill(moved(island, 0, 2), TEAL[0]).fill(island, TEAL[3]).fill(shrunk(island), TEAL[2])
    tile.ellipse(23.5, 8.5, 17.5, 6, TEAL[1])
    ripple = oval_mask(tile, 23.5, 8.5, 8 + 3 * frame, 3 + frame)
    tile.fill(ripple & ~shrunk(ripple), TEAL[2])
    tile.rect(22, 5, 4, 8, TEAL[3]).rect(18, 8, 12, 2, TEAL[3]).rect(22, 8, 4, 2, WHITE)
    for number, x in enumerate((8, 33)):
        age = (frame + 2 * number) % FRAMES
        tile.paste(twinkle((1, 2, 1, 0)[age], TEAL[3]), x, 6 - 2 * age)
    return tile


def _pallet() -> Canvas:
    tile = blank_tile().rect(8, 6, 32, 13, INK).rect(9, 7, 30, 9, EARTH[0])
    for x in range(9, 39, 5):
        tile.rect(x, 7, 4, 8, EARTH[3]).rect(x, 7, 1, 8, EARTH[4]).dot(x + 2, 13, EARTH[1])
    tile.rect(9, 15, 30, 1, EARTH[2])
    for x in (9, 22, 35):
        tile.rect(x, 16, 4, 2, EARTH[2])
    return tile


def _launch_pad(glyph: str, frame: int) -> Canvas:
    tile = blank_tile()
    pad = box_mask(tile, 2, 0, 44, 20, 3)
    tile.fill(pad, GREEN[0]).fill(shrunk(pad), GREEN[4]).fill(shrunk(pad, 2), GREEN[2])
    x, y = tile.coordinates()
    # One wide chevron pattern, so that its wings show on both sides of a parked vehicle.
    wave = (y - np.abs(x - 23.5) // 2 + 2 * frame) % (2 * FRAMES)
    deck = shrunk(pad, 3)
    tile.fill(deck, GREEN[1]).fill(deck & (wave < 4), GREEN[3]).fill(deck & (wave < 1), GREEN[4])
    # A darker middle sets off the parked vehicle.
    darken(tile, deck & (np.abs(x - 23.5) < 10))
    tile.fill(box_mask(tile, 4, 12, 9, 6), GREEN[0])
    return tile.paste(drawn(glyph), 5, 13)
