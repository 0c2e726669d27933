"""The truck's left exhaust stack, which stands beside the track, with its flame and smoke."""

import math

import numpy as np

from tools.art.bridge.layout import TRUCK_FRAMES
from tools.art.canvas import Canvas
from tools.art.masks import moved
from tools.art.palette import BLUE, GOLD, INK, RED, STONE, WHITE
from tools.art.shading import panel
from tools.art.shapes import box_mask, oval_mask

SIZE = (38, 110)
MIDDLE, MOUTH_Y, FOOT_Y = 16, 36, 92
PUFFS = 7
PIPE = (INK, STONE[3], WHITE, WHITE, STONE[4], STONE[3], STONE[1], STONE[0], STONE[2], INK)
IDLING = ((GOLD[0], 13, 4.4), (GOLD[2], 9, 3), (WHITE, 4, 1.6))
ROARING = ((RED[2], 32, 9), (GOLD[1], 27, 7), (GOLD[3], 20, 5), (WHITE, 12, 3.4), (BLUE[3], 4, 3))
"""A flame's layers, from the outside in: colour, height and half width."""


def stack(frame: int, lunging: bool) -> Canvas:
    canvas = _smoke(frame)
    left = MIDDLE - len(PIPE) // 2
    for offset, colour in enumerate(PIPE):
        canvas.rect(left + offset, MOUTH_Y, 1, FOOT_Y - MOUTH_Y, colour)
        canvas.rect(left + 2, FOOT_Y - 4 + offset, canvas.width - left - 4, 1, colour)
    shield = box_mask(canvas, left - 2, MOUTH_Y + 18, len(PIPE) + 4, 30, 1)
    panel(canvas, shield, (STONE[1], STONE[3], WHITE), 3)
    for y in range(MOUTH_Y + 21, MOUTH_Y + 45, 4):
        canvas.rect(left + 1, y, 2, 2, INK).rect(left + 5, y, 2, 2, INK)
    panel(canvas, box_mask(canvas, left - 1, FOOT_Y - 6, 13, 13, 3), STONE[2:], 2)
    canvas.rect(left, MOUTH_Y + 9, len(PIPE), 1, INK)
    canvas.ellipse(MIDDLE - 0.5, MOUTH_Y, 7, 3.8, INK).ellipse(MIDDLE - 0.5, MOUTH_Y, 6, 2.8, WHITE)
    canvas.ellipse(MIDDLE - 0.5, MOUTH_Y, 4.4, 1.8, INK)
    return canvas.paste(_flame(frame, lunging), 0, 0)


def _flame(frame: int, lunging: bool) -> Canvas:
    flame = Canvas(*SIZE)
    phase = math.tau * frame / TRUCK_FRAMES
    for colour, tallest, widest in ROARING if lunging else IDLING:
        height = round(tallest * (0.92 + 0.14 * math.sin(phase)))
        for rise in range(height):
            part = rise / height
            ragged = 1 + 0.25 * math.sin(rise * 0.7 - phase)
            half = widest * math.sin(math.pi * (0.1 + 0.9 * part) ** 0.7) * ragged
            middle = MIDDLE + 3 * part * math.sin(phase - rise * 0.3)
            flame.rect(round(middle - half), MOUTH_Y - rise, max(round(2 * half), 1), 1, colour)
    return flame.outlined()


def _smoke(frame: int) -> Canvas:
    """The wind drags it back along the side."""
    canvas = Canvas(*SIZE)
    smoke = np.zeros_like(canvas.solid)
    for puff in range(PUFFS):
        age = (puff + 2 * frame / TRUCK_FRAMES) / PUFFS
        radius = 1 + 4.6 * math.sin(math.pi * min(age, 1) ** 0.8)
        x = MIDDLE - 4 - 5 * age**0.5 - 2 * age * (puff % 2)
        smoke |= oval_mask(canvas, x, MOUTH_Y - 4 + 56 * age, radius, radius * 0.9)
    canvas.fill(smoke, STONE[1]).fill(smoke & moved(smoke, -2, -2), STONE[2])
    return canvas.fill(smoke & ~moved(smoke, 1, 2), STONE[3])
