"""The last Fight: the whole team against the Hunter, in an arena of the mine."""

from collections.abc import Iterator
from functools import partial

from game.core.components import Body
from game.core.systems.hopping import step_any_way
from game.core.systems.hunting import add_hunter, call_the_hunt, wound_hunter
from game.core.systems.referee import call_time
from game.core.systems.stalking import call_the_showdown, stalk
from game.core.systems.stashes import scatter_stashes
from game.core.tick import Schedule
from game.core.world import World
from game.levels.checks import Problem, arena_problems
from game.levels.level import Level
from game.modes.mode import Ground, Mode, schedule
from game.rules.figures import Rules
from game.rules.grid import TILE


class Showdown(Mode):
    name = "showdown"
    title = "The Last Fight"
    about = "Step off the striped tiles. Strike while it vents."
    scenery = "hunted"
    backdrop = tileset = "mine"
    tile_size = (48, 40)

    def problems(self, level: Level, rules: Rules) -> Iterator[Problem]:
        return arena_problems(level, rules.minecart.size)

    def set_up(self, world: World, ground: Ground) -> Schedule:
        entity, middle = world.spawn(), world.course.columns // 2 * TILE
        world.bodies[entity] = Body(middle, middle)
        hunter = add_hunter(world, entity, bulk=0)
        return schedule(
            moves=(step_any_way,),
            threats=(wound_hunter, stalk, scatter_stashes),
            referee=call_the_hunt,
            judges=(call_the_showdown, partial(call_time, limit=hunter.figures.time_limit)),
        )
