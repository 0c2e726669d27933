"""Follows a pupil who is learning to parry: how it went, how far they are, and how much to help."""

from collections.abc import Iterable
from enum import Enum

from game.core.components import NEVER
from game.core.events import Event, Happening
from game.match.lessons import PUPIL

SPEEDS = (1, 1, 0.65, 0.45, 0.3)
"""Of the moment for a parry. Each shove taken is a step along, and each parry a step back."""
ONE_MISTAKE = 48
"""A miss and a shove within so many ticks are one mistake, and the first says which."""
VERDICT_TICKS = 50


class Verdict(Enum):
    PARRIED = "Parried!"
    TOO_SOON = "Too soon"
    TOO_LATE = "Too late"


class ParryCoach:
    """A press that is too soon takes a parry back, so pressing all the time gets nowhere."""

    def __init__(self) -> None:
        self.parries = self._help = 0
        self.start_again()

    def start_again(self) -> None:
        """The course has run out, and the clock is back at 0. What was learnt stays."""
        self._verdict, self._verdict_at = Verdict.PARRIED, NEVER

    @property
    def speed(self) -> float:
        return SPEEDS[self._help]

    def verdict(self, tick: int) -> Verdict | None:
        return self._verdict if tick < self._verdict_at + VERDICT_TICKS else None

    def watch(self, tick: int, events: Iterable[Event]) -> None:
        for kind in (event.kind for event in events if event.runner == PUPIL):
            if kind is Happening.PARRIED:
                self.parries += 1
                self._help = max(0, self._help - 1)
                self._verdict, self._verdict_at = Verdict.PARRIED, tick
            elif kind is Happening.SHOVED:
                self._help = min(self._help + 1, len(SPEEDS) - 1)
                if not self._follows(Verdict.TOO_SOON, tick):
                    self._verdict, self._verdict_at = Verdict.TOO_LATE, tick
            elif kind is Happening.LOST_BALANCE and not self._follows(Verdict.TOO_LATE, tick):
                self.parries = max(0, self.parries - 1)
                self._verdict, self._verdict_at = Verdict.TOO_SOON, tick

    def _follows(self, mistake: Verdict, tick: int) -> bool:
        return self._verdict is mistake and tick < self._verdict_at + ONE_MISTAKE
