"""The duel's braziers, torches and banners."""

import math

import numpy as np

from tools.art.canvas import Canvas
from tools.art.masks import edge
from tools.art.mine.grids import drawn
from tools.art.palette import EARTH, GOLD, PURPLE
from tools.art.placing import inked
from tools.art.sheet import Animation

FRAMES = 6
BANNER_WIDTH, BANNER_LENGTH = 17, 38

BRAZIER = inked(
    drawn("""
    e...ooggggggoo...c
    eddoggGGGGGGggoccb
    .eeeeddddddddcccb.
    .cdcbcdcbbcbbcbba.
    ..cdccccccbbbbba..
    ....cccbbbbbaa....
    .......cbba.......
    .....ddccbbba.....
    ..43333333333332..
    ..32222222222211..
    ...000000000000...
    ....3232212110....
    ....3232212110....
    ....3232212110....
    ....3232212110....
    ....3232212110....
    ....3232212110....
    ....3232212110....
    ...333333322221...
    ..32222222222211..
    ..21111111111100..
""")
)
TORCH = inked(
    drawn("""
    edddc
    .dcb.
    ..c..
    ..c..
    ..c..
    ..b..
    ..b..
    ..b..
    .767.
""")
)
CROSSED_SWORDS = drawn("""
    f.......f
    ef.....fe
    .ef...fe.
    ..ef.fe..
    ...efe...
    .g.fef.g.
    ..ge.eg..
    .o.g.g.o.
    g.......g
""")


def fire(width: int, height: int) -> Animation:
    frames = [_flame(width, height, n / FRAMES * math.tau) for n in range(FRAMES)]
    return Animation(frames, (width // 2, height - 1), 5)


def banner() -> Animation:
    frames = [_banner(n / FRAMES * math.tau) for n in range(FRAMES)]
    return Animation(frames, (frames[0].width // 2, 0), 10)


def _flame(width: int, height: int, phase: float) -> Canvas:
    flame = Canvas(width, height)
    x, y = flame.coordinates()
    x, rise = (x + 0.5) / width * 2 - 1, 1 - (y + 0.5) / height
    heat = np.zeros_like(x)
    for root, tallest, lag in ((0, 0.92, 0), (-0.42, 0.6, 2.1), (0.42, 0.66, 4.2)):
        part = rise / (tallest + 0.1 * math.sin(phase + lag))
        sway = 0.24 * np.sin(rise * 7 - phase + lag) * rise
        girth = 0.56 * tallest * (1 - part**1.7)
        heat = np.maximum(heat, girth - np.abs(x - root - sway))
    return flame.shade(heat > 0, heat * 2.3, GOLD)


def _banner(phase: float) -> Canvas:
    cloth = Canvas(BANNER_WIDTH, BANNER_LENGTH)
    x, y = cloth.coordinates()
    off_centre = np.abs(x - BANNER_WIDTH // 2)
    shape = y < BANNER_LENGTH - 8 + off_centre
    cloth.fill(shape, PURPLE[1]).fill(shape & (np.sin(x / 2 + y / 7 - phase) > 0.65), PURPLE[0])
    cloth.fill(edge(shape, 0, 2) | (shape & (off_centre == 7)) | (y == 5), GOLD[0])
    cloth.paste(CROSSED_SWORDS, 4, 12)
    hung = Canvas(BANNER_WIDTH + 6, BANNER_LENGTH)
    for row in range(BANNER_LENGTH):
        sway = round(1.4 * row / BANNER_LENGTH * math.sin(row / 8 - phase))
        hung.paste(cloth.cropped(0, row, BANNER_WIDTH, 1), 3 + sway, row)
    return inked(hung.rect(0, 0, hung.width, 2, EARTH[2]).rect(0, 0, hung.width, 1, EARTH[4]))
