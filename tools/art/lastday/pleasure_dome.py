"""The decadent years: towers under the dome, neon, and a floor that lights up."""

import numpy as np

from tools.art.canvas import Canvas
from tools.art.lastday.brushes import (
    HORIZON,
    WIDTH,
    backdrop,
    ball,
    beam,
    block,
    column,
    crowd,
    shine,
    tile_floor,
)
from tools.art.masks import grown
from tools.art.palette import GOLD, INK, NIGHT, PINK, PURPLE, RED, STONE, TEAL, WHITE, Ramp
from tools.art.placing import paste_centred
from tools.art.shading import mould
from tools.art.shapes import oval_mask, polygon_mask
from tools.art.tones import darken, lighten

SPIRES = (NIGHT, PURPLE[0], PURPLE[1])


def pleasure_dome() -> Canvas:
    city = backdrop((NIGHT, PURPLE[0], PURPLE[1], PINK[0], PINK[1], RED[3]), 130)
    x, y = city.coordinates()
    across, down = x - WIDTH / 2, y - 190
    ribs = (np.arctan2(across, 220 + down) * 9 % 1 < 0.04) | (np.hypot(across / 2, down) % 30 < 1)
    lighten(city, ribs)
    random = np.random.RandomState(14)
    for left in range(-4, WIDTH, 17):
        _add_tower(city, left, random.randint(72, 112), 13, (PURPLE[1], PINK[0], PINK[0]))
    for left, top in ((8, 34), (52, 62), (104, 48), (160, 78), (290, 70), (336, 44), (428, 30)):
        _add_tower(city, left, top, 24, SPIRES)
    _add_tube(city)
    tile_floor(
        city, ((NIGHT, *PURPLE[:2]), (PURPLE[1], *PINK[:2]), (INK, NIGHT, PURPLE[0]), TEAL[:3])
    )
    crowd(
        city,
        [(left + random.randint(7), 141 + left % 3) for left in range(4, WIDTH, 13)],
        (NIGHT, PINK[1]),
        3,
    )
    for foot, colour in ((60, TEAL[3]), (160, PINK[2]), (310, GOLD[3]), (420, TEAL[3])):
        beam(city, (234, 44), (foot, 176), 46, colour)
    _add_mirror_ball(city)
    _add_neon(city)
    for left, lean in ((16, 1), (452, -1)):
        _add_palm(city, left, lean)
    for _ in range(70):
        city.rect(
            random.randint(WIDTH),
            random.randint(130),
            2,
            1,
            (GOLD[3], PINK[2], TEAL[3])[random.randint(3)],
        )
    return city


def _add_tower(city: Canvas, left: int, top: int, width: int, ramp: Ramp) -> None:
    middle = left + width // 2
    city.rect(middle, top - 16, 1, 16, ramp[1]).dot(middle, top - 17, GOLD[3])
    mould(city, oval_mask(city, middle - 0.5, top + 2, width / 2, width / 2.4), ramp)
    column(city, left, top + 2, width, HORIZON, ramp)
    random = np.random.RandomState(left + 10)
    for storey in range(top + 8, HORIZON, 6):
        for pane in range(left + 2, left + width - 2, 4):
            if random.rand() < 0.45:
                city.rect(pane, storey, 2, 2, GOLD[2] if ramp is SPIRES else PINK[1])
    if ramp is SPIRES:
        city.ellipse(middle - 0.5, top + 5, width * 0.75, 2.5, NIGHT)
        city.rect(left - 4, top + 4, width + 8, 1, TEAL[2])


def _add_tube(city: Canvas) -> None:
    x, y = city.coordinates()
    below = y - 92 - 12 * np.sin(x / 90)
    lighten(city, abs(below) < 5)
    city.fill(abs(below + 5) < 0.6, TEAL[3]).fill(abs(below - 5) < 1, TEAL[0])
    for left in (84, 262):
        top = round(89 + 12 * np.sin((left + 11) / 90))
        block(city, left, top, 22, 7, (STONE[3], STONE[4], WHITE), 2)
        city.rect(left + 4, top + 2, 14, 2, TEAL[1])


def _add_mirror_ball(city: Canvas) -> None:
    shine(city, 234, 44, (84, 84), PINK[2])
    city.rect(234, 0, 1, 30, STONE[3])
    globe = ball(16, (*STONE[1:], WHITE))
    x, y = globe.coordinates()
    bowed = (x - 17) / np.sqrt(np.maximum(1 - ((y - 17) / 19) ** 2, 0.1))
    darken(globe, globe.solid & ((y % 4 == 0) | (bowed % 4.5 < 1)))
    paste_centred(city, globe, 234, 44)
    city.rect(221, 36, 13, 1, WHITE).rect(227, 30, 1, 13, WHITE)


def _add_neon(city: Canvas) -> None:
    glass = [(0, 0), (22, 0), (11, 13), (11, 24), (5, 24), (17, 24), (11, 24), (11, 13), (0, 0)]
    heart = [(11, 22), (0, 9), (1, 3), (6, 1), (11, 6), (16, 1), (21, 3), (22, 9), (11, 22)]
    for shape, left, top, ramp in ((glass, 53, 76, TEAL[1:]), (heart, 337, 58, PINK)):
        block(city, left - 4, top - 4, 31, 33, (INK, NIGHT, PURPLE[0]), 3)
        shine(city, left + 11, top + 11, (64, 64), ramp[1])
        tube = Canvas(city.width, city.height).line([(left + a, top + b) for a, b in shape], WHITE)
        city.fill(grown(tube.solid), ramp[1]).fill(tube.solid, WHITE)


def _add_palm(city: Canvas, foot: int, lean: int) -> None:
    x, y = foot + 12 * lean, 92
    trunk = [(foot, 172), (foot + 2 * lean, 130), (x, y)]
    city.line(trunk, INK, 6).line([(a - 2, b) for a, b in trunk], GOLD[0])
    for across, down in ((-36, 16), (-32, -6), (-14, -22), (14, -22), (32, -6), (36, 16)):
        half = x + across // 2, y + down // 2
        frond = polygon_mask(
            city, [(x, y), (half[0], half[1] - 10), (x + across, y + down), (half[0], half[1] - 1)]
        )
        mould(city.fill(grown(frond), INK), frond, (NIGHT, *TEAL[:3]), 2)
