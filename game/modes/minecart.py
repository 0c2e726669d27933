"""Runaway Minecart: a shoving match among moving trains."""

from collections.abc import Iterator
from functools import partial

from game.core.systems.carts import roll_carts
from game.core.systems.dispatch import dispatch_carts, send_cart_through, send_trains
from game.core.systems.haunting import haunt
from game.core.systems.hopping import step_any_way
from game.core.systems.referee import call_time
from game.core.systems.stashes import offer_stash, scatter_stashes
from game.core.tick import Schedule
from game.core.world import World
from game.levels.checks import Problem, arena_problems, cart_problems
from game.levels.level import Level
from game.modes.mode import Ground, Mode, orders_schedule, schedule
from game.rules.figures import Rules
from game.rules.grid import HALF_TILE


class Minecart(Mode):
    name = "minecart"
    title = "Runaway Minecart"
    about = "Stay off the red rails. Be the last one standing."
    scenery = tileset = "mine"
    tile_size = (48, 40)

    def problems(self, level: Level, rules: Rules) -> Iterator[Problem]:
        yield from arena_problems(level, rules.minecart.size)
        yield from cart_problems(level)

    def set_up(self, world: World, ground: Ground) -> Schedule:
        assert isinstance(ground, Level)
        judges = (partial(call_time, limit=world.rules.minecart.time_limit),)
        if world.turn:
            # With this head start, carts stand in the middles of tiles between turns.
            turn_end = (partial(send_trains, level=ground, head_start=HALF_TILE), offer_stash)
            return orders_schedule(
                moves=(), threats=(roll_carts,), turn_end=turn_end, judges=judges
            )
        haunting = partial(haunt, hazard=partial(send_cart_through, level=ground))
        dispatch = partial(dispatch_carts, level=ground)
        return schedule(
            moves=(step_any_way,),
            # Rolling comes first, so that a new cart loses no tick of its warning.
            threats=(roll_carts, haunting, dispatch, scatter_stashes),
            judges=judges,
        )
