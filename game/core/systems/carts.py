"""Rolls minecarts along their routes and over runners."""

from game.core.components import Body, Cart
from game.core.events import Happening
from game.core.harm import blame, put_out
from game.core.store import Entity
from game.core.world import World
from game.rules.grid import HALF_TILE, TILE, Cell
from game.rules.outcome import Cause

CRASH_DISTANCE = TILE * 3 // 4
"""Between the middles of a cart and a wall as they meet."""


def add_cart(
    world: World, route: tuple[Cell, ...], pace: int, wait: int = 0, culprit: Entity | None = None
) -> None:
    """It reaches the arena after a tile of travel, and `wait` position units more."""
    entity = world.spawn()
    world.carts[entity] = Cart(route, pace, -HALF_TILE - wait, world.tick, culprit)
    world.bodies[entity] = Body(route[0][0] * TILE, route[0][1] * TILE)


def roll_carts(world: World) -> None:
    bodies, may_crash = world.bodies, world.course.has_machines
    runners = [(runner, bodies[runner]) for runner in world.in_play]
    for entity, cart in list(world.carts.items()):
        cart.progress = progress = cart.progress + cart.pace
        if progress < 0:
            continue
        route, index, part = cart.route, progress // TILE, progress % TILE
        if index + 1 >= len(route):
            world.despawn(entity)
            continue
        if may_crash and _has_hit_a_wall(world, cart):
            world.despawn(entity)
            world.tell_at(Happening.CART_CRASHED, route[-1])
            continue
        column, row = route[index]
        next_column, next_row = route[index + 1]
        body = bodies[entity]
        body.x = x = column * TILE + (next_column - column) * part
        body.y = y = row * TILE + (next_row - row) * part
        if progress - cart.pace < HALF_TILE <= progress:
            world.tell_at(Happening.CART_ENTERED, route[1])
        # Distance, not tiles, so that a runner who swaps tiles with a cart meets it half way.
        for runner, other in runners:
            if (
                (across := abs(other.x - x)) < HALF_TILE
                and (along := abs(other.y - y)) < HALF_TILE
                and across * across + along * along < HALF_TILE * HALF_TILE
                and runner in world.in_play
            ):
                blame(world, runner, cart.culprit)
                put_out(world, runner, Cause.CART if cart.culprit is None else Cause.GHOST)


def _has_hit_a_wall(world: World, cart: Cart) -> bool:
    """A route that ends inside the arena ends at one."""
    to_go = (len(cart.route) - 1) * TILE - cart.progress
    return to_go <= CRASH_DISTANCE and world.course.contains(cart.route[-1])
