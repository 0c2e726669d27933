"""The streets' small pictures: for the progress strip, the results and the picker."""

import math

import numpy as np

from tools.art.canvas import Canvas
from tools.art.hunted.heads import head
from tools.art.light import tint
from tools.art.palette import GOLD, INK, RED, STONE, WHITE
from tools.art.patterns import warning_stripes
from tools.art.picker import modes
from tools.art.placing import inked, paste_standing
from tools.art.results import fates
from tools.art.shading import bevel, panel
from tools.art.shapes import box_mask, oval_mask, polygon_mask
from tools.art.sheet import Animation, centred
from tools.art.streets.brickwork import tenement
from tools.art.streets.colours import (
    ARMOUR,
    ASPHALT,
    COLD_NEON,
    HOT_NEON,
    LAMPLIGHT,
    MASONRY,
    PAINTS,
    RAIN,
    RED_BRICK,
    SCREEN_LIGHT,
    SEARCHLIGHT,
    drawn,
)
from tools.art.streets.lighting import reflect
from tools.art.streets.shops import SHOPS
from tools.art.streets.skyline import far_city
from tools.art.streets.tram import BODY

SWEEPER_PIN = """
    w.w.w.w.w
    4R4R4R4R4
    OO#OO#OO#
    887777766
    87#xRx#65
    8#xXYXx#5
    87#xRx#65
    .7766655.
    66.....66
"""


def race_icons() -> dict[str, Animation]:
    pin, fate = inked(drawn(SWEEPER_PIN)), fates.picture(_sweeper_head_on)
    return {"pin": centred([pin]), "fate": centred([fate]), "card": modes.moving(_race_card)}


def arena_icons() -> dict[str, Animation]:
    return {"fate": centred([fates.picture(_tram_head_on)]), "card": modes.moving(_arena_card)}


def _eye(canvas: Canvas, x: float, y: float, radius: float) -> Canvas:
    for share, colour in ((1.15, INK), (1, RED[1]), (0.8, RED[2]), (0.45, GOLD[2])):
        canvas.ellipse(x, y, radius * share, radius * share, colour)
    return canvas.ellipse(x, y, 0.9, radius * 0.55, INK)


def _sweeper_head_on(canvas: Canvas) -> Canvas:
    bevel(canvas, box_mask(canvas, 1, 1, 24, 19, 4), ARMOUR[3:])
    _eye(canvas, 12.5, 9, 6).polygon([(4, 1), (21, 1), (13, 5), (12, 5)], ARMOUR[5])
    warning_stripes(canvas, box_mask(canvas, 0, 17, 26, 3), GOLD[2])
    for x in range(2, 26, 5):
        canvas.polygon([(x - 2, 20), (x + 2, 20), (x, 25)], STONE[4])
    return canvas


def _tram_head_on(canvas: Canvas) -> Canvas:
    bevel(canvas, box_mask(canvas, 3, 4, 20, 19, 2), BODY[:3]).line([(12, 4), (17, 0)], STONE[4])
    bevel(canvas, box_mask(canvas, 3, 4, 20, 11, 2), PAINTS["cream"][1:])
    for x in (5, 14):
        canvas.rect(x, 8, 7, 6, INK).line([(x + 1, 12), (x + 4, 9)], SCREEN_LIGHT[4])
    canvas.ellipse(12.5, 18, 2.6, 2.6, WHITE)
    return warning_stripes(canvas, box_mask(canvas, 1, 22, 24, 4), GOLD[2])


def _street(shop: str, frame: int) -> Canvas:
    card = far_city().cropped(40, 22, modes.WIDTH, modes.HEIGHT)
    _, y = card.coordinates()
    front = SHOPS[shop].draw()
    card.paste(tenement(front.width, 1, RED_BRICK, 3), 62, -34).paste(front, 62, 18)
    card.rect(0, modes.GROUND - 2, modes.WIDTH, modes.HEIGHT, ASPHALT[1])
    card.rect(0, modes.GROUND - 2, modes.WIDTH, 2, MASONRY[2])
    for x, light in ((84, SHOPS[shop].light), (116, HOT_NEON)):
        reflect(card, y > modes.GROUND, (x + frame % 2, modes.GROUND), (30, 22), light)
    for drop in range(12):
        x, top = drop * 37 % modes.WIDTH - 3 * frame, (drop * 29 + 14 * frame) % modes.HEIGHT
        card.line([(x + 2, top), (x, top + 6)], RAIN[1])
    return card


