"""Runaway Minecart: a shoving match among moving trains."""

from collections.abc import Iterator
from functools import partial

from game.ai.arena import ArenaNavigator
from game.core.movement import ROAMING
from game.core.systems.carts import roll_carts
from game.core.systems.haunting import haunt
from game.core.systems.referee import call_time
from game.core.systems.stashes import offer_stash, scatter_stashes
from game.core.tick import Schedule
from game.core.world import World
from game.levels.checks import Problem, arena_problems, cart_problems
from game.levels.level import Level
from game.levels.rails import cart_entries
from game.levels.shapes import arena_departures, side_problems
from game.modes.minecart.dispatch import dispatch_carts, send_cart_through, send_trains
from game.modes.minecart.figures import MINECART
from game.modes.mode import Ground, Mode, orders_schedule, schedule
from game.rules.figures import Rules
from game.rules.grid import HALF_TILE


class Minecart(Mode):
    name = "minecart"
    title = "Runaway Minecart"
    about = "Stay off the red rails. Be the last one standing."
    movement = ROAMING
    navigator = ArenaNavigator
    figure_files = (MINECART,)
    speed_figure = MINECART.name, "cart_speed"
    scenery = "mine"
    tileset = "mine_arena"
    tile_size = (48, 40)

    def problems(self, level: Level, rules: Rules) -> Iterator[Problem]:
        yield from side_problems(level)
        yield from arena_problems(level)
        yield from cart_problems(level)

    def departures(self, level: Level, rules: Rules) -> Iterator[Problem]:
        return arena_departures(level, MINECART.of(rules).size)

    def set_up(self, world: World, ground: Ground) -> Schedule:
        assert isinstance(ground, Level)
        figures = MINECART.of(world.rules)
        entries = cart_entries(ground)
        judges = (partial(call_time, limit=figures.time_limit),)
        percent, most = figures.stash_percent, figures.most_stashes
        if world.turn:
            # With this head start, carts stand in the middles of tiles between turns.
            trains = partial(send_trains, level=ground, entries=entries, head_start=HALF_TILE)
            turn_end = (trains, partial(offer_stash, percent=percent, most=most))
            return orders_schedule(
                moves=(), threats=(roll_carts,), turn_end=turn_end, judges=judges
            )
        extra_cart = partial(send_cart_through, level=ground, entries=entries)
        haunting = partial(haunt, hazard=extra_cart, recharge=figures.ghost_recharge)
        dispatch = partial(dispatch_carts, level=ground, entries=entries)
        return schedule(
            # Rolling comes first, so that a new cart loses no tick of its warning.
            threats=(
                roll_carts,
                haunting,
                dispatch,
                partial(scatter_stashes, percent=percent, most=most),
            ),
            judges=judges,
        )
