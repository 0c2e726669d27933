"""Cave Runner: a brawl on ledges, ahead of a boulder."""

from pathlib import Path

from game.modes.figure_file import FigureFile
from game.modes.race import RaceMode
from game.rules.figures import RaceFigures

CAVE = FigureFile("cave", RaceFigures, Path(__file__).with_suffix(".toml"))


class Cave(RaceMode):
    name = "cave"
    title = "Cave Runner"
    about = "Outrun the boulder. Shove your friends off ledges."
    scenery = "cave"
    tileset = "cave_wide"
    tile_size = (80, 30)
    race_file = CAVE
