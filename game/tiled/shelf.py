"""The shipped maps, as campaigns ask for them."""

from game.levels.level import Level
from game.modes.mode import Ground
from game.paths import MAPS
from game.tiled import library


class ShippedMaps:
    def level(self, name: str) -> Level:
        return library.shipped_level(MAPS / f"{name}.tmx")

    def default_ground(self, mode: str) -> Ground:
        return library.default_ground(mode)

    def ring(self) -> Level:
        return library.duel_ring()


SHELF = ShippedMaps()
