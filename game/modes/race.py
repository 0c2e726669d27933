"""What the two races have in common."""

from collections.abc import Iterator
from functools import partial

from game.ai.bot import NavigatorType
from game.ai.racing import RaceNavigator
from game.core.movement import RUNNING
from game.core.systems.chase import add_chaser, advance_chaser, drag_and_crush
from game.core.systems.haunting import drop_rock, haunt
from game.core.systems.riding import ride
from game.core.systems.running import run
from game.core.systems.slipstream import draft
from game.core.systems.stocking import stock_course
from game.core.systems.striding import stride
from game.core.tick import Schedule, System
from game.core.world import World
from game.levels.checks import Problem, race_problems
from game.levels.course import Course
from game.levels.level import Level
from game.levels.random_course import ChunkSet, RandomCourse
from game.levels.shapes import lane_problems, race_departures
from game.modes.figure_file import FigureFile
from game.modes.mode import Ground, Mode, orders_schedule, schedule
from game.rules.dice import Dice
from game.rules.figures import RaceFigures, Rules


class RaceMode(Mode):
    movement = RUNNING
    navigator: NavigatorType = RaceNavigator
    race_file: FigureFile[RaceFigures]

    def __init__(self) -> None:
        self.figure_files = (self.race_file,)
        self.speed_figure = self.race_file.name, "chaser_speed"

    def figures(self, rules: Rules) -> RaceFigures:
        return self.race_file.of(rules)

    def extra_moves(self, rules: Rules, ground: Ground) -> tuple[System, ...]:
        """Riding, which a course with no vehicles need not pay for."""
        figures = self.figures(rules)
        if figures.open_edges or _has_vehicles(ground):
            return (partial(ride, last_place_coast=figures.last_place_coast),)
        return ()

    def stride(self, rules: Rules) -> System:
        return partial(stride, race=self.figures(rules))

    def problems(self, level: Level, rules: Rules) -> Iterator[Problem]:
        yield from lane_problems(level)
        yield from race_problems(level, rules, self.figures(rules))

    def departures(self, level: Level, rules: Rules) -> Iterator[Problem]:
        return race_departures(level, self.figures(rules))

    def course(self, ground: Ground, rules: Rules, dice: Dice) -> Course:
        if isinstance(ground, ChunkSet):
            return RandomCourse(ground, self.figures(rules), rules.hazards, dice)
        return super().course(ground, rules, dice)

    def set_up(self, world: World, ground: Ground) -> Schedule:
        add_chaser(world, self.figures(world.rules))
        stock_course(world)
        extras = self.extra_moves(world.rules, ground)
        if world.turn:
            turn_end = (drag_and_crush, stock_course)
            return orders_schedule(moves=extras, threats=(advance_chaser,), turn_end=turn_end)
        return schedule(
            moves=(run, *extras, draft, self.stride(world.rules)),
            threats=(
                partial(haunt, hazard=drop_rock, recharge=self.figures(world.rules).ghost_recharge),
                advance_chaser,
                drag_and_crush,
                stock_course,
            ),
        )


def _has_vehicles(ground: Ground) -> bool:
    levels = ground.chunks if isinstance(ground, ChunkSet) else (ground,)
    return any(tile.pad for level in levels for row in level.rows for tile in row)
