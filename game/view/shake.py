"""How far the picture is shaken: by jolts that die away, and by a steady rumble."""

from math import cos, sin, tau
from random import Random

from game.view.camera import MOST_SHAKE
from game.view.style import Point

LEAST_SHAKE = 0.5
JOLT_KEPT_A_TICK = 0.86


class ScreenShake:
    """Strengths are in pixels."""

    def __init__(self, random: Random) -> None:
        self._random = random
        self._jolt = 0.0
        self.rumble = 0.0
        self.offset: Point = (0, 0)

    def jolt(self, strength: float) -> None:
        self._jolt = max(self._jolt, strength)

    def tick(self, age: int) -> None:
        self._jolt *= JOLT_KEPT_A_TICK
        strength = self._jolt + self.rumble
        if strength < LEAST_SHAKE:
            self.offset = 0, 0
        elif age % 2:
            angle, strength = self._random.uniform(0, tau), min(strength, MOST_SHAKE)
            self.offset = round(strength * cos(angle)), round(strength * sin(angle))
