"""The whole team against the Hunter in an arena: the last Fight, or a cornered runner's stand."""

from collections.abc import Iterator
from functools import partial

from game.core.components import Body
from game.core.movement import ROAMING
from game.core.systems.foes import hit_foes
from game.core.systems.referee import call_time
from game.core.systems.stashes import scatter_stashes
from game.core.tick import Schedule
from game.core.world import World
from game.levels.checks import Problem, arena_problems
from game.levels.level import Level
from game.levels.shapes import side_problems
from game.modes.hunt.figures import HUNT
from game.modes.hunt.hunter import add_hunter, call_the_hunt
from game.modes.hunt.marks import keep_a_mark_laid, take_marks
from game.modes.hunt.showdown_bot import ShowdownNavigator
from game.modes.hunt.stalking import call_the_showdown, stalk
from game.modes.minecart.figures import MINECART
from game.modes.mode import Ground, Mode, schedule
from game.rules.figures import Rules
from game.rules.grid import TILE


class Showdown(Mode):
    name = "showdown"
    title = "The Last Fight"
    about = "Step off the striped tiles. Strike while it vents."
    movement = ROAMING
    navigator = ShowdownNavigator
    figure_files = (HUNT, MINECART)
    soundtrack = "hunted"
    view = "hunter"
    scenery = "mine"
    tileset = "mine_arena"
    tile_size = (48, 40)

    def problems(self, level: Level, rules: Rules) -> Iterator[Problem]:
        yield from side_problems(level)
        yield from arena_problems(level)

    def set_up(self, world: World, ground: Ground) -> Schedule:
        entity, course = world.spawn(), world.course
        world.bodies[entity] = Body(course.columns // 2 * TILE, course.arena_rows // 2 * TILE)
        add_hunter(world, entity, bulk=0)
        arena, time_limit = MINECART.of(world.rules), HUNT.of(world.rules).time_limit
        stashes = partial(scatter_stashes, percent=arena.stash_percent, most=arena.most_stashes)
        marks = (keep_a_mark_laid, take_marks) if HUNT.of(world.rules).marks else ()
        return schedule(
            threats=(hit_foes, *marks, stalk, stashes, _arm_the_last),
            referee=call_the_hunt,
            judges=(call_the_showdown, partial(call_time, limit=time_limit)),
        )


def _arm_the_last(world: World) -> None:
    """A Target who is left alone may use weapons."""
    if len(world.in_play) == 1:
        world.unarmed.clear()
