"""The middle layer: river traffic, buoys and piers."""

import random

import numpy as np

from tools.art.bridge.grids import drawn
from tools.art.canvas import Canvas
from tools.art.masks import moved, shrunk
from tools.art.palette import BLUE, EARTH, GOLD, GREEN, INK, NIGHT, PURPLE, STEEL, STONE, TEAL, Ramp
from tools.art.patterns import twinkle
from tools.art.placing import inked, paste_standing, paste_wrapped
from tools.art.screen import SCREEN_WIDTH
from tools.art.shading import panel
from tools.art.shapes import box_mask
from tools.art.sheet import Animation, centred

HEIGHT = 540
MARGIN = 10
WAKE = 30
FREEBOARD = 4
BUOYS = [(150, 186), (186, 420), (478, 20), (456, 318)]
CONTAINER_PAINTS = (TEAL[:3], EARTH[1:4], (NIGHT, *PURPLE[:2]), BLUE[:3], STEEL[1:])

_FUNNEL = """
    .2222.
    2nnnn1
    .1110.
    .Ooob.
    .4332.
    .Ooob.
    .oobb.
"""
_BUOY = """
    ...H...
    ..hGh..
    ...6...
    ..7.6..
    ..776..
    .7...6.
    GGhhhgg
    .hhggg.
"""
_LIGHTHOUSE = """
    .....u.....
    ...TTuut...
    ..Tuuuutt..
    ...fYYYe...
    ...fYwYe...
    ...efffd...
    .333322211.
    ..1000000..
    ...43321...
    ...43321...
    ...Tuutt...
    ...Tuntt...
    ..Tuunutt..
    ..4433221..
    ..4433221..
    ..4433221..
    ..Tuuuutt..
    .TTuuuuttt.
    .TTuuOuttt.
    .4433O3221.
    .4433O3221.
    ..4332221..
"""


