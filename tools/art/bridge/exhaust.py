"""The truck's two exhaust stacks, with their flames and smoke."""

import math

import numpy as np

from tools.art.bridge.grids import drawn
from tools.art.canvas import Canvas
from tools.art.masks import moved
from tools.art.palette import INK, STONE, WHITE
from tools.art.placing import inked, paste_standing
from tools.art.shapes import oval_mask

INSET = 33
MOUTH_Y = 62
PUFFS = 8
PIPE = (
    INK,
    STONE[3],
    WHITE,
    WHITE,
    STONE[4],
    STONE[3],
    STONE[1],
    STONE[0],
    STONE[2],
    STONE[1],
    INK,
)

_FLAMES = (
    """
    .........O.....
    ....O...OO.....
    ...OO..OyO..o..
    ...OyOOyyO.oO..
    ..OyyyyyOOOOo..
    .OyyYYyyyyOo...
    .OyYwwYYyOo....
    .OyYwwwYOo.....
    ..OYwwYOo......
    ...mwwm........
    """,
    """
    ..........o....
    .........OO....
    .....O..OyO...o
    ....OO.OyyO..Oo
    ...OyOOyyOO.OO.
    .O.OyyyYyOOOyO.
    .OOyyYYYyyyyO..
    OyyYYwwYYyyOo..
    OyYwwwwYYyOo...
    .OyYwwwwYOo....
    .OyYwwwYOo.....
    ..OYwwYOo......
    ...mwwm........
    """,
    """
    ............Oo.
    ......o....OO..
    .....OO....o...
    ...............
    ..O...OO.......
    ..OO.OyO.O.....
    .OyyOyyOOO.....
    .OyYYYyyOo.....
    ..OYwwYOo......
    ...mwwm........
    """,
)


def draw_stacks(body: Canvas, frame: int, frames: int) -> None:
    for number, left in enumerate((INSET, body.width - INSET - len(PIPE))):
        for offset, colour in enumerate(PIPE):
            body.rect(left + offset, MOUTH_Y, 1, 46, colour)
        for y in (78, 92, 107):
            body.rect(left, y, len(PIPE), 1, INK)
        middle = left + len(PIPE) // 2
        body.ellipse(middle, MOUTH_Y, 6.4, 3.4, STONE[4]).ellipse(middle, MOUTH_Y, 4.4, 2.2, INK)
        _exhaust(body, middle, frame, frames, 2 * number - 1)


def _exhaust(body: Canvas, x: int, frame: int, frames: int, outwards: int) -> None:
    """A jet of flame, and smoke that the wind drags back along the side."""
    smoke = np.zeros_like(body.solid)
    for puff in range(PUFFS):
        age = (puff + 2 * frame / frames) / PUFFS
        radius = 1 + 6.4 * math.sin(math.pi * min(age, 1) ** 0.8)
        at = x + outwards * (4 + 14 * age**0.5 + 5 * age * (puff % 2))
        smoke |= oval_mask(body, at, MOUTH_Y + 52 * age, radius, radius * 0.85)
    body.fill(smoke, STONE[1]).fill(smoke & moved(smoke, -2, -2), STONE[2])
    body.fill(smoke & ~moved(smoke, 1, 2), STONE[3])
    flame = inked(drawn(_FLAMES[frame % len(_FLAMES)]))
    paste_standing(body, flame if outwards > 0 else flame.mirrored(), x + 3 * outwards, MOUTH_Y + 2)
