"""The way out: a brass grille hauled up between two columns, with moonlight under it."""

import numpy as np

from tools.art.canvas import Canvas
from tools.art.palette import BLUE, INK, faded
from tools.art.patterns import chequer
from tools.art.placing import paste_centred, paste_standing
from tools.art.shapes import box_mask
from tools.art.sheet import Animation
from tools.art.vault.fixtures import clock_face, column
from tools.art.vault.furniture import LAMP
from tools.art.vault.materials import BRASS, lying

TRACK, POST, HEIGHT = 320, 24, 76
LINTEL_TOP = 12


def finish_gate() -> Animation:
    """All between the columns is thin, so that nobody is hidden."""
    gate = Canvas(TRACK + 2 * POST, HEIGHT)
    x, y = gate.coordinates()
    aside = x - (gate.width - 1) / 2
    slant = aside / (y + gate.width / 2)
    beams = 0.85 + 0.22 * np.sign(np.sin(34 * slant))
    moonlight = [faded(BLUE[4], alpha) for alpha in (0, 35, 70, 105, 140)]
    opening = (np.abs(aside) < TRACK / 2) & (y > LINTEL_TOP)
    gate.shade(opening, (1 - y / HEIGHT) * beams, moonlight)
    for left in range(POST + 3, POST + TRACK, 8):
        gate.rect(left - 1, LINTEL_TOP, 4, 18, INK).rect(left, LINTEL_TOP, 2, 17, BRASS[2])
        gate.rect(left, LINTEL_TOP, 1, 20, BRASS[4])
    lying(gate, box_mask(gate, 8, LINTEL_TOP, gate.width - 16, 12), BRASS)
    chequer(gate, box_mask(gate, 8, LINTEL_TOP + 3, gate.width - 16, 6), 3, 3)
    for middle in (POST // 2, gate.width - POST // 2):
        paste_standing(gate, column(HEIGHT - 11, 16), middle, HEIGHT)
        paste_standing(gate, LAMP, middle, 13)
    paste_centred(gate, clock_face(13), gate.width // 2, 14)
    return Animation([gate], (gate.width // 2, HEIGHT - 1))
