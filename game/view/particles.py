"""Short-lived sprites. Each one's place is worked out from its age, so none needs updating."""

from math import inf
from operator import attrgetter
from typing import NamedTuple

from pygame import Surface

from game.view.camera import Camera
from game.view.sprites import Animation, Blit
from game.view.style import Point

MOST = 90


class Particle(NamedTuple):
    frames: tuple[Surface, ...]
    ticks: int
    born: int
    dies: int
    x: int
    y: int
    across: float
    down: float
    gravity: float
    grounded: bool


class Particles:
    def __init__(self, camera: Camera) -> None:
        self._camera = camera
        self._alive: list[Particle] = []
        self._next_death = inf
        self._now = 0

    def tick(self) -> None:
        self._now = now = self._now + 1
        if now >= self._next_death:
            self._alive = [one for one in self._alive if now < one.dies]
            self._next_death = min(map(attrgetter("dies"), self._alive), default=inf)

    def add(
        self,
        animation: Animation,
        at: Point,
        *,
        life: int = 0,
        delay: int = 0,
        speed: tuple[float, float] = (0, 0),
        gravity: float = 0,
        grounded: bool = False,
    ) -> None:
        """A grounded one scrolls away with the track; the rest keep up with the runners."""
        born = self._now + delay
        dies = born + (life or animation.duration)
        _, corner = animation.at(at[0], at[1] - self._camera.scroll * grounded)
        looks = animation.frames, animation.ticks
        self._alive.append(Particle(*looks, born, dies, *corner, *speed, gravity, grounded))
        self._next_death = min(self._next_death, dies)
        del self._alive[:-MOST]

    def blits(self) -> list[Blit]:
        now, scroll, blits = self._now, self._camera.scroll, []
        for frames, ticks, born, _, x, y, across, down, gravity, grounded in self._alive:
            if (age := now - born) >= 0:
                if across or down:
                    x, y = int(x + across * age), int(y + (down + gravity * age / 2) * age)
                image = frames[age // ticks % len(frames)]
                blits.append((image, (x, y + scroll if grounded else y)))
        return blits


def still(image: Surface) -> Animation:
    return Animation((image,), (image.width // 2, image.height // 2), 1, {})
