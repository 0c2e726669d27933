"""The run, through the wild by night with the dome behind; and Sanctuary, at dawn."""

import numpy as np

from tools.art.canvas import Canvas, Mask
from tools.art.fields import noise
from tools.art.lastday.brushes import (
    HEIGHT,
    WIDTH,
    backdrop,
    ball,
    beam,
    block,
    column,
    crowd,
    puff,
    shine,
    weather,
)
from tools.art.masks import edge, grown
from tools.art.palette import (
    BLUE,
    EARTH,
    GOLD,
    GREEN,
    INK,
    NIGHT,
    PINK,
    PURPLE,
    SKIN,
    STEEL,
    STONE,
    TEAL,
    WHITE,
    Ramp,
)
from tools.art.placing import paste_centred
from tools.art.shading import bevel
from tools.art.shapes import oval_mask, polygon_mask
from tools.art.tones import darken, lighten


def wilds() -> Canvas:
    view = backdrop((INK, NIGHT, BLUE[0], TEAL[0], TEAL[1]), 135)
    random = np.random.RandomState(7)
    for _ in range(110):
        view.dot(
            random.randint(WIDTH), random.randint(90), (STONE[2], BLUE[4], WHITE)[random.randint(3)]
        )
    shine(view, 300, 46, (90, 90), BLUE[4])
    paste_centred(view, ball(14, (STONE[3], STONE[4], WHITE, WHITE)), 300, 46)
    for x, y, radius in ((296, 42, 2.5), (305, 51, 3.2), (294, 53, 1.5)):
        darken(view, oval_mask(view, x, y, radius, radius))
    _add_hills(view, 112, 40, (BLUE[0], TEAL[1]), 2)
    _add_dome(view, 78, 124, 104)
    for top, foot in (((120, 122), (236, -10)), ((30, 122), (150, -10))):
        beam(view, top, foot, 50, PINK[2])
    _add_hills(view, 134, 22, (NIGHT, TEAL[0]), 4)
    crowd(view, [(22, 137), (40, 139), (60, 136)], (INK, PINK[1]), 2)
    for x in (28, 46, 66):
        shine(view, x, 130, (14, 12), GOLD[3])
    _add_flyover(view)
    _add_meadow(view, (NIGHT, GREEN[0], GREEN[1]), STEEL[:3])
    _add_tree(view, 440, 160, (INK, GREEN[0], GREEN[1], TEAL[1]))
    for _ in range(12):
        x, y = random.randint(180, WIDTH), random.randint(100, 170)
        shine(view, x, y, (9, 9), GREEN[4])
        view.dot(x, y, GREEN[4])
    return view


def sanctuary() -> Canvas:
    view = backdrop((BLUE[2], BLUE[3], BLUE[4], PINK[2], SKIN[1], GOLD[3]), 112)
    shine(view, 212, 98, (210, 150), GOLD[3])
    view.ellipse(212, 98, 17, 17, WHITE)
    for x, y in ((60, 56), (170, 36), (318, 52)):
        blobs = [(x - 24, y + 4, 8), (x + 24, y + 4, 9), (x - 9, y - 2, 13), (x + 9, y + 1, 11)]
        puff(view, blobs, (PINK[2], WHITE, WHITE))
    for x, y in ((244, 60), (258, 52), (268, 64)):
        view.line(
            [(x - 4, y - 2), (x - 1, y - 1), (x, y), (x + 1, y - 1), (x + 4, y - 2)], STONE[1]
        )
    across, down = view.coordinates()
    sea = down >= 104
    view.shade(sea, (down - 104) / 40, (BLUE[4], BLUE[3], TEAL[2]), 0.5)
    glitter = noise(WIDTH, HEIGHT, 50, 150, 3) > 0.45 + abs(across - 212) / 130
    view.fill(sea & glitter, GOLD[3])
    view.fill(oval_mask(view, 30, 104, 14, 10) & ~sea, STONE[4])
    _add_hills(view, 132, 26, GREEN[2:4], 9)
    _add_meadow(view, GREEN[1:4], EARTH[3:])
    for left, ground, roof in ((236, 138, TEAL[:3]), (340, 140, EARTH[1:4]), (284, 148, GOLD[:3])):
        _add_hut(view, left, ground, roof)
    _add_tree(view, 432, 158, GREEN[1:])
    random = np.random.RandomState(22)
    for _ in range(70):
        x, y = random.randint(WIDTH), random.randint(140, 156)
        if tuple(view.pixels[y, x]) in GREEN:
            view.rect(x, y, 2, 2, (WHITE, GOLD[2], PINK[1])[random.randint(3)])
    for post in range(6, 100, 13):
        block(view, post, 134, 3, 16, EARTH[2:5])
    block(view, 0, 139, 102, 2, EARTH[3:])
    return view


