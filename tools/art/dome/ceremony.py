"""What moves in the hall: the renewed, on their way up, and the eye that watches them."""

import math

import numpy as np

from tools.art.canvas import Canvas
from tools.art.dome.colours import BRASS, EYE, METAL, NEON, SHELL
from tools.art.grids import lettered
from tools.art.lastday.brushes import ball
from tools.art.masks import grown
from tools.art.palette import INK, WHITE
from tools.art.patterns import twinkle
from tools.art.placing import inked, paste_centred
from tools.art.sheet import Animation, centred

RISE_FRAMES, RISERS = 12, 4
RISE_SIZE = 84, 170
ROBED = """
    .....cWc.....
    W...cWWWb...W
    cW..c#W#b..Wb
    .cW..WWW..Wb.
    .ccWWcpcWWcb.
    ..ccWWpWWcb..
    ...ccWWWcb...
    ....cWWWb....
    ....cWWcb....
    ...cWWWcbb...
    ...cWpWcpb...
    ...ppqpqpq...
    ...q.q.q.q...
"""
LOOKS = (-7, -7, -7, -5, -2, -2, -6, -8, -8, -8)
"""Mostly toward the floor."""


def rising() -> Animation:
    """They spiral up, and go out in a flash. Each takes the next one's place, so it loops."""
    figure = inked(
        Canvas.from_grid(ROBED, lettered("#Wcbpq", (INK, *SHELL[:1:-1], NEON[2], NEON[1])))
    )
    (width, height), frames = RISE_SIZE, []
    for number in range(RISE_FRAMES):
        frame = Canvas(width, height)
        for riser in range(RISERS):
            part = (riser + number / RISE_FRAMES) / RISERS
            picture = figure if 0.03 < part < 0.92 else twinkle(3 + number % 3 * 2, NEON[3])
            for side in (-1, 1):
                x = width // 2 + side * round(27 + 6 * math.sin(part * 9 + side) - 18 * part**3)
                paste_centred(
                    frame, picture, x, round(height - 12 - part * (height - 24) + 3 * side)
                )
        frames.append(frame)
    return centred(frames, ticks=7)


def oracle() -> Animation:
    return centred([*map(great_eye, LOOKS), great_eye(LOOKS[-1], lid=20)], ticks=16)


def great_eye(look: int, lid: int = -9) -> Canvas:
    """It looks so far to the right, with its lid so far below its middle."""
    eye = ball(27, (*SHELL, WHITE))
    x, y = eye.coordinates()
    across, down = x - 28 - look, y - 30
    reach = np.hypot(across, down)
    eye.fill(grown(reach < 18), INK).fill(reach < 18, BRASS[2]).fill(reach < 16, INK)
    fibres = 0.1 * np.sin(14 * np.arctan2(down, across))
    eye.shade(reach < 14, 1.15 - reach / 16 + down / 50 + fibres, EYE[:4])
    eye.fill(np.abs(across) < 3.4 * (1 - (down / 12) ** 2), INK).rect(20 + look, 23, 3, 3, WHITE)
    return eye.fill((reach < 16) & (down < lid), METAL[2])
