"""One runner's private view of a round. It reads nobody else's orders or pick."""

from collections.abc import Sequence

from game.core.command import SHOVE, toward
from game.core.components import TurnStage
from game.core.foresight import is_perilous
from game.core.queries import cell_of
from game.core.store import Entity
from game.core.systems.ordering import is_in, moves_allowed
from game.core.systems.picking import WHEEL
from game.core.terrain import is_blocked
from game.core.world import World
from game.input.buttons import NAMES, each
from game.input.private_view import Orders, PrivateView, Spoke, Square, Wheel
from game.match.round import Round
from game.rules.combat import FAMILIES
from game.rules.grid import HERE, Cell
from game.rules.weapons import Item
from game.view.order_preview import action_words, step_words
from game.view.style import Colour

ROWS_SHOWN = 5
"""Of a race, unless the order goes further."""
WIDEST = 10
"""Tiles. Of a larger map, a phone shows only those round its runner."""


def css_colour(colour: Colour) -> str:
    return f"#{bytes(colour).hex()}"


def view_in_round(game: Round, seat: Entity, colours: Sequence[Colour]) -> PrivateView:
    # Those who are not in a duel are as they were at the end of the chase.
    world = game.world if seat in game.world.health else game.chase
    health = world.health[seat]
    if seat in world.fates:
        status = "Out, but you can haunt them" if seat in world.ghosts else "Out"
        return PrivateView(status=status, most_hp=health.most)
    return PrivateView(
        status=_item_words(world.items.get(seat)),
        hp=health.hp,
        most_hp=health.most,
        orders=_orders(world, seat, colours),
        wheel=_wheel(world, seat),
    )


def _item_words(item: Item | None) -> str:
    if not item:
        return "Empty hands"
    name = "Guard" if item.guard else item.weapon.name.capitalize()
    kind = " ".join(dict.fromkeys([FAMILIES[item.kind], item.kind.capitalize()]))
    return f"{name} ({kind}), {item.uses} left" if item.uses else f"{name} ({kind})"


def _orders(world: World, seat: Entity, colours: Sequence[Colour]) -> Orders | None:
    order = world.orders.get(seat)
    if not (order and world.turn and world.turn.stage is TurnStage.ORDERING) or world.outcome:
        return None
    steps = step_words(world, seat, order)
    runners = {cell_of(world, one): css_colour(colours[one]) for one in (*world.in_play, seat)}
    columns = _around(cell_of(world, seat)[0], world.course.columns)
    rows = [
        [
            Square(_ground(world, cell), runners.get(cell, ""), steps.get(cell, ""))
            for cell in ((column, row) for column in columns)
        ]
        for row in reversed(_rows_shown(world, seat, list(steps)))
    ]
    moves = f"{len(order.moves)} of {moves_allowed(world, seat, order)} moves"
    actions = action_words(world, seat, order) or "no action"
    if order.action and order.aim != HERE:
        actions += f", aimed {' and '.join(NAMES[way] for way in each(toward(order.aim)))}"
    return Orders(rows, f"{moves}, {actions}", is_in(world, seat, order))


def _rows_shown(world: World, seat: Entity, stops: Sequence[Cell]) -> range:
    _, own_row = cell_of(world, seat)
    if not world.is_race:
        return _around(own_row, world.course.arena_rows)
    return range(own_row, max([own_row + ROWS_SHOWN, *(row + 1 for _, row in stops)]))


def _around(middle: int, count: int) -> range:
    first = max(0, min(middle - WIDEST // 2, count - WIDEST))
    return range(first, min(count, first + WIDEST))


def _ground(world: World, cell: Cell) -> str:
    """page/pad.css has a look for each."""
    tile = world.course.tile(cell)
    if is_blocked(world, cell):
        return "wall"
    if is_perilous(world, cell) or tile.obstacle:
        return "harm"
    if tile.boost or tile.conveyor or tile.pad:
        return "speed"
    if tile.stash:
        return "stash"
    return "rails" if tile.rails else "floor"


def _wheel(world: World, seat: Entity) -> Wheel | None:
    pick = world.picks.get(seat)
    if not pick:
        return None
    spokes = [
        Spoke(
            kind.capitalize(),
            [weapon.name.capitalize() for weapon in world.rules.weapons_of(kind)],
            [NAMES[button] for button in each(toward(direction) | SHOVE)],
            *direction,
        )
        for direction, kind in WHEEL.items()
    ]
    return Wheel(spokes, pick.weapon.name.capitalize() if pick.weapon else "")
