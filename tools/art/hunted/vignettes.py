"""Pictures that belong to no locale: the Hunter's own scenes, the endings, and the street map."""

from random import Random

from tools.art.canvas import Canvas
from tools.art.fields import noise
from tools.art.hunted.country import indoors
from tools.art.hunted.fixtures import street_lamp, windows
from tools.art.hunted.landscape import ground, sky, skyline, water
from tools.art.hunted.panorama import HORIZON, WIDTH, X, Y, area, glow, grain, relight, shape, solid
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

MAP_HEIGHT = 56


def lair() -> Canvas:
    canvas, random = indoors((INK, NIGHT, *STEEL[:3]), 12), Random(1)
    solid(canvas, area(60, 20, 170, 62), EARTH[:4], grain(200, 50, 1))
    pins = [(70 + 19 * number, random.randint(26, 62)) for number in range(8)]
    for x, y in pins:
        canvas.rect(x - 5, y, 13, 15, STONE[4]).rect(x - 4, y + 1, 11, 10, BLUE[0])
        canvas.ellipse(x + 1, y + 6, 3, 3, random.choice((GOLD[1], PINK[1], GREEN[3], BLUE[3])))
    canvas.line(random.sample(pins, len(pins)), RED[3])
    solid(canvas, area(400, 76, 190, 5) | area(406, 80, 5, 22) | area(578, 80, 5, 22), EARTH[:5])
    for x, y in ((412, 48), (456, 48), (434, 20), (540, 48)):
        solid(canvas, area(x, y, 40, 28), STONE[:4])
        canvas.shade(area(x + 4, y + 4, 28, 20), grain(150, 132, x) * (Y % 2), GREEN[:4])
    for x in range(500, 590, 11):
        length = random.randint(12, 24)
        canvas.rect(x, 16, 2, length, STEEL[3]).rect(x - 2, 16 + length - 4, 6, 4, STONE[3])
    for spread in (74, 46):
        relight(
            canvas, shape([(314, 12), (326, 12), (320 + spread, HORIZON), (320 - spread, HORIZON)])
        )
    canvas.rect(320, 0, 1, 6, STEEL[3]).polygon([(308, 12), (320, 4), (332, 12)], GREEN[1])
    return ground(canvas.rect(315, 13, 11, 2, GOLD[3]), (INK, *STEEL[:3]), wet=True)


def dawn() -> Canvas:
    canvas = sky(20, (BLUE[1], PURPLE[1], *PINK[:2], *GOLD[1:]))
    glow(canvas, 320, 62, 60, 46)
    canvas.ellipse(320, 62, 24, 24, GOLD[3]).ellipse(320, 62, 21, 21, WHITE)
    town = canvas.copy()
    skyline(town, 20, 82)
    outskirts = abs(X - 320) > 70
    canvas.pixels[outskirts] = town.pixels[outskirts]
    water(canvas, 82, (*PURPLE[:2], *PINK))
    canvas.fill((Y > 82) & (abs(X - 320) < 36 * grain(30, 66, 1)) & (Y % 2 == 0), GOLD[3])
    return ground(canvas, EARTH[:5], paved=True)


def ashes() -> Canvas:
    canvas = sky(21, (INK, NIGHT, *RED[:2], GOLD[0]))
    for x in (120, 380, 520):
        relight(canvas, shape([(x, HORIZON), (x - 70, 0), (x - 44, 0)]))
    random = Random(21)
    for x in range(-10, WIDTH, 46):
        top = random.randint(30, 80)
        ruin = area(x, 0, 36, HORIZON) & (top + 24 * grain(90, 1, x + 10) // 4 * 4 < Y)
        solid(canvas, ruin | area(x, 96, 40, 6), (INK, INK, NIGHT, RED[0]))
        windows(canvas, (x + 5, top + 26, 28, 72 - top), (4, 4), 0.2, GOLD[:2])
    street_lamp(canvas, 250, 30)
    return ground(canvas, (INK, NIGHT, *EARTH[:2]), wet=True)


def street_map() -> Canvas:
    canvas = Canvas(WIDTH, MAP_HEIGHT, NIGHT)
    x, y = canvas.coordinates()
    land = noise(WIDTH, MAP_HEIGHT, 16, 3, 8)
    canvas.fill(((x + y // 3) % 17 > 1) & ((y + x // 40) % 11 > 1), STONE[0])
    canvas.fill(land > 0.78, GREEN[0]).fill(abs(land - 0.2) < 0.05, TEAL[0])
    canvas.fill(((x - 2 * y) % 150 < 3), STONE[1])
    return canvas.rect(0, MAP_HEIGHT - 2, WIDTH, 2, INK).rect(0, MAP_HEIGHT - 2, WIDTH, 1, STONE[2])


VIGNETTES = (lair, dawn, ashes)