def boat_sheet() -> dict[str, Animation]:
    layer = Canvas(SCREEN_WIDTH, HEIGHT)
    fleet = (
        (_barge(1), 170, 14),
        (_pier(), 166, 196),
        (_ferry(), 170, 290),
        (_tug(), 168, 446),
        (_ferry(), 469, 50),
        (_tug(), 471, 206),
        (_barge(4), 469, 334),
    )
    for picture, x, y in fleet:
        paste_wrapped(layer, picture, x - picture.width // 2, y)
        paste_wrapped(layer, twinkle(2, GOLD[1], GOLD[3]), x - 3, y + MARGIN)
    return {
        "mid": Animation([layer], marks={"buoy": BUOYS}),
        "buoy": centred([_buoy(frame) for frame in range(4)], 16),
    }


def _hull(beam: int, length: int, bow: int, paint: Ramp, deck: Ramp) -> Canvas:
    """A boat heading up the screen, with its wake, inside a margin."""
    canvas = Canvas(beam + 2 * MARGIN, length + MARGIN + WAKE)
    x, y = canvas.coordinates()
    off_keel, aft = np.abs(x - (canvas.width - 1) / 2), y - MARGIN
    taper = np.clip((aft + 1) / bow, 0, 1) ** 0.55 * np.clip((length - aft) / 5, 0, 1) ** 0.25
    top = off_keel < beam / 2 * taper
    sides = top | moved(top, 0, FREEBOARD)

    spread = beam / 2 + np.sqrt(np.clip(aft - bow / 2, 0, None)) * 0.7
    bow_wave = (np.abs(off_keel - spread) < 0.7) & (aft > bow / 2) & (aft % 9 < 7 - aft / 22)
    canvas.fill(moved(sides, 3, 3), NIGHT).fill(bow_wave, BLUE[2])
    canvas.fill((moved(top, -2, -1) | moved(top, 2, -1)) & (aft < bow * 0.8), BLUE[3])
    chance = random.Random(length)
    for behind in range(FREEBOARD, WAKE, 2):
        colour = BLUE[3 - 3 * behind // WAKE]
        for _ in range(2):
            left = MARGIN + chance.randint(1, beam - 6)
            canvas.rect(left, MARGIN + length + behind, chance.randint(3, 7), 1, colour)

    canvas.fill(sides, INK).fill(shrunk(sides), paint[0]).fill(shrunk(top), paint[2])
    planks = shrunk(top, 3)
    canvas.fill(shrunk(top, 2), paint[0]).fill(planks, deck[1])
    return canvas.fill(planks & (x % 3 == 0), deck[0])


def _cabin(boat: Canvas, y: int, width: int, length: int, roof: Ramp) -> Canvas:
    """A deckhouse, whose lit windows face astern and so towards the viewer."""
    left, top = (boat.width - width) // 2, MARGIN + y
    boat.rect(left, top + length - 2, width, 8, INK)
    boat.rect(left + 1, top + length, width - 2, 5, STONE[2])
    for x in range(left + 2, left + width - 3, 3):
        boat.rect(x, top + length + 1, 2, 2, GOLD[3]).rect(x, top + length + 3, 2, 1, GOLD[1])
    return panel(boat, box_mask(boat, left, top, width, length, 2), roof)


def _barge(seed: int) -> Canvas:
    boat = _hull(30, 104, 12, STEEL[:3], STEEL[:2])
    chance = random.Random(seed)
    for y in range(MARGIN + 9, MARGIN + 70, 17):
        for x in (MARGIN + 3, MARGIN + 15):
            paint, lift = chance.choice(CONTAINER_PAINTS), chance.choice((0, 3))
            boat.rect(x, y, 12, 18, INK).rect(x + 1, y + 10, 10, 7, paint[0])
            panel(boat, box_mask(boat, x, y - lift, 12, 14), paint)
            for rib in range(3, 12, 2):
                boat.rect(x + 3, y - lift + rib, 6, 1, paint[0])
    _cabin(boat, 80, 21, 11, STONE[1:4])
    return paste_standing(boat, inked(drawn(_FUNNEL)), boat.width // 2 + 3, MARGIN + 88)


def _ferry() -> Canvas:
    boat = _hull(28, 74, 24, STONE[1:4], EARTH[2:4])
    _cabin(boat, 18, 21, 38, STONE[1:4])
    for y in range(MARGIN + 22, MARGIN + 54, 4):
        boat.rect(MARGIN + 2, y, 1, 2, GOLD[3]).rect(MARGIN + 25, y, 1, 2, GOLD[1])
        boat.rect(MARGIN - 6 + y % 3, y + 4, 4, 1, GOLD[0])
        boat.rect(MARGIN + 31 + y % 3, y + 4, 4, 1, EARTH[2])
    _cabin(boat, 17, 15, 12, TEAL[:3])
    return paste_standing(boat, inked(drawn(_FUNNEL)), boat.width // 2, MARGIN + 48)


def _tug() -> Canvas:
    boat = _hull(20, 42, 14, GREEN[:3], EARTH[1:3])
    for y in range(MARGIN + 14, MARGIN + 38, 8):
        boat.rect(MARGIN - 1, y, 2, 4, INK).rect(MARGIN + 19, y, 2, 4, INK)
    _cabin(boat, 9, 12, 9, STONE[2:])
    return paste_standing(boat, inked(drawn(_FUNNEL)), boat.width // 2, MARGIN + 35)


def _pier() -> Canvas:
    canvas = Canvas(46, 62)
    canvas.ellipse(23, 40, 21, 11, BLUE[2]).ellipse(23, 39, 20.5, 11, NIGHT)
    for y, colour in ((38, INK), (37, STONE[0]), (34, STONE[0]), (31, STONE[2])):
        canvas.ellipse(23, y, 16.4, 9.4, colour)
    canvas.ellipse(23, 31, 14.4, 7.6, STONE[1]).ellipse(26, 32, 8, 3.4, STONE[0])
    for x, y in ((11, 39), (17, 41), (23, 42), (29, 41), (35, 39)):
        canvas.rect(x, y, 1, 4, INK)
    for number, colour in enumerate((GOLD[3], GOLD[1], GOLD[0], EARTH[2], EARTH[1])):
        canvas.rect(19 + number % 2 * 2, 52 + 2 * number, 8 - number, 1, colour)
    return paste_standing(canvas, inked(drawn(_LIGHTHOUSE)), 23, 32)


def _buoy(frame: int) -> Canvas:
    canvas = Canvas(17, 18)
    ring = Canvas(17, 18).ellipse(8, 13, 5.4 + frame, 2.2 + frame / 2, INK).solid
    canvas.fill(ring & ~shrunk(ring), BLUE[2 - frame // 2])
    paste_standing(canvas, inked(drawn(_BUOY)), 8, 14 + frame // 2)
    return canvas.paste(twinkle(2, GREEN[3]), 5, 2) if frame == 0 else canvas
