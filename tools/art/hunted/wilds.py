"""The locales furthest from town. Each is named after its locale."""

import numpy as np

from tools.art.canvas import Canvas
from tools.art.hunted.country import DIRT, MASONRY, TURF
from tools.art.hunted.fixtures import pine, street_lamp, windows
from tools.art.hunted.landscape import ground, ridge, sky, water
from tools.art.hunted.panorama import (
    HEIGHT,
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
    rock,
    shape,
    solid,
)
from tools.art.hunted.town import DUSK, MAROON, TARMAC
from tools.art.palette import (
    BLUE,
    EARTH,
    GOLD,
    GREEN,
    INK,
    NIGHT,
    PURPLE,
    RED,
    STEEL,
    STONE,
    TEAL,
    WHITE,
)


def dunes() -> Canvas:
    canvas = sky(41, DUSK, (330, 28))
    water(canvas, 58, (NIGHT, *PURPLE))
    for step, ramp in enumerate((EARTH[:3], EARTH[:4], EARTH[1:5])):
        swell = X / (70 - 9 * step) + 2.2 * step + 3
        crest = 62 + 13 * step + 11 * np.sin(swell)
        light = 0.6 - 0.35 * np.cos(swell) - (Y - crest) / 60
        canvas.shade(crest < Y, light, ramp, 0.6)
        canvas.fill((crest < Y) & (crest + 1 >= Y), EARTH[3 + step])
    for x, ramp in ((250, TEAL), (284, MAROON), (372, BLUE[1:])):
        solid(canvas, area(x, 80, 26, 22), ramp, X % 6 < 3)
        canvas.polygon([(x - 3, 80), (x + 13, 69), (x + 29, 80)], STONE[4])
        canvas.rect(x + 9, 86, 8, 16, INK)
    for x in (30, 84, 170, 214, 450, 520, 548, 610):
        for lean in range(-8, 9, 4):
            canvas.line([(x, HORIZON), (x + lean, HORIZON - 18 + abs(lean))], GREEN[1])
    return ground(canvas, EARTH[:5])


def maze() -> Canvas:
    canvas = sky(42, moon=(110, 22))
    solid(canvas, area(250, 24, 140, 36), MASONRY, bricks())
    solid(canvas, shape([(244, 25), (258, 12), (382, 12), (396, 25)]), STEEL, Y % 3 == 0)
    windows(canvas, (258, 29, 130, 20), (6, 6), 0.6)
    for row, (top, height) in enumerate(((48, 12), (57, 16), (70, 32))):
        gaps = (X + 97 * row + 100) % (150 + 70 * row) < 12 + 6 * row
        ramp = (INK, NIGHT, *GREEN)[row : row + 4]
        canvas.rect(0, top + 4, WIDTH, HORIZON - top, INK)
        solid(canvas, area(0, top, WIDTH, height) & ~gaps, ramp, grain(260, 60, row))
    solid(canvas, arch(320, 52, 30), GREEN[:4], grain(260, 60, 4))
    canvas.shade(arch(320, 64, 17), (Y - 60) / 50, (INK, NIGHT, *TEAL[:3]), 0.6)
    for x in (276, 364):
        glow(canvas, x, 76, 20, 18)
        canvas.rect(x, 80, 2, 22, INK).rect(x - 2, 72, 6, 8, GOLD[3])
    for x in (190, 450):
        solid(canvas, oval(x, 62, 11, 10) | oval(x, 47, 7, 7), GREEN[:4], grain(260, 60, 5))
    return ground(canvas, DIRT)


