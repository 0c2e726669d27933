"""What a profile keeps of each day's challenge, and the streaks that follow from it."""

from collections.abc import Mapping
from datetime import date
from typing import Annotated

from pydantic import BaseModel, Field, NonNegativeInt


class DayResult(BaseModel):
    rows: NonNegativeInt = 0
    medal: Annotated[int, Field(ge=1, le=3)] | None = None
    """As a place: 1 is gold. A day with any medal counts for the streak."""

    def with_best_of(self, other: "DayResult") -> "DayResult":
        medals = [medal for medal in (self.medal, other.medal) if medal]
        return DayResult(rows=max(self.rows, other.rows), medal=min(medals, default=None))


Days = Mapping[date, DayResult]


def streak_on(today: date, days: Days) -> int:
    """Today cannot break it until it is over. Later days, from a clock since set back, wait."""
    lengths = _lengths(days)
    return lengths.get(today.toordinal()) or lengths.get(today.toordinal() - 1, 0)


def longest_streak(days: Days) -> int:
    return max(_lengths(days).values(), default=0)


def _lengths(days: Days) -> dict[int, int]:
    """The streak as it stood on each day that counted, by the day's ordinal."""
    lengths: dict[int, int] = {}
    for number in sorted(day.toordinal() for day, result in days.items() if result.medal):
        lengths[number] = lengths.get(number - 1, 0) + 1
    return lengths
