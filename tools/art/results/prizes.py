"""Crowns and medals, the slots that wait for them, and the numbers of places."""

import numpy as np

from tools.art.canvas import Canvas
from tools.art.lettering.font import LARGE, written
from tools.art.masks import edge, moved, shrunk, symmetrical
from tools.art.palette import BLUE, EARTH, GOLD, INK, NIGHT, RED, STONE, TEAL, WHITE
from tools.art.placing import inked, paste_centred, trimmed, with_margin
from tools.art.shading import bevel
from tools.art.shapes import oval_mask, polygon_mask
from tools.art.tones import lighten

# By place. Each has four tones: shadow, body, light and shine.
METALS = {1: GOLD, 2: (*STONE[2:], WHITE), 3: EARTH[2:], 4: (STONE[0], *STONE[2:])}
GLEAM_FRAMES = 5
MEDAL_SIZE = 34, 46
MEDAL_RADIUS = 15.5


def crown(width: int) -> Canvas:
    height = width * 4 // 5
    canvas = Canvas(width, height)
    x, y = canvas.coordinates()
    middle, ball, band = width // 2, width / 13, height - height // 4 - 1
    tip = round(ball), round(height * 0.26)
    valley = round(width * 0.3), round(height * 0.52)
    foot = round(width * 0.13), height - 1
    body = polygon_mask(canvas, [tip, valley, (middle, 2), (middle, height - 1), foot])
    balls = oval_mask(canvas, *tip, ball, ball) | oval_mask(canvas, middle, ball, ball, ball)
    shape = symmetrical(body | balls)
    canvas.shade(shape, 0.86 - 0.4 * x / width - 0.16 * y / height, GOLD)
    canvas.fill(edge(shape, 1, 0), GOLD[0]).fill(edge(shape, -1, 0) | edge(shape, 0, -1), GOLD[3])
    canvas.fill(shape & (y == band - 1), GOLD[0]).fill(shape & (y == band), GOLD[3])
    canvas.fill(edge(shape, 0, 1) & (y > band), GOLD[0])
    jewel_y = round(height * 0.52)
    jewel = abs(x - middle) * 1.3 + abs(y - jewel_y) <= width / 10
    bevel(canvas, jewel, RED[1:]).dot(middle - 1, jewel_y - 1, WHITE)
    for stud in (middle - width // 4, middle, middle + width // 4):
        size = width // 11
        canvas.rect(stud - size // 2, band + 2, size, size, TEAL[1]).dot(
            stud - size // 2, band + 2, TEAL[3]
        )
    return inked(canvas)


def gleaming(prize: Canvas) -> list[Canvas]:
    """Plain, and then with a streak of light crossing it."""
    x, y = prize.coordinates()
    frames = [prize]
    for step in range(GLEAM_FRAMES):
        streak = abs(x + y / 2 - (step + 1) * prize.width / (GLEAM_FRAMES - 1)) < 3
        frames.append(lighten(lighten(prize.copy(), streak), streak))
    return frames


def slot(width: int) -> Canvas:
    return _hollow(crown(width))


def beckoning_slot(width: int) -> list[Canvas]:
    """The one that would win the cup, with lights running round it."""
    hollow = slot(width)
    x, y = hollow.coordinates()
    rim = hollow.solid & ~shrunk(hollow.solid, round(width / 18))
    hollow.fill(hollow.solid, RED[0])
    return [
        hollow.copy().fill(rim, GOLD[1]).fill(rim & ((x + y - 2 * step) % 8 < 4), GOLD[3])
        for step in range(4)
    ]


def _hollow(prize: Canvas) -> Canvas:
    """Its shape pressed into the board."""
    shape = prize.solid
    hollow = Canvas(prize.width, prize.height).fill(shape, STONE[0])
    hollow.fill(edge(shape, 0, -3) | edge(shape, -2, 0), NIGHT)
    hollow.fill(shape & ~shrunk(shape), STONE[2])
    return hollow.fill(edge(shape, 0, 1) | edge(shape, 1, 0), STONE[3])


def medal(place: int) -> Canvas:
    canvas, metal = Canvas(*MEDAL_SIZE), METALS[place]
    x, y = canvas.coordinates()
    middle = (canvas.width - 1) / 2, canvas.height - 1 - MEDAL_RADIUS
    strap = polygon_mask(canvas, [(3, 0), (12, 0), (21, 18), (12, 18)])
    bevel(canvas, strap[:, ::-1], BLUE[:3])
    bevel(canvas, strap, BLUE[1:4])
    disc = oval_mask(canvas, *middle, MEDAL_RADIUS, MEDAL_RADIUS)
    face = shrunk(disc, 3)
    canvas.fill(moved(disc, 0, -1), INK).shade(disc, 1.25 - (x + y) / 62, metal)
    bevel(canvas, face, (metal[3], metal[2], metal[0]))
    for drop, colour in ((1, metal[3]), (0, EARTH[0])):
        digit = trimmed(written(str(place), LARGE, colour))
        paste_centred(canvas, digit, canvas.width // 2, round(middle[1]) + drop)
    return inked(canvas)


def medal_slot() -> Canvas:
    return _hollow(medal(1))


def dash() -> Canvas:
    canvas = Canvas(14, 5, WHITE)
    return inked(bevel(canvas, canvas.solid, STONE[1:4]))


def numeral(place: int) -> Canvas:
    """A digit of the large font at double size, cast in its place's metal."""
    digit = trimmed(written(str(place), LARGE, WHITE))
    canvas = with_margin(Canvas.of(digit.pixels.repeat(2, axis=0).repeat(2, axis=1)), 2)
    _, y = canvas.coordinates()
    face, metal = canvas.solid, METALS[place]
    canvas.fill(moved(face, 1, 1) | moved(face, 1, 2), metal[0])
    canvas.shade(face, np.where(y < canvas.height * 0.55, 0.6, 0.3), metal)
    return inked(canvas.fill(edge(face, 0, -1) | edge(face, -1, 0), metal[3]))
