"""What stands in the side streets and on the roofs."""

import numpy as np

from tools.art.canvas import Canvas
from tools.art.hunted.heads import head
from tools.art.masks import edge
from tools.art.palette import INK, NIGHT, WHITE, Ramp
from tools.art.placing import inked, paste_centred, paste_standing
from tools.art.shading import mould, panel
from tools.art.shapes import box_mask, oval_mask, polygon_mask
from tools.art.streets.colours import (
    COLD_NEON,
    HOT_NEON,
    IRON,
    LAMPLIGHT,
    LEAVES,
    MASONRY,
    PAINTS,
    RED_BRICK,
    SCREEN_LIGHT,
    SLATE,
    TIMBER,
    drawn,
)
from tools.art.streets.lighting import words

DUSTBIN = inked(
    drawn("""
    ....888....
    .888877776.
    88777777665
    .555555555.
    .878776765.
    .878776765.
    .878776765.
    .878776765.
    .878776765.
    .877776665.
    ..6666555..
""")
)
BIN_BAG = inked(
    drawn("""
    ....2.1....
    .....1.....
    ...22110...
    ..2431100..
    .23211110n.
    .22111010n.
    21111000nnn
    1110100nnnn
    .000nnnnnn.
""")
)
POST_BOX = inked(
    drawn("""
    ..Xxxxr..
    .XXxxxxr.
    XXxxxxxrr
    .rrrrrrr.
    .X#####r.
    .Xxxxxrr.
    .Xx444rr.
    .Xx443rr.
    .Xxxxxrr.
    .XxxOxrr.
    .Xxxxxrr.
    .Xxxxxrr.
    766665555
""")
)
UMBRELLA = inked(
    drawn("""
    .......4.......
    ....QQPPPpp....
    ..QQPQPPPpPpp..
    .QQPPQPPPpPPpp.
    QPPPQPPPPPpPPpp
    P.pP.ppppp.pp.p
    .......4.......
    .....eeddc.....
    ....eeeddcc....
    ....eeeddcc....
    ....eedddcc....
    ....ddddccc....
    .....1...1.....
    ....00...00....
""")
)
KERBSIDE = (POST_BOX, UMBRELLA, DUSTBIN)
BICYCLE = drawn("""
    .............44...
    ....444......8....
    .....T.......T....
    .....TTTTTTTTT....
    .333T.T.....T333..
    3..T3..T...T3.T.3.
    3.TTTTTTTTT.3.4.3.
    3...3...4...3...3.
    .333.........333..
""")
CHIMNEY = inked(
    drawn("""
    .dc..dc.
    .cb..cb.
    .cb..cb.
    33322221
    .cbcbba.
    .baabaa.
    .cbcbba.
    .abaaba.
    .cbcbba.
""")
)


def car(paint: Ramp) -> Canvas:
    """A saloon from the side and a little above, facing right."""
    body = Canvas(60, 28)
    x, y = body.coordinates()
    cabin = polygon_mask(body, [(11, 11), (17, 1), (37, 1), (45, 11)])
    sides = box_mask(body, 1, 8, 58, 15, 3)
    body.fill(sides, paint[1]).fill(sides & (y < 14), paint[2]).fill(sides & (y > 19), paint[0])
    body.fill(sides & (y == 13), paint[3]).fill(cabin, paint[2]).fill(edge(cabin, 0, -1), paint[3])
    glass = polygon_mask(body, [(14, 12), (18, 6), (37, 6), (42, 12)])
    body.fill(glass, NIGHT).fill(glass & ((x + y) % 13 < 2), SCREEN_LIGHT[3])
    body.rect(27, 6, 2, 7, paint[2]).rect(28, 14, 1, 7, paint[0]).rect(20, 3, 9, 1, paint[3])
    body.rect(3, 17, 54, 1, MASONRY[3]).rect(23, 15, 3, 1, MASONRY[4])
    body.rect(56, 14, 3, 3, TIMBER[5]).rect(1, 14, 2, 3, HOT_NEON[3])
    body.rect(0, 20, 6, 2, MASONRY[4]).rect(54, 20, 6, 2, MASONRY[4])
    for hub in (13, 46):
        body.ellipse(hub, 22, 6.4, 5.6, INK).ellipse(hub, 23, 3.4, 3.4, MASONRY[3])
        body.ellipse(hub, 23, 1.8, 1.8, MASONRY[1]).dot(hub - 1, 22, WHITE)
    return inked(body)


