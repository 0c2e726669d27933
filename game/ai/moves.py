"""The few moves that any way through a race is made of, and the buttons that make each.

Bots string them together from what they see, and `map check` tries them on the real simulation.
"""

from collections.abc import Iterator
from enum import Enum, auto
from typing import NamedTuple

from game.core.command import DOWN, NOTHING, Command, toward
from game.core.queries import cell_of, is_grounded, is_rooted, running_pace, stride_pace
from game.core.store import Entity
from game.core.terrain import is_blocked
from game.core.world import World
from game.rules.grid import HALF_TILE, TILE, Cell

PAUSE = 4
"""The ticks for which a wait holds still."""


class Gait(Enum):
    RUN = auto()
    """On to the next tile."""
    STEP = auto()
    """A hop that lands in this row, braking if it would not."""
    CUT = auto()
    """A hop over the corner, which lands in the next row."""
    WAIT = auto()
    """Up to the far edge of this tile, and a pause there."""


class Move(NamedTuple):
    gait: Gait
    side: int = 0


RUN, WAIT = Move(Gait.RUN), Move(Gait.WAIT)
STEPS = (Move(Gait.STEP, -1), Move(Gait.STEP, 1))
CUTS = (Move(Gait.CUT, -1), Move(Gait.CUT, 1))


def buttons_for(world: World, runner: Entity, move: Move, slack: int) -> Iterator[Command]:
    """One for each tick, read from the world as it then is. They end early if it is thrown.

    `slack` is the ticks to spare: it brakes that much sooner, and hops that much later.
    """
    feet = _Feet(world, runner, slack)
    if move.gait is Gait.RUN:
        return feet.run()
    if move.gait is Gait.WAIT:
        return feet.wait()
    return feet.hop(move.side, cuts_corner=move.gait is Gait.CUT)


def belt_pace(world: World, cell: Cell) -> int:
    """What a belt along the track adds there."""
    belt = world.course.tile(cell).conveyor
    return belt[1] * world.rules.pace(world.rules.machines.belt_speed) if belt else 0


def room_left(y: int, row: int) -> int:
    """The position units that a runner can still go, and be in the row."""
    return row * TILE + HALF_TILE - 1 - y


def cut_from(hop: int, slack: int) -> int:
    """How many ticks short of the next row a corner is cut. Mid-way is the most forgiving."""
    return hop - min(slack, hop // 2)


class _Feet:
    def __init__(self, world: World, runner: Entity, slack: int) -> None:
        self._world, self._runner, self._slack = world, runner, slack
        self._start = cell_of(world, runner)

    def run(self) -> Iterator[Command]:
        body, was_at = self._world.bodies[self._runner], None
        # One that something holds up has gone as far as it can.
        while self._is_where_it_began() and (body.x, body.y) != was_at:
            was_at = body.x, body.y
            yield NOTHING

    def wait(self) -> Iterator[Command]:
        body, last_y = self._world.bodies[self._runner], None
        while self._is_where_it_began() and not self._brake() and body.y != last_y:
            last_y = body.y
            yield NOTHING
        for _ in range(PAUSE):
            if self._is_where_it_began():
                yield DOWN

    def hop(self, side: int, *, cuts_corner: bool) -> Iterator[Command]:
        world, runner = self._world, self._runner
        body, last_y = world.bodies[runner], None
        beside = self._start[0] + side, self._start[1]
        while self._is_where_it_began() and not is_blocked(world, beside):
            # Up against a wall, it is as near to the corner as it will get.
            is_early = cuts_corner and not self._can_clear_the_row() and body.y != last_y
            if self._has_a_hop() and not is_early:
                yield toward((side, 0)) | (NOTHING if cuts_corner else self._brake())
                break
            last_y = body.y
            yield self._brake()
        while runner in world.hops:
            yield NOTHING if cuts_corner else self._brake()

    def _is_where_it_began(self) -> bool:
        world, runner = self._world, self._runner
        return cell_of(world, runner) == self._start and is_grounded(world, runner)

    def _has_a_hop(self) -> bool:
        world, runner = self._world, self._runner
        ready_at = world.stamina[runner].hops_at[0] + self._slack
        return world.tick + 1 >= ready_at and not is_rooted(world, runner)

    def _room(self) -> int:
        return room_left(self._world.bodies[self._runner].y, self._start[1])

    def _brake(self) -> Command:
        """Held only at the last moment, since it costs ground and breaks a stride."""
        pace = running_pace(self._world, self._runner) + belt_pace(self._world, self._start)
        return DOWN if self._room() < pace * (1 + self._slack) else NOTHING

    def _can_clear_the_row(self) -> bool:
        world, runner = self._world, self._runner
        pace = running_pace(world, runner) - stride_pace(world, runner)
        return self._room() < pace * cut_from(world.rules.runner.hop, self._slack)
