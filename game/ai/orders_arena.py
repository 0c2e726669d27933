"""Orders mode: a bot's orders for one turn in an arena."""

from itertools import product

from game.ai.mind import Mind
from game.core.command import ATTACK, NOTHING, SHOVE, Command
from game.core.components import Order
from game.core.queries import carts_by_turn, cell_of, weapon_of
from game.core.store import Entity
from game.core.systems.ordering import moves_allowed
from game.core.targeting import attack_options, shove_options
from game.core.world import World
from game.rules.grid import COMPASS, Cell, offset_to, shifted, steps

STASH = 1.0
RUN_OVER = 20.0
CART_LATER = 2.0
BOXED_IN = 10.0
BRUSHING_A_CART = 4.0
WHIM = 100
"""Equal plans are told apart by a random number of thousandths, up to this."""


def arena_order(mind: Mind, world: World) -> Order:
    """With no moves, it means Stay."""
    order = Order(action=_blow(mind, world))
    count = moves_allowed(world, mind.seat, order)
    plans = _merits(world, mind.seat, count, careless=mind.dice.chance(mind.skill.lapse))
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
    world: World, seat: Entity, count: int, careless: bool
) -> dict[tuple[Cell, ...], float]:
    now, soon, later = carts_by_turn(world, 3)
    here, contains = cell_of(world, seat), world.course.contains
    wanted = [] if seat in world.items else [stash.cell for stash in world.stashes.values()]

    def merit(end: Cell) -> float:
        danger = RUN_OVER if end in soon else 0
        if end in later:
            ways_out = (shifted(end, side) for side in COMPASS[::2])
            can_leave = any(contains(way) and way not in soon | later for way in ways_out)
            danger += CART_LATER if can_leave else BOXED_IN
        distance = min((steps(offset_to(end, cell)) for cell in wanted), default=0)
        return -danger - STASH * distance

    merits: dict[tuple[Cell, ...], float] = {(): merit(here)}
    for plan in product(COMPASS, repeat=count):
        cell, risk = here, 0.0
        for move in plan:
            brushed = {shifted(cell, (move[0], 0)), shifted(cell, (0, move[1]))} - {cell}
            cell = shifted(cell, move)
            if cell in now or cell in soon or not contains(cell):
                risk += RUN_OVER
            if not careless and not brushed.isdisjoint(now | soon):
                risk += BRUSHING_A_CART
        merits[plan] = merit(cell) - risk
    return merits
