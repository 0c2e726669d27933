"""Short-lived sprites. Each one's place is worked out from its age, so none needs updating."""

from dataclasses import dataclass
from math import inf
from operator import attrgetter

from pygame import Surface

from game.view.camera import Camera
from game.view.sprites import Animation, Blit
from game.view.style import Point

MOST = 90


@dataclass(slots=True)
class Particle:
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
        self._now += 1
        now = self._now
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
        _, (x, y) = animation.at(*at)
        if grounded:
            y -= self._camera.scroll
        self._alive.append(
            Particle(animation.frames, animation.ticks, born, dies, x, y, *speed, gravity, grounded)
        )
        self._next_death = min(self._next_death, dies)
        del self._alive[:-MOST]

    def blits(self) -> list[Blit]:
        now, scroll = self._now, self._camera.scroll
        blits = []
        for particle in self._alive:
            age = now - particle.born
            if age < 0:
                continue
            x, y = particle.x, particle.y
            if particle.across or particle.down:
                x = int(x + particle.across * age)
                y = int(y + (particle.down + particle.gravity * age / 2) * age)
            if particle.grounded:
                y += scroll
            frames = particle.frames
            blits.append((frames[age // particle.ticks % len(frames)], (x, y)))
        return blits


def still(image: Surface) -> Animation:
    return Animation((image,), (image.width // 2, image.height // 2), 1, {})
