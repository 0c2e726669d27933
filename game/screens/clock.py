"""Turns real time into whole ticks. It decides when ticks are played, never what they do."""

from game.rules.grid import TICKS_PER_SECOND

LONGEST_FRAME = 0.1
"""Seconds. After a stall the game carries on from where it was, instead of racing to catch up."""
SNAP = 0.06
"""Of a tick. A frame this near a tick's length counts as one, so 60 Hz jitter skips none."""


class TickClock:
    def __init__(self) -> None:
        self._owed = 0.0
        self._frozen = self._slowed = 0.0
        self._slow_rate = 1.0

    @property
    def between(self) -> float:
        """How far the picture is from the last tick but one to the last."""
        return min(max(self._owed, 0), 1)

    def freeze(self, ticks: int) -> None:
        self._frozen = max(self._frozen, ticks)

    def slow(self, ticks: int, rate: float) -> None:
        """For so many ticks' worth of real time."""
        self._slowed, self._slow_rate = ticks, rate

    def due(self, seconds: float, speed: float = 1, *, eager: bool = False) -> int:
        """Eager borrows a tick if none is due, so that a press shows in the very next frame."""
        ticks = min(seconds, LONGEST_FRAME) * TICKS_PER_SECOND
        ticks = 1 if abs(ticks - 1) < SNAP else ticks
        if self._frozen > 0:
            self._frozen -= ticks
            return 0
        if self._slowed > 0:
            self._slowed -= ticks
            speed *= self._slow_rate
        self._owed += ticks * speed
        count = max(int(self._owed), eager and self._owed >= 0, 0)
        self._owed -= count
        return int(count)
