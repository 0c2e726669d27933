"""A patch of ground for trying the controls, where nobody can lose."""

from collections.abc import Mapping

from game.core.command import NOTHING, Command
from game.core.events import Event
from game.core.systems.stashes import add_stash
from game.core.tick import Phase, tick
from game.core.world import World
from game.levels.course import FixedCourse
from game.levels.level import Level
from game.modes import DUEL
from game.rules.dice import Dice
from game.rules.figures import Rules
from game.rules.outcome import MOST_RUNNERS

MOST_LITTER = 4
STASHES = ((1, 1), (2, 2))


class Practice:
    def __init__(self, rules: Rules, ring: Level, seed: int) -> None:
        self.world = World(rules, FixedCourse(ring), DUEL.movement, Dice(seed))
        self._schedule = DUEL.set_up(self.world, ring)
        self._corners = sorted(ring.starts, key=lambda cell: (-cell[1], cell[0]))
        for cell in STASHES:
            add_stash(self.world, cell, refills=True)

    def enter(self, seat: int) -> None:
        self.world.add_runner(
            seat, self._corners[seat], hp=self.world.rules.runner.hp, team=seat, truce=0
        )

    def leave(self, seat: int) -> None:
        self.world.despawn(seat)

    def step(self, commands: Mapping[int, Command]) -> list[Event]:
        world = self.world
        for health in world.health.values():
            health.hp = health.hp or health.most
        for litter in list(world.loot)[:-MOST_LITTER]:
            world.despawn(litter)
        everyone = [commands.get(seat, NOTHING) for seat in range(MOST_RUNNERS)]
        return tick(world, self._schedule, everyone, held=(Phase.JUDGEMENT,))
