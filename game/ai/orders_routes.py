"""Orders mode: where a turn's moves would take a runner in a race, and how good that would be."""

from itertools import product
from typing import NamedTuple

from game.ai.odds import stash_worth
from game.ai.traits import FURTHEST_SIGHT
from game.core.queries import cell_of, leader_y
from game.core.store import Entity
from game.core.targeting import FATAL, LOST_ROW
from game.core.terrain import within_walls
from game.core.world import World
from game.levels.level import Tile, VehiclePad
from game.rules.grid import HERE, TILE, Cell, offset_to, shifted
from game.rules.hazards import fall_damage

Moves = tuple[Cell, ...]

ONWARD: Moves = ((0, 1), (-1, 1), (1, 1))
SIDESTEPS: Moves = ((-1, 0), (1, 0))
BACKWARD: Cell = (0, -1)
BARE_FLOOR, OPEN_EDGE = Tile(), Tile(gap=True)
USUAL_RIDE = 5
"""The rows that a ride is taken to last, when its track runs off the screen."""

# Merit is in HP, like harm.
LANE_CHANGE = 0.05
"""Runners who keep to their own sides do not make for the same tile."""
NEXT_TURN = 0.6
"""How much each turn counts, compared with the one before."""


class Trip(NamedTuple):
    end: Cell
    damage: int = 0
    loot: float = 0
    """The worth of the first stash on the way."""
    rides: bool = False


class Routes:
    """The course as one bot sees it this turn. What is out of its sight is taken for bare floor."""

    def __init__(self, world: World, seat: Entity, sight: int, *, careless: bool) -> None:
        self._world, self._careless = world, careless
        self._last_row_seen = cell_of(world, seat)[1] + sight
        self._top_of_screen = leader_y(world) // TILE + FURTHEST_SIGHT
        self._usual_moves = list(product(ONWARD, repeat=world.rules.runner.moves))
        self._ends_by_gaps: set[Cell] = set()
        """Where rides end whose tracks were last seen beside a missing railing."""
        # Many plans pass the same tiles, so each answer is worked out only once.
        self._steps: dict[tuple[Cell, Cell], Trip] = {}
        self._likely: dict[Cell, Moves] = {}
        self._prospects: dict[Cell, float] = {}

    def trip(self, start: Cell, moves: Moves) -> Trip:
        cell, damage, loot, rides = start, 0, 0.0, False
        for move in moves:
            if (cell, move) not in self._steps:
                offset = within_walls(self._world, cell, move)
                self._steps[cell, move] = self._arrival(shifted(cell, offset))
            cell, hurt, found, rides = self._steps[cell, move]
            damage += hurt
            loot = loot or found
            if rides:
                break
        return Trip(cell, damage, loot, rides)

    def shoved(self, cell: Cell, direction: Cell) -> Trip | None:
        """Where a shove would leave whoever stands there. None is over the edge."""
        tile = self._tile(cell)
        if tile.sanctuary:
            return Trip(cell)
        offset = within_walls(self._world, cell, direction)
        if offset != direction and tile.gap:
            return None
        if offset == HERE:
            return Trip(cell)
        landing = shifted(cell, offset)
        trip = self._arrival(landing)
        if max(cell[1], landing[1]) > self._last_row_seen:
            return trip
        fall = fall_damage(tile.elevation, self._tile(landing).elevation)
        return trip._replace(damage=trip.damage + fall)

    def merit(self, start: Cell, moves: Moves) -> float:
        """The ground won and the HP lost, in this turn and in those that follow."""
        trip = self.trip(start, moves)
        across, along = offset_to(start, trip.end)
        this_turn = LOST_ROW * along - trip.damage - LANE_CHANGE * abs(across)
        return this_turn + NEXT_TURN * self._prospect(trip.end)

    def likely_moves(self, start: Cell) -> Moves:
        """What a rival who stands there would do best to order."""
        if start not in self._likely:
            self._likely[start] = max(
                self._plans_from(start), key=lambda moves: self.merit(start, moves)
            )
        return self._likely[start]

    def _plans_from(self, cell: Cell) -> list[Moves]:
        return self._usual_moves

    def _arrival(self, cell: Cell) -> Trip:
        """What comes of stepping on a tile, or of being shoved onto it."""
        tile = self._tile(cell)
        if tile.pad:
            track = self._track(cell, tile.pad)
            tiles = [self._tile(one) for one in track]
            damage = sum(self._trap_damage(one) for one in tiles)
            return Trip(track[-1], damage, max(map(self._loot, tiles)), rides=True)
        if tile.obstacle and not self._careless:
            return Trip(shifted(cell, (0, -tile.obstacle.knockback)), tile.obstacle.damage)
        return Trip(cell, self._trap_damage(tile), self._loot(tile))

    def _loot(self, tile: Tile) -> float:
        return stash_worth(self._world.rules, tile.weapon) if tile.stash else 0

    def _trap_damage(self, tile: Tile) -> int:
        """In Orders mode a trap strikes at once, so it hits its springer only on the plate."""
        if tile.trap and HERE in tile.trap.targets and not self._careless:
            return tile.trap.damage
        return 0

    def _prospect(self, cell: Cell) -> float:
        """The merit of the best way on from here."""
        if cell[1] >= self._last_row_seen:
            # The sum of every later turn's run over bare floor.
            return LOST_ROW * self._world.rules.runner.moves / (1 - NEXT_TURN)
        if cell not in self._prospects:
            # A way that is thrown back to this tile must not be followed round and round.
            self._prospects[cell] = -FATAL
            self._prospects[cell] = max(self.merit(cell, moves) for moves in self._plans_from(cell))
        return self._prospects[cell]

    def _tile(self, cell: Cell) -> Tile:
        if cell[1] <= self._last_row_seen:
            return self._world.course.tile(cell)
        return OPEN_EDGE if cell in self._ends_by_gaps else BARE_FLOOR

    def _track(self, cell: Cell, pad: VehiclePad) -> list[Cell]:
        whole = [cell, *(shifted(cell, offset) for offset in pad.track)]
        shown = [one for one in whole if one[1] <= self._top_of_screen]
        by_a_gap = self._world.course.tile(shown[-1]).gap
        if len(shown) < len(whole):
            column, row = shown[-1]
            shown.append((column, max(row + 1, cell[1] + USUAL_RIDE)))
        if by_a_gap:
            self._ends_by_gaps.add(shown[-1])
        return shown
