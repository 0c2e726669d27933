"""Words and numbers that rise from a runner. Those that come together stack up."""

from typing import NamedTuple

from pygame import Rect

from game.view.camera import Camera
from game.view.particles import Particles, still
from game.view.style import Colour, Point
from game.view.text import Font, rendered

LIFE_TICKS = 40
SPEED, GRAVITY = (0, -0.9), 0.024
# In pixels.
START_UP, HIGHEST_START = 44, 30
FULL_RISE = 16
OVERLAP_ALLOWED = 4
STACKING_STEP = 4


class FloatingWord(NamedTuple):
    start: Rect
    born: int


class FloatingWords(Particles):
    def __init__(self, camera: Camera) -> None:
        super().__init__(camera)
        self._recent: list[FloatingWord] = []

    def say(self, text: str, at: Point, colour: Colour, font: Font = Font.SMALL) -> None:
        now, image = self._now, rendered(text, colour, font)
        self._recent = [word for word in self._recent if now - word.born < LIFE_TICKS]
        taken = [word.start.move(0, -min(now - word.born, FULL_RISE)) for word in self._recent]
        box = image.get_rect(center=(at[0], max(at[1] - START_UP, HIGHEST_START)))
        box.inflate_ip(0, -OVERLAP_ALLOWED)
        while box.collidelist(taken) >= 0:
            box.y -= STACKING_STEP
        self._recent.append(FloatingWord(box, now))
        self.add(still(image), box.center, life=LIFE_TICKS, speed=SPEED, gravity=GRAVITY)
