"""The skies, rocks and floors that the menus' pictures are made of."""

from collections.abc import Sequence
from random import Random

import numpy as np

from tools.art.canvas import Canvas, Point
from tools.art.light import glow, tint
from tools.art.masks import edge
from tools.art.palette import EARTH, GOLD, INK, NIGHT, STONE, TEAL, WHITE, Colour, Ramp
from tools.art.placing import inked, paste_centred, paste_standing
from tools.art.shapes import oval_mask


def sky(size: Point, ramp: Sequence[Colour], horizon: int) -> Canvas:
    canvas = Canvas(*size)
    _, y = canvas.coordinates()
    return canvas.shade(y >= 0, y / horizon, ramp, dither=0.5)


def rays(canvas: Canvas, middle: Point, colour: Colour, alpha: int) -> Canvas:
    x, y = canvas.coordinates()
    turn = np.arctan2(y - middle[1], x - middle[0])
    return tint(canvas, np.sin(turn * 10) > 0, colour, alpha)


def ridge(canvas: Canvas, top: int, height: int, ramp: Sequence[Colour], seed: int) -> Canvas:
    """Peaks that stand on a line, in a body colour and a lit one. They hang if it is negative."""
    dice, peaks = Random(seed), Canvas(canvas.width, canvas.height)
    for x in range(-4, canvas.width + 8, 11):
        half, tip = dice.randint(6, 11), top - round(height * dice.uniform(0.3, 1))
        peaks.polygon([(x - half, top), (x + dice.randint(-2, 2), tip), (x + half, top)], ramp[0])
    if height > 0:
        peaks.rect(0, top, canvas.width, canvas.height, ramp[0])
    return canvas.paste(peaks.fill(edge(peaks.solid, -1, 0), ramp[1]), 0, 0)


def paving(canvas: Canvas, top: int, ramp: Sequence[Colour]) -> Canvas:
    """Courses of slabs that grow as they come nearer, in a joint, face and lit colour."""
    joint, face, lit = ramp
    dice, y, height = Random(top), top, 4
    while y < canvas.height:
        canvas.rect(0, y, canvas.width, height, face).rect(0, y, canvas.width, 1, lit)
        canvas.rect(0, y + height - 1, canvas.width, 1, joint)
        for x in range(dice.randrange(12), canvas.width, 4 * height):
            canvas.rect(x, y, 1, height, joint)
            canvas.rect(x + dice.randint(3, 2 * height), y + height // 2, 2, 1, joint)
        y, height = y + height, height + 2
    return canvas


def cavern(size: Point, floor: int, depths: Ramp = TEAL) -> Canvas:
    canvas = sky(size, (NIGHT, depths[0], depths[1], depths[1], depths[1]), floor)
    ridge(canvas, floor - 8, 40, (depths[0], depths[0]), seed=3)
    ridge(canvas, 0, -44, (STONE[0], STONE[1]), seed=5)
    ridge(canvas, 0, -20, (NIGHT, STONE[0]), seed=8)
    ridge(canvas, floor, 18, (STONE[0], STONE[2]), seed=2)
    return paving(canvas, floor, EARTH[1:4])


def crystals(canvas: Canvas, x: int, ground: int, ramp: Ramp) -> Canvas:
    paste_centred(canvas, glow((44, 44), ramp[2], 70), x, ground - 8)
    for aside, height in ((-5, 11), (5, 14), (0, 20)):
        shard = Canvas(7, height).polygon(
            [(3, 0), (6, 4), (5, height), (1, height), (0, 4)], ramp[2]
        )
        across, _ = shard.coordinates()
        shard.fill(shard.solid & (across > 3), ramp[1]).rect(2, 2, 1, height // 2, ramp[3])
        paste_standing(canvas, inked(shard), x + aside, ground)
    return canvas


def torch(canvas: Canvas, x: int, ground: int) -> Canvas:
    paste_centred(canvas, glow((56, 56), GOLD[1], 90), x, ground - 32)
    post = Canvas(7, 38).rect(2, 12, 3, 26, EARTH[2]).rect(2, 12, 1, 26, EARTH[4])
    post.polygon([(3, 0), (6, 7), (5, 10), (1, 10), (0, 7)], GOLD[1])
    post.ellipse(3, 7, 1.5, 3, GOLD[3]).dot(3, 8, WHITE).rect(0, 11, 7, 2, STONE[2])
    return paste_standing(canvas, inked(post), x, ground)


def shadow(canvas: Canvas, x: int, y: int, across: int) -> Canvas:
    return tint(canvas, oval_mask(canvas, x, y, across, 2 + across / 10), INK, 110)


def stars(canvas: Canvas, lowest: int, colours: Sequence[Colour], count: int) -> Canvas:
    dice = Random(lowest)
    for _ in range(count):
        canvas.dot(dice.randrange(canvas.width), dice.randrange(lowest), dice.choice(colours))
    return canvas
