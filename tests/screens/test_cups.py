from collections import Counter
from dataclasses import replace

import pytest

from game.core.events import Happening
from game.match.deeds import AWARDS, Deeds, count_deeds, give_awards
from game.match.round import Round
from game.modes import MODES
from game.screens.results.podium import PodiumScreen
from game.screens.results.results import ResultsScreen
from game.screens.rounds.round import RoundScreen
from game.storage.profiles import CUP_POINTS, ROUND_POINTS
from tests.screens.steps import (
    IDENTICAL,
    MIXED,
    finish_round,
    plug_in,
    relaunch,
    to_round,
    together,
)
from tools.couch import setup_of


@pytest.mark.slow
@pytest.mark.parametrize("vendors", [MIXED, IDENTICAL])
def test_four_pads_finish_a_cup_and_rematch_with_one_press(couch, home, vendors):
    pads = plug_in(couch, vendors)
    couch.app.settings.value.cup.wins = 2
    to_round(couch, pads)
    for winner in (2, 0, 2):
        finish_round(couch, winner)
        couch.until_on(ResultsScreen)
        couch.tap(pads[winner], "south")
    assert isinstance(couch.top, PodiumScreen)
    couch.until_on(PodiumScreen)
    couch.tap(pads[3], "south")
    assert isinstance(couch.top, RoundScreen)
    finish_round(couch, 2)
    couch.until_on(ResultsScreen)
    couch.tap(pads[0], "south")
    assert isinstance(couch.top, RoundScreen), "the rematch starts from no wins"

    relaunch(couch, home)
    players = couch.app.profiles.value.players
    champion = players["Player 3"]
    assert champion.points == 3 * ROUND_POINTS + CUP_POINTS
    assert (champion.rounds, champion.wins, champion.cups, champion.best_streak) == (4, 3, 1, 2)
    assert (players["Player 1"].points, players["Player 2"].points) == (ROUND_POINTS, 0)


def test_late_presses_skip_neither_the_results_nor_the_podium(couch):
    pads = plug_in(couch, MIXED[:2])
    couch.play(setup_of("cave", "human,human"), wins_needed=1)
    finish_round(couch)
    for screen in (ResultsScreen, PodiumScreen):
        for _ in range(8):
            together(couch, pads, "south", "start", "east")
        assert isinstance(couch.top, screen)
        couch.until_on(screen)
        together(couch, pads, "south")
    assert isinstance(couch.top, RoundScreen)


@pytest.fixture(scope="module")
def rounds():
    """Each one's deeds, and all that happened in it."""
    played = []
    for mode in MODES:
        for seed in range(4):
            game, events = Round(setup_of(mode, seed=seed)), []
            game.play(events.extend)
            played.append((game.deeds, events))
    return played


@pytest.mark.slow
def test_real_play_earns_at_least_ten_different_awards(rounds):
    totals = [sum((deeds[seat] for deeds, _ in rounds), Deeds()) for seat in range(4)]
    earned = [
        award
        for award in AWARDS
        if any(give_awards([Deeds({award.deed: own[award.deed]})])[0] for own in totals)
    ]
    assert len(earned) >= 10


@pytest.mark.slow
def test_deeds_are_those_that_happened(rounds):
    for deeds, events in rounds:
        shoves = [event for event in events if event.kind is Happening.SHOVED]
        given, taken = Counter(one.culprit for one in shoves), Counter(one.runner for one in shoves)
        assert [(own["shoves"], own["shoved"]) for own in deeds] == [
            (given[seat], taken[seat]) for seat in range(4)
        ]


@pytest.mark.slow
def test_nobody_is_credited_with_their_own_knockout(rounds):
    out = next(one for _, events in rounds for one in events if one.kind is Happening.WENT_OUT)
    deeds = [Deeds() for _ in range(4)]
    count_deeds(deeds, [replace(out, culprit=out.runner)])
    assert not any(own["knockouts"] for own in deeds)


def test_an_award_goes_to_an_outright_leader_who_did_enough():
    awards = give_awards([Deeds(shoves=9, pickups=7), Deeds(shoves=8, pickups=7, hops=3)])
    assert [[(award.title, count) for award, count in own] for own in awards] == [
        [("Bully", 9)],
        [],
    ]


def test_two_against_two_with_only_two_is_one_against_one(couch):
    choices = couch.app.settings.value.cup
    choices.variants, choices.bots = ["teams"], "none"
    world = to_round(couch, plug_in(couch, MIXED[:2])).game.world
    assert world.teams[0] != world.teams[1]
