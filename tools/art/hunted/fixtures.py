"""Things that stand in more than one panorama: windows, lamps, trees, cars and signs."""

from functools import cache
from random import Random

import numpy as np

from tools.art import lettering
from tools.art.canvas import Canvas, Point
from tools.art.hunted.panorama import HORIZON, X, Y, area, glow, relight, shape, solid
from tools.art.palette import BLUE, EARTH, GOLD, GREEN, INK, NIGHT, STEEL, STONE, Ramp

Box = tuple[int, int, int, int]


def windows(canvas: Canvas, box: Box, size: Point, lit: float, ramp: Ramp = GOLD[1:]) -> None:
    left, top, width, height = box
    random = Random(left + top)
    for y in range(top, top + height - size[1] + 1, size[1] * 2):
        for x in range(left, left + width - size[0] + 1, size[0] * 2):
            on = random.random() < lit
            canvas.rect(x, y, *size, ramp[0] if on else INK)
            canvas.rect(x, y, size[0] - 1, size[1] // 2, random.choice(ramp) if on else NIGHT)


def street_lamp(canvas: Canvas, x: int, top: int = 44) -> None:
    cone = shape([(x + 7, top), (x + 11, top), (x + 34, HORIZON), (x - 16, HORIZON)])
    relight(canvas, cone & ((X + Y) % 2 == 0))
    glow(canvas, x + 9, top + 2, 11, 9)
    canvas.rect(x, top, 2, HORIZON - top, STEEL[1]).rect(x, top, 1, HORIZON - top, STEEL[3])
    canvas.rect(x, top - 1, 13, 2, STEEL[2]).rect(x + 6, top + 1, 7, 2, GOLD[3])


def pine(canvas: Canvas, x: int, base: int, height: int, ramp: Ramp) -> None:
    canvas.rect(x - 1, base - height // 4, 3, height // 4, INK)
    for tier in range(5):
        bottom, half = base - height * (tier + 1) // 7, height * (6 - tier) // 22
        top = x, bottom - height * 2 // 7
        canvas.polygon([(x - half, bottom), top, (x + half, bottom), (x, bottom + 2)], ramp[0])
        canvas.polygon([(x - half, bottom - 1), top, (x - half // 4, bottom - 3)], ramp[1])


def palm(canvas: Canvas, x: int, height: int) -> None:
    top = HORIZON - height
    canvas.line([(x, HORIZON), (x + 2, top + height // 2), (x, top)], EARTH[2], 3)
    for reach, droop in ((18, 9), (15, -3), (7, -11)):
        for way in (-1, 1):
            middle, tip = x + way * reach // 2, x + way * reach
            frond = [(x, top + 1), (middle, top + droop // 2 - 6), (tip, top + droop)]
            canvas.polygon(frond, GREEN[1]).line(frond, GREEN[2])


def columns(canvas: Canvas, xs: tuple[int, ...], top: int, ramp: Ramp) -> None:
    for x in xs:
        shaft = area(x - 4, top, 9, HORIZON - top) | area(x - 6, top, 13, 3)
        solid(canvas, shaft, ramp, (X - x) % 3 == 0)


def car(canvas: Canvas, x: int, ramp: Ramp, base: int = HORIZON) -> None:
    outline = [(0, -4), (1, -11), (10, -12), (15, -19), (32, -19), (38, -12), (47, -10), (47, -4)]
    solid(canvas, shape([(x + dx, base + dy) for dx, dy in outline]), ramp)
    canvas.rect(x + 16, base - 17, 7, 5, BLUE[0]).rect(x + 25, base - 17, 8, 5, BLUE[0])
    canvas.rect(x + 45, base - 9, 2, 2, GOLD[3])
    wheels(canvas, x + 10, x + 37, base=base)


def wheels(canvas: Canvas, *xs: int, base: int = HORIZON) -> None:
    for x in xs:
        canvas.ellipse(x, base - 4, 4.5, 4.5, INK).ellipse(x, base - 4, 2, 2, STEEL[3])


def bulbs(canvas: Canvas, start: Point, end: Point, sag: int, colours: Ramp) -> None:
    parts = np.linspace(0, 1, (end[0] - start[0]) // 11)
    points = [
        (
            round(start[0] + (end[0] - start[0]) * part),
            round(start[1] + (end[1] - start[1]) * part + 4 * sag * part * (1 - part)),
        )
        for part in parts
    ]
    canvas.line(points, STONE[1])
    for number, (x, y) in enumerate(points):
        canvas.ellipse(x, y + 2, 1.6, 2, colours[number % len(colours)])


@cache
def _glyphs(font: str) -> dict[str, Canvas]:
    return {letter: one.frames[0] for letter, one in lettering.sheets()[font].items()}


def sign(canvas: Canvas, words: str, x: int, y: int, ramp: Ramp, font: str = "font_small") -> None:
    """Neon, centred on x."""
    glyphs = [_glyphs(font)[letter] for letter in words]
    width, height = sum(glyph.width + 1 for glyph in glyphs) + 7, glyphs[0].height + 3
    left = x - width // 2
    glow(canvas, x, y + height // 2, width // 2 + 14, height // 2 + 10)
    canvas.rect(left, y, width, height, ramp[0]).rect(left + 1, y + 1, width - 2, height - 2, INK)
    for glyph in glyphs:
        canvas.paste(glyph.copy().fill(glyph.solid, ramp[-1]), left + 4, y + 1)
        left += glyph.width + 1
