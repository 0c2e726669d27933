"""Orders mode: each player enters secret orders with the usual controls. The last given counts."""

from game.core.command import (
    ABILITY,
    ACTIONS,
    ATTACK,
    CONVERT,
    DIRECTIONS,
    DROP,
    NOTHING,
    SHOVE,
    TURN_BACK,
    Command,
    direction_of,
)
from game.core.components import Order
from game.core.events import Happening
from game.core.queries import abilities_on_offer
from game.core.store import Entity
from game.core.world import World
from game.rules.abilities import Ability, moves_a_turn
from game.rules.grid import HERE, Cell


def take_orders(world: World) -> None:
    for runner, order in world.orders.items():
        command = world.commands[runner]
        pressed, order.held = command & ~order.held, command
        _note_buttons(world, order, pressed)
        # A move is noted when the stick comes back, so that two keys can make a diagonal.
        gesture = order.gesture
        if command & DIRECTIONS:
            order.gesture = None if gesture is None else gesture | command & DIRECTIONS
        else:
            order.gesture = NOTHING
            if gesture:
                _add_move(world, runner, order, _move_for(world, gesture))
        if pressed & ABILITY and not world.is_race:
            order.moves = [HERE]
        if pressed & ~DIRECTIONS or (gesture and not order.gesture):
            world.tell(Happening.ORDERED, runner)


def is_turning_back(world: World, order: Order) -> bool:
    return order.turning_back >= world.rules.runner.turn_back


def is_staying(world: World, order: Order) -> bool:
    """In an arena, one Stay makes both moves Stay."""
    return HERE in order.moves and not world.is_race


def will_rush(world: World, runner: Entity, order: Order) -> bool:
    return order.action == ATTACK and Ability.RUSH in abilities_on_offer(world, runner)


def will_super_rush(world: World, runner: Entity, order: Order) -> bool:
    return order.super_rush and Ability.SUPER_RUSH in abilities_on_offer(world, runner)


def moves_allowed(world: World, runner: Entity, order: Order) -> int:
    rushing = will_rush(world, runner, order)
    return moves_a_turn(
        world.rules, rushing=rushing, super_rushing=False, winded=runner in world.winded
    )


def is_in(world: World, runner: Entity, order: Order) -> bool:
    complete = is_staying(world, order) or len(order.moves) >= moves_allowed(world, runner, order)
    return complete or is_turning_back(world, order) or not order.awaited


def _note_buttons(world: World, order: Order, pressed: Command) -> None:
    if pressed & TURN_BACK:
        order.moves, order.action = [], NOTHING
        order.super_rush = order.drop = False
    if pressed or not (order.held & TURN_BACK or is_turning_back(world, order)):
        order.turning_back = 0
    if order.held & TURN_BACK:
        order.turning_back += 1
    if action := pressed & ACTIONS:
        order.action = next(one for one in (SHOVE, ATTACK, CONVERT) if action & one)
        order.aim = direction_of(order.held)
        order.gesture = None
    if pressed & ABILITY:
        order.super_rush = not order.super_rush
    if pressed & DROP:
        order.drop = not order.drop


def _move_for(world: World, gesture: Command) -> Cell:
    """In a race, as in real time: left is forward-left, and with down it is the sidestep."""
    across, along = direction_of(gesture)
    if world.is_race:
        along = 0 if along < 0 else 1
    return across, along


def _add_move(world: World, runner: Entity, order: Order, move: Cell) -> None:
    """One move too many starts the list again."""
    order.moves = [move] if is_in(world, runner, order) else [*order.moves, move]
