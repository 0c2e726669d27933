"""Orders mode: routes over a course that has walls, pits, boosts, belts, gates or timed hazards."""

from itertools import product

from game.ai.odds import is_worth_pressing
from game.ai.orders_routes import ONWARD, SIDESTEPS, Moves, Routes, Trip
from game.core.queries import cell_of
from game.core.store import Entity
from game.core.systems.obeying import boost_move
from game.core.terrain import belt_step, gates_of, is_on, within_walls
from game.core.world import World
from game.rules.grid import HERE, Cell, shifted

FELL = 40
"""As damage: more than anyone can take."""
SWITCH = 6.0
"""The merit of opening a gate."""


class MachineRoutes(Routes):
    def __init__(self, world: World, seat: Entity, sight: int, *, careless: bool) -> None:
        super().__init__(world, seat, sight, careless=careless)
        rest = list(product(ONWARD, repeat=world.rules.runner.moves - 1))
        self._usual_moves += [(side, *moves) for side in SIDESTEPS for moves in rest]
        self._ticks_ahead = 0
        """To the turn that is being thought about. All later ones are taken to be like the next."""
        self._trips: dict[tuple[Cell, Moves, int], tuple[Trip, bool]] = {}
        rows = range(cell_of(world, seat)[1], self._last_row_seen + 1)
        cells = product(range(world.course.columns), rows)
        self._gates_in_reach = {gate for cell in cells for gate in gates_of(world, cell)}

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
        world, trip, to_make = self._world, Trip(start), list(moves)
        opened = set(self._gates_in_reach) if self._ticks_ahead else set()
        was_carried = opens_a_gate = False
        while not trip.rides and trip.damage < FELL and (to_make or not was_carried):
            if to_make:
                step = within_walls(world, trip.end, to_make.pop(0), opened)
                if extra := boost_move(world, trip.end, step):
                    to_make.insert(0, extra)
            else:
                step, was_carried = belt_step(world, trip.end, opened), True
            if step == HERE:
                continue
            cell = shifted(trip.end, step)
            end, damage, loot, rides = self._arrival(cell)
            trip = Trip(end, trip.damage + damage, trip.loot or loot, rides)
            opened.update(gates_of(world, cell))
            opens_a_gate = opens_a_gate or is_worth_pressing(world, cell)
        return trip, opens_a_gate

    def _arrival(self, cell: Cell) -> Trip:
        tile, trip = self._tile(cell), super()._arrival(cell)
        if self._tile(trip.end).pit:
            return trip._replace(damage=FELL)
        if tile.timed and not self._careless and is_on(self._world, tile.timed, self._ticks_ahead):
            return trip._replace(damage=trip.damage + tile.timed.damage)
        return trip

    def _prospect(self, cell: Cell) -> float:
        was_ahead, self._ticks_ahead = self._ticks_ahead, self._world.rules.timing.turn
        prospect = super()._prospect(cell)
        self._ticks_ahead = was_ahead
        return prospect
