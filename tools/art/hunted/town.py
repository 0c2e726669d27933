"""The locales along the main road. Each is named after its locale."""

from math import cos, pi, sin
from random import Random

from tools.art.canvas import Canvas
from tools.art.hunted.fixtures import bulbs, car, pine, sign, street_lamp, wheels, windows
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
    oval,
    relight,
    shape,
    solid,
)
from tools.art.palette import (
    BLUE,
    EARTH,
    GOLD,
    GREEN,
    INK,
    NIGHT,
    PINK,
    PURPLE,
    RED,
    STEEL,
    STONE,
    TEAL,
    WHITE,
)

TARMAC = (INK, NIGHT, *STONE[:2])
DUSK = (INK, NIGHT, *PURPLE[:2])
MAROON = (EARTH[0], *RED[:2], GOLD[0])
FAIRY_LIGHTS = (GOLD[3], PINK[1], TEAL[3], GOLD[1])


def motel() -> Canvas:
    canvas = sky(1, DUSK, (70, 26))
    ridge(canvas, 58, 26, (INK, NIGHT, PURPLE[0]), 1)
    solid(canvas, area(130, 46, 470, 56), EARTH[:5], bricks())
    solid(canvas, shape([(120, 46), (136, 35), (594, 35), (610, 46)]), TEAL[:3], X % 6 == 0)
    for floor in (52, 80):
        for x in range(140, 590, 46):
            solid(canvas, area(x, floor, 12, 22), TEAL[:3])
            canvas.dot(x + 9, floor + 12, GOLD[3]).rect(x + 4, floor + 4, 4, 2, GOLD[2])
            windows(canvas, (x + 18, floor + 3, 18, 10), (17, 10), 0.45)
    canvas.fill(area(126, 65, 478, 9) & (X % 5 == 0), STONE[3]).rect(126, 64, 478, 1, STONE[4])
    solid(canvas, area(126, 73, 478, 4), STONE[1:])
    canvas.rect(296, 26, 2, 10, STEEL[2]).rect(342, 26, 2, 10, STEEL[2])
    sign(canvas, "MOTEL", 320, 6, PINK, "font_large")
    sign(canvas, "VACANCY", 86, 62, TEAL[1:])
    canvas.rect(85, 76, 2, 26, STEEL[2])
    car(canvas, 190, BLUE[:4])
    return ground(canvas, TARMAC, wet=True)


