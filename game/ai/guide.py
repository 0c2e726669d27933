"""A guess at the time from each tile of a stretch to its end, with harm counted as time.

It tells the search for a line what to try first, and a hard bot which ways lead nowhere.
"""

from game.ai.moves import Gait, Move
from game.core.store import Entity
from game.core.targeting import FATAL, tile_harm
from game.core.world import World
from game.rules.grid import TILE, Cell, cell_at, shifted

TICKS_AN_HP = 24
TICKS_A_HOP = 2
NO_WAY = 2 * FATAL


class Guide:
    def __init__(self, world: World, rows: range, pace: int, hop_price: int = 0) -> None:
        self.rows, self._hop = rows, TICKS_A_HOP + hop_price
        self._world, self._finish, self._pace = world, rows.stop, pace
        self._left: dict[Cell, float] = {}
        for row in reversed(rows):
            self._add_row(row)

    def ticks_left(self, world: World, runner: Entity) -> float:
        body = world.bodies[runner]
        if ride := world.rides.get(runner):
            ahead = abs(ride.track[0][0] * TILE - body.x) + ride.track[0][1] * TILE - body.y
            return self._by_ride(ride.vehicle, ahead + (len(ride.track) - 1) * TILE, ride.track[-1])
        cell = cell_at(body.x, body.y)
        return self._from(cell) - (body.y - cell[1] * TILE) / self._pace

    def ticks_after(self, cell: Cell, move: Move) -> float:
        lane, row = cell[0] + move.side, cell[1]
        hop = self._hop * abs(move.side)
        if move.gait is Gait.STEP:
            return hop + self._entering((lane, row))
        return hop + self._entering((lane, row + 1)) + TILE / self._pace

    def ticks_lost(self, cell: Cell) -> float:
        """From there on, compared with a run over bare floor."""
        return self._from(cell) - (self._finish - cell[1]) * TILE / self._pace

    def _entering(self, cell: Cell) -> float:
        tile = self._world.course.tile(cell)
        is_deadly = tile.obstacle and tile.obstacle.damage >= self._world.rules.runner.hp
        harm = NO_WAY if tile.wall or tile.pit or is_deadly else tile_harm(tile)
        return self._from(cell) + TICKS_AN_HP * harm

    def _from(self, cell: Cell) -> float:
        return self._left.get(cell, (self._finish - cell[1]) * TILE / self._pace)

    def _by_ride(self, vehicle: str, distance: int, end: Cell) -> float:
        rules = self._world.rules
        return distance / rules.pace(rules.vehicles[vehicle].speed) + self._from(end)

    def _add_row(self, row: int) -> None:
        tiles, left = self._world.course.row(row), self._left
        lanes = range(len(tiles))
        ahead = [self._entering((lane, row + 1)) + TILE / self._pace for lane in lanes]
        for lane, tile in enumerate(tiles):
            if tile.pad:
                track = tile.pad.track
                end = shifted((lane, row), track[-1])
                left[lane, row] = self._by_ride(tile.pad.vehicle, len(track) * TILE, end)
            else:
                beside = [one for one in (lane - 1, lane + 1) if one in lanes]
                corners = [ahead[one] + self._hop for one in beside if not tiles[one].wall]
                left[lane, row] = min([ahead[lane], *corners])
        for side, order in ((-1, lanes[1:]), (1, lanes[-2::-1])):
            for lane in order:
                if not tiles[lane].pad:
                    by_a_step = self._entering((lane + side, row)) + self._hop
                    left[lane, row] = min(left[lane, row], by_a_step)
