"""The two banks: their quays, and where each building stands."""

import random
from collections.abc import Iterator
from typing import NamedTuple

from tools.art.bridge import landmarks
from tools.art.bridge.buildings import LOW_STYLES, TALL_STYLES, building
from tools.art.bridge.grids import drawn
from tools.art.bridge.layout import SIDE_WIDTH
from tools.art.canvas import Canvas
from tools.art.palette import EARTH, GOLD, INK, NIGHT, STONE
from tools.art.placing import paste_standing, paste_wrapped
from tools.art.screen import SCREEN_WIDTH
from tools.art.shapes import oval_mask
from tools.art.tones import lighten

HEIGHT = 360
QUAY_WALL = 7
PROMENADE = 10
LAMP_PITCH = 20
TOWER_PITCH, HOUSE_PITCH = 36, 30
TOWER_FILES = (84, 52, 74, 42, 86, 60, 80, 48, 70, 54)
"""Each tower's distance from the side of the screen, staggered so that they overlap."""
DOWNTOWN = 100
"""How far in from the side of the screen the towers stand."""
WHEEL_FOOT = (122, 104)
CLOCK_FOOT = (514, 205)


class Quay(NamedTuple):
    top: int
    bottom: int
    reach: int
    """How far it juts out from the side of the screen."""
    has_houses: bool = True


class Standing(NamedTuple):
    picture: Canvas
    x: int
    ground: int


LEFT_BANK = (
    Quay(0, 60, 132),
    Quay(60, 120, 152, False),
    Quay(120, 210, 108),
    Quay(210, 270, 134),
    Quay(270, 360, 110),
)
RIGHT_BANK = (
    Quay(0, 60, 150),
    Quay(60, 150, 130),
    Quay(150, 210, 152, False),
    Quay(210, 300, 130),
    Quay(300, 360, 136),
)

_LAMP = """
    .o.
    oYo
    .o.
    .n.
    .n.
    .n.
"""
_TREE = """
    ..hhg..
    .hGhhg.
    hhhhggn
    hghgggn
    .gggnn.
    ..nan..
"""
_TENT = """
    ......z......
    .....zSs.....
    ...4SS4s3s...
    .S44S44ss33s.
    SS4SS44ss33ss
    .n.n.n.n.n.n.
    .sefOfeOeOos.
    .scccccbbbbs.
"""


def banks() -> Canvas:
    canvas = Canvas(SCREEN_WIDTH, HEIGHT).paste(_bank(LEFT_BANK), 0, 0)
    return canvas.paste(_bank(RIGHT_BANK).mirrored(), SCREEN_WIDTH - SIDE_WIDTH, 0)


def skyline() -> list[Standing]:
    """Everything that stands on the banks, from back to front."""
    wheel_x, wheel_y = WHEEL_FOOT
    clock_x, clock_y = CLOCK_FOOT
    city = [
        *_blocks(LEFT_BANK, seed=3),
        *(lot._replace(x=SCREEN_WIDTH - lot.x) for lot in _blocks(RIGHT_BANK, seed=8)),
        *(Standing(drawn(_TENT), wheel_x + along, wheel_y + 13) for along in (-16, 0, 16)),
        *(
            Standing(drawn(_TREE), clock_x + x, clock_y - y)
            for x in (-15, 14, 21)
            for y in (24, 34, 44)
        ),
        Standing(landmarks.clock_tower(), *CLOCK_FOOT),
    ]
    return sorted(city, key=lambda lot: lot.ground)


def _bank(quays: tuple[Quay, ...]) -> Canvas:
    canvas = Canvas(SIDE_WIDTH, HEIGHT)
    for quay in quays:
        paste_wrapped(canvas, _quay_wall(quay.reach), 0, quay.bottom)
    x, y = canvas.coordinates()
    paving = (y % 4 == 0) & ((x + y) % 8 < 6)
    for top, bottom, reach, _ in quays:
        land = (x < reach) & (y >= top) & (y < bottom)
        canvas.fill(land, STONE[0]).fill(land & paving, NIGHT)
        canvas.rect(0, top, reach, 1, STONE[1]).rect(reach - 2, top, 1, bottom - top, STONE[2])
        canvas.rect(reach - 1, top, 1, bottom - top, INK)
        for foot in range(top + 12, bottom, LAMP_PITCH):
            lighten(canvas, land & oval_mask(canvas, reach - 6, foot, 9, 5.4))
            canvas.ellipse(reach - 6, foot, 3.4, 2.2, EARTH[2])
            paste_standing(canvas, drawn(_LAMP), reach - 6, foot + 1)
            paste_wrapped(canvas, _lamp_streak(foot), reach + 1, foot)
    return canvas


def _quay_wall(width: int) -> Canvas:
    wall = Canvas(width, QUAY_WALL, STONE[1]).rect(0, 0, width, 1, STONE[3])
    for x in range(width - 8, 0, -10):
        wall.rect(x, 3, 5, 4, INK).rect(x + 1, 2, 3, 1, INK)
    return wall.rect(0, QUAY_WALL - 1, width, 1, INK)


def _lamp_streak(seed: int) -> Canvas:
    chance = random.Random(seed)
    canvas = Canvas(10, 10)
    for number, colour in enumerate((GOLD[1], GOLD[0], EARTH[2], EARTH[1], EARTH[1])):
        canvas.rect(chance.randint(0, 2), 2 * number, chance.randint(2, 5), 1, colour)
    return canvas


def _blocks(quays: tuple[Quay, ...], seed: int) -> Iterator[Standing]:
    """Towers inland, then houses down to the water."""
    chance = random.Random(seed)
    for number, x in enumerate(TOWER_FILES):
        ground = HEIGHT - 4 - (number * TOWER_PITCH + 6 * seed) % HEIGHT
        height = chance.randint(78, 98) - (x - 44) // 2
        infill = building(28, chance.randint(30, 42), chance.choice(LOW_STYLES), chance)
        yield Standing(infill, 88 if x < 64 else 50, ground - 12)
        style = TALL_STYLES[(number + seed) % len(TALL_STYLES)]
        yield Standing(building(chance.randint(30, 36), height, style, chance), x, ground)
        inland = building(34, chance.randint(74, 98), chance.choice(TALL_STYLES), chance)
        yield Standing(inland, 4 + number % 2 * 22, ground - 6)
    for quay in quays:
        room = quay.reach - PROMENADE - DOWNTOWN
        count = room // 20 if quay.has_houses else 0
        for ground in range(quay.bottom - 3, quay.top, -HOUSE_PITCH):
            for number in range(count):
                width = room // count
                house = building(width, chance.randint(24, 36), chance.choice(LOW_STYLES), chance)
                yield Standing(house, DOWNTOWN + number * width + width // 2, ground)
