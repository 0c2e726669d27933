"""The tutorial's lessons: tiny rounds, each with one thing to do."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cache
from itertools import zip_longest
from pathlib import Path
from typing import Literal

from game.core.command import ATTACK, DOWN, NOTHING, SHOVE, UP, Command, toward
from game.core.events import Event, Happening
from game.core.queries import chaser_lead, offset_between
from game.core.world import World
from game.levels.level import Level
from game.match.setup import HUMAN, IDLE, Seat, Setup
from game.modes.rulebook import load_rules
from game.rules.figures import Rules
from game.rules.grid import HALF_TILE, steps
from game.rules.schema import Checked, Positive, check, read_toml

PUPIL, PARTNER = 0, 1
SPARRING_RHYTHM = 170
SHOVING_RHYTHM = 100
CLOSING_IN_RHYTHM = 30
STEPS_OF_ORDERING = 1, 3
"""In Orders, the partner taps Up on these, and so runs straight on."""
_DONE_TO_OTHERS = (Happening.SHOVED, Happening.HURT, Happening.DOUBLED)


@dataclass(frozen=True, slots=True)
class Lesson(Checked):
    title: str
    map: str
    words: str
    columns: tuple[int, ...]
    goal: Happening | None = None
    survive: Positive | None = None
    escape: bool = False
    weapons: tuple[str, ...] = ()
    sparring: Literal["attack", "shove"] | None = None
    parries: Positive | None = None
    unhurt: bool = False
    in_turns: bool = False

    def rules(self) -> Rules:
        rules = load_rules(("orders_untimed",) if self.in_turns else ())
        if not self.parries:
            return rules
        # A burst would leave the partner behind, and a long spell of safety would be a long wait.
        combat = replace(rules.combat, shove_immunity=SHOVING_RHYTHM // 2)
        return replace(rules, parry=replace(rules.parry, burst=0), combat=combat)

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
        if world.turn:
            return UP if world.turn.elapsed in STEPS_OF_ORDERING else NOTHING
        if self.sparring == "shove":
            return _shove_on_the_beat(world)
        if self.sparring == "attack" and _is_on_the_beat(world, SPARRING_RHYTHM):
            return ATTACK
        return NOTHING

    def failed(self, world: World) -> bool:
        health = world.health[PUPIL]
        return self.unhurt and health.hp < health.most

    def passed(self, world: World, events: Iterable[Event], parries: int = 0) -> bool:
        """`parries` are those that the coach has allowed."""
        if self.parries:
            return parries >= self.parries
        if self.survive:
            return world.tick >= self.survive and PUPIL in world.in_play
        if self.escape:
            furthest = min(chaser.most_gap for chaser in world.chasers.values())
            return (chaser_lead(world, PUPIL) or 0) >= furthest - HALF_TILE
        doers = (
            one.culprit if one.kind in _DONE_TO_OTHERS else one.runner
            for one in events
            if one.kind is self.goal
        )
        return PUPIL in doers


def _is_on_the_beat(world: World, rhythm: int) -> bool:
    return world.tick % rhythm == rhythm - 1


def _shove_on_the_beat(world: World) -> Command:
    """The partner keeps beside the pupil, wherever a shove or a miss has left them."""
    if PARTNER in world.wind_ups:
        return NOTHING
    across, along = offset_between(world, PARTNER, PUPIL)
    is_open = steps((across, along)) <= 1 and PUPIL not in world.immune
    if is_open and _is_on_the_beat(world, SHOVING_RHYTHM):
        return SHOVE
    if abs(across) > 1 and _is_on_the_beat(world, CLOSING_IN_RHYTHM):
        return toward((1 if across > 0 else -1, 0))
    return DOWN if along < 0 else NOTHING


@cache
def load_lessons() -> list[Lesson]:
    path = Path(__file__).with_suffix(".toml")
    return check(dict[str, list[Lesson]], read_toml(path), path)["lessons"]
