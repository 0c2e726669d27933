"""Blows that have just landed, shown for long enough that everyone sees whose they were."""

from collections.abc import Mapping
from typing import NamedTuple

from game.core.events import Event, Happening
from game.core.store import Entity
from game.rules.outcome import Cause
from game.view.arrows import arrow
from game.view.camera import Camera
from game.view.runner_sprite import RunnerSprite
from game.view.sprites import Blit

WHOLE_TICKS, LIFE_TICKS = 18, 26
"""An arrow stays whole for a while, and then its tail runs up to its head."""


class Blow(NamedTuple):
    victim: Entity
    landed_at: int


class RecentBlows:
    def __init__(self, runners: Mapping[int, RunnerSprite]) -> None:
        self._runners = runners
        self._latest: dict[Entity, Blow] = {}
        """By who dealt it."""

    def notice(self, event: Event, age: int) -> None:
        struck = event.kind is Happening.HURT and event.detail in (Cause.WEAPON, Cause.GHOST)
        landed = struck or event.kind in (Happening.SHOVED, Happening.BLOCKED)
        if landed and event.culprit is not None and event.runner is not None:
            self._latest[event.culprit] = Blow(event.runner, age)

    def blits(self, camera: Camera, age: int) -> list[Blit]:
        blits = []
        for dealer, blow in list(self._latest.items()):
            since = age - blow.landed_at
            if since >= LIFE_TICKS:
                del self._latest[dealer]
                continue
            gone = max(0, since - WHOLE_TICKS) / (LIFE_TICKS - WHOLE_TICKS)
            one, other = self._runners[dealer], self._runners[blow.victim]
            ends = one.middle(camera), other.middle(camera)
            blits.append(arrow(*ends, one.identity.character.colour, landed=True, part=(gone, 1)))
        return blits
