"""How a bot runs on open ground: the cheapest lanes through the rows in sight, with costs in HP."""

from typing import NamedTuple

from game.ai.mind import Mind, Threat
from game.ai.reading import Reading
from game.core.command import DIRECTIONS, toward
from game.core.queries import cell_of, chaser_lead, running_pace
from game.core.targeting import tile_harm
from game.core.world import World
from game.levels.level import Row, Tile, VehiclePad
from game.rules.grid import HALF_TILE, TILE, Cell

HOP = 0.12
SECOND_HOP = 0.4
CORNER_CUT = 0.5
"""A hop timed to land in the next row, which is easy to get wrong."""
RIDE_ROW = -0.9
TURN_SAVED = -4.0
CRUSHED = 10.0
LATER = 0.95
"""Nearer rows count for more, since plans for far ones may not survive."""


class LaneChange(NamedTuple):
    side: int
    """-1 for left, 1 for right and 0 to stay."""
    cuts_corner: bool


STAY = LaneChange(0, cuts_corner=False)
HOPS = {side: LaneChange(side, cuts_corner=False) for side in (-1, 1)}
CORNER_CUTS = {side: LaneChange(side, cuts_corner=True) for side in (-1, 1)}


class LanePicker:
    def __init__(self, mind: Mind, world: World, reading: Reading) -> None:
        self._mind, self._world, self._reading = mind, world, reading
        self._planned_for: object = None
        """What it knew when it last planned. Until that changes, the plan stands."""

    def steer(self, threat: Threat | None) -> None:
        world, mind = self._world, self._mind
        seat = mind.seat
        is_busy = seat in world.hops or seat in world.rides or seat in world.stumbling
        if is_busy or world.intents[seat].hop_owed:
            self._planned_for = None
            return
        seen_by = world.tick - mind.skill.reaction
        strikes = [strike for strike in world.strikes.values() if strike.announced_at <= seen_by]
        cell = cell_of(world, seat)
        if (cell, len(strikes)) == self._planned_for and not threat:
            return
        self._planned_for = cell, len(strikes)

        pace = max(1, running_pace(world, seat))
        extras = self._reading.temptations(cell)
        for strike in strikes:
            reaches = world.bodies[seat].y + pace * (strike.lands_at - world.tick)
            if abs(reaches - strike.cell[1] * TILE) < TILE:
                extras[strike.cell] = extras.get(strike.cell, 0) + strike.damage
        if threat:
            for across, along in threat.offsets:
                if not along:
                    ahead = cell[0] + across, cell[1] + 1
                    extras[ahead] = extras.get(ahead, 0) + threat.weapon.effects.damage

        ticks_left = (cell[1] * TILE + HALF_TILE - world.bodies[seat].y) // pace
        lanes, cut_corner = self._plan(cell, extras, ticks_left)
        for tick in [tick for tick, press in mind.presses.items() if press & DIRECTIONS]:
            mind.presses[tick] &= ~DIRECTIONS
        if lanes:
            wait = max(0, ticks_left - world.rules.runner.hop // 2) if cut_corner else 0
            # Like a person who can see their boots, it does not press for a hop that it lacks.
            wait = max(wait, world.stamina[seat].hops_at[0] - world.tick)
            mind.press(world.tick + wait, toward((lanes, 0)))
            if not cut_corner:
                self._planned_for = None

    def _plan(self, cell: Cell, extras: dict[Cell, float], ticks_left: int) -> LaneChange:
        world, mind = self._world, self._mind
        column, first_row = cell
        lanes = range(world.course.columns)
        onward = [0.0] * len(lanes)
        for row in range(first_row + mind.skill.sight, first_row, -1):
            tiles = world.course.row(row)
            onward = _from_row(tiles, self._costs(row, tiles, extras), onward)
        hop = world.rules.runner.hop
        ready = sum(at <= world.tick + ticks_left - hop for at in world.stamina[mind.seat].hops_at)
        tiles = world.course.row(first_row)
        costs = self._costs(first_row, tiles, extras)
        for lane in lanes:
            # Boarding in this row skips the rows that the other lanes go on to.
            if tiles[lane].pad and lane != column and ticks_left > hop:
                onward[lane] = 0
        _, change = _best(column, costs, onward, min(ready, ticks_left // hop))
        return change

    def _costs(self, row: int, tiles: tuple[Tile, ...], extras: dict[Cell, float]) -> list[float]:
        if self._reading.misreads(row):
            return [0.0] * len(tiles)
        costs = []
        for lane, tile in enumerate(tiles):
            cost = extras.get((lane, row), 0.0)
            if not tile.harmless:
                cost += tile_harm(tile) + self._mortal_danger(tile)
            if tile.pad:
                cost += self._ride_cost(tile.pad)
            if tile.stash or tile.gap:
                cost = self._reading.with_tastes(cost, tile)
            costs.append(cost)
        return costs

    def _ride_cost(self, pad: VehiclePad) -> float:
        rows = pad.track[-1][1]
        if not self._mind.skill.racecraft:
            return RIDE_ROW * rows
        rules = self._world.rules
        turns_saved = rows / rules.runner.moves - len(pad.track) / rules.vehicles[pad.vehicle].speed
        return TURN_SAVED * turns_saved

    def _mortal_danger(self, tile: Tile) -> float:
        world, seat = self._world, self._mind.seat
        if not tile.obstacle:
            return 0.0
        crushed = tile.obstacle.knockback * TILE >= (chaser_lead(world, seat) or 0) - HALF_TILE
        return CRUSHED if crushed or tile.obstacle.damage >= world.health[seat].hp else 0.0


def _from_row(tiles: Row, costs: list[float], onward: list[float]) -> list[float]:
    """What each lane of a row costs, with the best way on from it."""
    if not any(costs) and not any(onward):
        return onward
    totals = []
    for lane, cost in enumerate(costs):
        # A vehicle carries its rider past the rows beyond.
        totals.append(cost if tiles[lane].pad else cost + LATER * _best(lane, costs, onward, 2)[0])
    return totals


def _best(
    lane: int, costs: list[float], onward: list[float], hops: int
) -> tuple[float, LaneChange]:
    """The cheapest way out of a row, entered in this lane with time for so many hops."""
    least, best, lanes = onward[lane], STAY, len(costs)
    for side in (-1, 1):
        first = lane + side
        second = first + side
        if first < 0 or first >= lanes:
            continue
        if (cost := CORNER_CUT + onward[first]) < least:
            least, best = cost, CORNER_CUTS[side]
        if hops and (cost := HOP + costs[first] + onward[first]) < least:
            least, best = cost, HOPS[side]
        if hops > 1 and 0 <= second < lanes:
            cost = HOP + SECOND_HOP + costs[first] + costs[second] + onward[second]
            if cost < least:
                least, best = cost, HOPS[side]
    return least, best