def _race_card(frame: int) -> Canvas:
    card = _street("diner", frame)
    x, y = card.coordinates()
    tint(card, polygon_mask(card, [(44, 20), (144, 62), (144, 82), (108, 82)]), SEARCHLIGHT[1], 40)
    top = 28 + frame % 3 // 2
    panel(card, oval_mask(card, 19, top + 3, 13, 8), MASONRY[1:4])
    paste_standing(card, inked(head(1, front=True)), 19, top - 1)
    panel(card, box_mask(card, 34, top - 13, 12, 15, 2), ARMOUR[3:]).rect(43, top - 11, 3, 9, WHITE)
    hull = polygon_mask(card, [(-2, top), (48, top), (68, top + 22), (62, 68), (-2, 68)])
    panel(card, hull, (ARMOUR[1], ARMOUR[2], COLD_NEON[4]), 3)
    _eye(card, 44, top + 17, 10)
    panel(card, polygon_mask(card, [(28, top + 2), (50, top + 3), (59, top + 16)]), ARMOUR[2:5])
    for left in range(4, 26, 5):
        card.rect(left, top + 12, 2, 12, RED[1])
    warning_stripes(card, box_mask(card, 0, 59, 58, 4), GOLD[2])
    panel(card, box_mask(card, -6, 64, 58, 15, 4), ARMOUR[2:5])
    for hub in (6, 22, 38):
        _wheel(card, hub, 71, 5.4, frame)
    radius, turn = np.hypot(x - 67, y - 64), np.arctan2(y - 64, x - 67) / math.tau * 11
    tooth = (turn - frame / 3) % 1
    blades = radius < 11 + 5 * tooth
    card.fill(radius < 12 + 5 * tooth, INK).shade(blades, tooth, (*STONE[1:], WHITE))
    return _wheel(card.fill(blades & (radius > 13.5), RED[2]), 67, 64, 5.4, frame)


def _wheel(card: Canvas, x: int, y: int, radius: float, frame: int) -> Canvas:
    panel(card, oval_mask(card, x, y, radius, radius), ARMOUR[3:])
    angle = math.tau * frame / modes.FRAMES
    return card.ellipse(x + 2 * math.cos(angle), y + 2 * math.sin(angle), 1.2, 1.2, INK)


def _arena_card(frame: int) -> Canvas:
    card = _street("noodles", frame)
    top = 26 + frame % 3 // 2
    card.rect(0, 78, modes.WIDTH, 1, MASONRY[4]).rect(0, 8, 62, 1, MASONRY[2])
    card.line([(36, top), (14, 9)], MASONRY[4]).ellipse(14, 8, 1 + frame % 3, 1 + frame % 3, WHITE)
    tint(card, polygon_mask(card, [(70, 58), (144, 48), (144, 80), (70, 62)]), GOLD[3], 50)
    for hub in (12, 50):
        _wheel(card, hub, 72, 6.4, frame)
    panel(card, box_mask(card, -4, top, 74, 70 - top, 3), BODY[:3], 3)
    panel(card, box_mask(card, -4, top + 4, 74, 22), PAINTS["cream"][1:])
    panel(card, box_mask(card, -4, top - 2, 77, 8, 2), MASONRY[2:])
    for left in range(2, 62, 13):
        card.rect(left, top + 9, 11, 13, INK).rect(left + 1, top + 10, 9, 11, LAMPLIGHT[4])
        card.rect(left + 1, top + 10, 9, 4, LAMPLIGHT[5])
    card.rect(0, top + 33, 66, 1, PAINTS["cream"][3]).ellipse(69, 59, 2.6, 3.6, WHITE)
    return warning_stripes(
        card, polygon_mask(card, [(62, 66), (70, 66), (79, 76), (62, 76)]), GOLD[2]
    )
