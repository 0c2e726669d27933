"""When a search may take two lines through a race for the same, or one for the better."""

from collections.abc import Hashable

from game.ai.moves import PAUSE
from game.core.queries import cell_of, chaser_lead
from game.core.store import Entity
from game.core.world import World
from game.rules.grid import TILE, Cell


def situation(world: World, runner: Entity) -> Hashable:
    """Two lines can be compared only if this is the same."""
    is_timed = is_changing(world, cell_of(world, runner))
    return place_of(world, runner), world.tick // PAUSE if is_timed else None


def place_of(world: World, runner: Entity) -> Hashable:
    """Where a line has got to and in what state, whatever the time."""
    cell, ride = cell_of(world, runner), world.rides.get(runner)
    return (
        cell,
        ride and (ride.vehicle, ride.track[-1]),
        tuple(runner in condition for condition in world.conditions),
        frozenset(_gates_ahead(world, cell)),
    )


def faults(world: World, runner: Entity, grain: int) -> tuple[int, ...]:
    """The ways in which one line can be worse than another. In each, less is better.

    Times are rounded to `grain` ticks.
    """
    rules, stamina, cell = world.rules, world.stamina[runner], cell_of(world, runner)
    pace = rules.pace(rules.runner.moves)
    # Counted from the middle of the tile, since lines stop at different places on it.
    time = world.tick - (world.bodies[runner].y - cell[1] * TILE) // pace
    shut_at = _gates_ahead(world, cell).values()
    return (
        time // grain,
        -(chaser_lead(world, runner) or 0) // (pace * grain),
        -(min(shut_at, default=time) - time) // grain,
        -world.health[runner].hp,
        -(stamina.clean * 2 // rules.stride.charge),
        *((max(at, world.tick) - time) // (2 * grain) for at in stamina.hops_at),
    )


def is_changing(world: World, cell: Cell) -> bool:
    """Whether it could pay to wait here."""
    rows = (world.course.row(row) for row in (cell[1], cell[1] + 1))
    return bool(world.strikes) or any(tile.timed for row in rows for tile in row)


def _gates_ahead(world: World, cell: Cell) -> dict[Cell, int]:
    """Those that are open, each with the tick at which it shuts."""
    return {at: gate.shuts_at for at, gate in world.open_gates.items() if at[1] >= cell[1]}
