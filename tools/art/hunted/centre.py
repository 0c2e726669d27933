"""The locales in the middle of town. Each is named after its locale."""

from random import Random

from tools.art.canvas import Canvas
from tools.art.hunted.country import MASONRY, indoors
from tools.art.hunted.fixtures import bulbs, car, columns, palm, sign, street_lamp, windows
from tools.art.hunted.landscape import ground, sky, skyline
from tools.art.hunted.panorama import (
    HEIGHT,
    HORIZON,
    WIDTH,
    X,
    Y,
    arch,
    area,
    bricks,
    dim,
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
    PURPLE,
    RED,
    STEEL,
    STONE,
    TEAL,
    WHITE,
)

MARBLE = (*STONE[1:], WHITE)
PAINTS = (MAROON, BLUE[:4], GOLD, GREEN[:4], TEAL, PURPLE)


def mall() -> Canvas:
    canvas = indoors((INK, NIGHT, *TEAL[:2]), 40)
    for top in (12, 64):
        for number, x in enumerate(range(8 + top // 2, WIDTH, 78)):
            shop = area(x, top + 6, 64, 32)
            solid(canvas, shop, PAINTS[(number + top) % len(PAINTS)])
            solid(canvas, shop & (top + 12 < Y) & (top + 24 + x % 17 > Y), STEEL, Y % 3 == 0)
    canvas.fill(area(0, 41, WIDTH, 9) & ((X % 10 == 0) | (Y == 41)), TEAL[3])
    solid(canvas, area(0, 50, WIDTH, 7), MARBLE)
    for foot, head in ((222, 312), (418, 328)):
        solid(canvas, shape([(foot, 90), (head, 38), (head, 56), (foot, 108)]), STEEL, X % 6 == 0)
        canvas.line([(foot, 88), (head, 36)], TEAL[3], 2).line([(foot, 91), (head, 39)], INK)
    for x in (180, 460):
        palm(canvas, x, 36)
        solid(canvas, area(x - 8, 92, 17, 10), EARTH[1:])
    sign(canvas, "SALE", 320, 8, PINK, "font_large")
    return ground(canvas, (INK, *STONE[:3]), wet=True, paved=True)


def bank() -> Canvas:
    canvas = sky(21, moon=(560, 24))
    skyline(canvas, 21)
    solid(canvas, area(170, 36, 300, 66), MASONRY[:4], bricks(16, 8))
    solid(canvas, shape([(160, 34), (320, 4), (480, 34)]), MARBLE, Y % 6 == 0)
    solid(canvas, area(160, 34, 320, 13), MARBLE)
    for x in (205, 255, 385, 435):
        canvas.shade(arch(x, 56, 9, 88), (Y - 50) / 50, (INK, *GREEN[:3]), 0.5)
    canvas.fill(oval(320, 76, 24, 22), INK)
    solid(canvas, oval(320, 76, 21, 19), (EARTH[2], *GOLD), ~oval(320, 76, 15, 13))
    canvas.line([(310, 76), (330, 76)], INK, 2).line([(320, 67), (320, 85)], INK, 2)
    columns(canvas, (180, 230, 280, 360, 410, 460), 47, MARBLE)
    solid(canvas, area(150, 96, 340, 6), MARBLE, Y % 3 == 0)
    sign(canvas, "SAVINGS", 320, 33, GOLD[1:])
    glow(canvas, 320, 19, 22, 14)
    canvas.ellipse(320, 19, 5, 5, RED[2]).dot(319, 17, WHITE)
    street_lamp(canvas, 80)
    car(canvas, 530, STEEL)
    return ground(canvas, TARMAC, wet=True, paved=True)


def museum() -> Canvas:
    canvas = indoors((INK, EARTH[0], *RED[:2]), 64)
    solid(canvas, area(0, 82, WIDTH, 20), (INK, *EARTH[:3]), X % 32 < 2)
    for x, ramp in ((40, BLUE), (134, GREEN), (470, PURPLE), (564, TEAL)):
        solid(canvas, area(x, 22, 44, 36), (EARTH[2], *GOLD))
        canvas.shade(area(x + 4, 26, 36, 28), grain(50, 14, x), ramp, 0.4)
    relight(canvas, shape([(300, 0), (340, 0), (440, HORIZON), (200, HORIZON)]))
    bone = EARTH[5]
    spine = [(200, 72), (240, 62), (290, 42), (330, 38), (356, 44), (372, 30), (384, 20)]
    canvas.line(spine, bone, 3)
    for x in range(292, 350, 7):
        canvas.line([(x, 41), (x + 4, 52), (x + 1, 66 - abs(x - 320) // 3)], EARTH[4], 2)
    for hip in (280, 296):
        canvas.line([(hip, 46), (hip + 12, 66), (hip, 82), (hip + 10, 94)], bone, 3)
    canvas.line([(356, 46), (364, 58), (372, 55)], bone, 2)
    solid(canvas, shape([(378, 12), (402, 12), (420, 20), (418, 26), (380, 27)]), EARTH[3:])
    canvas.line([(382, 27), (412, 36)], bone, 3).rect(390, 16, 4, 4, INK)
    canvas.fill(area(392, 27, 26, 3) & (X % 4 == 0), WHITE)
    solid(canvas, area(250, 94, 140, 8), MARBLE)
    for x in (108, 538):
        solid(canvas, area(x - 8, 76, 17, 26), MARBLE)
        solid(canvas, oval(x, 66, 8, 9) | area(x - 3, 53, 7, 8), BLUE[1:], Y % 6 == 0)
    return ground(canvas, (INK, *EARTH[:4]), paved=True)


def airport() -> Canvas:
    canvas = sky(22, DUSK)
    solid(canvas, area(0, 70, WIDTH, 32), STEEL)
    windows(canvas, (6, 78, WIDTH, 14), (12, 14), 0.8, BLUE[2:])
    solid(canvas, area(96, 30, 16, 40), MARBLE)
    glow(canvas, 104, 22, 34, 18)
    solid(canvas, shape([(82, 16), (126, 16), (118, 31), (90, 31)]), TEAL[1:], X % 8 == 0)
    canvas.rect(80, 13, 48, 3, STEEL[2]).rect(103, 4, 1, 9, STONE[4]).dot(103, 3, RED[3])
    for x in (290, 402):
        canvas.rect(x, 78, 2, 18, STONE[3]).ellipse(x, 98, 4, 4, INK)
    solid(canvas, shape([(206, 62), (190, 20), (208, 20), (246, 58)]), MAROON)
    solid(canvas, oval(320, 67, 122, 15) | oval(390, 68, 50, 13), (*STONE[2:], WHITE))
    canvas.fill(area(240, 62, 160, 3) & (X % 8 < 4), GOLD[2]).rect(414, 61, 12, 4, BLUE[0])
    canvas.rect(214, 69, 220, 2, RED[2])
    solid(canvas, shape([(344, 72), (300, 72), (256, 88), (274, 88)]), STONE[1:])
    solid(canvas, oval(320, 85, 14, 6), STEEL)
    sign(canvas, "DELAYED", 550, 52, GOLD[1:])
    ground(canvas, TARMAC, wet=True)
    return canvas.fill((Y == HORIZON + 3) & (X % 40 < 3), BLUE[4])


def school() -> Canvas:
    canvas = sky(23, moon=(520, 22))
    skyline(canvas, 23)
    solid(canvas, area(190, 56, 260, 46) | area(288, 36, 64, 30), MAROON, bricks())
    for roof in ([(182, 57), (200, 42), (288, 42), (288, 57)], [(280, 37), (320, 10), (360, 37)]):
        solid(canvas, shape(roof) | shape(roof)[:, ::-1], STEEL, Y % 3 == 0)
    canvas.ellipse(320, 48, 9, 9, WHITE).line([(320, 42), (320, 48), (324, 50)], INK)
    for number, x in enumerate((202, 232, 262, 360, 390, 420)):
        windows(canvas, (x, 66, 18, 20), (18, 20), 1)
        canvas.ellipse(x + 8, 77, 4, 4, PAINTS[number][1])
    solid(canvas, arch(320, 72, 12), BLUE[1:], X == 320)
    canvas.line([(60, HORIZON), (72, 62), (140, 62), (152, HORIZON)], GOLD[2], 2)
    for x in (86, 114):
        canvas.line([(x, 63), (x, 92), (x + 12, 92), (x + 12, 63)], STONE[3])
        canvas.rect(x - 1, 92, 15, 2, RED[2])
    canvas.fill(area(500, 68, 12, 34) & ((Y % 6 == 2) | (X % 11 == 5)), STONE[4])
    canvas.line([(506, 68), (520, 68), (560, 98), (576, 100)], GREEN[3], 4)
    bulbs(canvas, (140, 60), (192, 56), 8, FAIRY_LIGHTS)
    return ground(canvas, TARMAC, wet=True)


def car_park() -> Canvas:
    canvas, random = sky(24), Random(24)
    skyline(canvas, 24)
    for floor in (HORIZON, 72, 42):
        canvas.shade(area(110, floor - 26, 420, 26), (floor - Y) / 30, (INK, *GREEN[:2]), 0.7)
        canvas.fill(area(110, floor - 25, 420, 1) & (X % 70 < 24), GREEN[4])
        for x in random.sample(range(122, 480, 70), 3):
            car(canvas, x, random.choice(PAINTS), floor)
        solid(canvas, area(104, floor - 31, 432, 6), STONE[1:])
    for x in range(108, 540, 70):
        solid(canvas, area(x, 12, 6, 90), MASONRY)
    solid(canvas, area(534, 4, 40, 98), MASONRY, bricks(20, 10))
    sign(canvas, "P", 554, 14, BLUE[2:], "font_large")
    sign(canvas, "FULL", 320, 2, (RED[1], RED[3]))
    canvas.fill(area(40, 84, 64, 3), WHITE).fill(area(40, 84, 64, 3) & (X % 16 < 8), RED[2])
    solid(canvas, area(32, 80, 9, 22), GOLD)
    return ground(canvas, TARMAC, wet=True)


def cinema() -> Canvas:
    canvas = sky(25, DUSK)
    for foot, head in ((120, 30), (520, 620)):
        relight(canvas, shape([(foot, HORIZON), (head - 30, 0), (head + 30, 0)]))
    skyline(canvas, 25)
    front = area(190, 36, 260, 66) | area(240, 20, 160, 20) | area(278, 4, 84, 20)
    solid(canvas, front, (NIGHT, *PURPLE), X % 12 < 2)
    sign(canvas, "ROXY", 320, 14, PINK, "font_large")
    glow(canvas, 320, 80, 130, 34)
    solid(canvas, area(216, 46, 208, 22), GOLD)
    canvas.fill(area(216, 46, 208, 22) & (X % 6 == 2) & ((Y == 48) | (Y == 65)), WHITE)
    sign(canvas, "IT CAME BACK", 320, 50, GOLD[1:])
    for x in (274, 306, 338):
        canvas.shade(area(x, 74, 28, 28), (Y - 66) / 40, GOLD, 0.5).rect(x + 14, 74, 1, 28, INK)
    for x, ramp in ((208, TEAL), (238, RED), (380, GREEN), (410, BLUE)):
        canvas.rect(x - 1, 72, 24, 26, GOLD[2]).shade(area(x, 73, 22, 24), (Y - 70) / 30, ramp, 0.5)
        canvas.ellipse(x + 11, 83, 4, 4, INK).rect(x + 5, 88, 13, 9, INK)
    car(canvas, 70, TEAL)
    street_lamp(canvas, 560)
    return ground(canvas, TARMAC, wet=True, paved=True)


def stadium() -> Canvas:
    canvas = sky(26)
    stands = 56 - ((X - 320) / 56) ** 2 < Y
    canvas.shade(stands, grain(WIDTH // 2, HEIGHT // 2, 26), (NIGHT, *BLUE[:3]))
    dim(canvas, stands & ((Y % 5 == 0) | (X % 64 < 4)))
    canvas.fill(stands & (60 - ((X - 320) / 56) ** 2 > Y), STONE[3])
    for x in (110, 530):
        relight(canvas, shape([(x - 14, 18), (x + 14, 18), (x + 120, HORIZON), (x - 120, HORIZON)]))
        glow(canvas, x, 13, 36, 20)
        canvas.rect(x - 1, 18, 3, 26, STEEL[3]).rect(x - 16, 5, 32, 15, STEEL[1])
        canvas.fill(area(x - 15, 6, 30, 13) & (X % 5 < 3) & (Y % 5 < 3), WHITE)
    for number, x in enumerate(range(0, WIDTH, 64)):
        solid(canvas, area(x, 92, 63, 10), PAINTS[number % len(PAINTS)])
    canvas.fill(area(276, 68, 88, 34) & ((X + Y) % 5 == 0), STONE[3])
    canvas.line([(275, HORIZON), (275, 67), (365, 67), (365, HORIZON)], WHITE, 2)
    canvas.rect(296, 38, 2, 18, STEEL[2]).rect(342, 38, 2, 18, STEEL[2])
    sign(canvas, "HOME 0  AWAY 1", 320, 26, GOLD[1:])
    ground(canvas, (NIGHT, *GREEN[:3]))
    dim(canvas, (Y > HORIZON) & ((X - 320) * 2 // (Y - 70.5) % 6 < 3))
    return canvas.rect(0, HORIZON, WIDTH, 1, WHITE)


def hotel() -> Canvas:
    canvas = sky(27, DUSK, (60, 24))
    solid(canvas, area(130, 26, 380, 76), EARTH[1:], Y % 16 == 10)
    solid(canvas, shape([(124, 27), (138, 12), (502, 12), (516, 27)]), TEAL[:3], X % 5 == 0)
    for x in (150, 490):
        solid(canvas, arch(x, 2, 20, 27), TEAL, X % 5 == 0)
    windows(canvas, (140, 31, 370, 60), (8, 8), 0.6)
    sign(canvas, "SPLENDIDE", 320, 6, GOLD[1:], "font_large")
    glow(canvas, 320, 88, 64, 26)
    canvas.shade(area(298, 76, 44, 26), (Y - 68) / 36, GOLD[1:], 0.5)
    canvas.fill(area(298, 76, 44, 26) & (X % 11 == 1), EARTH[1])
    solid(canvas, oval(320, 76, 42, 14) & (Y < 76), RED, X // 6 % 2 == 0)
    columns(canvas, (284, 356), 76, GOLD)
    for x in (96, 240, 400, 552):
        palm(canvas, x, 40 + x % 23)
    car(canvas, 430, (*STONE[2:], WHITE))
    ground(canvas, TARMAC, wet=True, paved=True)
    return canvas.polygon([(300, HORIZON), (340, HORIZON), (356, HEIGHT), (284, HEIGHT)], RED[0])


CENTRE = (mall, bank, museum, airport, school, car_park, cinema, stadium, hotel)
