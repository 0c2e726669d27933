"""When the chaser roars: as it closes on a runner, but not so often that it nags."""

from game.rules.grid import TICKS_PER_SECOND

REST = 4 * TICKS_PER_SECOND


class Roars:
    def __init__(self) -> None:
        self._imperilled: set[int] = set()
        self._rested_at = 0

    def is_due(self, imperilled: set[int], tick: int) -> bool:
        """Given the runners who are in peril now."""
        newcomers = imperilled - self._imperilled
        self._imperilled = imperilled
        if not newcomers or tick < self._rested_at:
            return False
        self._rested_at = tick + REST
        return True
