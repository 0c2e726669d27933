"""Doom on Eighteen Wheels: a scramble from ride to ride, ahead of the Sniper's truck."""

from functools import partial

from game.core.systems.riding import ride
from game.core.tick import System
from game.modes.race import RaceMode
from game.rules.figures import RaceFigures, Rules


class Truck(RaceMode):
    name = "truck"
    title = "Doom on Eighteen Wheels"
    about = "The truck is faster than you. Catch every ride."
    scenery = tileset = "bridge"
    tile_size = (48, 20)

    def figures(self, rules: Rules) -> RaceFigures:
        return rules.truck

    def extra_moves(self, rules: Rules) -> tuple[System, ...]:
        return (partial(ride, last_place_coast=rules.truck.last_place_coast),)
