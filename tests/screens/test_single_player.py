import pytest

from game.match import endless
from game.match.tour import load_tour
from game.screens.results.results import ResultsScreen
from game.screens.results.score import ScoreScreen
from game.screens.rounds.round import TICKS_BEFORE_SKIP
from tests.screens.steps import relaunch
from tools.couch import setup_of
from tools.tour_sights import start


@pytest.fixture
def pad(couch):
    plugged = couch.plug()
    couch.choose(plugged, "Single player")
    return plugged


def profile(couch):
    return couch.app.profiles.value.of("Player 1")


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
    couch.choose(pad, "The Tour")
    start(couch, pad)
    game = couch.round.game
    for seat, player in enumerate(("hard", "idle", "idle", "idle")):
        game.hand_over(seat, player)
    game.play()
    couch.frames(5)
    relaunch(couch, home)
    assert list(profile(couch).tour_stars) == [load_tour().events[0].title]


@pytest.mark.slow
def test_a_bot_that_stands_in_sets_no_record(couch, pad, home):
    couch.choose(pad, "Endless cave")
    screen = couch.round
    screen.party.entrants[0].stood_in_for = True
    couch.until(lambda: screen not in couch.app.screens)
    assert screen.game.steps > 600
    assert not (profile(couch).distances or list(home.glob("*/best/*")))


@pytest.mark.slow
def test_a_pad_lost_during_the_cheering_costs_no_record(couch, pad):
    couch.choose(pad, "Endless cave")
    screen = couch.round
    couch.until(lambda: screen.show.over)
    screen.party.entrants[0].stood_in_for = True
    couch.until_on(ScoreScreen)
    assert profile(couch).distances
