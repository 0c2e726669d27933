"""Switches open gates for a while. A gate never shuts on anyone: it waits until they are out."""

from game.core.components import OpenGate
from game.core.events import Happening
from game.core.queries import cell_of, is_grounded, lanes_of
from game.core.store import Entity
from game.core.terrain import gates_of, machine_clock
from game.core.world import World
from game.rules.grid import Cell, cell_at, shifted


def hold_switches(world: World) -> None:
    """A gate's time runs from when the plate was last stood on."""
    for runner in world.in_play:
        plate = world.footing[runner].cell
        if (switch := world.course.tile(plate).switch) and is_grounded(world, runner):
            _open(world, plate, switch.turns * world.rules.timing.turn)


def shut_gates(world: World) -> None:
    now = machine_clock(world)
    due = [cell for cell, gate in world.open_gates.items() if now >= gate.shuts_at]
    if not due:
        return
    in_the_way = {cell for runner in world.in_play for cell in _cells_needed(world, runner)}
    for cell in due:
        if cell not in in_the_way:
            del world.open_gates[cell]
            world.tell_at(Happening.GATE_SHUT, cell)


def _open(world: World, plate: Cell, ticks: int) -> None:
    shuts_at = machine_clock(world) + ticks
    for cell in gates_of(world, plate):
        gate = world.open_gates.get(cell)
        if not gate:
            world.tell_at(Happening.GATE_OPENED, cell)
        if not gate or shuts_at > gate.shuts_at:
            world.open_gates[cell] = OpenGate(plate, ticks, shuts_at)


def _cells_needed(world: World, runner: Entity) -> list[Cell]:
    """Where it is, and where it is about to land."""
    here = cell_of(world, runner)
    cells = [here, world.footing[runner].cell]
    if world.is_race:
        cells += [(lane, here[1]) for lane in lanes_of(world, runner)]
    if hop := world.hops.get(runner):
        cells += [hop.start, shifted(hop.start, hop.offset)]
    if flight := world.flights.get(runner):
        cells.append(cell_at(*flight.end))
    return cells
