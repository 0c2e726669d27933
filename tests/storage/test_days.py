"""The daily challenge's results, streaks and ghosts."""

import json
from datetime import date, timedelta

import pytest

from game.match.trail import Footprint, Trail
from game.storage.backlog import Backlog
from game.storage.daily_ghosts import DAYS_KEPT, DailyGhost, DailyGhosts, open_ghosts
from game.storage.days import DayResult, longest_streak, streak_on
from game.storage.profiles import Profiles
from game.storage.stored import Stored

DAY = date(2027, 1, 2)


def ghost_of(rows):
    trail = Trail(finish_row=0)
    trail.footprints = [Footprint(step % 3, 20 * step - 5, step > 9) for step in range(rows)]
    assert DailyGhost.of(rows, trail).trail().footprints == trail.footprints
    return DailyGhost.of(rows, trail)


@pytest.mark.parametrize(
    ("medals", "streak", "longest"),
    [((), 0, 0), ((-2, -1, 0), 3, 3), ((-2, -1), 2, 2), ((-4, -3, -2), 0, 3), ((0, 1, 2), 1, 3)],
)
def test_a_streak_is_the_days_with_medals_up_to_today_or_yesterday(medals, streak, longest):
    days = {DAY + timedelta(n): DayResult(medal=3 if n in medals else None) for n in range(-5, 5)}
    assert (streak_on(DAY, days), longest_streak(days)) == (streak, longest)


def test_two_copies_keep_each_others_days_and_the_better_of_one_day(home):
    first, second = (Stored(home / "profiles.json", Profiles, pytest.fail) for _ in range(2))
    first.value.of("Ann").note_day(DAY, DayResult(rows=200, medal=2))
    second.value.of("Ann").note_day(DAY, DayResult(rows=9))
    second.value.of("Ann").note_day(DAY - timedelta(1), DayResult(rows=90, medal=3))
    for copy in (first, second, first):
        copy.sync()
    days = first.value.of("Ann").days
    assert (days[DAY], streak_on(DAY, days)) == (DayResult(rows=200, medal=2), 2)


def test_two_copies_keep_the_further_ghost(home):
    first, second = (open_ghosts(Backlog(pytest.fail)) for _ in range(2))
    first.value.keep_if_best("Ann", DAY, ghost_of(50))
    second.value.keep_if_best("Ann", DAY, ghost_of(20))
    for copy in (first, second, first):
        copy.sync()
    assert first.value.find("Ann", DAY) == second.value.find("Ann", DAY) == ghost_of(50)


def test_few_ghosts_are_kept_and_a_clock_that_was_ahead_crowds_none_out():
    ghosts = DailyGhosts()
    for days in (900, 901, 902, -3, -2, -1, 0):
        ghosts.keep_if_best("Ann", DAY + timedelta(days), ghost_of(5))
    assert set(ghosts.players["Ann"]) == {DAY - timedelta(n) for n in range(DAYS_KEPT)}


@pytest.mark.parametrize("footprints", ["", "not packed", "AAAA", "é"])
def test_a_damaged_ghost_is_dropped_and_the_rest_kept(home, footprints):
    sound, notices = ghost_of(5).model_dump(), []
    days = {"2027-01-01": {"rows": 3, "footprints": footprints}, "soon": sound, str(DAY): sound}
    home.mkdir(exist_ok=True)
    (home / "ghosts.json").write_text(json.dumps({"format": 1, "players": {"Ann": days}}))
    assert open_ghosts(Backlog(notices.append)).value.players == {"Ann": {DAY: ghost_of(5)}}
    assert "ghosts.json" in notices[0]
