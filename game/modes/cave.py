"""Cave Runner: a brawl on ledges, ahead of a boulder."""

from game.modes.race import RaceMode
from game.rules.figures import RaceFigures, Rules


class Cave(RaceMode):
    name = "cave"
    title = "Cave Runner"
    about = "Outrun the boulder. Shove your friends off ledges."
    scenery = tileset = "cave"
    tile_size = (48, 24)

    def figures(self, rules: Rules) -> RaceFigures:
        return rules.cave
