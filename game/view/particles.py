"""Short-lived sprites. Each one's place is worked out from its age, so none needs updating."""

from dataclasses import dataclass

from pygame import Surface

from game.view.camera import Camera
from game.view.sprites import Animation, Blit
from game.view.style import Point

MOST = 90


@dataclass(slots=True)
class Particle:
    animation: Animation
    x: float
    y: float
    born: int
    life: int
    speed: tuple[float, float]
    gravity: float
    grounded: bool


class Particles:
    def __init__(self, camera: Camera) -> None:
        self._camera = camera
        self._alive: list[Particle] = []
        self._age = 0

    def tick(self) -> None:
        self._age = age = self._age + 1
        if self._alive:
            self._alive = [one for one in self._alive if age < one.born + one.life]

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
        y = at[1] - self._camera.scroll * grounded
        born, life = self._age + delay, life or animation.duration
        self._alive.append(Particle(animation, at[0], y, born, life, speed, gravity, grounded))
        del self._alive[:-MOST]

    def blits(self) -> list[Blit]:
        now, scroll, blits = self._age, self._camera.scroll, []
        for one in self._alive:
            if (age := now - one.born) >= 0:
                across, down = one.speed
                y = one.y + (down + one.gravity * age / 2) * age + scroll * one.grounded
                blits.append(one.animation.at(int(one.x + across * age), int(y), age))
        return blits


def still(image: Surface) -> Animation:
    return Animation((image,), (image.width // 2, image.height // 2), 1, {})
