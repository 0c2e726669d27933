"""The finish: a railway bridge too low for the sweeper, with its name in neon."""

import numpy as np

from tools.art.bridge.layout import WIDE
from tools.art.canvas import Canvas
from tools.art.palette import INK, WHITE
from tools.art.patterns import chequer
from tools.art.placing import doubled, paste_centred
from tools.art.shading import panel
from tools.art.shapes import box_mask
from tools.art.sheet import Animation
from tools.art.streets.brickwork import bricks
from tools.art.streets.colours import COLD_NEON, HOT_NEON, LAMPLIGHT, MASONRY, PAINTS, RED_BRICK
from tools.art.streets.lighting import neon, spill, words

HEIGHT, PIER_WIDTH = 78, 26
WIDTH = WIDE.width + 2 * PIER_WIDTH
GIRDER_TOP, GIRDER_DEPTH = 8, 18


def finish_gate() -> Animation:
    return Animation([_gate(frame) for frame in range(2)], (WIDTH // 2, HEIGHT), 14)


def _gate(frame: int) -> Canvas:
    gate = Canvas(WIDTH, HEIGHT)
    x, y = gate.coordinates()
    paint = PAINTS["teal"]
    web = box_mask(gate, 0, GIRDER_TOP, WIDTH, GIRDER_DEPTH)
    zigzag = np.abs(np.abs(x % 24 - 12) - (y - GIRDER_TOP - 3))
    gate.fill(web & (zigzag < 3), INK).fill(web & (zigzag < 2), paint[2])
    for top in (GIRDER_TOP - 2, GIRDER_TOP + GIRDER_DEPTH - 4):
        panel(gate, box_mask(gate, 0, top, WIDTH, 6), paint[1:])
        gate.fill((y == top + 2) & (x % 12 < 2), LAMPLIGHT[3])
        gate.fill((y == top + 2) & ((x + 12 * frame) % 24 < 2), LAMPLIGHT[5])
    bunting = box_mask(gate, PIER_WIDTH, GIRDER_TOP + GIRDER_DEPTH + 2, WIDE.width, 8)
    chequer(gate, bunting, 8, 4)
    for left in (0, WIDTH - PIER_WIDTH):
        gate.paste(_pier(), left, 0)
    panel(gate, box_mask(gate, WIDTH // 2 - 46, 0, 92, 28, 4), HOT_NEON[2 + frame : 5 + frame])
    gate.fill(box_mask(gate, WIDTH // 2 - 43, 3, 86, 22, 3), INK)
    return paste_centred(gate, neon(doubled(words("FINISH", WHITE)), COLD_NEON), WIDTH // 2, 14)


def _pier() -> Canvas:
    pier = Canvas(PIER_WIDTH, HEIGHT).rect(1, 4, PIER_WIDTH - 2, HEIGHT, INK)
    pier.paste(bricks(PIER_WIDTH - 4, HEIGHT, RED_BRICK), 2, 4)
    spill(pier, (13, 46), (16, 20), LAMPLIGHT)
    for top, depth in ((0, 8), (26, 6), (HEIGHT - 10, 10)):
        panel(pier, box_mask(pier, 0, top, PIER_WIDTH, depth), MASONRY[1:4], 2)
    return pier.rect(9, 39, 8, 10, INK).rect(10, 41, 6, 7, LAMPLIGHT[5]).rect(12, 42, 2, 4, WHITE)
