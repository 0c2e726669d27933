"""The stage on a seat's card, and the marks on the roster."""

import numpy as np

from tools.art.canvas import Canvas
from tools.art.grids import drawn
from tools.art.palette import GREEN, INK, NIGHT, STONE, WHITE
from tools.art.placing import inked
from tools.art.sheet import Sheet, centred, still

WIDTH, HEIGHT = 76, 112
MIDDLE, FLOOR = 37.5, 98
PADLOCK = """
    ..444..
    .4...3.
    .4...3.
    YGGGGGg
    GGG#GGg
    GGG#GGg
    ggggggo
"""
TICK = """
    .......ab
    ......abb
    ab...abb.
    bbb.abb..
    .bbbbb...
    ..bbb....
    ...b.....
"""


def pieces() -> Sheet:
    tick = Canvas.from_grid(TICK, {"a": GREEN[4], "b": GREEN[3]})
    return {
        "stage": still(_stage()),
        "padlock": centred([inked(drawn(PADLOCK))]),
        "tick": centred([inked(tick)]),
    }


def _stage() -> Canvas:
    """A plinth under a spotlight. The game tints it with the runner's colour."""
    stage = Canvas(WIDTH, HEIGHT, NIGHT)
    x, y = stage.coordinates()
    across = np.abs(x - MIDDLE)
    rays = np.sin(np.arctan2(x - MIDDLE, y - 58) * 9) > 0
    glow = 0.95 - np.hypot(across * 1.1, y - 58) / 85 + 0.14 * rays
    stage.shade(stage.solid, glow, (NIGHT, *STONE[:4]), dither=0.35)
    stage.rect(0, FLOOR - 6, WIDTH, HEIGHT, STONE[0]).rect(0, FLOOR - 6, WIDTH, 1, NIGHT)
    stage.ellipse(MIDDLE, FLOOR + 5, 34, 8, INK).ellipse(MIDDLE, FLOOR + 4, 32, 7, STONE[2])
    stage.ellipse(MIDDLE, FLOOR, 32, 7, WHITE).ellipse(MIDDLE, FLOOR, 30, 6, STONE[4])
    stage.ellipse(MIDDLE, FLOOR, 20, 3.5, STONE[2])
    return stage.fill((across > 37) | (y == 0) | (y == HEIGHT - 1), INK)
