"""A daily run's result: its rows and medal, the day's goals, and the streak."""

from typing import NamedTuple

from pygame import Rect, Surface

from game.match.daily import BRONZE, Challenge
from game.screens.results.motion import between, springy
from game.screens.results.score import PRAISE, ScoreScreen
from game.screens.results.signs import ribbon
from game.screens.results.verdict import NextStep
from game.screens.rounds.round import RoundScreen
from game.screens.solo.daily.day_card import flame_blit, goal_blits
from game.screens.solo.daily.standing import MEDAL_NAMES, in_days, medal_of
from game.screens.solo.player import STOOD_IN
from game.storage.days import DayResult, longest_streak, streak_on
from game.storage.profiles import Profile
from game.view.layout import GAP, MARGIN, Column, inset
from game.view.panels import panel
from game.view.sprites import Blit, enlarged
from game.view.style import GOLD, MIDDLE, PALE, WIDTH

GOALS = Rect(60, 136, 140, 108)
STREAK = GOALS.move(WIDTH - GOALS.right - GOALS.x, 0)
GOAL_HEIGHT, FLAME_HEIGHT = 22, 42
MEDAL_AT, MEDAL_SCALE = (MIDDLE - 72, 112), 4


class Outcome(NamedTuple):
    challenge: Challenge
    rows: int
    before: DayResult
    is_todays: bool
    stood_in: bool

    @property
    def counts(self) -> bool:
        return self.is_todays and not self.stood_in

    @property
    def medal(self) -> int | None:
        return self.challenge.place_for(self.rows) if self.counts else None

    @property
    def is_record(self) -> bool:
        """Only a medal is worth a plinth, or every day's first try would get one."""
        return bool(self.medal) and self.rows > self.before.rows

    @property
    def remark(self) -> str:
        if self.stood_in:
            return STOOD_IN
        if not self.is_todays:
            return "Practice, so it does not count."
        if not (self.medal or self.before.medal):
            return f"{self.challenge.goals[BRONZE] - self.rows} more, and the day counts."
        return "Your best today!" if self.is_record else f"Your best today is {self.before.rows}."


class DailyResultScreen(ScoreScreen):
    def __init__(
        self, played: RoundScreen, again: NextStep, outcome: Outcome, profile: Profile
    ) -> None:
        figure, challenge = f"{outcome.rows} rows", outcome.challenge
        super().__init__(played, again, figure, outcome.remark, record=outcome.is_record)
        self.outcome, self._tables = outcome, _goals_blits(outcome)
        if outcome.medal and outcome.medal < (outcome.before.medal or BRONZE + 1):
            self.ribbon = ribbon(f"{MEDAL_NAMES[outcome.medal].capitalize()} medal!")
        elif not outcome.is_record:
            self.ribbon = ribbon(challenge.twist.title)
        column = Column(inset(STREAK, MARGIN, MARGIN))
        title, self._flame = column.line("Streak", GOLD), column.take(FLAME_HEIGHT)
        if outcome.is_todays:
            self._tables += [
                panel(STREAK),
                title,
                column.heading(in_days(streak_on(challenge.day, profile.days))),
                column.line(f"Best: {in_days(longest_streak(profile.days))}", PALE),
            ]

    def draw_verdict(self, target: Surface) -> None:
        super().draw_verdict(target)
        outcome, shown = self.outcome, PRAISE.share(self.seconds)
        if not shown:
            return
        target.fblits(self._tables)
        if outcome.is_todays:
            is_lit = bool(outcome.medal or outcome.before.medal)
            target.blit(*flame_blit(self._flame.center, self.age, is_lit=is_lit))
        if outcome.medal:
            medal, (x, y) = enlarged(medal_of(outcome.medal), MEDAL_SCALE), MEDAL_AT
            target.blit(*medal.at(x, between(-y, y, springy(shown)), self.age))


def _goals_blits(outcome: Outcome) -> list[Blit]:
    column = Column(inset(GOALS, 2 * MARGIN, MARGIN))
    blits = [panel(GOALS), column.line("Rows to run", GOLD)]
    furthest = max(outcome.rows, outcome.before.rows) if outcome.counts else outcome.rows
    for place, rows in outcome.challenge.goals.items():
        box = column.take(GOAL_HEIGHT, gap=GAP)
        blits += goal_blits(place, rows, box, is_won=furthest >= rows)
    return blits
