"""Orders mode: routes over a course that has walls, pits, boosts, belts, gates or timed hazards."""

from itertools import product
from typing import NamedTuple

from game.ai.odds import is_worth_pressing
from game.ai.orders_routes import ONWARD, SIDESTEPS, Moves, Routes, Trip
from game.core.queries import cell_of
from game.core.store import Entity
from game.core.systems.obeying import boost_move
from game.core.terrain import belt_step, gates_of, is_on, within_walls
from game.core.world import World
from game.levels.level import Tile
from game.rules.grid import FORWARD, HERE, Cell, shifted

FELL = 40
"""As damage: more than anyone can take."""
SWITCH = 6.0
"""The merit of opening a gate."""
BY_BELT = HERE
"""Stands for the move that a belt makes, after the runner's own."""
NO_GATES: frozenset[Cell] = frozenset()


class Stride(NamedTuple):
    """What comes of one move."""

    trip: Trip
    boost: Cell | None
    """The free move that it earns."""
    opened: frozenset[Cell]
    opens_a_gate: bool


class MachineRoutes(Routes):
    def __init__(self, world: World, seat: Entity, sight: int, *, careless: bool) -> None:
        super().__init__(world, seat, sight, careless=careless)
        rest = list(product(ONWARD, repeat=world.rules.runner.moves - 1))
        self._sidesteps = [(side, *moves) for side in SIDESTEPS for moves in rest]
        self._ticks_ahead = 0
        """To the turn that is being thought about. All later ones are taken to be like the next."""
        self._trips: dict[tuple[Cell, Moves, int], tuple[Trip, bool]] = {}
        rows = range(cell_of(world, seat)[1], self._last_row_seen + 1)
        cells = product(range(world.course.columns), rows)
        self._gates_in_reach = frozenset(gate for cell in cells for gate in gates_of(world, cell))
        self._strides: dict[tuple[Cell, Cell, frozenset[Cell], int], Stride] = {}

    def trip(self, start: Cell, moves: Moves) -> Trip:
        trip, _ = self._foreseen(start, moves)
        return trip

    def merit(self, start: Cell, moves: Moves) -> float:
        _, opens_a_gate = self._foreseen(start, moves)
        return super().merit(start, moves) + (SWITCH if opens_a_gate else 0)

    def _foreseen(self, start: Cell, moves: Moves) -> tuple[Trip, bool]:
        key = start, moves, self._ticks_ahead
        if key not in self._trips:
            self._trips[key] = self._follow(start, moves)
        return self._trips[key]

    def _follow(self, start: Cell, moves: Moves) -> tuple[Trip, bool]:
        """And whether it opens a gate that would have been shut."""
        cell, damage, loot, rides = start, 0, 0.0, False
        opened = self._gates_in_reach if self._ticks_ahead else NO_GATES
        to_make, opens_a_gate = [*moves, BY_BELT], False
        while to_make and not rides and damage < FELL:
            key = cell, to_make.pop(0), opened, self._ticks_ahead
            if key not in self._strides:
                self._strides[key] = self._stride(*key[:3])
            (cell, hurt, found, rides), boost, opened, is_useful = self._strides[key]
            damage, loot, opens_a_gate = damage + hurt, loot or found, opens_a_gate or is_useful
            if boost:
                to_make.insert(0, boost)
        return Trip(cell, damage, loot, rides), opens_a_gate

    def _stride(self, start: Cell, move: Cell, opened: frozenset[Cell]) -> Stride:
        world = self._world
        if move == BY_BELT:
            step, boost = belt_step(world, start, opened), None
        else:
            step = within_walls(world, start, move, opened)
            boost = boost_move(world, start, step)
        if step == HERE:
            return Stride(Trip(start), None, opened, opens_a_gate=False)
        cell = shifted(start, step)
        opened = opened.union(gates_of(world, cell))
        return Stride(self._arrival(cell), boost, opened, is_worth_pressing(world, cell))

    def _plans_from(self, cell: Cell) -> list[Moves]:
        """Sidesteps cost a row, so they are weighed only where something is in the way."""
        ahead = self._tile(shifted(cell, FORWARD))
        is_barred = ahead.wall or ahead.gate or ahead.pit
        return self._usual_moves + self._sidesteps if is_barred else self._usual_moves

    def _arrival(self, cell: Cell) -> Trip:
        tile, trip = self._tile(cell), super()._arrival(cell)
        if self._tile(trip.end).pit:
            return trip._replace(damage=FELL)
        passed = map(self._tile, self._track(cell, tile.pad)) if tile.pad else (tile,)
        # One rest covers them all, so only one burns.
        return trip._replace(damage=trip.damage + max(map(self._burn, passed)))

    def _burn(self, tile: Tile) -> int:
        if tile.timed and not self._careless and is_on(self._world, tile.timed, self._ticks_ahead):
            return tile.timed.damage
        return 0

    def _prospect(self, cell: Cell) -> float:
        was_ahead, self._ticks_ahead = self._ticks_ahead, self._world.rules.timing.turn
        prospect = super()._prospect(cell)
        self._ticks_ahead = was_ahead
        return prospect