def farm() -> Canvas:
    canvas = sky(43, moon=(440, 24))
    ridge(canvas, 66, 22, (INK, NIGHT, *GREEN[:2]), 43)
    solid(
        canvas, shape([(298, HORIZON), (308, 40), (332, 40), (342, HORIZON)]), STONE[1:], bricks()
    )
    solid(canvas, arch(320, 27, 14, 43), MAROON)
    canvas.fill(arch(320, 84, 6), INK)
    windows(canvas, (317, 62, 7, 8), (7, 8), 1)
    for across, down in ((30, 26), (-26, 30), (-30, -26), (26, -30)):
        hub, tip = (320, 38), (320 + across, 38 + down)
        edge = tip[0] - down // 3, tip[1] + across // 3
        sail = shape([hub, tip, edge, (320 - down // 4 + across // 4, 38 + (across + down) // 4)])
        canvas.fill(sail, EARTH[5]).fill(sail & ((X + Y) % 5 == 0), EARTH[3])
        canvas.line([hub, tip], EARTH[1], 2)
    barn = [(110, HORIZON), (110, 68), (126, 50), (160, 40), (194, 50), (210, 68), (210, HORIZON)]
    solid(canvas, shape(barn), RED, X % 6 == 0)
    canvas.line([(144, 101), (144, 72), (176, 101), (176, 72), (144, 72)], WHITE)
    canvas.line([(144, 101), (176, 72)], WHITE)
    solid(canvas, arch(228, 34, 14), (*STEEL, STONE[4]), Y % 8 == 0)
    for x in (420, 470, 560):
        solid(canvas, arch(x, 74 + x % 9, 18), (EARTH[2], *GOLD), grain(300, 20, x))
    canvas.fill((Y > 88) & (abs(X - 250) > 150) & ((X % 22 < 2) | (Y % 6 == 2)), EARTH[2])
    return ground(canvas, DIRT, wet=True)


def dam() -> Canvas:
    canvas = sky(44, moon=(320, 14))
    ridge(canvas, 22, 26, (INK, NIGHT, BLUE[1]), 44)
    wall = 40 + ((X - 320) / 90) ** 2 < Y
    solid(canvas, wall, (*STONE, WHITE), (X % 32 == 0) | (Y % 16 == 0))
    for x in (256, 320, 384):
        solid(canvas, area(x - 14, 30, 28, 20), STONE[1:])
        windows(canvas, (x - 10, 34, 22, 5), (4, 5), 1)
        spill = (Y > 49) & (abs(X - x) < 8 + (Y - 49) / 9)
        canvas.shade(spill, grain(WIDTH // 2, 5, x) + 0.1, (*BLUE[2:], WHITE))
    canvas.shade(oval(320, HORIZON, 120, 14) & (grain(90, 40, 4) > 0.3), Y / HEIGHT, BLUE[3:], 0.6)
    cliffs = 150 - abs(X - 320) / 2.2 + 14 * grain(40, 1, 44) < Y
    solid(canvas, cliffs, (INK, *EARTH[:3]), rock(44))
    for x in (70, 110, 540, 580):
        pine(canvas, x, 162 - abs(x - 320) * 10 // 22, 30, (INK, GREEN[1]))
    canvas.fill((Y > 91) & ((X % 16 < 2) | (Y == 92)), STEEL[3])
    street_lamp(canvas, 170, 56)
    street_lamp(canvas, 460, 56)
    return ground(canvas, TARMAC, wet=True)


def castle() -> Canvas:
    canvas = sky(45, DUSK, (500, 24))
    ridge(canvas, 68, 22, (INK, NIGHT, PURPLE[1]), 45)
    walls = ((130, 62, 380), (104, 40, 44), (492, 40, 44), (264, 22, 112), (240, 46, 160))
    for x, top, width in walls:
        notches = (top + 6 > Y) & ((X - x) % 16 > 9)
        solid(canvas, area(x, top, width, HORIZON - top) & ~notches, MASONRY, bricks(12, 6))
    for x, y in ((126, 56), (514, 56), (292, 32), (320, 32), (348, 32), (190, 76), (450, 76)):
        canvas.fill(arch(x, y, 2, y + 11), GOLD[2])
    canvas.shade(arch(320, 64, 18), (Y - 56) / 60, (INK, *GOLD[:2]), 0.6)
    canvas.fill(arch(320, 64, 18, 90) & ((X % 6 == 2) | (Y % 6 == 2)), INK)
    for x in (284, 356):
        glow(canvas, x, 74, 18, 16)
        canvas.rect(x - 1, 76, 2, 8, INK).ellipse(x, 73, 2.4, 4, GOLD[2])
    canvas.rect(320, 2, 1, 20, STONE[4]).polygon([(321, 2), (344, 6), (321, 12)], RED[2])
    return ground(canvas, TURF)


WILDS = (dunes, maze, farm, dam, castle)
