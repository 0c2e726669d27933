"""What a bot expects of each move in a race: where it ends, when, and at what cost in HP."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from game.ai.moves import CUTS, RUN, STEPS, WAIT, Move, belt_pace, cut_from, room_left
from game.ai.outlook import OUT, Outlook
from game.core.queries import cell_of, chaser_lead, running_pace
from game.core.targeting import FATAL, LOST_ROW, tile_harm
from game.core.terrain import gates_of, is_blocked, ticks_until_off, ticks_until_on
from game.levels.level import Obstacle, Timed, VehiclePad
from game.rules.grid import HALF_TILE, TILE, Cell, shifted

HOP = 0.12
CORNER_CUT = 0.15
SAFE_LEAD = 3 * TILE
"""With less, time is worth more."""
MOST_HURRY = 3
CLOSE_SHAVE = 1.0
"""For each tile that it reaches with the chaser less than a row behind."""
A_WOUND = 1.5
"""On top of the HP, since any harm breaks a stride."""
MARGIN = 4
"""Ticks that it leaves on each side of a hazard's time, since its pace may change."""
TIRED = 0.3
"""The share of the wait for its next hop that it counts as lost, for what is out of sight."""


class Leg(NamedTuple):
    start: Cell
    move: Move
    ends_at: float
    """A tick. A wait runs on into the next row then."""


@dataclass(slots=True)
class Way:
    """A string of moves, and the runner at the end of them. Times are in ticks from now."""

    legs: tuple[Leg, ...]
    cost: float
    time: float
    lane: int
    row: int
    y: float
    hops_at: tuple[float, ...]
    hp: int
    boosted_until: float
    burnt_until: float
    opened: tuple[Cell, ...] = ()
    """Gates."""
    side: int = 0
    """The way that it has been going across this row."""
    is_riding: bool = False
    has_waited: bool = False

    def is_as_good_as(self, other: "Way") -> bool:
        return (
            self.cost <= other.cost
            and self.hops_at[0] <= max(other.hops_at[0], other.time)
            and self.hops_at[-1] <= max(other.hops_at[-1], other.time)
            and self.boosted_until >= other.boosted_until
            and len(self.opened) >= len(other.opened)
            and (self.time >= other.time or not other.has_waited)
        )


