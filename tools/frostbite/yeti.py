"""The chaser: a yeti that claws its way up the track in an avalanche."""

import numpy as np

from tools.art.canvas import Canvas
from tools.art.fields import noise
from tools.art.masks import symmetrical
from tools.art.palette import BLUE, EARTH, GOLD, INK, PINK, RED, WHITE
from tools.art.shading import mould
from tools.frostbite.colours import DUSK, FUR, SNOW

WIDTH, HEIGHT = 348, 120
MIDDLE = WIDTH // 2
FRAMES = 6


def _blank() -> Canvas:
    return Canvas(WIDTH, HEIGHT)


def _shaggy(cx: float, cy: float, rx: float, ry: float) -> Canvas:
    part = _blank()
    x, y = part.coordinates()
    across, down = (x - cx) / rx, (y - cy) / ry
    tufts = np.abs(np.arctan2(down, across) * (rx + ry) / 17 % 1 - 0.5)
    reach = np.hypot(across, down)
    light = 0.86 - 0.36 * reach**3 - 0.22 * across - 0.22 * down
    strands = 0.36 * (noise(WIDTH, HEIGHT, 130, 16, 1) - 0.5)
    return part.shade(reach < 1 - tufts * 9 / min(rx, ry), light + strands, FUR).outlined()


def _billows(top: int, turn: float) -> Canvas:
    snow = _blank()
    x, y = snow.coordinates()
    for index in range(14):
        cx, radius = index * 29 - top % 29, 19 + index * 7 % 5
        cy = top + radius + 3 * np.sin(turn + index * 2.1)
        reach = np.hypot(x - cx, np.minimum(y - cy, 0))
        light = 1.02 - np.hypot(x - cx + 6, y - cy + 12) / 52
        snow.fill(reach < radius + 1, DUSK[3]).shade(reach < radius, light, SNOW, dither=0.4)
    return snow


def _arm(side: int, lift: float) -> Canvas:
    x, y = MIDDLE + side * 112, round(32 - 8 * lift)
    arm = _shaggy(MIDDLE + side * 78, 92, 44, 32).paste(_shaggy(x, y + 36, 25, 42), 0, 0)
    paw = _blank().ellipse(x, y + 4, 18, 14, INK)
    fingers = [(x + step, y - 8 + abs(step) // 3) for step in (-16, -6, 6, 16)]
    for finger_x, finger_y in fingers:
        paw.ellipse(finger_x, finger_y, 4.6, 8, INK)
    mould(paw, paw.solid, BLUE[1:4]).ellipse(x, y + 7, 9, 6, BLUE[1])
    for finger_x, finger_y in fingers:
        claw = [
            (finger_x - 3, finger_y - 5),
            (finger_x, finger_y - 14),
            (finger_x + 3, finger_y - 5),
        ]
        paw.polygon(claw, EARTH[5])
    return arm.paste(paw.outlined(), 0, 0)


def _head(gape: int) -> Canvas:
    horns = _blank().polygon([(142, 36), (120, 30), (109, 17), (112, 3), (121, 15), (146, 20)], INK)
    mould(horns, symmetrical(horns.solid), EARTH[2:])
    head = horns.outlined().paste(_shaggy(MIDDLE, 55, 62, 55), 0, 0)
    face = _blank().ellipse(MIDDLE - 17, 35, 20, 14, INK).ellipse(MIDDLE, 58, 39, 19 + gape, INK)
    head.paste(mould(face, symmetrical(face.solid), BLUE[1:4], 4).outlined(DUSK[1]), 0, 0)

    mouth = _blank().ellipse(MIDDLE, 61, 31, 9 + gape, RED[0])
    inside = mouth.solid
    mouth.ellipse(MIDDLE, 69 + gape, 16, 8, PINK[0])
    for step in range(-24, 25, 8):
        x, long = MIDDLE + step, 7 * (abs(step) == 16)
        mouth.polygon(
            [(x - 4, 46), (x, 58 - gape // 2 + long + abs(step) // 6), (x + 4, 46)], WHITE
        )
        mouth.polygon([(x - 4, 78), (x, 66 + gape - abs(step) // 4), (x + 4, 78)], SNOW[3])
    mouth.pixels[~inside] = 0
    head.paste(mouth.outlined(), 0, 0)

    eye = _blank().polygon([(146, 28), (167, 35), (163, 40), (150, 38)], GOLD[2]).outlined()
    eye.rect(157, 33, 4, 6, INK).dot(157, 34, WHITE).rect(168, 42, 4, 2, INK)
    brow = _blank().polygon([(138, 19), (153, 21), (172, 32), (168, 34), (141, 26)], WHITE)
    eye.paste(brow.outlined(), 0, 0)
    return head.paste(eye, 0, 0).paste(eye.mirrored(), 0, 0)


def yeti(frame: int) -> Canvas:
    turn = 2 * np.pi * frame / FRAMES
    picture = _billows(3, turn).paste(_billows(34, turn + 2), 0, 0)
    for side in (-1, 1):
        picture.paste(_arm(side, side * np.sin(turn)), 0, 0)
    picture.paste(_head(round(4 + 3 * np.cos(turn))), 0, round(2 + 2 * np.cos(2 * turn)))
    return picture.paste(_billows(92, turn + 4), 0, 0)


def pin() -> Canvas:
    """Its head, for the progress strip."""
    grid = """
        ..............
        .h...wwww...h.
        .hhwwwwwwwwhh.
        ..wwwwwwwwww..
        .wwbbwwwwbbww.
        .wwbyybbyybww.
        .wwbbbbbbbbww.
        .wwbrwrrwrbww.
        .wwbrrrrrrbww.
        ..wwbbbbbbww..
        ...wwwwwwww...
        ..............
    """
    legend = {"h": EARTH[4], "w": WHITE, "b": BLUE[2], "y": GOLD[2], "r": RED[0]}
    return Canvas.from_grid(grid, legend).outlined()


def snowball() -> Canvas:
    return Canvas(5, 5).ellipse(2, 2, 2.3, 2.3, SNOW[2]).ellipse(1.5, 1.5, 1.6, 1.6, WHITE)
