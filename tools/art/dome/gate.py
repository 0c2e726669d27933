"""The way out: an airlock's arch with an ankh at its crown, and real daylight beyond."""

import numpy as np

from tools.art.canvas import Canvas
from tools.art.dome.colours import BRASS, EYE, GLASS, LAMP, SHELL
from tools.art.dome.lathe import Band, coved, domed, turn
from tools.art.light import wash
from tools.art.masks import edge
from tools.art.patterns import chequer
from tools.art.shading import mould
from tools.art.shapes import box_mask, oval_mask
from tools.art.sheet import Animation

WIDTH, HEIGHT = 368, 76
POST = 12
"""The middle of each post is this far in, so that it stands on the kerb."""


def finish_gate() -> Animation:
    gate = Canvas(WIDTH, HEIGHT)
    x, y = gate.coordinates()
    aside = np.abs(x - (WIDTH - 1) / 2)
    below = y - np.round(20 + 14 * (2 * aside / WIDTH) ** 2)
    between = aside < WIDTH / 2 - POST
    beams = 0.85 + 0.25 * np.sin(40 * aside / (y + 150))
    wash(gate, (1 - y / HEIGHT) * 1.3 * beams * (between & (below > 0)), LAMP, 130)
    arch = Canvas(WIDTH, HEIGHT)
    chequer(arch, between & (below >= 0) & (below < 6), 3, 3)
    span = between & (below < 0) & (below >= -8)
    arch.fill(span, SHELL[3]).fill(edge(span, 0, -2), SHELL[4]).fill(edge(span, 0, 1), SHELL[1])
    arch.fill(span & (np.abs(below + 3.5) < 1) & (aside % 14 < 9), EYE[2])
    gate.paste(arch.outlined(), 0, 0).paste(ankh(), WIDTH // 2 - 11, 0)
    shaft = Band(26, 4, SHELL, coved), Band(10, 9, SHELL, domed), Band(2, 9, BRASS)
    globe = Band(5, 9, GLASS[1:], coved), Band(8, 0, GLASS[1:], domed)
    for post in (POST, WIDTH - 1 - POST):
        turn(gate, post, HEIGHT - 8, 10, *shaft, *globe)
    return Animation([gate], (WIDTH // 2, HEIGHT - 1))


def ankh() -> Canvas:
    """The runners' sign for Sanctuary."""
    key = Canvas(23, 32)
    loop = oval_mask(key, 11, 8, 6.4, 7.4) & ~oval_mask(key, 11, 7.5, 2.6, 3.8)
    cross = box_mask(key, 1, 15, 21, 4) | box_mask(key, 9, 15, 5, 16)
    return mould(key, loop | cross, BRASS[1:], roundness=1).outlined()
