"""Sumo: the smallest mode that is no race. It has no maps, and only tests register it."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from game.ai.arena import ArenaNavigator
from game.core.movement import ROAMING
from game.core.systems.referee import call_time
from game.core.tick import Schedule
from game.core.world import World
from game.levels.checks import Problem, arena_problems
from game.levels.level import Level
from game.modes.figure_file import FigureFile
from game.modes.mode import Ground, Mode, orders_schedule, schedule
from game.rules.figures import Rules, Side
from game.rules.schema import Checked, Positive


@dataclass(frozen=True, slots=True)
class SumoFigures(Checked):
    size: Side
    time_limit: Positive


SUMO = FigureFile("sumo", SumoFigures, Path(__file__).with_suffix(".toml"))


class Sumo(Mode):
    name = "sumo"
    title = "Sumo"
    about = "No carts, and not much time."
    movement = ROAMING
    navigator = ArenaNavigator
    figure_files = (SUMO,)
    scenery = "mine"
    tileset = "mine_arena"
    tile_size = (48, 40)

    def problems(self, level: Level, rules: Rules) -> Iterator[Problem]:
        return arena_problems(level)

    def set_up(self, world: World, ground: Ground) -> Schedule:
        judges = (partial(call_time, limit=SUMO.of(world.rules).time_limit),)
        if world.turn:
            return orders_schedule(moves=(), threats=(), turn_end=(), judges=judges)
        return schedule(judges=judges)
