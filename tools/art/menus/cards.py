"""A picture for each single-player game. The game adds the player's runner to it."""

from random import Random

from tools.art.canvas import Canvas
from tools.art.cave.boulder import Build, rolling
from tools.art.interface.trophy import trophy
from tools.art.light import glow, tint
from tools.art.menus import props
from tools.art.menus.scenery import cavern, crystals, paving, rays, ridge, shadow, sky, stars, torch
from tools.art.palette import (
    BLUE,
    EARTH,
    GOLD,
    GREEN,
    NIGHT,
    PINK,
    PURPLE,
    STEEL,
    STONE,
    TEAL,
    WHITE,
)
from tools.art.placing import paste_centred, paste_standing
from tools.art.shading import panel
from tools.art.shapes import box_mask, polygon_mask

SIZE = 92, 128
MIDDLE = 46
FLOOR = 96


def tutorial() -> Canvas:
    canvas = cavern(SIZE, FLOOR)
    torch(canvas, 80, FLOOR + 2)
    paste_standing(canvas, props.signpost(), 24, FLOOR + 3)
    return paste_standing(shadow(canvas, 62, 118, 13), props.dummy(), 62, 120)


def tour() -> Canvas:
    canvas = rays(sky(SIZE, (PURPLE[0], PURPLE[1], PINK[0]), FLOOR), (MIDDLE, 58), GOLD[2], 36)
    stars(canvas, FLOOR, (GOLD[3], PINK[2], TEAL[3]), 40)
    paving(canvas, FLOOR, STONE[:3])
    for number, x in enumerate(range(1, canvas.width, 13)):
        sag = 12 - abs(x + 6 - MIDDLE) ** 2 // 170
        ramp = (GOLD, TEAL, PINK)[number % 3]
        canvas.polygon([(x, sag), (x + 10, sag), (x + 5, sag + 11)], ramp[-2])
        canvas.rect(x - 1, sag, 13, 1, ramp[-1])
    paste_centred(canvas, glow((80, 80), GOLD[2], 90), MIDDLE, 52)
    for step in ((4, 90, 30, 14), (58, 94, 30, 10), (27, 76, 38, 28)):
        panel(canvas, box_mask(canvas, *step), STONE[2:])
        canvas.rect(step[0] + 2, step[1] + 3, step[2] - 4, 1, GOLD[2])
    return paste_standing(canvas, trophy()[1], MIDDLE, 77)


def endless_cave() -> Canvas:
    canvas = cavern(SIZE, FLOOR - 14, PURPLE)
    paste_centred(canvas, glow((120, 110), GOLD[0], 130), MIDDLE, 58)
    boulder = rolling(Build(124, 0.33, 11), lunging=False).frames[0]
    paste_standing(shadow(canvas, MIDDLE, 104, 48), boulder.cropped(0, 0, 124, 96), MIDDLE, 104)
    for number, x in enumerate(range(0, canvas.width + 6, 11)):
        y, radius = 103 + number % 2 * 2, 7 + abs(x - MIDDLE) // 16
        canvas.ellipse(x, y, radius, radius - 2, EARTH[4])
        canvas.ellipse(x - 1, y - 1, radius - 2, radius - 4, EARTH[5])
    return crystals(canvas, 8, 130, TEAL)


def endless_bridge() -> Canvas:
    road = 72
    canvas = stars(sky(SIZE, (NIGHT, BLUE[0], BLUE[1], PURPLE[1]), road), 40, (WHITE, BLUE[4]), 24)
    canvas.ellipse(76, 11, 6, 6, GOLD[3]).ellipse(79, 9, 5, 5, NIGHT)
    dice = Random(4)
    for x in range(0, canvas.width, 9):
        top = dice.randint(34, 56)
        canvas.rect(x, top, 8, road - top, NIGHT)
        for y in range(top + 2, road, 4):
            canvas.dot(x + dice.choice((1, 3, 5)), y, GOLD[2])
    canvas.rect(0, road, canvas.width, canvas.height, STEEL[1])
    for side in (-1, 1):
        for y in (98, 114):
            far, near = MIDDLE + side * (y - 60) // 2, MIDDLE + side * (y - 51) // 2
            canvas.line([(far, y), (near, y + 9)], STONE[4], 2)
    paste_standing(shadow(canvas, MIDDLE, 95, 46), props.truck(), MIDDLE, 97)
    for lamp, aside in ((15, -2), (77, 2)):
        beam = [(lamp - 6, 66), (lamp + 6, 66), (lamp + aside + 20, 128), (lamp + aside - 20, 128)]
        tint(canvas, polygon_mask(canvas, beam), GOLD[3], 44)
        paste_centred(canvas, glow((34, 28), GOLD[3], 90), lamp, 62)
    return canvas


def daily() -> Canvas:
    canvas = sky(SIZE, (BLUE[1], PURPLE[1], PINK[0], PINK[1], GOLD[1], GOLD[2]), FLOOR - 6)
    rays(canvas, (MIDDLE, 86), GOLD[3], 34)
    canvas.ellipse(MIDDLE, 86, 19, 19, GOLD[2]).ellipse(MIDDLE, 86, 16, 16, GOLD[3])
    ridge(canvas, FLOOR - 4, 14, (PURPLE[0], PURPLE[1]), seed=6)
    ridge(canvas, FLOOR + 4, 8, (GREEN[1], GREEN[2]), seed=1)
    paving(canvas, FLOOR + 8, EARTH[2:5])
    return paste_standing(canvas, props.calendar(), MIDDLE + 1, 62)


def time_trial() -> Canvas:
    canvas, dice = sky(SIZE, (BLUE[0], TEAL[0], TEAL[1]), FLOOR), Random(2)
    for top in range(4, FLOOR, 5):
        canvas.rect(dice.randint(-20, 80), top, dice.randint(12, 36), 1, dice.choice(TEAL[1:3]))
    paving(canvas, FLOOR, STEEL[:3])
    x, y = canvas.coordinates()
    line = (y >= FLOOR) & (x >= 76) & (x < 88)
    canvas.fill(line, NIGHT).fill(line & ((x // 4 + y // 4) % 2 == 0), WHITE)
    paste_centred(canvas, glow((92, 92), TEAL[3], 70), MIDDLE, 50)
    return paste_standing(canvas, props.stopwatch(), MIDDLE, 80)


PICTURES = {
    draw.__name__: draw
    for draw in (tutorial, tour, endless_cave, endless_bridge, daily, time_trial)
}