class Foresight:
    def __init__(self, outlook: Outlook) -> None:
        self._outlook, self._rows = outlook, outlook.rows
        self._world = world = outlook.world
        self._seat = seat = outlook.mind.seat
        rules = world.rules
        self._slack, self._hop = outlook.mind.skill.slack, rules.runner.hop
        self._lanes = range(world.course.columns)
        self._plain_pace = world.plain_pace
        self._boost = rules.pace(rules.machines.boost_speed)
        boost_now = self._boost if seat in world.boosted else 0
        self._own_pace = max(self._plain_pace, running_pace(world, seat) - boost_now)
        lead = chaser_lead(world, seat) or SAFE_LEAD
        self._chaser_y = world.bodies[seat].y - lead
        self._chaser_pace = max((chaser.pace for chaser in world.chasers.values()), default=0)
        hurry = min(MOST_HURRY, SAFE_LEAD / max(1, lead))
        if self._chaser_pace > self._plain_pace:
            hurry = max(1, hurry)
        self._tick_price = hurry * LOST_ROW * self._plain_pace / TILE

    def start(self) -> Way:
        world, seat = self._world, self._seat
        lane, row = cell_of(world, seat)
        rooted = world.stumbling.get(seat, 0)
        hops_at = (
            max(rooted, at - world.tick - 1 + self._slack) for at in world.stamina[seat].hops_at
        )
        return Way(
            legs=(),
            cost=0,
            time=0,
            lane=lane,
            row=row,
            y=world.bodies[seat].y,
            hops_at=tuple(hops_at),
            hp=world.health[seat].hp,
            boosted_until=world.boosted.get(seat, 0),
            burnt_until=world.burnt_until.get(seat, 0) - world.tick,
        )

    def sideways(self, way: Way) -> Iterator[Way]:
        """By a hop within the row, or by a belt."""
        carried_at = self._carried_at(way)
        if carried_at is not None:
            belt = self._rows[way.row][way.lane].tile.conveyor
            assert belt
            y = way.y + (carried_at - way.time + self._hop) * self._pace(way)
            yield self._moved(way, RUN, belt[0], carried_at, carried_at + self._hop, y)
        hops_at = max(way.time, way.hops_at[0])
        for move in STEPS:
            is_in_time = carried_at is None or hops_at < carried_at
            if move.side != -way.side and is_in_time and self._is_clear(way, move.side, 0):
                lands_at = hops_at + self._hop
                y = way.y + (lands_at - way.time) * self._pace(way)
                if belt_pace(self._world, (way.lane, way.row)) <= 0 or hops_at == way.time:
                    y = min(y, max(way.y, self._brink(way)))
                yield self._moved(way, move, move.side, hops_at, lands_at, y)

    def onward(self, way: Way) -> Iterator[Way]:
        """Into the next row, at once or after a wait."""
        carried_at, pace = self._carried_at(way), self._pace(way)
        edge = way.row * TILE + HALF_TILE
        at_edge = way.time + (edge - way.y) / pace
        is_clear = self._is_clear(way, 0, 1, at_edge)
        if is_clear and carried_at is None:
            yield self._moved(way, RUN, 0, at_edge, at_edge, edge)
            for time in self._worth_waiting_for(way, at_edge):
                yield self._moved(way, WAIT, 0, time, time, edge)
        at_corner = at_edge - cut_from(self._hop, self._slack)
        hops_at = max(way.time, way.hops_at[0], at_corner)
        if carried_at is not None and hops_at >= carried_at:
            return
        y = min(way.y + (hops_at - way.time) * pace, max(way.y, self._brink(way)))
        for move in CUTS:
            side, lands_at = move.side, hops_at + self._hop
            if self._is_clear(way, side, 0) and self._is_clear(way, side, 1, lands_at):
                is_plain = self._is_plain(way.lane, way.row + 1) and self._is_plain(
                    way.lane + side, way.row
                )
                # On plain ground, a step does as well.
                if not is_plain:
                    lands_y = max(edge, y + self._hop * pace) if is_clear else edge
                    yield self._moved(way, move, side, hops_at, lands_at, lands_y)

    def stuck(self, way: Way, rows_short: int) -> Way:
        way.cost += OUT + rows_short
        return way

    def final_cost(self, way: Way) -> float:
        """With a guess at what is left over for the rows out of sight."""
        if way.is_riding:
            return way.cost
        tired = sum(max(0, at - way.time) for at in way.hops_at) * TIRED / len(way.hops_at)
        boosted = max(0, way.boosted_until - way.time) * self._boost / self._own_pace
        beyond = self._outlook.ticks_lost_beyond((way.lane, way.row))
        return way.cost + (tired - boosted + beyond) * self._tick_price

    def _moved(
        self, before: Way, move: Move, side: int, leaves_at: float, arrives_at: float, y: float
    ) -> Way:
        row = min(before.row + 1, int(y + HALF_TILE) // TILE)
        lost = arrives_at - before.time - (y - before.y) / self._own_pace
        way = Way(
            (*before.legs, Leg((before.lane, before.row), move, self._world.tick + arrives_at)),
            before.cost + lost * self._tick_price,
            arrives_at,
            before.lane + side,
            row,
            y,
            before.hops_at,
            before.hp,
            before.boosted_until,
            before.burnt_until,
            before.opened,
            side if row == before.row else 0,
            has_waited=before.has_waited or move is WAIT,
        )
        if move.side:
            back_at = leaves_at + self._world.rules.timing.turn + self._slack
            way.hops_at = (*before.hops_at[1:], back_at)
            way.cost += HOP + CORNER_CUT * self._slack * (row > before.row)
        self._stand(way, before, leaves_at)
        self._arrive(way)
        lead = way.y - self._chaser_y - self._chaser_pace * way.time
        if lead < TILE and row > before.row:
            way.cost += CLOSE_SHAVE if lead > 0 else FATAL
        return way

    def _stand(self, way: Way, before: Way, leaves_at: float) -> None:
        """What befalls it on the tile that it is leaving."""
        margin = MARGIN + self._slack
        if timed := self._rows[before.row][before.lane].tile.timed:
            since = max(before.time - margin if before.legs else 0, before.burnt_until)
            burns_at = since + ticks_until_on(self._world, timed, int(since))
            if burns_at <= leaves_at + margin:
                # A near thing is a risk, and no more.
                is_sure = before.time <= burns_at <= leaves_at or self._is_on(timed, before.time)
                self._hurt(way, timed.damage if is_sure else timed.damage // 2 + 1)
                way.burnt_until = burns_at + self._world.rules.machines.timed_rest
        for strike in self._outlook.strikes:
            lands_at = strike.lands_at - self._world.tick
            if (
                strike.cell == (before.lane, before.row)
                and before.time - margin <= lands_at <= way.time + margin
            ):
                self._hurt(way, strike.damage)

    def _is_on(self, timed: Timed, time: float) -> bool:
        return not ticks_until_on(self._world, timed, int(time))

    def _arrive(self, way: Way) -> None:
        tile, cost = self._rows[way.row][way.lane]
        way.cost += cost
        if tile.boost:
            way.boosted_until = way.time + self._world.rules.machines.boost
        if tile.switch:
            way.opened = (*way.opened, *gates_of(self._world, (way.lane, way.row)))
        if tile.obstacle:
            self._collide(way, tile.obstacle)
        elif tile.pad:
            self._ride(way, tile.pad)

    def _collide(self, way: Way, obstacle: Obstacle) -> None:
        """One that throws it back can be passed at the second try, so that is only time lost."""
        world = self._world
        resting = world.footing[self._seat].resting_obstacles
        if resting.get((way.lane, way.row), 0) > world.tick + way.time:
            return
        self._hurt(way, obstacle.damage)
        if obstacle.knockback:
            thrown_to = (way.row - obstacle.knockback) * TILE
            flight = world.rules.hazards.knockback_flight
            if thrown_to <= self._chaser_y + self._chaser_pace * (way.time + flight):
                way.cost += OUT
            lost = flight + (way.y - thrown_to) / self._plain_pace
            way.time += lost
            way.cost += lost * self._tick_price

    def _ride(self, way: Way, pad: VehiclePad) -> None:
        rules, tile_at = self._world.rules, self._world.course.tile
        ticks = len(pad.track) * TILE / rules.pace(rules.vehicles[pad.vehicle].speed)
        way.cost -= (pad.track[-1][1] * TILE / self._own_pace - ticks) * self._tick_price
        track = [tile_at(shifted((way.lane, way.row), offset)) for offset in pad.track]
        for passed, tile in enumerate(track, 1):
            time = way.time + ticks * passed / len(track)
            if tile.timed:
                if time >= way.burnt_until and self._is_on(tile.timed, time):
                    self._hurt(way, tile.timed.damage)
                    way.burnt_until = time + rules.machines.timed_rest
            elif passed == len(track) or not tile.pit:
                way.cost += FATAL if tile.wall else tile_harm(tile)
        end = shifted((way.lane, way.row), pad.track[-1])
        way.cost += self._outlook.ticks_lost_beyond(end) * self._tick_price
        way.is_riding = True

    def _hurt(self, way: Way, damage: int) -> None:
        way.cost += damage * self._outlook.hp_price + (A_WOUND if damage else 0)
        if 0 < way.hp <= damage:
            way.cost += OUT
        way.hp -= damage

    def _pace(self, way: Way) -> float:
        pace = self._own_pace + (self._boost if way.time < way.boosted_until else 0)
        if self._rows[way.row][way.lane].tile.conveyor:
            pace += belt_pace(self._world, (way.lane, way.row))
        return max(1, pace)

    def _brink(self, way: Way) -> float:
        """Where it brakes, to stay in the row."""
        return room_left(0, way.row) - self._slack * self._own_pace

    def _carried_at(self, way: Way) -> float | None:
        """When a belt across the track will move it, unless it is out of the row by then."""
        belt = self._rows[way.row][way.lane].tile.conveyor
        if not (belt and belt[0] and self._is_clear(way, belt[0], 0)):
            return None
        wait = self._world.rules.machines.belt_in_race
        if not way.legs:
            wait -= self._world.on_belts.get(self._seat, 0)
        is_gone = way.y + wait * self._pace(way) > room_left(0, way.row)
        return None if is_gone else way.time + wait

    def _is_plain(self, lane: int, row: int) -> bool:
        tile = self._rows[row][lane].tile
        return tile.harmless and not (tile.conveyor or tile.pad)

    def _is_clear(self, way: Way, across: int, along: int, time: float | None = None) -> bool:
        lane, row = way.lane + across, way.row + along
        if lane not in self._lanes:
            return False
        tile = self._rows[row][lane].tile
        if tile.gate and not tile.wall and (lane, row) not in way.opened:
            ticks = way.time + self._hop if time is None else time
            return not is_blocked(self._world, (lane, row), int(ticks) + 1)
        return not tile.wall

    def _worth_waiting_for(self, way: Way, at_edge: float) -> set[float]:
        """The times at which to leave, so as to reach a timed hazard just as it has gone off."""
        times: set[float] = set()
        if belt_pace(self._world, (way.lane, way.row)) > 0:
            return times
        for rows_on in (0, 1):
            spots = self._rows.get(way.row + 1 + rows_on)
            if spots and (timed := spots[way.lane].tile.timed):
                crossing = TILE / self._own_pace
                gets_there, margin = at_edge + rows_on * crossing, MARGIN + self._slack
                since = int(gets_there - margin)
                if ticks_until_on(self._world, timed, since) <= crossing + 2 * margin:
                    times.add(at_edge + ticks_until_off(self._world, timed, since) + 1)
        return times
