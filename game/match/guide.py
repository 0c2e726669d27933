"""A guess at the time from each tile to the finish, which tells a search what to try first.

A bad guess makes a search slower, but never changes whether it finds a line.
"""

from game.ai.moves import Gait, Move
from game.core.store import Entity
from game.core.targeting import FATAL, tile_harm
from game.core.world import World
from game.rules.figures import RaceFigures
from game.rules.grid import TILE, Cell, cell_at, shifted

TICKS_AN_HP = 24
TICKS_A_HOP = 2


class Guide:
    def __init__(self, world: World, race: RaceFigures) -> None:
        course, rules = world.course, world.rules
        assert course.finish_row is not None
        self._world, self._finish = world, course.finish_row
        self._pace = rules.pace(rules.runner.moves + race.stride_speed)
        self._left: dict[Cell, float] = {}
        for row in range(course.finish_row - 1, -1, -1):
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
        hop = TICKS_A_HOP * abs(move.side)
        if move.gait is Gait.STEP:
            return hop + self._entering((lane, row))
        return hop + self._entering((lane, row + 1)) + TILE / self._pace

    def _entering(self, cell: Cell) -> float:
        tile = self._world.course.tile(cell)
        return self._from(cell) + TICKS_AN_HP * (FATAL if tile.wall else tile_harm(tile))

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
                by_a_corner = min(ahead[max(0, lane - 1) : lane + 2]) + TICKS_A_HOP
                left[lane, row] = min(ahead[lane], by_a_corner)
        for side, order in ((-1, lanes[1:]), (1, lanes[-2::-1])):
            for lane in order:
                if not tiles[lane].pad:
                    by_a_step = self._entering((lane + side, row)) + TICKS_A_HOP
                    left[lane, row] = min(left[lane, row], by_a_step)