def fairground() -> Canvas:
    canvas = sky(2, DUSK)
    skyline(canvas, 2)
    glow(canvas, 320, 50, 62, 58)
    canvas.fill(oval(320, 50, 45, 45) & ~oval(320, 50, 43, 43), PINK[1])
    canvas.fill(oval(320, 50, 27, 27) & ~oval(320, 50, 26, 26), TEAL[2])
    for spoke in range(12):
        x, y = round(320 + 44 * cos(spoke * pi / 6)), round(50 + 44 * sin(spoke * pi / 6))
        canvas.line([(320, 50), (x, y)], STONE[3])
        solid(canvas, area(x - 4, y, 9, 8), (GOLD, TEAL, BLUE[1:])[spoke % 3])
        canvas.rect(x - 2, y + 2, 5, 2, INK)
    canvas.line([(296, HORIZON), (320, 50), (344, HORIZON)], STONE[4], 3).ellipse(
        320, 50, 4, 4, GOLD[2]
    )
    for x, half, top, ramp in (
        (110, 70, 36, MAROON),
        (225, 32, 62, TEAL),
        (480, 80, 30, PURPLE),
        (610, 36, 58, TEAL),
    ):
        eaves = (top + HORIZON) // 2 + 4
        walls, roof = (
            area(x - half + 6, eaves, 2 * half - 11, HORIZON - eaves),
            shape(
                [
                    (x - half, eaves),
                    (x - half // 3, eaves - 14),
                    (x, top),
                    (x + half // 3, eaves - 14),
                    (x + half, eaves),
                ]
            ),
        )
        for part, stripes in (
            (walls, X // 7 % 2 == 0),
            (roof, (X - x) * 5 // (Y - top + 0.5) % 4 < 2),
        ):
            solid(canvas, part, ramp)
            canvas.shade(part & stripes, 0.6 - (X - x) / (2 * half), STONE[2:], 0.4)
        canvas.shade(arch(x, eaves + 6, 9), (Y - eaves) / 34, GOLD, 0.6)
        canvas.polygon([(x, top), (x, top - 9), (x + 8, top - 6), (x, top - 4)], GOLD[2])
    bulbs(canvas, (110, 36), (278, 40), 16, FAIRY_LIGHTS)
    bulbs(canvas, (362, 40), (480, 30), 14, FAIRY_LIGHTS)
    return ground(canvas, (INK, *EARTH[:3]), wet=True)


def docks() -> Canvas:
    canvas, random = sky(3, (INK, NIGHT, *TEAL[:2]), (560, 24)), Random(3)
    skyline(canvas, 3, 80)
    water(canvas, 80, (NIGHT, *TEAL[:3]))
    for x in (90, 300):
        for leg in (x, x + 46):
            solid(canvas, area(leg, 18, 5, 84), (EARTH[1], *GOLD[:3]))
        canvas.line([(x + 3, 26), (x + 48, 50), (x + 3, 50), (x + 48, 26)], GOLD[0], 2)
        solid(canvas, area(x - 50, 16, 150, 7), (EARTH[1], *GOLD[:3]), (X + Y) % 8 < 2)
        canvas.line([(x - 48, 16), (x + 24, 2), (x + 98, 16)], STEEL[3]).rect(
            x - 24, 23, 1, 20, STEEL[3]
        )
        solid(canvas, area(x - 42, 43, 36, 14), BLUE[:4], X % 3 == 0)
    for x in (-10, 36, 160, 206, 328, 374, 420, 466, 540, 586, 632):
        for level in range(random.randint(1, 3)):
            ramp = random.choice((MAROON, BLUE[:4], GREEN[:4], TEAL, STEEL))
            left, top = x + random.randint(-3, 3), HORIZON - 17 * (level + 1)
            solid(canvas, area(left, top, 44, 17), ramp, X % 3 == 0)
            canvas.rect(left + 4, top + 4, 9, 2, STONE[4])
    return ground(canvas, (INK, *STEEL[:3]), wet=True, paved=True)


def bridge() -> Canvas:
    canvas = sky(4, moon=(400, 24))
    skyline(canvas, 4, 78)
    water(canvas, 78, (NIGHT, *BLUE[:4]))
    cable = 78 - 72 * (abs((X - 40) % 280 - 140) / 140) ** 2
    canvas.fill((cable < Y) & (X % 10 == 0), STONE[2]).fill(abs(Y - cable) < 1.3, GOLD[0])
    canvas.fill((abs(Y - cable + 1) < 1) & (X % 10 == 0), GOLD[3])
    for x in (40, 320, 600):
        tower = area(x - 17, 2, 35, 100) & ~arch(x, 56, 9) & ~arch(x, 14, 8, 46)
        solid(canvas, tower, (*EARTH[:2], RED[1], *GOLD[:2]), bricks())
    canvas.fill((Y > 92) & (X % 4 == 0), STEEL[1]).rect(0, 91, WIDTH, 2, STEEL[3])
    solid(canvas, area(150, 72, 28, 30), STONE[1:])
    windows(canvas, (154, 77, 20, 10), (19, 10), 1)
    sign(canvas, "TOLL", 164, 56, GREEN[2:])
    ground(canvas, TARMAC, wet=True)
    return canvas.fill((Y == 124) & (X % 40 < 20), STONE[3])


def market() -> Canvas:
    canvas, random = sky(5, DUSK), Random(5)
    for x in range(-20, WIDTH, 76):
        top = random.randint(6, 30)
        solid(canvas, area(x, top, 74, HORIZON - top), (INK, NIGHT, *STONE[:2]), bricks(8, 4))
        windows(canvas, (x + 7, top + 6, 62, 50 - top), (7, 7), 0.35, GOLD[:2])
    for number, x in enumerate(range(6, WIDTH, 92)):
        ramp = (MAROON, TEAL, PURPLE, GREEN[:4])[number % 4]
        canvas.shade(area(x + 3, 68, 70, 22), 1 - (Y - 66) / 26, (*EARTH[:3], *GOLD[:2]), 0.7)
        canvas.ellipse(x + 30, 78, 3.5, 4, INK).ellipse(x + 30, 88, 7, 7, INK)
        solid(canvas, area(x, 89, 76, 13), EARTH[:5], X % 9 == 0)
        for pile in range(x + 7, x + 72, 12):
            solid(canvas, oval(pile, 88, 5, 4) & (Y < 90), random.choice((GOLD, GREEN[1:], PINK)))
        awning = shape([(x + 6, 56), (x + 70, 56), (x + 78, 69), (x - 2, 69)]) & (
            (Y < 68) | (X % 8 > 1)
        )
        solid(canvas, awning, ramp)
        relight(canvas, awning & (X // 8 % 2 == 0))
        bulbs(canvas, (x - 8, 36), (x + 84, 36), 9, FAIRY_LIGHTS)
    sign(canvas, "NOODLES", 320, 16, GOLD[1:], "font_large")
    sign(canvas, "KEYS CUT", 130, 20, TEAL[1:])
    sign(canvas, "EELS", 530, 14, PINK)
    return ground(canvas, TARMAC, wet=True, paved=True)


def depot() -> Canvas:
    canvas = sky(6, moon=(40, 22))
    skyline(canvas, 6)
    solid(
        canvas, (20 + abs((X - 80) % 160 - 80) / 5 < Y) & (abs(X - 320) < 240), EARTH[:4], bricks()
    )
    for x in (160, 320, 480):
        canvas.shade(area(x - 68, 44, 136, 58), 1 - (Y - 40) / 50, (INK, NIGHT, *TEAL[:2]), 0.7)
        canvas.rect(x - 20, 45, 40, 1, WHITE)
    for x, ramp in ((100, GREEN[:4]), (268, MAROON), (450, GREEN[:4])):
        solid(canvas, area(x, 52, 104, 46), ramp)
        canvas.rect(x + 1, 71, 102, 3, EARTH[5]).rect(x + 101, 90, 3, 3, GOLD[3])
        for deck in (57, 77):
            for pane in range(x + 5, x + 96, 14):
                windows(canvas, (pane, deck, 11, 10), (11, 10), x == 268)
        wheels(canvas, x + 20, x + 84)
    sign(canvas, "DEPOT", 320, 26, TEAL[1:])
    street_lamp(canvas, 30)
    street_lamp(canvas, 590)
    return ground(canvas, TARMAC, wet=True)


def services() -> Canvas:
    canvas = sky(7, moon=(590, 22))
    ridge(canvas, 56, 30, (INK, NIGHT, BLUE[1]), 7)
    for x in (20, 52, 130, 560, 600, 626):
        pine(canvas, x, HORIZON, 50 + x % 23, (INK, GREEN[0]))
    solid(canvas, area(400, 58, 130, 44), STONE[:4], bricks())
    windows(canvas, (408, 68, 120, 22), (22, 22), 1, TEAL[2:])
    for spread in (30, 8):
        relight(
            canvas, shape([(200, 44), (440, 44), (440 + spread, HORIZON), (200 - spread, HORIZON)])
        )
    for x in (236, 312, 388):
        solid(canvas, area(x + 18, 44, 5, 58), STONE[1:])
        solid(canvas, area(x, 74, 15, 28), MAROON)
        canvas.rect(x + 3, 78, 9, 6, GOLD[3]).line(
            [(x, 82), (x - 5, 88), (x - 4, 97), (x, 93)], INK
        )
    solid(canvas, area(186, 30, 268, 14), (*STONE[2:], WHITE))
    canvas.rect(186, 35, 268, 4, GREEN[2]).fill(
        (Y == 44) & (abs(X - 320) < 120) & (X % 30 < 20), WHITE
    )
    sign(canvas, "FUEL", 320, 8, GREEN[2:], "font_large")
    canvas.rect(89, 40, 3, 62, STEEL[2])
    sign(canvas, "24 HRS", 90, 28, GOLD[1:])
    car(canvas, 160, GOLD)
    return ground(canvas, TARMAC, wet=True)


def hospital() -> Canvas:
    canvas = sky(8, (INK, NIGHT, *TEAL[:2]))
    skyline(canvas, 8)
    for x, top, width in ((110, 36, 150), (380, 30, 170), (256, 8, 128)):
        solid(canvas, area(x, top, width, HORIZON - top), (*STEEL, STONE[4]), Y % 14 == 0)
        windows(canvas, (x + 8, top + 8, width - 12, 68 - top), (7, 7), 0.5, TEAL[2:])
    canvas.ellipse(320, 30, 16, 16, WHITE).ellipse(320, 30, 14, 14, GREEN[1])
    canvas.rect(316, 20, 9, 21, WHITE).rect(310, 26, 21, 9, WHITE)
    canvas.shade(area(296, 78, 48, 24), (Y - 70) / 34, GOLD[1:], 0.5).rect(319, 78, 2, 24, STEEL[1])
    sign(canvas, "CASUALTY", 320, 62, (RED[1], RED[3]))
    solid(canvas, area(170, 72, 46, 26) | area(214, 80, 16, 18), (*STONE[2:], WHITE))
    canvas.rect(171, 87, 58, 3, GREEN[2]).rect(218, 82, 9, 5, BLUE[0]).rect(206, 69, 6, 3, BLUE[4])
    glow(canvas, 209, 70, 16, 12)
    wheels(canvas, 182, 218)
    street_lamp(canvas, 50)
    street_lamp(canvas, 580)
    return ground(canvas, TARMAC, wet=True, paved=True)


TOWN = (motel, fairground, docks, bridge, market, depot, services, hospital)
