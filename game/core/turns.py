"""Orders mode: the same tick, with phases held still in turn, and a wait for orders between."""

from collections.abc import Sequence

from game.core.command import NOTHING, Command
from game.core.components import Order, Turn, TurnStage
from game.core.events import Event
from game.core.systems.obeying import ACTION_STEP, has_more_to_do
from game.core.systems.ordering import is_in, take_orders
from game.core.tick import Phase, Schedule, tick
from game.core.world import World
from game.rules.outcome import MOST_RUNNERS

HANDS_OFF = (NOTHING,) * MOST_RUNNERS
LONGEST_TURN = 100_000
"""In ticks: a truce lasts the whole turn, however long that takes to play out."""


def step_turn(
    world: World, turn: Turn, schedule: Schedule, commands: Sequence[Command]
) -> list[Event]:
    """The world's clock stands still while orders are given."""
    if turn.stage is TurnStage.ORDERING:
        world.commands, world.events = commands, []
        take_orders(world)
        turn.quiet = 0 if any(commands[runner] for runner in world.orders) else turn.quiet + 1
    else:
        running = _phases(world, turn)
        tick(world, schedule, HANDS_OFF, held=[phase for phase in Phase if phase not in running])
        for intent in world.intents.values():
            intent.pressed = NOTHING
    turn.elapsed += 1
    if _is_over(world, turn):
        _next_stage(world, turn)
    return world.events


def begin_turn(world: World, turn: Turn) -> None:
    truce = (turn.number - 1) * world.rules.timing.turn < world.rules.timing.truce
    ready_at = world.tick + LONGEST_TURN if truce else world.tick
    world.stumbling.clear()
    world.immune.clear()
    for runner, order in world.orders.items():
        world.orders[runner] = Order(awaited=order.awaited)
        stamina = world.stamina[runner]
        stamina.action_at = stamina.ability_at = ready_at
        stamina.attacked = False


def advance_turn_clock(world: World) -> None:
    assert world.turn
    world.turn.clock += world.rules.timing.turn


def _phases(world: World, turn: Turn) -> set[Phase]:
    phases = {Phase.SETTLING, Phase.JUDGEMENT}
    if turn.stage is TurnStage.ACTING:
        phases.add(Phase.ACTION)
    elif turn.stage is TurnStage.MOVING and turn.elapsed < world.rules.timing.turn:
        phases.add(Phase.MOVEMENT)
    elif turn.stage is TurnStage.RESTING and turn.elapsed == 0:
        phases.add(Phase.TURN_END)
    return phases


def _is_over(world: World, turn: Turn) -> bool:
    rules, orders = world.rules, world.orders
    busy = world.wind_ups or world.flights or world.hops or world.rides or world.strikes
    match turn.stage:
        case TurnStage.ORDERING:
            settled = turn.quiet >= rules.orders.settle
            all_in = settled and all(is_in(world, *entry) for entry in orders.items())
            return all_in or turn.elapsed == rules.orders.clock
        case TurnStage.ACTING:
            return turn.elapsed > ACTION_STEP and not (
                busy or any(map(has_more_to_do, orders.values()))
            )
        case TurnStage.MOVING:
            # Whoever was thrown back or is riding finishes after the chaser and carts have stopped.
            return turn.elapsed >= rules.timing.turn and not (
                busy or any(one.moves for one in orders.values())
            )
        case TurnStage.RESTING:
            # Long enough for the referee to call a round that this turn decided.
            return turn.elapsed > rules.timing.together


def _next_stage(world: World, turn: Turn) -> None:
    stages = list(TurnStage)
    turn.stage = stages[(stages.index(turn.stage) + 1) % len(stages)]
    turn.elapsed = turn.quiet = 0
    if turn.stage is TurnStage.ORDERING:
        turn.number += 1
        begin_turn(world, turn)
