from datetime import date

import pytest

from game.core.queries import chaser_lead
from game.match import endless
from game.match.lessons import PARTNER, load_lessons
from game.match.tour import load_tour
from game.rules.grid import TILE
from game.screens.results.results import ResultsScreen
from game.screens.results.score import ScoreScreen
from game.screens.rounds.round import TICKS_BEFORE_SKIP, RoundScreen
from game.screens.solo.menu import SoloScreen
from game.screens.solo.tutorial import SHOVES_BEFORE_HELP
from game.storage.replay_file import read_replay
from game.view.blow_warnings import is_time_to_parry
from tests.screens.steps import finish_round, relaunch
from tools.couch import FRAME, setup_of


@pytest.fixture
def pad(couch):
    plugged = couch.plug()
    couch.choose(plugged, "Single player")
    return plugged


def profile(couch):
    return couch.app.profiles.value.of("Player 1")


@pytest.mark.slow
def test_the_tutorial_is_passed_by_doing_what_it_says_in_under_three_minutes(couch, pad):
    """Buttons are pressed on the pad. Where the lesson is steering, a bot steers."""
    presses = {"Shove": "south", "Miss": "south", "Attack": "west", "The triangle": "west"}
    couch.choose(pad, "Tutorial")
    frames = 0
    for lesson in load_lessons():
        screen = couch.round
        world = screen.game.world
        screen.party.entrants[0].stood_in_for = lesson.title in ("Run", "Stride", "Ride", "Dodge")
        while couch.top is screen:
            if lesson.title == "Catch up":
                close = chaser_lead(world, 0) < 1.8 * TILE
                couch.set(pad, "down", not close and world.tick < 60)
                couch.set(pad, "north", close)
            elif lesson.title == "Parry":
                shove = world.wind_ups.get(PARTNER)
                couch.set(pad, "east", bool(shove and is_time_to_parry(world, shove)))
            elif lesson.title == "Guard":
                couch.set(pad, "east", 0 < world.tick < 60)
            elif lesson.title in presses:
                couch.set(pad, presses[lesson.title], world.tick % 60 == 59)
            couch.frames(1, FRAME)
            frames += 1
    assert isinstance(couch.top, SoloScreen)
    assert profile(couch).taught
    assert frames * FRAME < 120


@pytest.mark.slow
def test_a_pupil_who_is_too_slow_to_parry_is_given_longer(couch, pad):
    couch.choose(pad, "Tutorial")
    for _ in range([lesson.title for lesson in load_lessons()].index("Parry")):
        couch.tap(pad, "start")
        couch.choose(pad, "Skip this lesson")
    game, frames_seen = couch.round.game, 0
    too_slow = game.world.rules.combat.shove_wind_up + 8
    while not (game.deeds[0]["parries"] or game.result):
        frames_seen = frames_seen + 1 if game.world.wind_ups else 0
        couch.set(pad, "east", frames_seen == too_slow)
        couch.frames()
    assert (game.deeds[0]["shoved"], game.deeds[0]["parries"]) == (SHOVES_BEFORE_HELP, 1)


def test_a_lesson_that_is_not_passed_is_given_again(couch, pad):
    couch.choose(pad, "Tutorial")
    first = couch.round
    couch.set(pad, "down", True)
    couch.until(lambda: couch.top is not first)
    assert couch.round.game.setup.ground == first.game.setup.ground
    assert not profile(couch).taught


def test_the_tour_opens_event_by_event_and_its_passes_are_saved(couch, pad, home):
    events = load_tour().events
    couch.choose(pad, "The Tour", "2.")
    assert not isinstance(couch.top, RoundScreen)
    couch.choose(pad, "1.")
    assert [one.name for one in couch.round.show.identities[1:]] == [
        one.name for one in events[0].rivals
    ]
    for seat in (1, 2, 3):
        couch.round.game.hand_over(seat, "idle")
    finish_round(couch)
    relaunch(couch, home)
    couch.choose(pad, "Single player", "The Tour")
    rows = couch.top.menu.rows
    assert [row.enabled for row in rows[:3]] == [True, True, False]


