"""What every mode declares, and the order of the systems that they all share."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from typing import Any

from game.ai.bot import NavigatorType
from game.core.movement import Movement
from game.core.systems.actions import start_actions
from game.core.systems.arrivals import enter_tiles
from game.core.systems.blows import land_blows
from game.core.systems.conditions import wear_off
from game.core.systems.dropping import drop_items
from game.core.systems.flights import fly
from game.core.systems.guarding import hold_guards
from game.core.systems.hopping import advance_hops, steer
from game.core.systems.obeying import march, obey
from game.core.systems.referee import call_the_round, cross_the_line, retire_the_beaten
from game.core.systems.traps import land_strikes
from game.core.tick import Phase, Schedule, System
from game.core.world import World
from game.levels.checks import Problem
from game.levels.course import Course, FixedCourse
from game.levels.level import Level
from game.levels.random_course import ChunkSet
from game.modes.figure_file import FigureFile
from game.rules.dice import Dice
from game.rules.figures import Rules

Ground = Level | ChunkSet
_SETTLING = (advance_hops, fly, enter_tiles, land_strikes)
"""What follows from a move, however it was made."""


class Mode(ABC):
    name: str
    title: str
    about: str
    movement: Movement
    navigator: NavigatorType
    """How bots decide where to go."""
    figure_files: tuple[FigureFile[Any], ...]
    """Its own, and then any of other modes that it reads."""
    scenery: str
    """The folder in worlds/ of its own world, which lies beneath any that a map names."""
    soundtrack = ""
    """The name in sounds/ of a tune, a loop and a roar that it has in every world."""
    tileset: str
    tile_size: tuple[int, int]
    """Of its tileset and its new maps. A level is drawn at its own."""
    speed_figure: tuple[str, str] | None = None
    """The table and the figure that a map's `chaser_speed` replaces."""
    view = "plain"
    """The module in game/view/modes/ that draws whatever only this mode has."""

    @abstractmethod
    def problems(self, level: Level, rules: Rules) -> Iterator[Problem]: ...

    def departures(self, level: Level, rules: Rules) -> Iterator[Problem]:
        """From the original game's rules for a course. None of them stops a level."""
        return iter(())

    @abstractmethod
    def set_up(self, world: World, ground: Ground) -> Schedule:
        """Spawn what the mode starts with, and say which systems run."""

    def course(self, ground: Ground, rules: Rules, dice: Dice) -> Course:
        assert isinstance(ground, Level), "only races have random courses"
        return FixedCourse(ground)


def schedule(
    *,
    moves: tuple[System, ...] = (),
    threats: tuple[System, ...] = (),
    judges: tuple[System, ...] = (),
    referee: System = call_the_round,
) -> Schedule:
    """A whole tick, in order, with a mode's own systems slotted in."""
    return {
        Phase.ACTION: (hold_guards, start_actions, land_blows, drop_items),
        Phase.MOVEMENT: (steer, *moves, *_SETTLING, *threats, wear_off),
        Phase.JUDGEMENT: (retire_the_beaten, cross_the_line, referee, *judges),
    }


def orders_schedule(
    *,
    moves: tuple[System, ...],
    threats: tuple[System, ...],
    turn_end: tuple[System, ...],
    judges: tuple[System, ...] = (),
) -> Schedule:
    """The same systems, grouped so that core/turns.py can run them one stage at a time."""
    return {
        Phase.ACTION: (obey, start_actions, land_blows, drop_items),
        Phase.SETTLING: (march, *moves, *_SETTLING),
        Phase.MOVEMENT: (*threats, wear_off),
        Phase.TURN_END: turn_end,
        Phase.JUDGEMENT: (retire_the_beaten, cross_the_line, call_the_round, *judges),
    }
