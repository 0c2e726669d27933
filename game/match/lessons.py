"""The tutorial's lessons: tiny rounds, each with one thing to do."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cache
from itertools import zip_longest
from pathlib import Path

from game.core.command import ATTACK, NOTHING, Command
from game.core.events import Event, Happening
from game.core.world import World
from game.levels.level import Level
from game.match.setup import HUMAN, IDLE, Seat, Setup
from game.rules.figures import Rules
from game.rules.schema import Checked, Positive, check, read_toml

PUPIL, PARTNER = 0, 1
SPARRING_RHYTHM = 170
_DONE_TO_OTHERS = (Happening.SHOVED, Happening.HURT, Happening.DOUBLED)


@dataclass(frozen=True, slots=True)
class Lesson(Checked):
    title: str
    map: str
    words: str
    columns: tuple[int, ...]
    goal: Happening | None = None
    survive: Positive | None = None
    weapons: tuple[str, ...] = ()
    sparring: bool = False

    def setup(self, rules: Rules, level: Level, ring: Level, seed: int) -> Setup:
        players = (HUMAN, IDLE)[: len(self.columns)]
        seats = tuple(
            Seat(one, weapon=weapon) for one, weapon in zip_longest(players, self.weapons)
        )
        starts = tuple(next(cell for cell in level.starts if cell[0] == x) for x in self.columns)
        rules = replace(
            rules, timing=replace(rules.timing, truce=0), ghosts=replace(rules.ghosts, haunt=False)
        )
        return Setup(rules, replace(level, starts=starts), ring, seats, seed)

    def partners_command(self, world: World) -> Command:
        return (
            ATTACK
            if self.sparring and world.tick % SPARRING_RHYTHM == SPARRING_RHYTHM - 1
            else NOTHING
        )

    def passed(self, world: World, events: Iterable[Event]) -> bool:
        if self.survive:
            return world.tick >= self.survive and PUPIL in world.in_play
        doers = (
            one.culprit if one.kind in _DONE_TO_OTHERS else one.runner
            for one in events
            if one.kind is self.goal
        )
        return PUPIL in doers


@cache
def load_lessons() -> list[Lesson]:
    path = Path(__file__).with_suffix(".toml")
    return check(dict[str, list[Lesson]], read_toml(path), path)["lessons"]
