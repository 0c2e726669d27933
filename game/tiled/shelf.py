"""The shipped maps, as the Tour and the campaigns ask for them."""

from game.levels.level import Level
from game.modes.mode import Ground
from game.paths import MAPS
from game.scenery.library import usual_mode
from game.tiled import library


class ShippedMaps:
    def level(self, name: str) -> Level:
        return library.shipped_level(MAPS / f"{name}.tmx")

    def default_ground(self, mode: str) -> Ground:
        return library.default_ground(mode)

    def random_course(self, world: str) -> Ground:
        return library.default_ground(usual_mode(world), world)

    def ring(self) -> Level:
        return library.duel_ring()


SHELF = ShippedMaps()