def skip() -> Canvas:
    bin_ = Canvas(36, 28)
    for x, ground in ((10, 12), (25, 12), (17, 11)):
        paste_standing(bin_, BIN_BAG, x, ground)
    paint = PAINTS["green"]
    panel(bin_, polygon_mask(bin_, [(0, 9), (35, 9), (33, 25), (2, 25)]), paint[1:], 2)
    for x in range(7, 32, 7):
        bin_.rect(x, 13, 1, 10, paint[1])
    bin_.rect(1, 12, 34, 1, paint[0]).rect(16, 15, 5, 5, MASONRY[4])
    return bin_.rect(5, 25, 4, 3, INK).rect(27, 25, 4, 3, INK)


def phone_box() -> Canvas:
    box = Canvas(19, 38)
    paint = PAINTS["blue"]
    panel(box, box_mask(box, 0, 0, 19, 42, 3), paint[1:], 2)
    box.rect(4, 5, 11, 3, COLD_NEON[5]).rect(3, 10, 13, 22, INK).rect(4, 11, 11, 20, COLD_NEON[4])
    box.rect(4, 11, 11, 5, COLD_NEON[5]).rect(9, 16, 5, 7, INK)
    # The receiver has been dropped.
    box.line([(9, 20), (7, 23), (7, 26)], INK).rect(6, 26, 2, 4, INK)
    for y in (15, 23):
        box.rect(4, y, 11, 1, paint[2])
    return box.rect(0, 37, 19, 1, INK)


def tree() -> Canvas:
    plane = Canvas(40, 52).rect(18, 26, 4, 26, TIMBER[1]).rect(18, 26, 1, 26, TIMBER[2])
    x, y = plane.coordinates()
    for left, top, radius in ((20, 10, 10), (10, 18, 9), (30, 18, 9), (14, 27, 8), (26, 26, 9)):
        ragged = np.hypot(x - left, y - top) + (x * 3 + y * y) % 5 / 3 < radius + 0.5
        mould(plane, ragged, (NIGHT, *LEAVES[:3]), 4)
    return inked(plane.recolour((x * 5 + y * y * 3) % 11 == 0, {LEAVES[1]: LEAVES[2]}))


def water_tower() -> Canvas:
    tower = Canvas(30, 46)
    x, y = tower.coordinates()
    for leg in (4, 14, 24):
        tower.rect(leg, 30, 2, 16, IRON[2])
    tower.line([(5, 33), (24, 44)], IRON[3]).line([(24, 33), (5, 44)], IRON[2])
    tub = box_mask(tower, 2, 10, 26, 19) | oval_mask(tower, 14.5, 28, 13, 4)
    tower.shade(tub, 1 - np.abs(x - 8) / 21 - (x % 4 == 1) * 0.25, TIMBER[:4])
    sag = np.round(3 * np.sqrt((1 - ((x - 14.5) / 13) ** 2).clip(0)))
    tower.fill(tub & ((y - sag == 15) | (y - sag == 24)), IRON[1])
    lid = polygon_mask(tower, [(14, 0), (15, 0), (29, 10), (22, 13), (7, 13), (0, 10)])
    return inked(tower.shade(lid, 0.55 - (x - 15) / (y + 2) / 2.4, IRON[1:]))


def billboard() -> Canvas:
    """The Hunter, as the city has been told to think of it."""
    board = Canvas(78, 46)
    for leg in (10, 38, 66):
        board.rect(leg, 30, 2, 16, IRON[3]).line([(leg, 36), (leg + 7, 45)], IRON[2])
    panel(board, box_mask(board, 0, 0, 78, 36), IRON[2:])
    x, y = board.coordinates()
    poster = box_mask(board, 3, 3, 72, 30)
    rays = np.arctan2(y - 18, x - 16) * 2.6 % 2 < 1
    board.fill(poster, PAINTS["cream"][2]).fill(poster & rays, PAINTS["cream"][1])
    board.fill(poster & oval_mask(board, 16, 34, 12, 8), MASONRY[1])
    paste_standing(board, inked(head(0, front=True)), 16, 29)
    for line, text in enumerate(("STAY", "INSIDE")):
        paste_centred(board, words(text, RED_BRICK[2], bold=True), 51, 12 + 11 * line)
    return board


def aerials() -> Canvas:
    masts = Canvas(40, 30)
    for x, top in ((8, 0), (30, 9)):
        masts.rect(x, top, 1, 30, IRON[4])
        for rung in range(3):
            masts.rect(x - 6 + rung, top + 2 + 3 * rung, 13 - 2 * rung, 1, IRON[3])
    return paste_standing(masts, CHIMNEY, 19, 30)


def skylight() -> Canvas:
    light = Canvas(30, 13)
    x, y = light.coordinates()
    glass = polygon_mask(light, [(4, 0), (25, 0), (29, 10), (0, 10)])
    light.shade(glass, y / 11, LAMPLIGHT[2:5], 0.6).fill(glass & (x % 6 == 2), SLATE[1])
    return inked(light.rect(0, 10, 30, 3, MASONRY[1]))
