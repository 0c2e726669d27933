"""Dust that rushes down the track's edges. The faster the ground goes by, the longer it streaks."""

from functools import cache
from typing import NamedTuple

from pygame import SRCALPHA, Surface

from game.view.sprites import Blit
from game.view.style import HEIGHT, MIDDLE, WHITE

PIXELS_A_SPEED = 26
"""A streak's length, for each pixel that the ground moves in a tick."""
LONGEST = 52
BRIGHTEST = 200
THICK_FROM = 0.7
"""The share of a streak, from its tail, that is one pixel wide."""
EASING = 0.15
"""How much of a change of speed shows in a tick. The ground moves by whole pixels, unevenly."""
LAP = 2 * HEIGHT
"""Each mote is out of sight for half of the time."""
INWARD = (5, -22, -3, -38, 12, -14, -29)
"""Pixels from the track's edge toward its middle. A mote takes the next on each lap."""


class _Mote(NamedTuple):
    side: int
    speed: float
    """As a multiple of the track's."""
    head_start: int


_MOTES = [_Mote(side=(-1, 1)[n % 2], speed=4 + n % 5 * 0.6, head_start=n * 997) for n in range(14)]


class Streaks:
    def __init__(self, track_width: int) -> None:
        self._edge = track_width // 2
        self._speed = 0.0
        self._age: int | None = None
        self._scroll = 0

    def add_to(self, blits: list[Blit], scroll: int, age: int) -> None:
        self._measure_speed(scroll, age)
        length = min(LONGEST, int(self._speed * PIXELS_A_SPEED))
        if not length:
            return
        image = _streak(length)
        for side, speed, head_start in _MOTES:
            lap, y = divmod(int(scroll * speed) + head_start, LAP)
            if y < HEIGHT + length:
                x = MIDDLE + side * (self._edge - INWARD[lap % len(INWARD)])
                blits.append((image, (x, y - length)))

    def _measure_speed(self, scroll: int, age: int) -> None:
        if age == self._age:
            return
        if self._age is not None:
            ticks = age - self._age
            speed = max(0, min((scroll - self._scroll) / ticks, LONGEST / PIXELS_A_SPEED))
            self._speed += (speed - self._speed) * min(1, EASING * ticks)
        self._age, self._scroll = age, scroll


@cache
def _streak(length: int) -> Surface:
    """Its head is at the bottom, and its tail fades."""
    image = Surface((2, length), SRCALPHA)
    for y in range(length):
        width = 2 if y > length * THICK_FROM else 1
        image.fill((*WHITE, BRIGHTEST * (y + 1) // length), (0, y, width, 1))
    return image
