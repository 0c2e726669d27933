"""Orders mode: a bot's orders for one turn in an arena."""

from collections.abc import Iterator
from itertools import product

from game.ai.arena_floor import ArenaFloor
from game.ai.mind import Mind, full_stashes
from game.core.command import ATTACK, NOTHING, SHOVE, Command
from game.core.components import Order
from game.core.queries import carts_by_turn, cell_of, weapon_of
from game.core.store import Entity
from game.core.systems.obeying import boost_move
from game.core.systems.ordering import moves_allowed
from game.core.targeting import attack_options, shove_options
from game.core.world import World
from game.rules.grid import COMPASS, Cell, shifted

STASH = 1.0
RUN_OVER = 20.0
CART_LATER = 2.0
BOXED_IN = 10.0
AN_HP = 2.0
BRUSHING_A_CART = 4.0
WHIM = 100
"""Equal plans are told apart by a random number of thousandths, up to this."""


def arena_order(mind: Mind, world: World, floor: ArenaFloor) -> Order:
    """With no moves, it means Stay."""
    order = Order(action=_blow(mind, world))
    count = moves_allowed(world, mind.seat, order)
    plans = _merits(world, floor, mind.seat, count, careless=mind.dice.chance(mind.skill.lapse))
    order.moves = list(max(plans, key=lambda plan: plans[plan] + mind.dice.below(WHIM) / 1000))
    return order


def _blow(mind: Mind, world: World) -> Command:
    tastes = mind.personality
    blows = [(one.harm * tastes.shoving, SHOVE) for one in shove_options(world, mind.seat)]
    if weapon := weapon_of(world, mind.seat):
        options = attack_options(world, mind.seat, weapon)
        blows += [(one.harm * tastes.attacking, ATTACK) for one in options]
    worth, button = max(blows, default=(0.0, NOTHING))
    return button if worth > mind.skill.picky else NOTHING


def _merits(
    world: World, floor: ArenaFloor, seat: Entity, count: int, careless: bool
) -> dict[tuple[Cell, ...], float]:
    now, soon, later = carts_by_turn(world, 3)
    here = cell_of(world, seat)
    wanted = [] if seat in world.items else full_stashes(world)

    def harm(cell: Cell) -> float:
        is_overlooked = careless and not world.course.tile(cell).pit
        return 0 if floor.is_plain or is_overlooked else AN_HP * floor.harm_of_arriving(cell)

    def merit(stop: Cell) -> float:
        end = floor.after_belt(stop) if world.course.contains(stop) else stop
        danger = RUN_OVER if end in soon else 0.0
        if end != stop:
            danger += harm(end) + (RUN_OVER if stop in soon else 0)
        if end in later:
            ways_out = (shifted(end, side) for side in COMPASS[::2] if floor.allows(end, side))
            can_leave = any(way not in soon | later for way in ways_out)
            danger += CART_LATER if can_leave else BOXED_IN
        distance = floor.distance_to_item(end, wanted) if wanted else 0
        return -danger - STASH * distance

    burning = harm(here) if world.course.tile(here).timed else 0
    merits: dict[tuple[Cell, ...], float] = {(): merit(here) - burning}
    for plan in product(COMPASS, repeat=count):
        cell, risk = here, 0.0
        for move in _with_boosts(world, here, plan):
            brushed = {shifted(cell, (move[0], 0)), shifted(cell, (0, move[1]))} - {cell}
            is_allowed, cell = floor.allows(cell, move), shifted(cell, move)
            if cell in now or cell in soon or not is_allowed:
                risk += RUN_OVER
            if is_allowed:
                risk += harm(cell)
            elif not floor.is_plain:
                # A pit or a wall is no way out, however hard it is pressed.
                risk += RUN_OVER
            if not careless and not brushed.isdisjoint(now | soon):
                risk += BRUSHING_A_CART
        merits[plan] = merit(cell) - risk
    return merits


def _with_boosts(world: World, cell: Cell, plan: tuple[Cell, ...]) -> Iterator[Cell]:
    for move in plan:
        step: Cell | None = move
        while step:
            yield step
            start, cell = cell, shifted(cell, step)
            step = boost_move(world, start, step) if world.course.contains(cell) else None
