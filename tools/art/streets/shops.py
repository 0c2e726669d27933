"""The ground floors: eight businesses that are open all night."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from tools.art.canvas import Canvas
from tools.art.masks import edge
from tools.art.palette import INK, NIGHT, WHITE, Ramp
from tools.art.patterns import chequer
from tools.art.placing import inked, paste_centred, paste_standing
from tools.art.shading import panel
from tools.art.shapes import box_mask
from tools.art.streets.colours import (
    COLD_NEON,
    HOT_NEON,
    IRON,
    LAMPLIGHT,
    LEAVES,
    MASONRY,
    PAINTS,
    SCREEN_LIGHT,
    TIMBER,
    drawn,
)
from tools.art.streets.lighting import neon, words

WIDTH, HEIGHT = 96, 46
GLASS_LEFT, GLASS_TOP, GLASS_WIDTH, GLASS_HEIGHT = GLASS = 6, 18, 62, 21
DRUMS = [(GLASS_LEFT + 8 + 15 * number, 33) for number in range(4)]
"""The middles of the washing machines' doors."""
SCREENS = [(GLASS_LEFT + 9 + 15 * column, 23 + 10 * row) for column in range(4) for row in range(2)]

_CUSTOMER = """
    ...###...
    ..#####..
    .#######.
    ...###...
    ...###...
    ..#####..
    .#######.
    .########
    .#####..#
    .#####...
"""
_COOK = """
    ..www..
    .wwwww.
    ..444..
    ..fee..
    ..eed..
    .ww444.
    ww44443
    w444433
"""
_LANTERN = """
    ...#...
    ..###..
    .XXxxx.
    XYYXxxr
    XYYXxxr
    XXXXxxr
    .xxxrr.
    ..###..
    ...O...
"""
_TRUMPETER = """
    ..###.......O
    .#####.....OY
    ..###.OOOOOYY
    ..#####O.O.OY
    .#####.#....O
    .#######.....
    .####........
    .####........
    .####........
    .#..#........
    .#..#........
    ##..##.......
"""


class Shop(NamedTuple):
    draw: Callable[[], Canvas]
    light: Ramp
    """What it throws on the pavement."""


