"""Yesterday's best run, as a pace runner for today's.

Its lanes mean nothing on another course, so it runs beside the track. Its pace may have been a
bridge's or a twist's, so it waits if it gets too far ahead, and hurries if it falls behind.
It always stops at the row where it stopped yesterday.
"""

from game.core.world import World
from game.match.trail import Footprint, Trail
from game.match.trials import RUNNER
from game.rules.grid import TILE

VERGE = -TILE * 5 // 8
MOST_AHEAD, MOST_BEHIND = 3 * TILE, 2 * TILE


class Pacer:
    def __init__(self, yesterday: Trail) -> None:
        self._yesterday, self._step = yesterday, 0
        self.trail = Trail(finish_row=0)
        """Where it has been today."""

    @property
    def has_stopped(self) -> bool:
        return self._step >= len(self._yesterday.footprints)

    def keep_up(self, world: World) -> None:
        """Call once a tick."""
        runner = world.bodies[RUNNER].y
        while self._y < runner - MOST_BEHIND and not self.has_stopped:
            self._step += 1
        if self._y < runner + MOST_AHEAD:
            self._step += 1
        self.trail.footprints.append(Footprint(VERGE, self._y, is_riding=False))

    @property
    def _y(self) -> int:
        return self._yesterday.at(self._step).y
