"""The shipped maps, which are read by a layer that the Tour and the campaigns may not import."""

from typing import Protocol

from game.levels.level import Level
from game.modes.mode import Ground


class Shelf(Protocol):
    def level(self, name: str) -> Level:
        """By its path in maps/, without the suffix."""

    def default_ground(self, mode: str) -> Ground: ...

    def random_course(self, world: str) -> Ground: ...

    def ring(self) -> Level: ...
