"""The locales off the road and under it. Each is named after its locale."""

from random import Random

import numpy as np

from tools.art.canvas import Canvas
from tools.art.hunted.fixtures import pine, sign, street_lamp, windows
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
    relight,
    rock,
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
    PURPLE,
    RED,
    STEEL,
    STONE,
    TEAL,
    WHITE,
)

TURF = (INK, NIGHT, *GREEN[:2])
DIRT = (INK, *EARTH[:3])
MASONRY = (NIGHT, *STONE[:4])


def indoors(ramp: tuple[tuple[int, int, int, int], ...], brick: int) -> Canvas:
    """A wall, brightest in the middle."""
    light = 0.95 - np.hypot((X - 300) / 620, (Y - 70) / 170) - 0.3 * bricks(brick, brick // 2)
    return Canvas(WIDTH, HEIGHT).shade(X >= 0, light, ramp, dither=0.4)


def quarry() -> Canvas:
    canvas = sky(9, moon=(120, 20))
    for step, ramp in enumerate(((NIGHT, *EARTH[:3]), EARTH[:4], EARTH[:5])):
        crest = 44 + 20 * step - abs(X - 250) // 70 * 7 + 5 * grain(50, 1, step)
        solid(canvas, crest < Y, ramp, rock(step) + (Y % 7 == 0) * 0.5)
    canvas.line([(318, 76), (296, 30), (256, 46), (250, 66)], INK, 7)
    canvas.line([(318, 76), (296, 30), (256, 46), (250, 66)], GOLD[1], 4)
    solid(canvas, shape([(238, 64), (260, 62), (258, 80), (244, 82), (234, 74)]), STEEL)
    solid(canvas, area(306, 62, 28, 28) | area(330, 72, 36, 18), (EARTH[1], *GOLD[:3]))
    windows(canvas, (310, 66, 16, 12), (16, 12), 1, BLUE[2:])
    solid(
        canvas,
        area(304, 91, 62, 11) | oval(304, 96, 6, 5) | oval(366, 96, 6, 5),
        (INK, *STEEL[:3]),
        X % 5 == 0,
    )
    solid(canvas, area(90, 72, 64, 30), STEEL, X % 4 == 0)
    solid(canvas, shape([(84, 72), (122, 60), (160, 72)]), (EARTH[0], *RED[:2]))
    sign(canvas, "DANGER", 122, 78, GOLD[1:])
    street_lamp(canvas, 190, 36)
    street_lamp(canvas, 520, 36)
    return ground(canvas, DIRT)


def drain() -> Canvas:
    canvas = indoors((INK, NIGHT, *TEAL[:2]), 14)
    for x, top, half in ((100, 40, 34), (320, 12, 58), (540, 40, 34)):
        solid(canvas, arch(x, top - 8, half + 8), (*STEEL, STONE[4]), bricks(9, 7))
        depth = 1 - np.hypot(X - x, Y - 76) / half
        canvas.shade(
            arch(x, top, half), depth, (INK, *GREEN[:4]) if half > 40 else (INK, INK, NIGHT), 0.6
        )
        canvas.fill(arch(x, top, half) & ((X % 10 < 2) | (Y % 30 < 2)), STEEL[0])
    solid(canvas, area(0, 8, 250, 7) | area(392, 18, 250, 7), EARTH[:5], X % 40 < 3)
    water(canvas, 92, (*TEAL, WHITE))
    for x in (200, 440):
        solid(canvas, oval(x, 50, 13, 13), STEEL)
        canvas.ellipse(x, 50, 9, 9, INK)
        canvas.shade(area(x - 7, 53, 15, 42), grain(320, 8, x), (*TEAL[1:], WHITE))
        canvas.fill(oval(x, 94, 16, 4) & (grain(300, 66, x) > 0.4), WHITE)
    return ground(canvas, (INK, *STEEL[:3]), wet=True, paved=True)


def abbey() -> Canvas:
    canvas = sky(11, (INK, NIGHT, *PURPLE[:2]), (320, 40))
    ridge(canvas, 70, 20, (INK, NIGHT, PURPLE[1]), 11)
    broken = np.minimum(abs(X - 320) * 0.7, 34) + 22 * grain(14, 1, 3) * (abs(X - 320) > 50)
    wall = (
        (broken // 5 * 5 < Y) & (abs(X - 340) < 250) & ~oval(320, 40, 21, 21) & ~arch(320, 70, 13)
    )
    for x in (130, 180, 230, 410, 460, 510, 560):
        wall &= ~(arch(x, 64, 13) | shape([(x - 10, 69), (x, 57), (x + 10, 69)]))
    solid(canvas, wall, MASONRY, bricks())
    canvas.fill(
        oval(320, 40, 21, 21) & ((X == 320) | (Y == 40) | (abs(X - 320) == abs(Y - 40))), STONE[1]
    )
    ivy = wall & (grain(24, 5, 6) + 0.5 * grain(200, 50, 6) > 1.02)
    canvas.shade(ivy, grain(260, 60, 2), GREEN[:3])
    for x in (26, 60, 206, 272, 436, 616):
        cross = area(x - 1, 80, 4, 22) | area(x - 6, 85, 14, 4)
        solid(canvas, cross if x % 4 else arch(x, 86, 6), STONE[1:])
    for x in (300, 340):
        glow(canvas, x, 94, 14, 12)
        canvas.rect(x, 96, 2, 6, WHITE).rect(x, 93, 2, 3, GOLD[2])
    return ground(canvas, TURF)


def metro() -> Canvas:
    canvas = indoors((NIGHT, *STONE[:4]), 8)
    canvas.rect(0, 30, WIDTH, 4, GREEN[1]).rect(0, 35, WIDTH, 1, GREEN[2])
    solid(canvas, arch(60, 30, 52), STEEL, bricks(8, 6))
    canvas.fill(arch(60, 37, 45), INK).ellipse(38, 66, 2, 2, GREEN[3])
    for x in (200, 350, 500):
        solid(canvas, area(x, 50, 146, 52) | oval(x + 4, 76, 12, 26), (*STEEL[1:], STONE[4], WHITE))
        canvas.rect(x - 6, 84, 152, 5, BLUE[2])
        for pane in range(x + 6, x + 140, 28):
            windows(canvas, (pane, 60, 20, 18), (20, 18), 0.85)
        solid(
            canvas,
            area(x + 60, 56, 24, 45) & ~area(x + 64, 60, 16, 18),
            (EARTH[0], *RED[:2], GOLD[0]),
            x + 72 == X,
        )
    for x in range(90, WIDTH, 115):
        glow(canvas, x, 6, 44, 16)
        canvas.rect(x - 20, 3, 40, 3, WHITE)
    sign(canvas, "LAST TRAIN 1 MIN", 320, 22, GOLD[:3])
    solid(canvas, area(134, 46, 34, 42), PURPLE)
    canvas.ellipse(151, 62, 9, 9, GOLD[2]).rect(140, 77, 22, 2, WHITE).rect(143, 81, 16, 1, WHITE)
    ground(canvas, (INK, *STONE[:3]), paved=True)
    return canvas.rect(0, HORIZON + 2, WIDTH, 2, EARTH[4])


def lighthouse() -> Canvas:
    canvas = sky(13, moon=(90, 26))
    water(canvas, 70, (NIGHT, *BLUE))
    for spread in (26, 15, 6):
        relight(canvas, shape([(320, 20), (WIDTH, 22 - spread), (WIDTH, 22 + spread)]))
    solid(canvas, 78 + (abs(X - 380) / 62) ** 2 + 8 * grain(50, 1, 4) < Y, MASONRY[:4], rock(13))
    tower = shape([(310, 29), (330, 29), (337, 90), (303, 90)])
    for band, ramp in enumerate(((*STONE[2:], WHITE), (*RED[:2], GOLD[0]))):
        canvas.shade(tower & (band == (Y + (X - 320) // 6) // 12 % 2), (338 - X) / 30, ramp, 0.4)
    glow(canvas, 320, 20, 26, 20)
    canvas.rect(313, 14, 15, 12, GOLD[2]).rect(317, 16, 7, 8, WHITE).rect(306, 26, 29, 3, STEEL[1])
    canvas.polygon([(310, 14), (320, 5), (330, 14)], RED[1]).fill(arch(320, 76, 4, 90), INK)
    solid(canvas, area(346, 70, 54, 22), STONE[1:], bricks())
    solid(canvas, shape([(340, 70), (350, 58), (396, 58), (406, 70)]), STEEL, Y % 3 == 0)
    windows(canvas, (353, 76, 44, 8), (8, 8), 1)
    for x, y in ((200, 30), (226, 42), (176, 48), (480, 52)):
        canvas.line([(x - 6, y), (x - 3, y - 2), (x, y + 1), (x + 3, y - 2), (x + 6, y)], WHITE)
    canvas.fill((Y > 88) & ((X % 24 < 2) | (Y == 92) | (Y == 97)), EARTH[2])
    return ground(canvas, TURF)


def forest() -> Canvas:
    canvas, random = sky(14, (NIGHT, *TEAL[:3]), (320, 24)), Random(14)
    for base, tall, ramp in ((88, 44, (TEAL[0], TEAL[1])), (98, 62, (NIGHT, TEAL[0]))):
        canvas.rect(0, base - 6, WIDTH, 30, ramp[0])
        for x in range(0, WIDTH, 17):
            pine(canvas, x + random.randint(-6, 6), base, tall + random.randint(-12, 8), ramp)
    glow(canvas, 320, 90, 66, 30)
    solid(canvas, area(288, 74, 64, 28), EARTH[:5], Y % 4 == 0)
    solid(canvas, shape([(280, 75), (320, 52), (360, 75)]), (NIGHT, *EARTH[:4]), (X + Y) % 6 == 0)
    windows(canvas, (296, 81, 12, 10), (11, 10), 1)
    canvas.rect(326, 80, 13, 22, INK)
    for x in (14, 66, 128, 196, 244, 404, 470, 532, 590, 632):
        pine(canvas, x, HORIZON + 1, random.randint(84, 126), (GREEN[0], GREEN[1]))
    for _ in range(26):
        canvas.dot(random.randrange(WIDTH), random.randint(62, 100), GREEN[4])
    return ground(canvas, TURF)


def foundry() -> Canvas:
    canvas = indoors((INK, *EARTH[:3], GOLD[0]), 12)
    for x in (50, 150, 490, 590):
        canvas.shade(arch(x, 24, 17, 74), Y / 90, BLUE[:3], 0.6)
        canvas.fill(arch(x, 24, 17, 74) & ((X % 8 == 2) | (Y % 10 == 0)), INK)
    solid(canvas, area(0, 6, WIDTH, 9), STEEL, (X + Y) % 12 < 2)
    for x, top, size in ((100, 44, 15), (214, 34, 20), (430, 30, 24), (540, 50, 13)):
        canvas.fill(area(x - 1, 15, 2, top - 14) & (Y % 4 > 0), STEEL[3])
        drop = (Y - top) / (1.7 * size)
        flare = size * (0.6 * np.clip(drop * 5, 0, 1) ** 0.5 + 0.4 * drop**4)
        bell = (drop > 0) & (drop < 1) & (abs(X - x) < flare)
        solid(canvas, bell, (*EARTH[1:3], *GOLD), abs(drop - 0.8) < 0.03)
    glow(canvas, 326, 80, 70, 46)
    canvas.line([(290, 15), (292, 36)], STEEL[3], 2).line([(316, 15), (312, 30)], STEEL[3], 2)
    solid(canvas, shape([(278, 38), (314, 24), (328, 52), (312, 66), (292, 64)]), (INK, *STEEL))
    stream = (abs(X - 322 - np.sqrt(abs(Y - 36)) * 1.6) < 3) & (Y > 36) & (Y < 90)
    canvas.shade(stream | oval(334, 86, 24, 3), grain(200, 14, 1) + 0.2, (*GOLD[1:], WHITE))
    solid(canvas, shape([(306, 87), (362, 87), (356, HORIZON), (312, HORIZON)]), (INK, *STEEL[:3]))
    canvas.fill(oval(334, 72, 34, 16) & (grain(WIDTH, HEIGHT, 5) > 0.97), GOLD[3])
    return ground(canvas, DIRT, paved=True)


def observatory() -> Canvas:
    canvas = sky(16)
    galaxy = abs(Y - 70 + X / 9) < 8 + 16 * grain(20, 8, 1)
    relight(canvas, galaxy)
    canvas.fill(galaxy & (grain(WIDTH, HEIGHT, 2) > 0.975), BLUE[4])
    ridge(canvas, 72, 18, (INK, NIGHT, BLUE[2]), 16)
    for x, y, size in ((110, 68, 18), (540, 64, 22), (320, 42, 48)):
        legs = [(x - size // 2, HORIZON), (x, y), (x + size // 2, HORIZON)]
        canvas.fill(shape(legs) & (((X + Y) % 9 == 0) | ((X - Y) % 9 == 0)), STEEL[2]).line(
            legs, STEEL[3], 2
        )
        along, out = (
            ((X - x) * 0.87 - (Y - y) * 0.5) / size,
            ((X - x) * 0.5 + (Y - y) * 0.87) / size,
        )
        solid(canvas, (along**2 + (out / 0.58) ** 2 < 1) & (out > 0), STONE[:4])
        bowl = along**2 + (out / 0.32) ** 2 < 1
        canvas.shade(bowl, 0.6 + along / 2 - 0.25 * (along * 4 % 1 < 0.1), (*STONE[2:], WHITE), 0.4)
        tip = x - size * 2 // 5, y - size * 7 // 10
        canvas.line(
            [(x - size * 2 // 3, y + size // 3), tip, (x + size * 2 // 3, y - size // 3)], STONE[4]
        )
        canvas.ellipse(*tip, 2, 2, RED[3])
    solid(canvas, area(180, 82, 64, 20), STONE[:4], bricks())
    windows(canvas, (186, 88, 54, 7), (7, 7), 0.8, GREEN[3:])
    return ground(canvas, TURF)


COUNTRY = (quarry, drain, abbey, metro, lighthouse, forest, foundry, observatory)