def _front(name: str, paint: Ramp, sign: Ramp, inside: Ramp) -> Canvas:
    """A fascia with the name in neon, over a lit window and a door."""
    shop = Canvas(WIDTH, HEIGHT)
    x, y = shop.coordinates()
    panel(shop, box_mask(shop, 0, 12, WIDTH, HEIGHT - 11), paint[:3])
    for left, width, height in ((GLASS_LEFT, GLASS_WIDTH, GLASS_HEIGHT), (75, 14, 20)):
        shop.rect(left - 1, GLASS_TOP - 1, width + 2, height + 2, INK)
        glass = box_mask(shop, left, GLASS_TOP, width, height)
        shop.shade(glass, 0.95 - (y - GLASS_TOP) / 26 - np.abs(x - 36) / 150, inside[2:], 0.7)
    shop.rect(74, 38, 16, 8, INK).rect(75, 39, 14, 7, paint[1]).rect(76, 30, 12, 1, INK)
    for left in range(GLASS_LEFT, GLASS_LEFT + GLASS_WIDTH, 16):
        shop.rect(left, 41, 14, 3, paint[0]).rect(left, 44, 14, 1, paint[2])
    panel(shop, box_mask(shop, 0, 0, WIDTH, 16), paint[1:]).rect(3, 2, WIDTH - 6, 12, INK)
    return paste_centred(shop, neon(words(name, WHITE, bold=True), sign), WIDTH // 2, 7)


def _awning(shop: Canvas, paint: Ramp) -> Canvas:
    x, y = shop.coordinates()
    scallop = np.abs(x % 6 - 2.5) < 2
    cloth = (y >= 15) & (y < 21 + scallop) & (x > 17 - y) & (x < 55 + y)
    pale = x // 6 % 2 == 0
    shop.fill(cloth, paint[2]).fill(cloth & pale, MASONRY[4])
    shop.fill(cloth & (y > 18), paint[1]).fill(cloth & pale & (y > 18), MASONRY[3])
    return shop.fill(edge(cloth, 0, 1), INK)


def _diner() -> Canvas:
    shop = _front("DINER", PAINTS["teal"], HOT_NEON, LAMPLIGHT)
    paste_standing(shop, drawn(_COOK), 46, 32)
    shop.rect(GLASS_LEFT, 32, GLASS_WIDTH, 7, PAINTS["red"][1])
    shop.rect(GLASS_LEFT, 32, GLASS_WIDTH, 1, WHITE).rect(58, 25, 6, 7, MASONRY[3])
    for x in (15, 31):
        paste_standing(shop, drawn(_CUSTOMER), x, 38).rect(x - 3, 38, 7, 1, MASONRY[4])
        shop.rect(x + 6, 30, 2, 2, WHITE)
    for x in (14, 36, 58):
        shop.rect(x, 18, 1, 2, INK).rect(x - 2, 20, 5, 2, PAINTS["teal"][1])
    chequer(shop, box_mask(shop, 1, 42, 72, 4), 2, 2)
    return shop


def _laundry() -> Canvas:
    shop = _front("LAUNDRY", PAINTS["blue"], COLD_NEON, COLD_NEON)
    for x, y in DRUMS:
        panel(shop, box_mask(shop, x - 7, y - 9, 15, 16), (*MASONRY[3:], WHITE))
        shop.rect(x - 4, y - 7, 4, 1, MASONRY[1]).dot(x + 4, y - 7, HOT_NEON[3])
        shop.ellipse(x, y, 4.6, 4.6, INK).ellipse(x, y, 3.6, 3.6, SCREEN_LIGHT[2])
    return shop


def _televisions() -> Canvas:
    shop = _front("TV HIRE", PAINTS["cream"], SCREEN_LIGHT, SCREEN_LIGHT)
    shop.rect(*GLASS, NIGHT)
    for x, y in SCREENS:
        panel(shop, box_mask(shop, x - 7, y - 5, 15, 11, 1), TIMBER[1:4])
        shop.rect(x - 5, y - 3, 9, 7, SCREEN_LIGHT[3]).dot(x + 5, y - 2, TIMBER[5])
    return shop


def _noodles() -> Canvas:
    shop = _front("NOODLES", PAINTS["red"], LAMPLIGHT, LAMPLIGHT)
    paste_standing(shop, drawn(_COOK), 25, 34)
    shop.rect(GLASS_LEFT, 34, GLASS_WIDTH, 5, TIMBER[1]).rect(4, 34, 66, 1, TIMBER[4])
    shop.rect(32, 29, 9, 5, IRON[3]).rect(31, 29, 11, 1, MASONRY[4])
    for x in (12, 48, 59):
        shop.rect(x - 2, 32, 5, 1, WHITE).rect(x - 1, 33, 3, 1, MASONRY[3])
    paste_standing(shop, drawn(_CUSTOMER), 54, 41).rect(51, 41, 7, 5, INK)
    for x in range(GLASS_LEFT, 66, 9):
        shop.rect(x, 17, 8, 6, PAINTS["blue"][0]).rect(x + 3, 19, 2, 2, MASONRY[4])
    for x in (4, 71, 91):
        paste_standing(shop, inked(drawn(_LANTERN)), x, 28)
    return shop


def _grocer() -> Canvas:
    shop = _front("GROCER", PAINTS["green"], LAMPLIGHT, LAMPLIGHT)
    fruits = (LEAVES[1:], LAMPLIGHT[3:], PAINTS["red"][1:], HOT_NEON[2:5], PAINTS["cream"][1:])
    for tier, top in enumerate((27, 36)):
        for number, left in enumerate(range(GLASS_LEFT - tier, 64, 16)):
            dark, ripe, shine = fruits[(number + 3 * tier) % len(fruits)]
            shop.rect(left, top + 1, 16, 9, INK)
            for x, y in ((3, 0), (6, -1), (9, 0), (1, 2), (4, 2), (8, 2), (11, 2)):
                shop.rect(left + x, top + y, 3, 3, dark).rect(left + x, top + y, 2, 2, ripe)
                shop.dot(left + x, top + y, shine)
            shop.rect(left + 1, top + 5, 14, 4, TIMBER[2]).rect(left + 1, top + 5, 14, 1, TIMBER[4])
            shop.rect(left + 6, top + 6, 4, 2, MASONRY[4])
    return _awning(shop, PAINTS["green"])


def _club() -> Canvas:
    shop = _front("BLUE CAT", (INK, *IRON[:3]), SCREEN_LIGHT, HOT_NEON)
    x, y = shop.coordinates()
    stage = box_mask(shop, *GLASS)
    shop.fill(stage & (np.abs(x - 32) < (y - 10) / 2), HOT_NEON[5])
    curtains = stage & (np.abs(x - 37) > 13 + np.minimum(y - GLASS_TOP, 14))
    shop.fill(curtains, HOT_NEON[1]).fill(curtains & (x % 3 == 0), HOT_NEON[0])
    paste_standing(shop, drawn(_TRUMPETER), 35, 39)
    shop.ellipse(52, 35, 3.5, 4, INK).ellipse(52, 30, 2.5, 2.5, INK).rect(52, 22, 1, 8, INK)
    return paste_standing(shop, drawn(_CUSTOMER), 82, 38)


def _cinema() -> Canvas:
    shop = _front("RIALTO", PAINTS["red"], HOT_NEON, LAMPLIGHT)
    shop.rect(4, 28, 66, 18, PAINTS["red"][0])
    for left, light in ((7, SCREEN_LIGHT), (53, COLD_NEON)):
        shop.rect(left, 29, 13, 15, LAMPLIGHT[4]).rect(left + 1, 30, 11, 13, light[3])
        paste_standing(shop, drawn(_CUSTOMER), left + 6, 43).dot(left + 7, 36, PAINTS["red"][3])
    for left in (25, 37):
        shop.rect(left, 28, 11, 18, INK).rect(left + 1, 29, 9, 17, LAMPLIGHT[3])
        shop.ellipse(left + 5, 34, 2.5, 2.5, LAMPLIGHT[5]).rect(left + 1, 40, 9, 1, LAMPLIGHT[5])
    shop.rect(0, 15, WIDTH, 14, INK).rect(1, 16, WIDTH - 2, 12, TIMBER[4])
    shop.rect(3, 17, WIDTH - 6, 9, TIMBER[5])
    return paste_centred(shop, words("IT NEVER STOPS", TIMBER[0]), WIDTH // 2, 21)


def _motel() -> Canvas:
    shop = _front("STARLITE", PAINTS["teal"], HOT_NEON, HOT_NEON)
    shop.rect(GLASS_LEFT - 1, GLASS_TOP - 1, 66, 29, PAINTS["cream"][0])
    shop.rect(GLASS_LEFT - 1, GLASS_TOP - 1, 66, 3, TIMBER[1])
    for number, left in enumerate((8, 29, 50)):
        panel(shop, box_mask(shop, left, 23, 13, 24), PAINTS["teal"][1:])
        shop.rect(left + 5, 27, 3, 2, TIMBER[5]).dot(left + 10, 36, LAMPLIGHT[5])
        shop.rect(left + 15, 23, 3, 4, LAMPLIGHT[5]).rect(left + 15, 22, 3, 1, INK)
        if number == 1:
            # It has tried this door already.
            shop.rect(left + 1, 24, 11, 22, INK)
            shop.polygon([(left + 1, 26), (left + 6, 30), (left + 1, 45)], PAINTS["teal"][2])
    return shop


SHOPS = {
    "diner": Shop(_diner, LAMPLIGHT),
    "laundry": Shop(_laundry, COLD_NEON),
    "televisions": Shop(_televisions, SCREEN_LIGHT),
    "noodles": Shop(_noodles, LAMPLIGHT),
    "grocer": Shop(_grocer, LAMPLIGHT),
    "club": Shop(_club, HOT_NEON),
    "cinema": Shop(_cinema, LAMPLIGHT),
    "motel": Shop(_motel, HOT_NEON),
}


def shutter(width: int, tag: str, paint: Ramp) -> Canvas:
    """A ground floor that has closed, and been written on."""
    front = Canvas(width, 34, INK)
    _, y = front.coordinates()
    slats = box_mask(front, 5, 7, width - 10, 27)
    front.rect(1, 0, width - 2, 34, MASONRY[0]).rect(1, 0, width - 2, 1, MASONRY[2])
    front.rect(4, 4, width - 8, 30, INK).fill(slats, IRON[2]).fill(slats & (y % 3 == 0), IRON[1])
    front.rect(5, 4, width - 10, 3, IRON[3])
    return paste_centred(front, inked(words(tag, paint[3], bold=True)), width // 2, 21)
