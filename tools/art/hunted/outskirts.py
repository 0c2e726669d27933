"""The locales on the edge of town. Each is named after its locale."""

from random import Random

import numpy as np

from tools.art.canvas import Canvas
from tools.art.hunted.centre import PAINTS
from tools.art.hunted.country import DIRT, MASONRY, TURF
from tools.art.hunted.fixtures import bulbs, car, palm, sign, street_lamp, wheels, windows
from tools.art.hunted.landscape import ground, ridge, sky, skyline, water
from tools.art.hunted.panorama import (
    HORIZON,
    WIDTH,
    X,
    Y,
    arch,
    area,
    bricks,
    glow,
    grain,
    oval,
    relight,
    shape,
    solid,
)
from tools.art.hunted.town import DUSK, FAIRY_LIGHTS, MAROON, TARMAC
from tools.art.palette import (
    BLUE,
    EARTH,
    GOLD,
    GREEN,
    INK,
    NIGHT,
    PINK,
    RED,
    STEEL,
    STONE,
    TEAL,
    WHITE,
)

SMOG = (INK, NIGHT, *EARTH[:3])
SEA_MIST = (INK, NIGHT, *TEAL[:2])


def suburb() -> Canvas:
    canvas = sky(31, moon=(250, 18))
    ridge(canvas, 60, 20, (INK, NIGHT, BLUE[1]), 31)
    for number, x in enumerate(range(40, WIDTH, 140)):
        solid(canvas, area(x + 18, 22, 9, 22), EARTH[:4], bricks(6, 3))
        solid(canvas, area(x - 44, 52, 88, 50), (EARTH[1:], STONE)[number % 2], bricks())
        solid(canvas, shape([(x - 52, 53), (x, 22), (x + 52, 53)]), MAROON, Y % 4 == 0)
        windows(canvas, (x - 35, 58, 72, 10), (14, 10), 0.6)
        windows(canvas, (x - 35, 77, 26, 12), (26, 12), 1)
        solid(canvas, arch(x + 22, 76, 7), PAINTS[number])
        solid(canvas, oval(x - 58, 86, 20, 18), (INK, *GREEN[:3]), grain(200, 44, number))
    gates = (X - 52) % 140 < 20
    canvas.fill((Y > 91) & ~gates & ((X % 5 < 2) | (Y == 95)), STONE[4])
    street_lamp(canvas, 384)
    car(canvas, 500, BLUE[:4])
    return ground(canvas, TARMAC, paved=True)


