"""The daily challenge on the couch, for tests and screenshots."""

from collections.abc import Iterator
from contextlib import AbstractContextManager
from datetime import date, timedelta
from unittest.mock import patch

from game.core.command import DOWN, Command
from game.input.controls import Controls
from game.match.daily import BRONZE, Challenge, challenge_of
from game.match.endless import rows_run
from game.screens.solo.daily import standing
from game.screens.solo.daily.calendar import CalendarScreen
from game.screens.solo.daily.result import DailyResultScreen
from game.screens.solo.player import SoloPlayer
from game.storage.days import DayResult
from tools.couch import Couch
from tools.dailies import days_with, hands_for

LONG_FRAME = 0.1
FIRST_DAY = date(2027, 4, 15)
EARLIER_ROWS = (95, 310, 180, 120, 41, 0, 0, 230, 102, 405, 150, 0, 88, 176, 101, 320, 140, 199)


def clock_at(day: date) -> AbstractContextManager[object]:
    return patch.object(standing, "today", lambda: day)


def open_calendar(couch: Couch) -> CalendarScreen:
    couch.app.unwind(1)
    couch.choose(None, "Single player", "Daily")
    assert isinstance(couch.top, CalendarScreen)
    return couch.top


def run_to(couch: Couch, challenge: Challenge, rows: int) -> None:
    """A hard bot's choices are pressed as the player's own. Few frames are drawn."""
    screen = couch.round
    hands = hands_for(screen.game, challenge, "hard")
    assert hands

    def command(_: Controls) -> Command:
        # A mirror of a mirror is the right way round.
        return challenge.twist.obeyed(hands.command(), hops_made=0)

    with patch.object(Controls, "command", command):
        while not screen.game.result and rows_run(screen.game.world) < rows:
            screen.update(LONG_FRAME)
    couch.frames(1, 0)


def give_up(couch: Couch) -> DailyResultScreen:
    screen = couch.round
    with patch.object(Controls, "command", lambda _: DOWN):
        while couch.top is screen:
            screen.update(LONG_FRAME)
    couch.until_on(DailyResultScreen)
    assert isinstance(couch.top, DailyResultScreen)
    return couch.top


def daily_sights(couch: Couch) -> Iterator[str]:
    today = next(days_with("lantern", "cave", FIRST_DAY))
    yesterday = challenge_of(today.day - timedelta(1))
    with SoloPlayer(couch.app).progress() as profile:
        for back, rows in enumerate(reversed(EARLIER_ROWS), 2):
            earlier = challenge_of(today.day - timedelta(back))
            if rows:
                profile.note_day(earlier.day, DayResult(rows=rows, medal=earlier.place_for(rows)))
    with clock_at(yesterday.day):
        open_calendar(couch)
        couch.tap(None, "south")
        run_to(couch, yesterday, yesterday.goals[BRONZE])
        give_up(couch)
        yield "daily_result"
    with clock_at(today.day):
        open_calendar(couch)
        couch.frames(8, LONG_FRAME)
        yield "daily_calendar"
        couch.tap(None, "south")
        couch.frames(8, LONG_FRAME)
        yield "daily_countdown"
        run_to(couch, today, today.goals[BRONZE] - 2)
        yield "daily_run"
    couch.app.unwind(2)
