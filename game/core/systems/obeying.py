"""Orders mode: carries orders out. Actions come first, then drops, then moves."""

from game.core.command import ABILITY, ATTACK, DROP, NOTHING, Command, toward
from game.core.components import Hop, Order, TurnStage
from game.core.events import Happening
from game.core.queries import abilities_on_offer, cell_of, slowed_pace, weapon_of
from game.core.store import Entity
from game.core.systems.ordering import is_staying, is_turning_back, will_rush, will_super_rush
from game.core.targeting import attack_options
from game.core.terrain import is_blocked, within_walls
from game.core.world import World
from game.rules.abilities import Ability, moves_a_turn
from game.rules.grid import FORWARD, HERE, Cell, shifted

ABILITY_STEP, ACTION_STEP = 0, 1


def obey(world: World) -> None:
    assert world.turn
    step = world.turn.elapsed
    for wind_up in world.wind_ups.values():
        wind_up.ticks = world.rules.orders.wind_up
    for runner, order in world.orders.items():
        if is_turning_back(world, order):
            world.intents[runner].turning_back = order.turning_back
        elif step == ABILITY_STEP and order.super_rush and world.is_race:
            _press(world, runner, order, ABILITY)
        elif step == ACTION_STEP and order.action:
            _press(world, runner, order, order.action)
        elif step > ACTION_STEP and not (world.wind_ups or world.flights):
            _follow_through(world, runner, order)


def has_more_to_do(order: Order) -> bool:
    return bool(order.action or order.drop)


def foreseen_steps(world: World, runner: Entity, order: Order) -> list[Cell]:
    """While orders are still being given: the moves to come, if nobody interferes."""
    super_rushing = will_super_rush(world, runner, order)
    # A Super Rush is carried out first, and leaves no other ability on offer.
    rushing = will_rush(world, runner, order) and not super_rushing
    return _steps(world, runner, order, rushing=rushing, super_rushing=super_rushing)


def march(world: World) -> None:
    """Each move is a hop, so it touches only the tile that it ends on."""
    assert world.turn
    if world.turn.stage is not TurnStage.MOVING:
        return
    for runner, order in world.orders.items():
        if world.turn.elapsed == 0:
            rushing, super_rushing = runner in world.rushing, runner in world.super_rushing
            order.moves = _steps(world, runner, order, rushing=rushing, super_rushing=super_rushing)
            order.move_ticks = max(
                1, world.rules.timing.turn // max(len(order.moves), world.rules.runner.moves)
            )
        if runner in world.rides:
            order.moves.clear()
        elif order.moves and runner not in world.hops and runner not in world.flights:
            _make_move(world, runner, order)


def boost_move(world: World, start: Cell, offset: Cell) -> Cell | None:
    """The free move that follows a step onto a boost: forward, or in an arena the same again."""
    if offset == HERE or not world.course.tile(shifted(start, offset)).boost:
        return None
    return FORWARD if world.is_race else offset


def _make_move(world: World, runner: Entity, order: Order) -> None:
    start, move = cell_of(world, runner), order.moves.pop(0)
    offset = within_walls(world, start, move)
    world.hops[runner] = Hop(start, offset, order.move_ticks)
    if offset != HERE:
        world.bodies[runner].facing = offset
        world.tell(Happening.HOPPED, runner)
    elif is_blocked(world, shifted(start, move)):
        world.tell(Happening.BUMPED, runner)
    if extra := boost_move(world, start, offset):
        order.moves.insert(0, extra)
        world.tell(Happening.BOOSTED, runner)


def _steps(
    world: World, runner: Entity, order: Order, *, rushing: bool, super_rushing: bool
) -> list[Cell]:
    """The moves that the runner is in a state to make, each doubled by a Super Rush."""
    if is_staying(world, order):
        return []
    allowed = moves_a_turn(
        world.rules, rushing=rushing, super_rushing=False, winded=runner in world.winded
    )
    factor = world.rules.abilities.super_rush_factor if super_rushing else 1
    return [
        move for move in order.moves[: slowed_pace(world, runner, allowed)] for _ in range(factor)
    ]


def _press(world: World, runner: Entity, order: Order, button: Command) -> None:
    intent = world.intents[runner]
    intent.button, intent.button_until, intent.held = button, world.tick, toward(order.aim)


def _follow_through(world: World, runner: Entity, order: Order) -> None:
    """Adrenaline's second attack comes unasked if there is someone to hit, and then the drop."""
    weapon = weapon_of(world, runner)
    if (
        order.action == ATTACK
        and weapon
        and Ability.ADRENALINE in abilities_on_offer(world, runner)
        and attack_options(world, runner, weapon)
    ):
        _press(world, runner, order, ATTACK)
    elif order.drop and not any(other.action for other in world.orders.values()):
        world.intents[runner].pressed, order.drop = DROP, False
    order.action = NOTHING
