"""The sweeper's business end: a spiked roller, and a wire brush at each corner."""

import math
from random import Random

import numpy as np

from tools.art.canvas import Canvas
from tools.art.palette import GOLD, INK, NIGHT, RED, STONE, WHITE
from tools.art.shading import mould
from tools.art.shapes import oval_mask
from tools.art.streets.colours import ARMOUR

FRAMES = 3
"""The fewest that show which way they turn, since each is large."""
ROLLER_DEPTH, SPIKE_REACH = 22, 9
SPIKE_PITCH, RANK_PITCH = 16, 9
DISC_SIZE = 92, 72
DISC_RADII = 37, 28
BLADES = 13


def roller(width: int, frame: int, *, hot: bool) -> Canvas:
    """Its ranks of spikes come over the top toward the runners, in a V."""
    canvas = Canvas(width, SPIKE_REACH + ROLLER_DEPTH)
    _, y = canvas.coordinates()
    drum = y >= SPIKE_REACH - 1
    glow = (RED[0], RED[1], RED[2], GOLD[1]) if hot else (INK, RED[0], RED[1], RED[2])
    canvas.shade(drum, 1 - np.abs(y - SPIKE_REACH - 8) / 14, glow, 0.5)
    canvas.rect(0, SPIKE_REACH - 1, width, 1, INK)
    spikes = []
    for x in range(width // 2 % (SPIKE_PITCH // 2) + 4, width - 3, SPIKE_PITCH // 2):
        stagger = abs(x - width // 2) // (SPIKE_PITCH // 2) * RANK_PITCH
        turned = stagger - frame * 2 * RANK_PITCH // FRAMES + abs(x - width // 2) // 24
        first = SPIKE_REACH + turned % (2 * RANK_PITCH)
        spikes += [(foot, x) for foot in range(first, canvas.height + 6, 2 * RANK_PITCH)]
    for foot, x in sorted(spikes):
        canvas.paste(_spike(hot), x - 4, foot - 10)
    return canvas


def _spike(hot: bool) -> Canvas:
    spike = Canvas(9, 15).polygon([(4, 1), (7, 12), (4, 13), (1, 12)], STONE[2])
    spike.polygon([(4, 1), (4, 13), (1, 12)], STONE[4]).line([(4, 1), (2, 10)], WHITE)
    if hot:
        spike.rect(4, 1, 1, 4, GOLD[3]).rect(3, 4, 3, 2, GOLD[2])
    return spike.outlined()


def disc(frame: int, *, hot: bool) -> Canvas:
    """The left one, which sweeps inward and strikes sparks from the kerb."""
    canvas = Canvas(*DISC_SIZE)
    x, y = canvas.coordinates()
    middle = canvas.width // 2, canvas.height // 2
    across, down = (x - middle[0]) / DISC_RADII[0], (y - middle[1]) / DISC_RADII[1]
    radius = np.hypot(across, down)
    turn = (np.arctan2(down, across) / math.tau * BLADES + radius * 1.6 - frame / FRAMES) % 1
    wires = radius < 0.8 + 0.22 * turn
    shine = turn * 0.75 + 0.12 - 0.22 * (across + down)
    canvas.shade(wires, shine, (INK, ARMOUR[3], STONE[2], STONE[3], STONE[4], WHITE))
    canvas.fill(wires & (radius > 0.9), GOLD[2] if hot else RED[3])
    canvas.fill(wires & (radius > 0.84) & (radius <= 0.9), RED[2])
    canvas = canvas.outlined().fill(radius < 0.56, INK)
    stripes = (np.arctan2(down, across) / math.tau * 6 - frame / FRAMES) % 1 < 0.5
    canvas.fill((radius < 0.51) & stripes, GOLD[2]).fill(radius < 0.38, INK)
    mould(canvas, oval_mask(canvas, middle[0], middle[1] - 2, 12, 9), (NIGHT, *ARMOUR[2:]), 4)
    canvas.ellipse(middle[0], middle[1] - 3, 3, 2.4, INK).dot(middle[0], middle[1] - 3, STONE[4])
    _throw_sparks(canvas, frame, 12 if hot else 5)
    return canvas


def _throw_sparks(canvas: Canvas, frame: int, count: int) -> None:
    chance = Random(frame)
    for _ in range(count):
        x, y = chance.randint(2, 26), chance.randint(4, 22)
        if not canvas.solid[y, x]:
            canvas.line([(x, y), (x + 3, y - 3)], GOLD[1]).rect(x + 3, y - 4, 2, 2, GOLD[3])