def _add_hills(view: Canvas, level: int, height: int, ramp: Ramp, seed: int) -> Mask:
    ridge = noise(WIDTH, 1, 5, 1, seed) + 0.15 * noise(WIDTH, 1, 40, 1, seed)
    land: Mask = view.coordinates()[1] > level - height * (ridge - 0.4)
    view.fill(land, ramp[0]).fill(edge(land, -1, -2) & (view.coordinates()[0] > 0), ramp[1])
    return land


def _add_dome(view: Canvas, middle: int, ground: int, radius: int) -> None:
    shine(view, middle, ground - 20, (3 * radius, 2 * radius), PINK[0])
    x, y = view.coordinates()
    across, up = (x - middle) / radius, (ground - y) / (0.78 * radius)
    shell = (np.hypot(across, up) < 1) & (up >= 0)
    view.shade(shell, 1 - up, (PURPLE[0], PURPLE[1], PINK[0], PINK[1]), 0.6)
    random = np.random.RandomState(1)
    for left in range(middle - radius + 12, middle + radius - 16, 11):
        top = ground - round(random.randint(30, 62) * (1 - ((left - middle) / radius) ** 2))
        view.rect(left, top, 8, ground - top, PURPLE[0]).rect(left + 3, top - 5, 1, 5, PURPLE[0])
        for storey in range(top + 3, ground, 5):
            view.rect(left + random.randint(1, 6), storey, 2, 1, GOLD[2])
    longitude = across / np.sqrt(np.maximum(1 - up**2, 0.01))
    lighten(view, shell & ((np.arcsin(np.clip(longitude, -1, 1)) * 4 % 1 < 0.06) | (y % 16 == 0)))
    view.fill(edge(shell, 0, -1), PINK[2])


def _add_flyover(view: Canvas) -> None:
    for left in (262, 330, 398):
        column(view, left, 102, 12, 150, (INK, *STEEL[:3]))
    deck = polygon_mask(
        view, [(236, 96), (WIDTH, 88), (WIDTH, 99), (250, 106), (243, 102), (246, 99)]
    )
    bevel(view.fill(grown(deck), INK), deck, STEEL[1:])
    weather(view, deck, 8)
    random = np.random.RandomState(5)
    for x in range(250, WIDTH, 5):
        top, length = 96 - (x - 236) // 29, random.randint(3, 26)
        for leaf in range(0, length * (random.rand() < 0.7), 2):
            view.rect(x + leaf // 2 % 2, top + leaf - 1, 2, 2, GREEN[1 + leaf // 2 % 2])


def _add_meadow(view: Canvas, grass: Ramp, path: Ramp) -> None:
    meadow = _add_hills(view, 143, 10, grass[1:], 6)
    x, y = view.coordinates()
    random = np.random.RandomState(2)
    for _ in range(420):
        left, foot = random.randint(WIDTH), random.randint(142, HEIGHT)
        view.rect(left, foot - 3, 1, 3, grass[2 * random.randint(2)]).dot(
            left + 1, foot - 1, grass[0]
        )
    way = meadow & (abs(y - 165 - 4 * np.sin(x / 60)) < 5 + 5 * noise(WIDTH, HEIGHT, 40, 9, 1))
    bevel(view, way, path[::-1])
    weather(view, way, 3)


def _add_tree(view: Canvas, x: int, ground: int, leaves: Ramp) -> None:
    trunk = [
        (-12, 0),
        (-5, -14),
        (-6, -48),
        (-26, -72),
        (0, -58),
        (18, -78),
        (7, -46),
        (7, -12),
        (14, 0),
    ]
    wood = polygon_mask(view, [(x + a, ground + b) for a, b in trunk])
    bevel(view.fill(grown(wood), INK), wood, EARTH[:3])
    random = np.random.RandomState(x)
    blobs = [
        (x + random.randint(-44, 40), ground - 72 - random.randint(40), random.randint(8, 15))
        for _ in range(34)
    ]
    puff(view, sorted(blobs, key=lambda blob: -blob[1]), leaves)


def _add_hut(view: Canvas, left: int, ground: int, thatch: Ramp) -> None:
    x, y = view.coordinates()
    puff(
        view, [(left + 31 + n * n, ground - 46 - 7 * n, 3 + n) for n in range(3)], (STONE[4], WHITE)
    )
    block(view, left + 27, ground - 40, 5, 12, STONE[2:])
    walls = block(view, left, ground - 20, 38, 20, EARTH[3:])
    darken(view, walls & ((y % 4 == 0) | (y < ground - 17)))
    eaves = [
        (left - 5, ground - 20),
        (left + 6, ground - 35),
        (left + 32, ground - 35),
        (left + 43, ground - 20),
    ]
    roof = polygon_mask(view, eaves)
    bevel(view.fill(grown(roof), INK), roof, thatch)
    darken(view, roof & ((y % 4 == 0) | ((x + y // 4 * 3) % 7 == 0)))
    block(view, left + 6, ground - 13, 8, 13, EARTH[:3], 1)
    block(view, left + 22, ground - 14, 9, 7, GOLD[1:])
