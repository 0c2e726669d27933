"""The night above the duel: stars, a great moon, clouds and far peaks."""

from random import Random

import numpy as np

from tools.art.canvas import Canvas
from tools.art.fields import noise
from tools.art.masks import edge
from tools.art.mine.lighting import nearness
from tools.art.palette import BLUE, NIGHT, STONE, WHITE
from tools.art.screen import SCREEN

MOON, MOON_RADIUS = (320, 50), 44
CRATERS = (
    (-20, -16, 6),
    (14, -26, 4),
    (24, 2, 8),
    (-6, 12, 4),
    (-30, 8, 3),
    (2, -10, 2),
    (-8, -30, 2),
    (-12, -6, 1),
    (10, 6, 1),
)
"""Each one's offset from the moon's centre, and its radius."""
CLOUDS = ((248, 46, 46), (388, 26, 44), (384, 66, 44), (176, 18, 36), (468, 44, 34))
"""The middle of each one's flat base, and half its length."""


def sky() -> Canvas:
    night = Canvas(*SCREEN)
    ramp = (NIGHT, NIGHT, BLUE[0], BLUE[0], BLUE[0], BLUE[0], BLUE[1], BLUE[1], BLUE[2], BLUE[2])
    night.shade(~night.solid, nearness(night, [MOON], 250), ramp, dither=0.5)
    dice = Random(1)
    for _ in range(110):
        night.dot(dice.randrange(SCREEN[0]), dice.randrange(90), dice.choice(STONE[2:]))
    _add_moon(night)
    for x, y, reach in CLOUDS:
        _add_cloud(night, x, y, reach)
    _add_peaks(night)
    return night


def _add_moon(night: Canvas) -> None:
    x, y = night.coordinates()
    x, y = x - MOON[0], y - MOON[1]
    disc = np.hypot(x, y) < MOON_RADIUS + 0.4
    night.fill(disc, WHITE)
    shade = np.hypot(x + 9, y + 6) - MOON_RADIUS + noise(*SCREEN, 80, 50, 11) * 5
    night.fill(disc & (shade + (x + y) % 2 * 3 > 3), STONE[4])
    for across, down, radius in CRATERS:
        crater = np.hypot(x - across, y - down) < radius + 0.4
        night.fill(crater, STONE[4]).fill(edge(crater, -1, -1) & (radius > 3), STONE[3])


def _add_cloud(night: Canvas, x: int, base: int, reach: int) -> None:
    dice = Random(x)
    cloud = Canvas(2 * reach + 20, 14).ellipse(reach + 10, 12, reach + 9, 2.5, BLUE[0])
    for offset in range(-reach + 10, reach - 6, 9):
        height = 3 + (1 - abs(offset) / reach) * dice.uniform(3, 9)
        cloud.ellipse(reach + 10 + offset, 13, 9, height, BLUE[0])
    cloud.fill(edge(cloud.solid, 0, -3), BLUE[1]).fill(edge(cloud.solid, 0, -1), BLUE[2])
    night.paste(cloud, x - reach - 10, base - 13)


def _add_peaks(night: Canvas) -> None:
    x, y = night.coordinates()
    for colour, foot, period in ((BLUE[0], 80, 74), (NIGHT, 84, 51)):
        ridges = np.abs(x % period / period - 0.5) * 30 + noise(SCREEN[0], 1, 70, 1, period) * 6
        night.fill(y > foot - ridges * (0.5 + np.abs(x - MOON[0]) / 150).clip(0, 1.3), colour)
