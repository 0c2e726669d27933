"""Doom on Eighteen Wheels: a scramble from ride to ride, ahead of the Sniper's truck."""

from pathlib import Path

from game.modes.figure_file import FigureFile
from game.modes.race import RaceMode
from game.rules.figures import RaceFigures

TRUCK = FigureFile("truck", RaceFigures, Path(__file__).with_suffix(".toml"))


class Truck(RaceMode):
    name = "truck"
    title = "Doom on Eighteen Wheels"
    about = "The truck is faster than you. Catch every ride."
    scenery = "bridge"
    tileset = "bridge_wide"
    tile_size = (80, 24)
    race_file = TRUCK
