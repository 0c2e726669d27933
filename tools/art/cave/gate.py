"""The way out: a slender arch, hung with chequered flags, with daylight pouring under it."""

import numpy as np

from tools.art.canvas import Canvas, Field
from tools.art.cave import ruins
from tools.art.masks import edge
from tools.art.palette import EARTH, GOLD, GREEN, WHITE, faded
from tools.art.patterns import chequer
from tools.art.shading import bevel
from tools.art.shapes import box_mask, oval_mask
from tools.art.sheet import Animation

HEIGHT = 70
POST_WIDTH = 24
"""The posts stand on the walls, and all between them is thin, so that nobody is hidden."""
THICKNESS, STONE_LENGTH = 8, 16
FLAG_SPACING, FLAG_LENGTH = 32, 10
SUNLIT = (*EARTH[3:], WHITE)
IVY = (
    (6, 30), (18, 16), (22, 24), (27, 11), (58, 9), (61, 12),
    (-64, 11), (-31, 13), (-27, 22), (-22, 15), (-9, 36),
)  # fmt: skip
"""Where each strand hangs, from the left or from the right, and its length."""


def finish_gate(track_width: int) -> Animation:
    gate = Canvas(track_width + 2 * POST_WIDTH, HEIGHT)
    x, _ = gate.coordinates()
    aside = x - (gate.width - 1) / 2
    soffit = np.round(10 + 12 * (2 * aside / gate.width) ** 2)
    _pour_daylight(gate, aside, soffit)
    pillar = ruins.pillar(52, SUNLIT, broken=False)
    for left in (3, gate.width - 3 - pillar.width):
        gate.paste(pillar, left, HEIGHT - pillar.height)
    gate.paste(_arch(aside, soffit), 0, 0).paste(_crest(), gate.width // 2 - 14, 0)
    _hang_ivy(gate, soffit)
    return Animation([gate], (gate.width // 2, HEIGHT - 1))


def _pour_daylight(gate: Canvas, aside: Field, soffit: Field) -> None:
    _, y = gate.coordinates()
    slant = aside / (y + gate.width / 2)
    beams = np.sin(34 * slant) + 0.6 * np.sin(59 * slant + 1)
    opening = (np.abs(aside) < gate.width / 2 - POST_WIDTH + 4) & (y > soffit - 2)
    ramp = [faded(GOLD[3], alpha) for alpha in (0, 40, 75, 110, 150)]
    gate.shade(opening, (1 - y / HEIGHT) * (0.85 + 0.32 * beams), ramp)


def _arch(aside: Field, soffit: Field) -> Canvas:
    arch = Canvas(aside.shape[1], HEIGHT)
    x, y = arch.coordinates()
    below = y - soffit
    from_flag = np.abs((np.abs(aside) + FLAG_SPACING / 2) % FLAG_SPACING - FLAG_SPACING / 2)
    flags = (below >= 0) & (from_flag < 9) & (below < FLAG_LENGTH - 3 + from_flag // 3)
    chequer(arch, flags & (np.abs(aside) < arch.width / 2 - POST_WIDTH - 16), 3, 3)
    span = (below < 0) & (below >= -THICKNESS) & (np.abs(aside) < arch.width / 2 - 1)
    for left in range(0, arch.width, STONE_LENGTH):
        bevel(arch, span & (x >= left) & (x < left + STONE_LENGTH), SUNLIT[1:])
    arch.fill(span & (below == -5) & (np.abs(x % STONE_LENGTH - 7.5) < 3), EARTH[4])
    return arch.fill(edge(span, 0, 2), EARTH[3]).outlined()


def _crest() -> Canvas:
    crest = Canvas(28, 22)
    bevel(crest, box_mask(crest, 2, 1, 24, 19, corner=4), GOLD[:3])
    for dx, dy in ((9, 0), (0, 7), (6, 5), (6, -5)):
        crest.line([(14 - dx, 10 - dy), (14 + dx, 10 + dy)], GOLD[3])
    crest.ellipse(14, 10, 5.4, 5.4, GOLD[0])
    return bevel(crest, oval_mask(crest, 14, 10, 4.4, 4.4), (GOLD[2], GOLD[3], WHITE)).outlined()


def _hang_ivy(gate: Canvas, soffit: Field) -> None:
    for place, length in IVY:
        left, top = place % gate.width, int(soffit[0, place]) - THICKNESS - 1
        for leaf in range(0, length, 3):
            gate.rect(left + leaf % 2, top + leaf, 3, 3, GREEN[1])
            gate.rect(left + leaf % 2, top + leaf, 2, 2, GREEN[2 + (leaf < length / 2)])
