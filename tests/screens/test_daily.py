"""The daily challenge's calendar and runs."""

import shutil
from datetime import date, timedelta
from pathlib import Path

import pytest

from game.match.daily import BRONZE, challenge_of
from game.match.twists import load_twists
from game.screens.rounds.round import RoundScreen
from game.screens.solo.daily import day_card, month, standing
from game.screens.solo.daily.darkness import DIMMING, LIT, blackout_at
from game.screens.solo.player import SoloPlayer
from game.storage.replay_file import open_replay
from game.storage.replays import listed
from game.view.sprites import sheet
from tests.screens.steps import relaunch
from tools.dailies import days_with
from tools.daily_couch import clock_at, give_up, open_calendar, run_to

MIRROR = next(one for one in days_with("mirror", "cave", date(2027, 1, 9)) if one.world == "cave")
DAY = MIRROR.day
TOMORROW = DAY + timedelta(1)


@pytest.fixture(autouse=True)
def _on_the_day():
    with clock_at(DAY):
        yield


def start(couch):
    open_calendar(couch)
    couch.tap(None, "south")
    return vars(couch.round)["_director"]


def days(couch):
    return SoloPlayer(couch.app).profile.days


@pytest.mark.usefixtures("couch")
def test_every_twist_has_an_icon():
    assert set(load_twists()) <= set(sheet("daily"))


def test_a_blackout_comes_on_slowly():
    assert [blackout_at(LIT + DIMMING * part // 2) for part in range(3)] == [0, 0.5, 1]


def test_the_calendar_takes_keys_and_the_mouse_but_never_goes_past_today(couch):
    calendar = open_calendar(couch)
    couch.tap(None, "right", "up", "left")
    assert calendar.chosen == DAY - timedelta(8)
    couch.click(month.ARROWS[-1].center)
    second = calendar.chosen.replace(day=2)
    couch.click(month.squares_of(second)[second].center)
    assert calendar.chosen == second < DAY.replace(day=1)
    couch.tap(None, "north", "down")
    assert calendar.chosen == DAY
    couch.click(day_card.START.center)
    assert isinstance(couch.top, RoundScreen)


@pytest.mark.slow
def test_a_medal_counts_the_day_and_its_run_is_raced_today_and_paces_tomorrow(couch, home):
    start(couch)
    run_to(couch, MIRROR, MIRROR.goals[BRONZE])
    assert give_up(couch).outcome.medal == BRONZE
    relaunch(couch, home)
    run = start(couch)
    assert (bool(run.best), run.pacer) == (True, None)
    with clock_at(TOMORROW):
        run = start(couch)
        assert (run.best, bool(run.pacer)) == (None, True)
        today = standing.standing_today(SoloPlayer(couch.app).profile)
    assert (today.streak, today.counts) == (1, False)


def test_practice_keeps_nothing_but_races_its_own_best(couch):
    with clock_at(TOMORROW):
        open_calendar(couch)
        couch.tap(None, "left", "south")
        run_to(couch, MIRROR, 5)
        give_up(couch)
        couch.tap(None, "south")
    assert vars(couch.round)["_director"].best
    assert not days(couch)


def test_a_run_over_midnight_is_the_old_days_and_then_leads_to_the_new_one(couch):
    start(couch)
    with clock_at(TOMORROW):
        run_to(couch, MIRROR, 5)
        give_up(couch)
        couch.tap(None, "south")
        assert (list(days(couch)), couch.top.chosen) == ([DAY], TOMORROW)


def test_a_run_in_which_a_bot_stood_in_keeps_nothing(couch):
    start(couch)
    run_to(couch, MIRROR, 5)
    couch.round.stood_in = True
    give_up(couch)
    assert not days(couch)


@pytest.mark.slow
@pytest.mark.parametrize("twist", ["mirror", "haunted", "snap_orders"])
def test_a_twisted_run_leaves_a_replay_that_verifies(couch, twist):
    challenge = next(days_with(twist, "cave", DAY))
    with clock_at(challenge.day):
        start(couch)
        game = couch.round.game
        run_to(couch, challenge, 12)
        give_up(couch)
    couch.until(lambda: not couch.app.jobs)
    assert open_replay(listed("recent")[0]).replay.result == game.result


def test_a_released_daily_distance_is_shown_but_is_no_best_and_no_streak(couch, home):
    released = Path(__file__).parents[1] / "storage" / "released"
    shutil.copytree(released, home, dirs_exist_ok=True)
    relaunch(couch, home)
    profile = next(one for one in couch.app.profiles.value.players.values() if one.days_played())
    day = profile.days_played()[0]
    with clock_at(day):
        today = standing.standing_today(profile)
    assert (today.result, today.streak) == (None, 0)
    shown = day_card.card_blits(challenge_of(day), today, profile)
    profile.distances.clear()
    assert len(day_card.card_blits(challenge_of(day), today, profile)) == len(shown) - 1
