"""The stage on a seat's card, and the marks on the roster."""

import numpy as np

from tools.art.canvas import Canvas
from tools.art.grids import drawn
from tools.art.palette import GOLD, GREEN, INK, NIGHT, STONE, WHITE
from tools.art.placing import doubled, inked
from tools.art.sheet import Sheet, centred, standing, still

WIDTH, HEIGHT = 76, 112
MIDDLE, FLOOR = 37.5, 94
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
BOT = """
    .......Y.......
    .......3.......
    ..44444443332..
    .4433333333322.
    .43#########21.
    343#GG###GG#212
    343#GG###GG#212
    .43#########21.
    .3333232323221.
    ..22222222111..
    ......111......
    ..2.4443332.1..
    .43.43pp322.21.
    .32.3333222.21.
    ....3222211....
    ....32...21....
    ...432...321...
"""
"""A stand-in, since a bot's runner is not drawn from the hat until the cup begins."""


def pieces() -> Sheet:
    tick = Canvas.from_grid(TICK, {"a": GREEN[4], "b": GREEN[3]})
    return {
        "stage": still(_stage()),
        "bot": standing(_bot(), ticks=24),
        "bot_portrait": still(doubled(_bot()[0].cropped(1, 0, 15, 14)).cropped(1, 0, 28, 28)),
        "padlock": centred([inked(drawn(PADLOCK))]),
        "tick": centred([inked(tick)]),
    }


def _bot() -> list[Canvas]:
    """Its lamp winks, and now and then it blinks."""
    awake = inked(drawn(BOT))
    unlit = awake.recoloured({GOLD[3]: GOLD[0]})
    return [awake, unlit, awake, unlit, awake, unlit.recoloured({GOLD[2]: GOLD[0]})]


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
