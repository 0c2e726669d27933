"""Turns real time into whole ticks. It decides when ticks are played, never what they do."""

from game.rules.grid import TICKS_PER_SECOND
from game.view.frame_time import capped

SLACK = 0.5
"""Of a tick. How far the game may be from true time, for the sake of one tick in every frame."""


class TickClock:
    def __init__(self) -> None:
        self._owed = self._behind = 0.0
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
        ticks = self._steadied(capped(seconds) * TICKS_PER_SECOND)
        if self._frozen > 0:
            self._frozen -= ticks
            return 0
        if self._slowed > 0:
            self._slowed -= ticks
            speed *= self._slow_rate
        self._owed += ticks * speed
        count = max(int(self._owed), 0)
        if eager and count == 0 and self._owed >= 0:
            count = 1
        self._owed -= count
        return count

    def _steadied(self, ticks: float) -> float:
        """A frame of about a tick counts as exactly one, and the difference is remembered.

        Jitter cancels out within the slack. A screen that is really a little slow or fast uses the
        slack up, and from then on the excess is paid, so that no time is lost.
        """
        if abs(ticks - 1) > SLACK:
            return ticks
        behind = self._behind + (ticks - 1)
        self._behind = max(-SLACK, min(behind, SLACK))
        excess = behind - self._behind
        return 1 + excess
