"""The duel that settles a dead heat."""

from collections.abc import Iterator
from functools import partial

from game.core.components import Pick
from game.core.systems.hopping import step_any_way
from game.core.systems.picking import pick_weapons
from game.core.systems.referee import call_time
from game.core.tick import Schedule
from game.core.world import World
from game.levels.checks import Problem, arena_problems
from game.levels.level import Level
from game.modes.mode import Ground, Mode, schedule
from game.rules.figures import Rules
from game.rules.outcome import Tie
from game.rules.weapons import Item


class Duel(Mode):
    name = "duel"
    title = "Duel"
    about = "A dead heat. Last one standing wins."
    scenery = "duel"
    tileset = "mine"
    tile_size = (48, 40)

    def problems(self, level: Level, rules: Rules) -> Iterator[Problem]:
        return arena_problems(level, rules.duel.size)

    def set_up(self, world: World, ground: Ground) -> Schedule:
        judges = (pick_weapons, partial(call_time, limit=world.rules.duel.time_limit))
        return schedule(moves=(step_any_way,), threats=(), judges=judges)

    def arena_for(self, race: World, tie: Tie, ring: Level) -> World:
        """A new world that holds the tied runners, on the race's clock and dice."""
        figures = race.rules.duel
        world = World(race.rules, self.course(ring, race.rules, race.dice), race.dice, race.tick)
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
