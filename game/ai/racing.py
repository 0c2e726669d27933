"""How a bot runs a race: by picking lanes on open ground, and by footwork on any other."""

from functools import reduce
from itertools import chain, pairwise
from operator import and_

from game.ai.footwork import Footwork
from game.ai.lane_picking import LanePicker
from game.ai.mind import Mind, Threat
from game.ai.reading import Reading
from game.core.queries import cell_of
from game.core.world import World
from game.levels.course import Course

USUAL_LANES = 4
ROWS_A_HOP = 4
"""On open ground one hop clears any so many rows, and no corner has to be cut."""
ROWS_A_REST = 8
"""And one of any so many rows has no obstacle at all."""


class RaceNavigator:
    """Picking lanes is cheap, but takes no account of time. Once it will not do, it is dropped."""

    def __init__(self, mind: Mind, world: World) -> None:
        self._mind, self._world = mind, world
        self._reading = Reading(mind, world)
        self._steering: LanePicker | Footwork = LanePicker(mind, world, self._reading)
        self._rows_seen = max(0, cell_of(world, mind.seat)[1])

    def steer(self, threat: Threat | None) -> None:
        if isinstance(self._steering, LanePicker) and self._sees_tricky_ground():
            self._steering = Footwork(self._mind, self._world, self._reading)
        self._steering.steer(threat)

    def _sees_tricky_ground(self) -> bool:
        world, mind = self._world, self._mind
        while self._rows_seen < world.footing[mind.seat].cell[1] + mind.skill.sight:
            self._rows_seen += 1
            if not is_open_ground(world.course, self._rows_seen):
                return True
        return False


def is_open_ground(course: Course, last_row: int) -> bool:
    """Of the few rows that end with this one. The original modes' courses are, throughout."""
    if course.has_machines or course.columns != USUAL_LANES:
        return False
    clear = [_clear_lanes(course, last_row - back) for back in range(ROWS_A_HOP)]
    earlier = (_clear_lanes(course, last_row - back) for back in range(ROWS_A_HOP, ROWS_A_REST))
    if USUAL_LANES not in map(len, chain(clear, earlier)):
        return False
    if reduce(and_, clear):
        return True
    if not all(one & other for one, other in pairwise(clear)):
        return False
    for split in range(1, ROWS_A_HOP):
        before, after = reduce(and_, clear[split:]), reduce(and_, clear[:split])
        if any(lane - 1 in after or lane + 1 in after for lane in before):
            return True
    return False


def _clear_lanes(course: Course, row: int) -> set[int]:
    return {lane for lane, tile in enumerate(course.row(row)) if not tile.obstacle}
