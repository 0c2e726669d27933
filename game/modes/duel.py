"""The duel that settles a dead heat."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from game.ai.arena import ArenaNavigator
from game.core.components import Pick
from game.core.movement import ROAMING
from game.core.systems.picking import pick_weapons
from game.core.systems.referee import call_time
from game.core.tick import Schedule
from game.core.world import World
from game.levels.checks import Problem, arena_problems
from game.levels.level import Level
from game.levels.shapes import side_problems
from game.modes.figure_file import FigureFile
from game.modes.mode import Ground, Mode, schedule
from game.rules.figures import Rules, Side
from game.rules.outcome import Tie
from game.rules.schema import Checked, Count, Positive
from game.rules.weapons import Item


@dataclass(frozen=True, slots=True)
class DuelFigures(Checked):
    size: Side
    pick_time: Positive
    pick_settle: Positive
    truce: Count
    most_hp: Positive
    time_limit: Positive


DUEL_FIGURES = FigureFile("duel", DuelFigures, Path(__file__).with_suffix(".toml"))


class Duel(Mode):
    name = "duel"
    title = "Duel"
    about = "A dead heat. Last one standing wins."
    movement = ROAMING
    navigator = ArenaNavigator
    figure_files = (DUEL_FIGURES,)
    scenery = "duel"
    tileset = "mine_arena"
    tile_size = (48, 40)

    def problems(self, level: Level, rules: Rules) -> Iterator[Problem]:
        size = DUEL_FIGURES.of(rules).size
        yield from side_problems(level, range(size, size + 1))
        yield from arena_problems(level)

    def set_up(self, world: World, ground: Ground) -> Schedule:
        figures = DUEL_FIGURES.of(world.rules)
        picking = partial(pick_weapons, settle=figures.pick_settle, truce=figures.truce)
        return schedule(judges=(picking, partial(call_time, limit=figures.time_limit)))

    def arena_for(self, race: World, tie: Tie, ring: Level) -> World:
        """A new world that holds the tied runners, on the race's clock and dice."""
        figures = DUEL_FIGURES.of(race.rules)
        course = self.course(ring, race.rules, race.dice)
        world = World(race.rules, course, self.movement, race.dice, race.tick)
        # The lowest and highest starts come first, so that two runners begin far apart.
        lowest, *middle, highest = sorted(ring.starts)
        for seat, start in zip(
            race.dice.shuffled(tie.seats), (lowest, highest, *middle), strict=False
        ):
            hp = min(race.health[seat].hp, figures.most_hp)
            world.add_runner(seat, start, hp=hp, team=race.teams[seat], truce=figures.truce)
            if tie.pick_weapons:
                world.picks[seat] = Pick(world.tick + figures.pick_time)
            else:
                world.items[seat] = Item.unbreakable(race.items[seat].weapon)
        return world
