"""The 21st birthday: a full house, and white robes going up into the light."""

import numpy as np

from tools.art.canvas import Canvas
from tools.art.lastday.brushes import (
    HORIZON,
    WIDTH,
    backdrop,
    ball,
    block,
    column,
    crowd,
    shine,
    tile_floor,
)
from tools.art.light import wash
from tools.art.masks import grown
from tools.art.palette import BLUE, GOLD, INK, NIGHT, PINK, PURPLE, RED, SKIN, STONE, TEAL, WHITE
from tools.art.placing import inked, paste_centred
from tools.art.shading import bevel, mould
from tools.art.shapes import oval_mask, polygon_mask
from tools.art.tones import darken

MIDDLE = 262
ROBE = (STONE[3], STONE[4], WHITE, WHITE)


def ascension() -> Canvas:
    hall = backdrop((INK, NIGHT, RED[0]), 70)
    _add_tiers(hall)
    for left in (20, 112, 392):
        _add_candle(hall, left)
    for left in (58, 156, 338, 430):
        _add_banner(hall, left)
    tile_floor(hall, (STONE[:3], (NIGHT, RED[0], RED[1])))
    for rise, reach in ((0, 92), (5, 76), (10, 60)):
        for lift in range(5):
            hall.ellipse(MIDDLE, 156 - rise - lift, reach, reach / 7, STONE[1] if lift else INK)
        bevel(
            hall,
            oval_mask(hall, MIDDLE, 151 - rise, reach, reach / 7),
            (GOLD[1], STONE[3], STONE[4]),
        )
    hall.ellipse(MIDDLE, 141, 46, 5, GOLD[2]).ellipse(MIDDLE, 141, 38, 3.5, GOLD[3])
    x, y = hall.coordinates()
    wash(hall, (1.25 - abs(x - MIDDLE) / (36 + y / 6)) * (y < 143), GOLD[3], 170)
    _add_crystal(hall)
    for across, down in ((-22, 118), (20, 102), (-10, 82), (24, 64), (-26, 54)):
        paste_centred(hall, _celebrant(), MIDDLE + across, down)
    random = np.random.RandomState(21)
    for _ in range(60):
        spark = MIDDLE + round(random.normal(0, 26)), random.randint(130)
        hall.rect(*spark, 1, random.randint(1, 4), WHITE)
    for left, top, ramp in (
        (46, 132, PINK),
        (58, 124, TEAL),
        (36, 120, GOLD),
        (428, 126, BLUE[1:]),
        (442, 134, PINK),
    ):
        hall.line([(left, top), (48 if left < MIDDLE else 434, 168)], STONE[4])
        paste_centred(hall, ball(7, ramp), left, top)
    return hall


def _add_tiers(hall: Canvas) -> None:
    x, y = hall.coordinates()
    random = np.random.RandomState(3)
    for tier, level in enumerate(range(62, HORIZON, 17)):
        sag = 22 - 4 * tier
        ramp = (
            (NIGHT, RED[1]) if tier < 2 else (PURPLE[0], PINK[0]) if tier < 4 else (RED[0], RED[3])
        )
        seats = [left + random.randint(3) for left in range(0, WIDTH, 8)]
        places = [
            (at, round(level + 4 - sag * (at / MIDDLE - 1) ** 2) + random.randint(3))
            for at in seats
        ]
        crowd(hall, places, ramp)
        below = y - level + sag * (x / MIDDLE - 1) ** 2
        hall.fill(below >= 0, NIGHT)
        bevel(hall, (below >= 0) & (below < (5 if tier < 4 else 14)), STONE[:3])
        hall.fill((abs(below - 2.5) < 0.6) & (x % 9 == 0), GOLD[2])


def _add_candle(hall: Canvas, left: int) -> None:
    """The pillars are birthday candles."""
    hall.rect(left - 1, 51, 16, HORIZON - 50, INK)
    column(hall, left, 52, 14, HORIZON, (STONE[1], *ROBE[:3]))
    x, y = hall.coordinates()
    stripes = (x >= left) & (x < left + 14) & (y > 56) & (y < HORIZON) & ((x + y) % 18 < 6)
    darken(hall.fill(stripes, PINK[1]), stripes & (x > left + 8))
    block(hall, left - 3, HORIZON - 6, 20, 6, GOLD[:3])
    shine(hall, left + 7, 40, (56, 56), GOLD[2])
    for reach, colour in ((5, GOLD[1]), (3, GOLD[3])):
        hall.ellipse(left + 7, 45, reach, reach + 1, colour)
        hall.polygon(
            [(left + 7 - reach, 44), (left + 8, 43 - 3 * reach), (left + 7 + reach, 44)], colour
        )


def _add_banner(hall: Canvas, left: int) -> None:
    cloth = polygon_mask(
        hall, [(left, 0), (left + 26, 0), (left + 26, 72), (left + 13, 62), (left, 72)]
    )
    bevel(hall.fill(grown(cloth), INK), cloth, (RED[0], RED[1], RED[3]))
    two = [(5, 39), (7, 36), (11, 36), (13, 39), (5, 51), (13, 51)]
    for stroke in (two, [(17, 39), (20, 36), (20, 52)]):
        hall.line([(left + x, y) for x, y in stroke], GOLD[2], 2)


def _add_crystal(hall: Canvas) -> None:
    shine(hall, MIDDLE, 14, (170, 96), RED[3])
    rim = [MIDDLE + across for across in (-44, -22, 0, 22, 44)]
    for left, right, colour in zip(rim, rim[1:], (PINK[2], RED[3], RED[1], RED[0]), strict=False):
        hall.polygon([(left, 12), (right, 12), (MIDDLE, 44)], colour)
        crown = [(left, 11), (right, 11), ((right + MIDDLE) // 2, -8), ((left + MIDDLE) // 2, -8)]
        hall.polygon(crown, WHITE if left == rim[1] else colour)
    hall.rect(rim[0], 12, 88, 1, PINK[2])


def _celebrant() -> Canvas:
    figure = Canvas(19, 25)
    figure.line([(1, 2), (9, 11), (17, 2)], STONE[4], 2)
    mould(figure, polygon_mask(figure, [(7, 8), (11, 8), (15, 22), (9, 24), (3, 22)]), ROBE, 2)
    mould(figure, oval_mask(figure, 9, 5, 3, 3), SKIN, 1)
    return inked(figure.rect(17, 0, 2, 2, RED[3]))
