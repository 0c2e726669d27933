"""The way out: a slender arch, hung with chequered flags, with daylight pouring under it."""

import numpy as np

from tools.art.canvas import Canvas
from tools.art.cave import ruins
from tools.art.masks import edge
from tools.art.palette import EARTH, GOLD, GREEN, INK, WHITE, faded
from tools.art.shading import bevel
from tools.art.shapes import box_mask, oval_mask
from tools.art.sheet import Animation

WIDTH, HEIGHT = 240, 70
MIDDLE = (WIDTH - 1) / 2
CHEQUER = 4
SUNLIT = (*EARTH[3:], WHITE)
IVY = ((20, 16), (23, 24), (27, 11), (58, 9), (61, 14), (176, 11), (209, 13), (213, 22), (217, 15))
"""Where each strand hangs, and its length."""


def finish_gate() -> Animation:
    gate = _daylight()
    pillar = ruins.pillar(52, SUNLIT, broken=False)
    for x in (3, WIDTH - 3 - pillar.width):
        gate.paste(pillar, x, HEIGHT - pillar.height)
    return Animation([gate.paste(_arch(), 0, 0)], (WIDTH // 2, HEIGHT - 1))


def _soffit(x: float) -> int:
    """The height of the arch's underside."""
    return round(11 + 10 * ((x - MIDDLE) / MIDDLE) ** 2)


def _daylight() -> Canvas:
    light = Canvas(WIDTH, HEIGHT)
    x, y = light.coordinates()
    slant = (x - MIDDLE) / (y + 110)
    beams = np.sin(34 * slant) + 0.6 * np.sin(59 * slant + 1)
    opening = (np.abs(x - MIDDLE) < 100) & (y > np.vectorize(_soffit)(x) - 2)
    ramp = [faded(GOLD[3], alpha) for alpha in (0, 40, 80, 120, 165)]
    return light.shade(opening, (1 - y / HEIGHT) * (0.85 + 0.28 * beams), ramp)


def _arch() -> Canvas:
    arch = Canvas(WIDTH, HEIGHT)
    x, y = arch.coordinates()
    below = y - np.vectorize(_soffit)(x)
    banner = (np.abs(x - MIDDLE) < 96) & (below >= 0) & (y < 20)
    arch.fill(banner, INK).fill(banner & ((x // CHEQUER + y // CHEQUER) % 2 == 0), WHITE)
    span = (below < 0) & (below >= -8) & (np.abs(x - MIDDLE) < MIDDLE - 1)
    for left in range(0, WIDTH, 15):
        bevel(arch, span & (x >= left) & (x < left + 15), SUNLIT[:3])
    arch.fill(edge(span, 0, 1), EARTH[2])
    crest = bevel(Canvas(WIDTH, HEIGHT), box_mask(arch, 108, 1, 24, 19, corner=4), GOLD[:3])
    for dx, dy in ((9, 0), (0, 7), (6, 5), (6, -5)):
        crest.line([(120 - dx, 10 - dy), (120 + dx, 10 + dy)], GOLD[3])
    crest.ellipse(120, 10, 5.4, 5.4, GOLD[0])
    bevel(crest, oval_mask(crest, 120, 10, 4.4, 4.4), (GOLD[2], GOLD[3], WHITE))
    arch = arch.outlined().paste(crest.outlined(), 0, 0)
    for left, length in IVY:
        top = _soffit(left) - 9
        for leaf in range(0, length, 3):
            arch.rect(left + leaf % 2, top + leaf, 3, 3, GREEN[1])
            arch.rect(left + leaf % 2, top + leaf, 2, 2, GREEN[2 + (leaf < length / 2)])
    return arch
