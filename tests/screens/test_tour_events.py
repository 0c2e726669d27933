"""An event of the Tour from its card to its results, and the ending."""

import re

import pytest

from game.match.rivals import load_rivals
from game.match.tour import Kind, load_tour
from game.paths import SPRITES
from game.screens.menus.confirm import ConfirmScreen
from game.screens.solo.player import STOOD_IN, SoloPlayer
from game.screens.tour.credits import CREDITS
from game.screens.tour.ending import EndingScreen
from game.screens.tour.ending_scenes import Farewell, Figures
from game.screens.tour.entrance import EntranceScreen
from game.screens.tour.map_screen import TourScreen
from game.screens.tour.results import EventResults
from game.storage.replay_file import read_replay
from tests.screens.steps import relaunch
from tools.tour_sights import first_event, reach, settle, start

EVENTS = load_tour().events


def progress(couch):
    return SoloPlayer(couch.app).profile.tour_progress()


def test_a_pass_awards_its_stars_in_turn_moves_on_and_is_saved(couch, home):
    road = reach(couch, EVENTS[0]).road
    start(couch, None)
    results = settle(couch, winning=True)
    awards = results.cards.awards
    assert awards.keys() == progress(couch).stars_in(EVENTS[0]) != set()
    assert len({beat.end for beat in awards.values()}) == len(awards)
    assert results.talk.line.speaker == EVENTS[0].rivals[0].name
    couch.tap(None, "south")
    assert road.focus is EVENTS[1]
    relaunch(couch, home)
    couch.choose(None, "Single player", "The Tour")
    assert couch.top.road.focus is EVENTS[1]


def test_a_failure_says_why_saves_no_pass_and_is_retried_in_one_press(couch):
    reach(couch, EVENTS[0])
    start(couch, None)
    first = couch.round
    results = settle(couch, winning=False)
    assert f"You had to {EVENTS[0].pass_words.lower()}" in results.reason
    assert not progress(couch).has_passed(EVENTS[0])
    couch.tap(None, "south")
    assert couch.top is couch.round is not first
    assert couch.round.game.setup.seed != first.game.setup.seed


def test_a_lost_survival_says_how_long_it_lasted_and_keeps_its_replay(couch, home):
    reach(couch, first_event(lambda one: one.kind is Kind.SURVIVAL))
    start(couch, None)
    game = couch.round.game
    results = settle(couch, winning=False)
    assert f"({game.world.tick // 60}/" in results.reason
    [saved] = (home / "replays" / "recent").glob("[!.]*.*")
    assert read_replay(saved).seed == game.setup.seed


def test_a_bot_that_stands_in_earns_nothing(couch):
    reach(couch, EVENTS[0])
    start(couch, None)
    couch.round.stood_in = True
    assert settle(couch, winning=True).reason == STOOD_IN
    assert not progress(couch).has_passed(EVENTS[0])


def test_a_showdown_has_an_entrance_and_a_lead_in_it_is_not_lost_by_a_slip(couch):
    showdown = first_event(lambda one: one.kind is Kind.SHOWDOWN)
    reach(couch, showdown)
    couch.tap(None, "south", "south", "south")
    assert isinstance(couch.top, EntranceScreen)
    couch.tap(None, "south")
    assert settle(couch, winning=True).headline == "Round won!"
    assert not progress(couch).has_passed(showdown)
    couch.tap(None, "east")
    assert isinstance(couch.top, ConfirmScreen)


@pytest.mark.slow
def test_winning_the_last_showdown_leads_through_the_ending_to_the_missing_stars(couch):
    screen = reach(couch, EVENTS[-1])
    couch.tap(None, "west")
    assert couch.top is screen
    start(couch, None)
    while not isinstance(couch.top, EndingScreen):
        settle(couch, winning=True)
        couch.tap(None, "south")
    ending, scenes = couch.top, []
    while couch.top is ending:
        scenes.append(ending.scene)
        couch.frames(round(ending.scene.least * 10) + 1, 0.1)
        couch.tap(None, "south")
    speakers = [one.talk.line.speaker for one in scenes if isinstance(one, Farewell)]
    assert sorted(speakers) == sorted(load_rivals())
    [figures] = (one.figures for one in scenes if isinstance(one, Figures))
    assert figures["Stars"][0] == progress(couch).stars
    assert isinstance(couch.top, TourScreen)


def test_a_finished_tour_opens_on_a_missing_star_and_shows_its_ending_again(couch):
    assert reach(couch, None, stars=2).road.focus is EVENTS[0]
    couch.tap(None, "west")
    first = couch.top.scene
    couch.tap(None, "south", "east")
    assert couch.top.scene is first


def test_the_credits_name_nobody_whom_the_docs_do_not():
    docs = (SPRITES.parent / "docs" / "credits.md").read_text(encoding="utf-8")
    for entries in CREDITS.values():
        for who in entries:
            assert all(word in docs for word in re.findall(r"\w+", who)), who


@pytest.mark.slow
def test_a_puzzle_that_is_walked_into_blindly_ends_in_results(couch):
    reach(couch, first_event(lambda one: one.kind is Kind.PUZZLE))
    start(couch, None)
    for _ in range(60):
        if not isinstance(couch.top, EventResults):
            couch.tap(None, "up", "up")
            couch.frames(12, 0.1)
    assert "You had to cross the finish line" in couch.top.reason
