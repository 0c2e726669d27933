"""Obstacles. Each stands on the same red and striped base, with a silhouette of its own."""

import math

from tools.art.bridge.grids import drawn
from tools.art.bridge.layout import FRAMES, blank_tile, looped
from tools.art.canvas import Canvas, Point
from tools.art.masks import shrunk
from tools.art.palette import BLUE, GOLD, INK, RED, STEEL, STONE, WHITE
from tools.art.patterns import down_chevron, twinkle, warning_stripes
from tools.art.placing import inked, paste_standing
from tools.art.shapes import box_mask
from tools.art.sheet import Animation

_BOTTLE = """
    m...m.
    wL..mB
    wLm.LB
    wLLLLB
    mLLLBB
    mLLLBl
    LBBBll
"""
_SHARDS = (
    """
    ....w
    ...wm
    ...wL
    ..wmL
    ..wLB
    .wmLB
    .wLLB
    wmLBB
    mLLBl
    """,
    """
    w....
    mw...
    .mwL.
    .mLLB
    .LLBB
    """,
    """
    .w.
    wmL
    """,
)
_SPIKE = """
    ..R..
    ..R..
    .XRx.
    .w43.
    .w43.
    .w42.
    w4432
    w4332
"""
_TYRE = """
    ..2333332..
    .332kkk222.
    332kkkkk221
    23322222210
    10101010100
    .101010100.
"""
_HYDRANT = """
    ...w4...
    ..XXRx..
    .XXRRRx.
    XRRRRxxx
    .rrrrrr.
    4XRRRRx3
    3XR43Rx2
    .XR32Rx.
    .XRRRRx.
    .XRRRxx.
    XRRRRxxr
"""
_BOLT = """
    ....wYYy.
    ...wYYy..
    ..wYYy...
    .wYYy....
    wYYYYYYYy
    yyyyYYYy.
    ...YYYy..
    ...YYy...
    ..YYy....
    ..Yy.....
    .Yy......
"""
ARCS: tuple[list[Point], ...] = (
    [(22, 6), (19, 3), (17, 5), (15, 1)],
    [(22, 6), (26, 3), (28, 5), (33, 1)],
    [(22, 6), (20, 3), (23, 2), (21, 0)],
    [(22, 6), (26, 8), (26, 11), (29, 12)],
)


def hazard_tiles() -> dict[str, Animation]:
    return {
        "glass": looped(_glass, 9),
        "stinger": looped(_stinger, 8),
        "fire": looped(_fire),
        "tyres": looped(_tyres, 8),
        "hydrant": looped(_hydrant, 5),
        "cable": looped(_cable, 5),
    }


def _base() -> Canvas:
    tile = blank_tile()
    slab = box_mask(tile, 2, 5, 44, 15, 2)
    top = box_mask(tile, 3, 6, 42, 10, 2)
    warning_stripes(tile.fill(slab, INK), box_mask(tile, 3, 14, 42, 5, 1), GOLD[2])
    return tile.fill(top, RED[2]).fill(shrunk(top), RED[0])


def _throw_back(tile: Canvas, x: int, rows: int, frame: int, width: int = 13) -> Canvas:
    """One chevron for each row that the runner is thrown back."""
    chevron = inked(down_chevron(width, 3, WHITE))
    nudge = (0, 1, 2, 1)[frame]
    for row in range(rows):
        paste_standing(tile, chevron, x, 13 - 3 * (rows - 1) + 5 * row + nudge)
    return tile


def _glass(frame: int) -> Canvas:
    tall, short, chip = (inked(drawn(shard)) for shard in _SHARDS)
    tile = _base()
    pieces = (
        (short, 9, 11),
        (tall, 16, 13),
        (inked(drawn(_BOTTLE)), 25, 15),
        (tall.mirrored(), 33, 12),
        (short.mirrored(), 40, 14),
        (chip, 9, 15),
    )
    for piece, x, ground in pieces:
        paste_standing(tile, piece, x, ground)
    x, y = ((18, 3), (41, 8), (23, 7), (31, 3))[frame]
    return tile.paste(twinkle(2, WHITE), x - 3, y - 3)


def _stinger(frame: int) -> Canvas:
    tile = _base().rect(5, 11, 38, 3, STEEL[2]).rect(5, 11, 38, 1, STEEL[3])
    spike = inked(drawn(_SPIKE))
    for number in range(6):
        rise = 2 if number % FRAMES == frame else 0
        paste_standing(tile, spike, 8 + number * 6 + number // 3, 12 - rise)
    return tile


def _fire(frame: int) -> Canvas:
    flames = blank_tile()
    tongues = ((9, 9), (39, 9), (16, 12), (32, 12), (24, 13))
    for colour, inset in ((RED[2], 0), (GOLD[1], 2), (GOLD[2], 5), (GOLD[3], 8)):
        for number, (x, tallest) in enumerate(tongues):
            phase = math.tau * (frame / FRAMES + number * 0.37)
            height = round(tallest - inset + 1.4 * math.sin(phase))
            for rise in range(height):
                half = (5.4 - inset * 0.4) * math.cos((rise / height - 0.15) * 1.75) ** 1.5
                middle = x + math.sin(phase - rise * 0.5) * rise / 7
                flames.rect(round(middle - half), 14 - rise, max(round(2 * half), 1), 1, colour)
    return _base().paste(flames.outlined(), 0, 0)


def _tyres(frame: int) -> Canvas:
    tile, tyre = _base(), inked(drawn(_TYRE))
    for x in (10, 37):
        for ground in (16, 12, 8):
            paste_standing(tile, tyre, x, ground)
    return _throw_back(tile, 24, 1, frame)


def _hydrant(frame: int) -> Canvas:
    tile = _base()
    tile.fill(box_mask(tile, 4, 7, 40, 8, 2), BLUE[1])
    spray = blank_tile()
    for step in range(16):
        x, y = 13 + step, 1.6 + (step - 7) ** 2 / 9
        colour = WHITE if (step // 2 - frame) % FRAMES < 2 else BLUE[3]
        spray.ellipse(x + 2, y + 1, 1.4 + step / 14, 1.4 + step / 12, colour)
    tile.paste(spray.outlined(BLUE[1]), 0, 0).rect(21 - frame, 13, 4 + 2 * frame, 1, BLUE[4])
    paste_standing(tile, inked(drawn(_HYDRANT)), 11, 15)
    return _throw_back(tile, 37, 2, frame)


def _cable(frame: int) -> Canvas:
    tile, wire = _base(), blank_tile()
    whip = (0, 1, 0, -1)[frame]
    wire.line([(12, 12), (16, 13), (20, 12), (21, 9), (22 + whip, 7)], STONE[4], 2)
    tile.paste(wire.outlined(), 0, 0)
    paste_standing(tile, inked(drawn(_BOLT)), 10, 15)
    for arc in (ARCS[frame], ARCS[frame - 1]):
        tile.line(arc, BLUE[3], 2).line(arc, WHITE)
    tile.paste(twinkle(2 + frame % 2, WHITE), 19 + whip, 3)
    return _throw_back(tile, 37, 1, frame)