def cemetery() -> Canvas:
    canvas, random = sky(32, SEA_MIST, (400, 26)), Random(32)
    ridge(canvas, 66, 24, (INK, NIGHT, TEAL[1]), 32)
    canvas.fill((Y > 74) & ((X % 6 == 0) | (Y == 78)), INK)
    solid(canvas, area(284, 52, 72, 50), MASONRY, bricks(14, 7))
    solid(canvas, shape([(276, 53), (320, 30), (364, 53)]) | area(318, 14, 4, 18), STONE[1:])
    canvas.rect(313, 19, 14, 3, STONE[4])
    glow(canvas, 320, 86, 34, 26)
    canvas.shade(arch(320, 64, 12), (Y - 60) / 44, (INK, *GREEN[:4]), 0.6)
    for x in (*range(16, 270, 34), *range(384, WIDTH, 34)):
        top = random.randint(72, 86)
        cross = area(x - 2, top - 6, 5, HORIZON - top + 6) | area(x - 8, top, 17, 4)
        solid(canvas, random.choice((cross, arch(x, top, 8), arch(x, top, 6))), STONE)
    for x, lean in ((130, 1), (540, -1)):
        canvas.line([(x, HORIZON), (x + 4 * lean, 60), (x - 6 * lean, 24)], INK, 6)
        for y, reach in ((66, 40), (52, -36), (42, 30), (32, -22)):
            canvas.line([(x, y), (x + reach // 2, y - 6), (x + reach, y - 22)], INK, 2)
    relight(canvas, (Y > 88) & (grain(12, 30, 32) > 0.55) & ((X + Y) % 2 == 0))
    return ground(canvas, TURF)


def scrapyard() -> Canvas:
    canvas, random = sky(33, SMOG, (560, 22)), Random(33)
    ridge(canvas, 52, 36, (INK, *EARTH[:2]), 33)
    for left, wide in ((10, 4), (430, 4)):
        for tier in range(wide):
            for place in range(wide - tier):
                x = left + 24 * tier + 48 * place + random.randint(-4, 4)
                car(canvas, x, random.choice((*PAINTS, EARTH[:4], STEEL)), HORIZON - 16 * tier)
    jib = shape([(232, 82), (242, 86), (336, 8), (330, 3)])
    canvas.fill(jib, GOLD[1]).fill(jib & ((X + Y // 2) % 7 < 3) & (Y % 5 > 1), INK)
    solid(canvas, area(212, 70, 44, 24), GOLD)
    windows(canvas, (238, 74, 13, 10), (13, 10), 1, TEAL[2:])
    solid(canvas, area(206, 93, 58, 9), STEEL, X % 6 == 0)
    canvas.rect(333, 8, 1, 28, STONE[4])
    glow(canvas, 334, 44, 38, 20)
    solid(canvas, oval(334, 43, 18, 8) & (Y < 43), (*STEEL, WHITE))
    car(canvas, 309, MAROON, 62)
    sign(canvas, "WE BUY ANY METAL", 350, 84, GOLD[1:])
    return ground(canvas, DIRT, wet=True)


def pier() -> Canvas:
    canvas = sky(34, DUSK, (80, 24))
    water(canvas, 62, (NIGHT, *BLUE[:4]))
    legs = (X % 28 < 3) | ((X + Y * 2) % 28 == 0) | ((X - Y * 2) % 28 == 0)
    canvas.fill(area(120, 72, 520, 20) & legs, INK)
    solid(canvas, area(112, 68, 528, 5), EARTH[1:])
    glow(canvas, 320, 44, 100, 40)
    for x, top, half in ((320, 10, 30), (258, 28, 15), (382, 28, 15)):
        solid(canvas, arch(x, top, half, 46), TEAL, (X - x) % 8 == 0)
        canvas.rect(x, top - 8, 1, 8, GOLD[3]).rect(x + 1, top - 8, 6, 3, RED[2])
    solid(canvas, area(236, 44, 168, 24), (*STONE[2:], WHITE))
    for x in range(248, 400, 18):
        canvas.shade(arch(x, 51, 5, 68), (Y - 46) / 24, GOLD, 0.5)
    sign(canvas, "PALACE", 320, 28, PINK)
    solid(canvas, shape([(520, 68), (530, 20), (538, 12), (546, 20), (556, 68)]), RED)
    canvas.fill(
        shape([(520, 68), (530, 20), (546, 20), (556, 68)]) & ((Y + X // 2) % 14 < 5), WHITE
    )
    bulbs(canvas, (116, 52), (240, 44), 8, FAIRY_LIGHTS)
    bulbs(canvas, (402, 44), (528, 34), 10, FAIRY_LIGHTS)
    canvas.fill((Y > 90) & ((X % 20 < 2) | (Y == 91) | (Y == 96)), TEAL[2])
    return ground(canvas, (INK, *EARTH[:4]), paved=True)


def power_station() -> Canvas:
    canvas = sky(35, SMOG)
    for x in (230, 320, 410):
        steam = oval(x + 16, 12, 44, 20) & (grain(30, 14, x) > 0.35)
        canvas.shade(steam, grain(50, 20, x), STONE[:4], 0.6)
        tower = (Y > 24) & (abs(X - x) < 22 + ((Y - 44) / 13) ** 2)
        solid(canvas, tower, MASONRY, X % 7 == 0)
        canvas.rect(x - 22, 27, 2, 2, RED[3]).rect(x + 20, 27, 2, 2, RED[3])
    solid(canvas, area(200, 78, 240, 24), MAROON, bricks())
    windows(canvas, (208, 83, 230, 14), (6, 14), 0.9, TEAL[2:])
    for x in (80, 560):
        legs = [(x - 18, HORIZON), (x, 14), (x + 18, HORIZON)]
        canvas.fill(shape(legs) & (((X + Y) % 8 == 0) | ((X - Y) % 8 == 0)), STEEL[2])
        canvas.line(legs, STEEL[3])
        for y in (30, 44):
            canvas.rect(x - 22, y, 45, 2, STEEL[3])
            canvas.fill((abs(X - x) < 130) & (y + 2 + (abs(X - x) * 3) ** 0.6 // 1 == Y), STONE[2])
    glow(canvas, 490, 78, 30, 24)
    canvas.line([(472, 84), (480, 70), (486, 82), (494, 66), (499, 80), (508, 84)], BLUE[4], 2)
    for x in (468, 506):
        solid(canvas, area(x, 84, 7, 18), EARTH[2:], Y % 3 == 0)
    return ground(canvas, TARMAC, wet=True)


def sidings() -> Canvas:
    canvas = sky(36, moon=(590, 20))
    skyline(canvas, 36)
    canvas.fill(area(180, 22, 280, 9) & ((Y % 8 == 6) | ((X + Y) % 8 == 0)), STEEL[3])
    canvas.rect(180, 22, 3, 80, STEEL[2]).rect(457, 22, 3, 80, STEEL[2])
    for x, colour in ((260, RED[2]), (320, GREEN[3]), (380, RED[2])):
        glow(canvas, x, 16, 14, 12)
        canvas.rect(x - 5, 8, 11, 18, INK).ellipse(x, 15, 3, 3, colour)
    for number, x in enumerate(range(-30, WIDTH, 100)):
        if number % 3:
            solid(canvas, area(x, 60, 92, 32), PAINTS[number % len(PAINTS)], X % 6 == 0)
            canvas.line([(x + 34, 62), (x + 58, 90), (x + 58, 62), (x + 34, 90), (x + 34, 62)], INK)
        else:
            tank = area(x + 12, 62, 68, 29) | oval(x + 12, 76, 12, 14) | oval(x + 80, 76, 12, 14)
            solid(canvas, tank | area(x + 38, 57, 16, 6), (*STONE[1:], WHITE))
            sign(canvas, "ACID", x + 46, 70, GREEN[2:])
        canvas.rect(x - 8, 92, 100, 3, STEEL[1])
        wheels(canvas, x + 12, x + 24, x + 68, x + 80)
    ground(canvas, (INK, NIGHT, *STONE[:2]))
    return canvas.fill((Y > HORIZON) & (Y < HORIZON + 4) & (X % 12 < 6), EARTH[2])


def canal() -> Canvas:
    canvas = sky(37, SEA_MIST, (330, 20))
    for x, top, width in ((0, 16, 130), (134, 34, 90), (440, 26, 100), (544, 10, 96)):
        solid(canvas, area(x, top, width, 70), (INK, *EARTH[:4]), bricks())
        windows(canvas, (x + 9, top + 7, width - 12, 60 - top), (7, 8), 0.3)
    water(canvas, 76, (NIGHT, *TEAL))
    span = area(210, 0, 244, 80) & (44 + ((X - 332) / 30) ** 2 < Y) & ~oval(332, 84, 70, 28)
    solid(canvas, span, MASONRY, bricks())
    solid(canvas, area(256, 74, 116, 16), GREEN[:4])
    solid(canvas, shape([(232, 86), (396, 86), (388, 98), (244, 98)]), (INK, *RED[:3]))
    canvas.rect(254, 72, 120, 3, RED[2]).rect(276, 62, 4, 10, GOLD[1])
    for x in range(270, 366, 22):
        canvas.ellipse(x, 81, 4, 4, GOLD[0]).ellipse(x, 81, 2.6, 2.6, GOLD[3])
    for x, way in ((150, -1), (490, 1)):
        solid(canvas, area(x - 12, 72, 24, 30), (INK, *EARTH[:3]), X % 5 == 0)
        canvas.line([(x, 72), (x + 60 * way, 66)], INK, 5)
        canvas.line([(x + 44 * way, 68), (x + 60 * way, 66)], WHITE, 5)
    return ground(canvas, (INK, *STONE[:3]), wet=True, paved=True)


def glasshouse() -> Canvas:
    canvas = sky(38, moon=(570, 26))
    ridge(canvas, 70, 18, (INK, NIGHT, GREEN[0]), 38)
    glass = arch(320, 6, 74) | oval(320, HORIZON, 230, 56)
    canvas.shade(glass, 0.9 - np.hypot((X - 320) / 330, (Y - 90) / 130), (*TEAL[:3], GREEN[4]), 0.7)
    for x in (150, 196, 240, 290, 326, 356, 410, 452, 496):
        palm(canvas, x, 76 - abs(x - 320) // 4 - x % 13)
    leaves = glass & (86 + 12 * grain(60, 1, 38) < Y)
    canvas.shade(leaves, grain(200, 50, 3), GREEN[:3])
    canvas.fill(leaves & (grain(WIDTH // 2, 66, 8) > 0.88), PINK[1])
    inner = arch(320, 8, 72) | oval(320, HORIZON, 228, 54)
    canvas.fill(glass & (~inner | (X % 20 == 0) | (Y % 22 == 2)), STONE[4])
    solid(canvas, area(312, 0, 17, 7), STONE[2:])
    return ground(canvas, TURF)


OUTSKIRTS = (suburb, cemetery, scrapyard, pier, power_station, sidings, canal, glasshouse)
