"""Questions about walls, gates, pits, belts and timed hazards. None changes the world."""

from collections.abc import Collection
from enum import Enum, auto

from game.core.store import Entity
from game.core.world import World
from game.levels.level import Timed
from game.rules.grid import HALF_TILE, HERE, TILE, Cell, cell_at, offset_to, shifted, steps

PIT_LIP = TILE // 8
"""So much of a pit's near and far edge still bears a runner, since one touch would be too harsh."""


class Pulse(Enum):
    OFF = auto()
    WARNING = auto()
    ON = auto()


def machine_clock(world: World) -> int:
    """What timed hazards and gates go by. In Orders mode it moves a whole turn at a time."""
    return world.turn.clock if world.turn else world.tick


def ticks_until_on(world: World, timed: Timed, ticks_ahead: int = 0) -> int:
    """0 while it is on."""
    turn = world.rules.timing.turn
    time = machine_clock(world) + ticks_ahead - timed.phase * turn
    return max(0, timed.off * turn - time % ((timed.off + timed.on) * turn))


def ticks_until_off(world: World, timed: Timed, ticks_ahead: int = 0) -> int:
    """Until it next goes off, even if it has yet to come on."""
    turn = world.rules.timing.turn
    period = (timed.off + timed.on) * turn
    return period - (machine_clock(world) + ticks_ahead - timed.phase * turn) % period


def is_on(world: World, timed: Timed, ticks_ahead: int = 0) -> bool:
    return not ticks_until_on(world, timed, ticks_ahead)


def warning_ticks(world: World) -> int:
    return world.rules.timing.turn if world.turn else world.rules.machines.warning


def pulse_of(world: World, timed: Timed, ticks_ahead: int = 0) -> Pulse:
    wait = ticks_until_on(world, timed, ticks_ahead)
    if not wait:
        return Pulse.ON
    return Pulse.WARNING if wait <= warning_ticks(world) else Pulse.OFF


def ticks_open(world: World, cell: Cell) -> int:
    """How long a gate has left. With 0 it is shut, or only held open by someone in it."""
    gate = world.open_gates.get(cell)
    return max(0, gate.shuts_at - machine_clock(world)) if gate else 0


def is_blocked(world: World, cell: Cell, ticks_ahead: int = 0) -> bool:
    """By a wall or a shut gate, now or after so many ticks if no switch is pressed."""
    course = world.course
    if not (course.has_machines and course.contains(cell)):
        return False
    tile = course.tile(cell)
    if tile.wall or not tile.gate:
        return tile.wall
    if ticks_ahead:
        return ticks_open(world, cell) <= ticks_ahead
    return cell not in world.open_gates


def gates_of(world: World, plate: Cell) -> list[Cell]:
    """Those that a switch there opens."""
    course = world.course
    switch = course.tile(plate).switch
    cells = [shifted(plate, offset) for offset in switch.gates] if switch else []
    return [cell for cell in cells if course.contains(cell) and course.tile(cell).gate]


def within_walls(world: World, start: Cell, offset: Cell, opened: Collection[Cell] = ()) -> Cell:
    """What is left of a step. A diagonal into a wall slides along it.

    `opened` are gates that will be open by then.
    """
    (column, row), (across, along) = start, offset
    if not world.course.contains((column + across, row)):
        across = 0
    if not world.course.contains((column, row + along)):
        along = 0
    return past_blocks(world, start, (across, along), opened)


def past_blocks(world: World, start: Cell, step: Cell, opened: Collection[Cell] = ()) -> Cell:
    """What painted walls and shut gates leave of a step. Nobody squeezes between two corners."""
    if not world.course.has_machines:
        return step

    def is_clear(way: Cell) -> bool:
        cell = shifted(start, way)
        return cell in opened or not is_blocked(world, cell)

    across, along = step
    if not (across and along):
        return step if is_clear(step) else HERE
    sides = [way for way in ((across, 0), (0, along)) if is_clear(way)]
    if sides and is_clear(step):
        return step
    # Straight at a corner, either slide would be a guess.
    return sides[0] if len(sides) == 1 else HERE


def belt_step(world: World, cell: Cell, opened: Collection[Cell] = ()) -> Cell:
    """The offset by which a belt there carries a runner: HERE with none, or against a wall."""
    way = world.course.tile(cell).conveyor
    return within_walls(world, cell, way, opened) if way else HERE


def is_over_pit(world: World, x: int, y: int) -> bool:
    course, (column, row) = world.course, cell_at(x, y)
    if not (course.contains((column, row)) and course.tile((column, row)).pit):
        return False
    if abs(y - row * TILE) <= HALF_TILE - PIT_LIP:
        return True
    beyond = column, row + (1 if y > row * TILE else -1)
    return course.tile(beyond).pit


def is_in_sight(world: World, start: Cell, end: Cell) -> bool:
    """Whether no wall or shut gate stands between two tiles. It is the same from either end."""
    if not world.course.has_machines:
        return True
    across, along = offset = offset_to(start, end)
    length = steps(offset)
    for step in range(1, length):
        # A line that runs between two tiles is stopped only by both.
        columns, rows = _nearest(across * step, length), _nearest(along * step, length)
        if all(is_blocked(world, shifted(start, (x, y))) for x in columns for y in rows):
            return False
    return True


def can_see(world: World, one: Entity, other: Entity) -> bool:
    if not world.course.has_machines:
        return True
    start, end = world.bodies[one], world.bodies[other]
    return is_in_sight(world, cell_at(start.x, start.y), cell_at(end.x, end.y))


def unscreened(world: World, attacker: Entity, offsets: tuple[Cell, ...]) -> tuple[Cell, ...]:
    """Those of an attack's offsets that are not behind a wall."""
    if not world.course.has_machines:
        return offsets
    body = world.bodies[attacker]
    start = cell_at(body.x, body.y)
    return tuple(one for one in offsets if is_in_sight(world, start, shifted(start, one)))


def _nearest(numerator: int, denominator: int) -> set[int]:
    """The whole number nearest to a fraction, or both if it is half way."""
    twice = 2 * denominator
    return {(2 * numerator + denominator) // twice, -((denominator - 2 * numerator) // twice)}
