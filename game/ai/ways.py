"""The best way through the rows in sight, found by following several at once, row by row."""

from collections import defaultdict
from collections.abc import Iterable

from game.ai.foresight import Foresight, Leg, Way
from game.ai.moves import RUN
from game.ai.outlook import Outlook

WAYS_A_TILE = 2
HOPELESS = 9.0
"""A way that costs so many more HP than the best in its row is not followed."""

Kept = defaultdict[int, list[Way]]
"""The ways into one row, by lane."""


def best_legs(outlook: Outlook) -> tuple[Leg, ...]:
    foresight = Foresight(outlook)
    start, last_row = foresight.start(), max(outlook.rows)
    ways = [start]
    ended: list[Way] = []
    for row in range(start.row, last_row):
        onward: Kept = defaultdict(list)
        for way in _across_the_row(foresight, ways, onward, ended):
            for one in foresight.onward(way):
                if one.is_riding:
                    ended.append(one)
                else:
                    _keep(onward, one)
        if not onward:
            ended += [foresight.stuck(way, last_row - row) for way in ways]
        ways = _hopeful(way for kept in onward.values() for way in kept)
    best = min(ways + ended, key=foresight.final_cost)
    return best.legs or (Leg((start.lane, start.row), RUN, 0),)


def _across_the_row(
    foresight: Foresight, ways: list[Way], onward: Kept, ended: list[Way]
) -> list[Way]:
    """Those ways, and the others that hops and belts lead to in the same row."""
    kept: Kept = defaultdict(list)
    waiting = [way for way in ways if _keep(kept, way)]
    while waiting:
        way = waiting.pop()
        for one in foresight.sideways(way):
            if one.is_riding:
                ended.append(one)
            elif one.row > way.row:
                _keep(onward, one)
            elif _keep(kept, one):
                waiting.append(one)
    return [way for lane in kept.values() for way in lane]


def _keep(kept: Kept, way: Way) -> bool:
    """Unless another to the same tile is as good, or there are enough that are cheaper."""
    others = kept[way.lane]
    if any(other.is_as_good_as(way) for other in others):
        return False
    others[:] = [other for other in others if not way.is_as_good_as(other)]
    others.append(way)
    if len(others) <= WAYS_A_TILE:
        return True
    others.remove(dearest := max(others, key=lambda other: other.cost))
    return dearest is not way


def _hopeful(ways: Iterable[Way]) -> list[Way]:
    ranked = sorted(ways, key=lambda way: way.cost)
    return [way for way in ranked if way.cost < ranked[0].cost + HOPELESS]
