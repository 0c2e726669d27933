"""Sends a random number of trains into the arena each turn, and more as the round goes on."""

from collections.abc import Iterator
from itertools import pairwise
from math import ceil

from game.core.events import Happening
from game.core.queries import carts_by_turn
from game.core.store import Entity
from game.core.systems.carts import add_cart
from game.core.world import World
from game.levels.level import Level
from game.levels.rails import SIDES, Crossing, cart_route
from game.modes.minecart.figures import MINECART
from game.rules.grid import TILE, Cell, shifted

TRIES_A_TRAIN = 4
Timetable = list[set[Cell]]
"""The tiles that carts are on, turn by turn from now."""


def cart_pace(world: World) -> int:
    return world.rules.pace(MINECART.of(world.rules).cart_speed)


def dispatch_carts(world: World, level: Level, entries: list[Crossing]) -> None:
    if not _wait_for_step(world):
        send_trains(world, level, entries)


def send_trains(world: World, level: Level, entries: list[Crossing], head_start: int = 0) -> None:
    arena, dice = MINECART.of(world.rules), world.dice
    first_place = _tiles_held_back(world)
    if not entries:
        return
    # A larger floor has more room to dodge in, so it must fill up faster to end as soon.
    usual_tiles = arena.size**2
    tiles = max(usual_tiles, level.columns * len(level.rows))
    turns = world.tick // world.rules.timing.turn * tiles // usual_tiles
    growth = turns // arena.turns_per_extra_cart
    for _ in range(dice.between(min(growth, 1), arena.first_carts + growth)):
        for _ in range(TRIES_A_TRAIN):
            route = cart_route(level, dice.pick(entries), dice)
            length = dice.between(1, min(1 + growth, arena.longest_train))
            places = range(first_place, first_place + length)
            if route and _may_run(world, level, route, places):
                for place in places:
                    add_cart(world, route, cart_pace(world), place * TILE - head_start)
                world.tell_at(Happening.CART_ANNOUNCED, route[0])
                break


def send_cart_through(
    world: World, ghost: Entity, cell: Cell, level: Level, entries: list[Crossing]
) -> bool:
    """Whether a route through the tile was found. The one that gets there soonest is taken."""
    routes = (cart_route(level, entry, world.dice) for entry in entries * TRIES_A_TRAIN)
    through = [route for route in routes if route and cell in route]
    if through:
        route = min(through, key=lambda route: route.index(cell))
        wait = _wait_for_step(world) + _tiles_held_back(world) * TILE
        add_cart(world, route, cart_pace(world), wait, ghost)
        world.tell_at(Happening.CART_ANNOUNCED, route[0])
    return bool(through)


def _tiles_held_back(world: World) -> int:
    """Fast carts start deeper in the tunnel, so that they too give a full turn's warning."""
    return (cart_pace(world) * world.rules.timing.turn - 1) // TILE


def _wait_for_step(world: World) -> int:
    """Carts change tile in step with each other, which lets a player read the whole arena."""
    pace = cart_pace(world)
    return (1 - world.tick) % ceil(TILE / pace) * pace


def _may_run(world: World, level: Level, route: tuple[Cell, ...], places: range) -> bool:
    arena = MINECART.of(world.rules)
    if world.tick >= arena.pile_up_from:
        return True
    timetable = carts_by_turn(world, len(route) + places.stop)
    for place in places:
        for turn, (cell, onward) in enumerate(pairwise(route), place):
            head_on = onward in timetable[turn] and cell in timetable[turn + 1]
            if head_on or cell in timetable[turn]:
                return False
    if world.tick > arena.fair_until:
        return True
    for place in places:
        for turn, cell in enumerate(route, place):
            timetable[turn].add(cell)
    return not any(trapped_tiles(level, timetable))


def trapped_tiles(level: Level, timetable: Timetable) -> Iterator[Cell]:
    """Tiles that a cart is about to enter, with no clear tile beside them to step to."""
    for now, soon in pairwise(timetable):
        for cell in filter(level.contains, soon - now):
            beside = (shifted(cell, side) for side in SIDES.values())
            ways = (way for way in beside if level.contains(way) and way not in now | soon)
            if level.tile(cell).harmless and not any(level.tile(way).harmless for way in ways):
                yield cell