@pytest.mark.slow
@pytest.mark.parametrize(("title", "mode"), [("Endless cave", "cave"), ("Endless bridge", "truck")])
def test_an_endless_run_has_no_finish_and_keeps_the_best_distance(couch, pad, title, mode):
    couch.choose(pad, title)
    game = couch.round.game
    game.hand_over(0, "hard")
    while endless.rows_run(game.world) < 250:
        game.step()
    assert not game.result
    assert endless.haste(game.world) > 1.2
    couch.until_on(ScoreScreen)
    best = endless.rows_run(game.world)
    couch.tap(pad, "south")
    couch.until_on(ScoreScreen)
    assert profile(couch).distances == {mode: best}


@pytest.mark.slow
def test_the_daily_run_is_the_same_all_day_and_differs_tomorrow(couch, pad):
    today = date.today()
    couch.choose(pad, "Daily")
    first = couch.round.game.setup
    couch.until_on(ScoreScreen)
    couch.tap(pad, "south")
    assert couch.round.game.setup == first
    assert (first.ground.mode, first.seed) == endless.daily(today.year, today.month, today.day)
    assert endless.daily(2030, 1, 1) != endless.daily(2030, 1, 2)
    assert str(today) in profile(couch).distances


@pytest.mark.slow
def test_a_time_trial_is_run_beside_the_best_so_far(couch, pad, home):
    def run(skill):
        game = couch.round.game
        game.hand_over(0, skill)
        game.play()
        couch.until_on(ScoreScreen)
        return game

    def picture_after_a_while():
        couch.choose(pad, "Time trial", "Evening")
        couch.until(lambda: couch.round.game.steps == 200, FRAME)
        return couch.picture().subsurface(224, 0, 192, 250).copy()

    alone = picture_after_a_while()
    couch.app.unwind(3)
    couch.choose(pad, "Evening")
    best = run("hard")
    couch.tap(pad, "south")
    assert not run("idle").winners()

    relaunch(couch, home)
    couch.choose(pad, "Single player")
    accompanied = picture_after_a_while()
    assert accompanied.get_buffer().raw != alone.get_buffer().raw
    [kept] = (home / "replays" / "best").iterdir()
    assert read_replay(kept).result == best.result


@pytest.mark.slow
def test_once_every_human_is_out_one_press_skips_to_the_result_or_retries(couch, pad):
    def go_out():
        couch.set(pad, "down", True)
        couch.until(lambda: 0 in couch.round.game.world.fates)
        couch.set(pad, "down", False)
        couch.tap(pad, "north", "shoulder")
        assert couch.round.game.world.fates
        assert not couch.round.skipping
        couch.frames(TICKS_BEFORE_SKIP + 10)
        return couch.round.game

    couch.play(setup_of("cave", "human,easy,easy,easy"))
    first = go_out()
    couch.tap(pad, "shoulder")
    assert couch.round.game is not first
    second = go_out()
    couch.tap(pad, "north")
    couch.frames(30)
    assert isinstance(couch.top, ResultsScreen)
    assert second.result


def test_a_win_counts_even_if_the_window_closes_on_the_cheering(couch, pad, home):
    couch.choose(pad, "The Tour", "1.")
    game = couch.round.game
    for seat, player in enumerate(("hard", "idle", "idle", "idle")):
        game.hand_over(seat, player)
    game.play()
    couch.frames(5)
    relaunch(couch, home)
    assert list(profile(couch).tour_stars) == [load_tour().events[0].title]


@pytest.mark.slow
@pytest.mark.parametrize("titles", [["Endless cave"], ["The Tour", "1."], ["Time trial", ""]])
def test_a_bot_that_stands_in_sets_no_record(couch, pad, home, titles):
    couch.choose(pad, *titles)
    screen = couch.round
    screen.party.entrants[0].stood_in_for = True
    couch.until(lambda: screen not in couch.app.screens)
    assert screen.game.steps > 600
    assert not (
        profile(couch).distances or profile(couch).tour_stars or list(home.glob("*/best/*"))
    )


@pytest.mark.slow
def test_a_pad_lost_during_the_cheering_costs_no_record(couch, pad):
    couch.choose(pad, "Endless cave")
    screen = couch.round
    couch.until(lambda: screen.show.over)
    screen.party.entrants[0].stood_in_for = True
    couch.until_on(ScoreScreen)
    assert profile(couch).distances


@pytest.mark.slow
def test_a_lesson_can_be_skipped(couch, pad):
    couch.choose(pad, "Tutorial")
    for _ in load_lessons():
        assert isinstance(couch.top, RoundScreen)
        couch.tap(pad, "start")
        couch.choose(pad, "Skip")
    assert isinstance(couch.top, SoloScreen)
