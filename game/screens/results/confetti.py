"""Confetti that falls over the whole screen."""

from random import Random
from typing import NamedTuple

from game.rules.grid import TICKS_PER_SECOND
from game.screens.results.motion import Beat, braking
from game.view.sprites import Blit, sheet
from game.view.style import HEIGHT, WIDTH

SCRAPS = 90
SPEEDS = 0.6, 1.4
"""The slowest and the fastest, in pixels a tick."""
SWAY_TICKS = 40
"""For one swing there and back."""
TICKS_A_PIXEL = 3
TICKS_APART = 7
"""Between one scrap's swing and the next's, so that they do not move as one."""
THROW = Beat(0, 0.8)


class Scrap(NamedTuple):
    x: int
    y: int
    speed: float


class Confetti:
    def __init__(self) -> None:
        random = Random(0)
        self._scraps = [
            Scrap(random.randrange(WIDTH), random.randrange(HEIGHT), random.uniform(*SPEEDS))
            for _ in range(SCRAPS)
        ]

    def blits(self, seconds: float) -> list[Blit]:
        """It is thrown down from above the screen, and then drifts."""
        age = round(seconds * TICKS_PER_SECOND)
        thrown = braking(THROW.share(seconds))
        pictures = sheet("effects")["confetti"]
        blits = []
        for number, scrap in enumerate(self._scraps):
            swing = (age + TICKS_APART * number) % SWAY_TICKS
            x = scrap.x + abs(swing - SWAY_TICKS // 2) // TICKS_A_PIXEL
            y = round(scrap.y * thrown + age * scrap.speed) % HEIGHT
            blits.append(pictures.frame_at(x, y, number))
        return blits
