"""The city at night, the hideout's table, and the two endings."""

import numpy as np

from tools.art.canvas import Canvas
from tools.art.fields import noise
from tools.art.light import glow, wash
from tools.art.palette import BLUE, EARTH, GOLD, GREEN, INK, NIGHT, PURPLE, STONE, WHITE, Colour
from tools.art.sketch import draw

WIDTH, HEIGHT = 640, 360
SILL = 66
CLUTTER = """
cream e 452 314 17 17; white e 452 314 11 11 + r 461 311 10 5; brown.0 e 452 314 8 8
tan.1 r 447 309 4 2
gold e 420 332 4 4; gold e 426 328 4 4
orange l 3 436 284 464 272; cream p 465 269 472 269 467 274
"""


def _terrace(canvas: Canvas, tallest: int, wall: Colour, lit: float, seed: int) -> None:
    random, left = np.random.RandomState(seed), -5
    while left < WIDTH:
        width, top = random.randint(18, 42), canvas.height - random.randint(tallest // 3, tallest)
        canvas.rect(left, top, width, tallest, wall).rect(left + 3, top - 6, 3, 6, wall)
        if random.rand() < 0.5:
            canvas.polygon([(left, top), (left + width // 2, top - 9), (left + width, top)], wall)
        for y in range(top + 4, canvas.height, 7):
            for x in range(left + 3, left + width - 3, 5):
                if random.rand() < lit:
                    canvas.rect(x, y, 2, 3, GOLD[random.randint(3)] if lit > 0.1 else STONE[2])
        left += width + random.randint(3)


def _city(height: int, moon: tuple[int, int, int]) -> Canvas:
    canvas = Canvas(WIDTH, height)
    x, y = canvas.coordinates()
    haze = y / height + 0.25 * noise(WIDTH, height, 5, max(4, height // 14), 3) - 0.1
    canvas.shade(x >= 0, haze, (INK, NIGHT, BLUE[0], PURPLE[0], PURPLE[1]), dither=0.8)
    canvas.fill((np.random.RandomState(1).rand(height, WIDTH) < 0.004) & (haze < 0.55), STONE[4])
    across, down, radius = moon
    canvas.paste(
        glow((radius * 5,) * 2, BLUE[3], 90), across - radius * 5 // 2, down - radius * 5 // 2
    )
    disc = np.hypot(x - across, y - down) < radius
    craters = noise(WIDTH, height, 1600 // radius, 3 * height // radius, 7)
    canvas.shade(disc, craters + 0.3 - (x - across) / radius / 4, (*STONE[3:], WHITE), dither=0.5)
    _terrace(canvas, height * 3 // 5, STONE[0], 0.08, 4)
    _terrace(canvas, height * 2 // 5, NIGHT, 0.2, 5)
    return canvas


def _plan(canvas: Canvas) -> None:
    """The blueprint that the Bursar's cards lie on."""
    x, y = canvas.coordinates()
    torn = 3 * noise(WIDTH, HEIGHT, 60, 30, 2)
    paper = (x > 1 + torn) & (x < 473 + torn) & (y > SILL + 1) & (y < 153 + torn)
    canvas.fill(np.roll(paper, (2, 2), (0, 1)), INK).fill(paper, BLUE[0])
    canvas.fill(paper & ((x % 8 == 0) | (y % 8 == 0)), BLUE[1])
    canvas.fill(paper & (abs(y - 111) < 1) & (x % 6 < 3) & (x > 66) & (x < 430), BLUE[4])
    for left in (80, 208, 336):
        canvas.line([(left, 100), (left, 78), (left + 50, 78), (left + 50, 90)], BLUE[2])
        canvas.line([(left + 20, 124), (left + 20, 144), (left + 70, 144)], BLUE[2])


def table(bank: Canvas) -> Canvas:
    canvas = Canvas(WIDTH, HEIGHT)
    x, y = canvas.coordinates()
    lamp = 1 - np.hypot((x - 200) / 520, (y - 230) / 230)
    grain = 0.4 * noise(WIDTH, HEIGHT, 7, 150, 6) - 0.5 * (y % 31 == 0)
    canvas.shade(x >= 0, 0.6 * lamp + grain, (NIGHT, *EARTH[:3]), dither=0.4)
    mat = (x > 3) & (x < 473) & (y > 177) & (y < 259)
    canvas.fill(np.roll(mat, (1, 1), (0, 1)), INK)
    felt = 0.65 * lamp + 0.2 * noise(WIDTH, HEIGHT, 200, 120, 8)
    canvas.shade(mat, felt, (NIGHT, *GREEN[:2]), dither=1)
    _plan(canvas)
    draw(canvas, CLUTTER)
    canvas.paste(_city(SILL, (376, 34, 13)).paste(bank, 500, 4), 0, 0)
    return canvas.rect(0, SILL - 2, WIDTH, 2, EARTH[2]).rect(0, SILL, WIDTH, 1, INK)


def street(bank: Canvas) -> Canvas:
    ground = 232
    canvas = Canvas(WIDTH, HEIGHT).paste(_city(ground, (500, 96, 44)), 0, 0)
    canvas.paste(bank, 50, ground - bank.height)
    x, y = canvas.coordinates()
    joints = (y % 7 == 0) | ((x + y // 7 * 6) % 13 == 0)
    wet = 0.9 - (y - ground) / 170 + 0.3 * noise(WIDTH, HEIGHT, 50, 50, 9) - 0.4 * joints
    canvas.shade(y >= ground, wet - 0.2, (INK, NIGHT, *STONE[:2]), dither=0.3)
    for post in (24, 612):
        pool = 1 - np.hypot((x - post) / 80, (y - 165) / 100)
        wash(canvas, pool, GOLD[1], 90)
        draw(canvas, f"black r {post - 1} 160 3 84 + r {post - 4} 236 9 10")
        draw(canvas, f"gold r {post - 4} 148 9 11; black r {post - 6} 145 13 3")
    return canvas
