"""profiles.json: every player's points and records. One file, so a name is never a path."""

from collections.abc import Iterable
from contextlib import suppress
from datetime import date
from typing import ClassVar, Self

from pydantic import BaseModel, NonNegativeInt, PositiveInt

from game.match.tour_progress import TourProgress
from game.storage.days import DayResult
from game.storage.document import Document

LONGEST_NAME = 10
ROUND_POINTS = 1
CUP_POINTS = 3
CAMPAIGN_POINTS = 5
_TALLIES = ("points", "rounds", "wins", "cups", "knockouts")


class Profile(BaseModel):
    runner: str = ""
    outfits: dict[str, str] = {}
    """What each runner last wore."""
    feats: dict[str, NonNegativeInt] = {}
    """How many times the deed of each feat has been done."""
    shown: list[str] = []
    """The runners and outfits whose opening has been celebrated."""
    remap: dict[str, str] = {}
    """From a pad button to the button whose job it does."""
    points: NonNegativeInt = 0
    """Master of Games points."""
    rounds: NonNegativeInt = 0
    wins: NonNegativeInt = 0
    cups: NonNegativeInt = 0
    knockouts: NonNegativeInt = 0
    streak: NonNegativeInt = 0
    best_streak: NonNegativeInt = 0
    taught: bool = False
    """Has finished the tutorial."""
    tour: dict[str, PositiveInt] = {}
    """The best place in each event of the Tour's first edition, which gave medals."""
    tour_stars: dict[str, list[NonNegativeInt]] = {}
    """For each event that has been passed, the numbers of the goals that have been met."""
    distances: dict[str, NonNegativeInt] = {}
    """The most rows run, by mode for endless runs and by date for Runaway 0.1's daily ones."""
    days: dict[date, DayResult] = {}
    """The best at each day's challenge."""
    trial_medals: dict[str, PositiveInt] = {}
    """The best on each course, as a place: 1 is gold. It outlasts any change to the course."""

    def note_round(self, *, won: bool, knockouts: int) -> None:
        self.rounds += 1
        self.knockouts += knockouts
        if won:
            self.wins += 1
            self.points += ROUND_POINTS
            self.streak += 1
        else:
            self.streak = 0
        self.best_streak = max(self.best_streak, self.streak)

    def note_cup_won(self) -> None:
        self.cups += 1
        self.points += CUP_POINTS

    def note_tour_place(self, event: str, place: int) -> None:
        self.tour[event] = min(place, self.tour.get(event, place))

    def note_tour_pass(self, event: str, stars: Iterable[int]) -> None:
        self.tour_stars[event] = sorted({*self.tour_stars.get(event, ()), *stars})

    def tour_progress(self) -> TourProgress:
        return TourProgress(self.tour_stars, self.tour)

    def note_distance(self, run: str, rows: int) -> None:
        self.distances[run] = max(rows, self.distances.get(run, 0))

    def note_day(self, day: date, result: DayResult) -> None:
        self.days[day] = result.with_best_of(self.days.get(day, result))

    def days_played(self) -> list[date]:
        """With those of the old daily run."""
        days = list(self.days)
        for run in self.distances:
            with suppress(ValueError):
                days.append(date.fromisoformat(run))
        return days

    def note_trial_medal(self, course: str, place: int) -> None:
        self.trial_medals[course] = min(place, self.trial_medals.get(course, place))

    def count_trial_medals(self, at_least: int = 3) -> int:
        """On how many courses it has that place or better: 1 counts golds, and 3 every medal."""
        return len([place for place in self.trial_medals.values() if place <= at_least])

    def note_feat(self, feat: str, times: int) -> None:
        self.feats[feat] = self.feats.get(feat, 0) + times

    def redo(self, before: Self, after: Self) -> None:
        """Add what was earned between `before` and `after` to whatever else has been earned."""
        for tally in _TALLIES:
            earned = getattr(after, tally) - getattr(before, tally)
            setattr(self, tally, getattr(self, tally) + earned)
        played, won = after.rounds - before.rounds, after.wins - before.wins
        self.streak = self.streak + won if won == played else after.streak
        self.best_streak = max(self.best_streak, after.best_streak, self.streak)
        self.taught = self.taught or after.taught
        for event, place in after.tour.items():
            self.note_tour_place(event, place)
        for event, stars in after.tour_stars.items():
            self.note_tour_pass(event, stars)
        for run, rows in after.distances.items():
            self.note_distance(run, rows)
        for day, result in after.days.items():
            self.note_day(day, result)
        for course, place in after.trial_medals.items():
            self.note_trial_medal(course, place)
        if after.runner != before.runner:
            self.runner = after.runner
        if after.remap != before.remap:
            self.remap = after.remap
        self._redo_feats_and_looks(before, after)

    def _redo_feats_and_looks(self, before: Self, after: Self) -> None:
        for feat, times in after.feats.items():
            self.note_feat(feat, times - before.feats.get(feat, 0))
        for runner, outfit in after.outfits.items():
            if outfit != before.outfits.get(runner):
                self.outfits[runner] = outfit
        self.shown += [look for look in after.shown if look not in self.shown]


class Profiles(Document):
    FORMAT: ClassVar[int] = 2

    players: dict[str, Profile] = {}

    def of(self, name: str) -> Profile:
        return self.players.setdefault(name, Profile())

    def redo(self, before: Self, after: Self) -> bool:
        for name, profile in after.players.items():
            if profile != before.players.get(name):
                self.of(name).redo(before.players.get(name, Profile()), profile)
        return True
