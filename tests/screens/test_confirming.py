"""Nothing that took a while to earn is thrown away by a stray press."""

from random import Random

import pytest

from game.screens.menus.confirm import ConfirmScreen
from game.screens.results.results import ResultsScreen
from game.screens.rounds.round import RoundScreen
from game.screens.title import TitleScreen
from tests.screens.steps import MIXED, finish_round, plug_in
from tools.couch import setup_of


@pytest.fixture
def pads(couch):
    held = plug_in(couch, MIXED)
    couch.play(setup_of("cave", "human,human,human,human"), wins_needed=3)
    return held


@pytest.fixture
def results(couch, pads):
    finish_round(couch)
    couch.until_on(ResultsScreen)
    return couch.top


def test_two_stray_presses_of_east_keep_the_cup(couch, pads, results):
    couch.tap(pads[0], "east")
    couch.frames(200, 0.1)
    couch.tap(pads[1], "east")
    assert couch.top is results


def test_nor_does_everyone_mashing_east_lose_it(couch, pads, results):
    random = Random(1)
    for _ in range(60):
        couch.tap(random.choice(pads), "east")
        assert results in couch.app.screens


def test_only_the_one_who_asked_can_say_yes(couch, pads, results):
    couch.tap(pads[0], "east", "down")
    couch.tap(pads[1], "south")
    assert couch.top is results
    couch.tap(pads[0], "east", "down", "south")
    assert isinstance(couch.top, TitleScreen)


@pytest.mark.slow
@pytest.mark.parametrize("deed", ["Restart round", "Quit"])
def test_a_player_who_is_out_is_asked_before_ending_everyones_round(couch, pads, deed):
    game = couch.round.game
    pads[3].set("down", True)
    couch.until(lambda: 3 in game.world.fates)
    pads[3].set("down", False)
    couch.tap(pads[3], "start")
    couch.choose(pads[3], deed)
    couch.tap(pads[3], "south", "south")
    assert isinstance(couch.top, ConfirmScreen)
    assert couch.round.game is game
    couch.choose(pads[3], "Yes")
    assert not any(getattr(screen, "game", None) is game for screen in couch.app.screens)


def test_quitting_alone_asks_only_once_there_is_a_score(couch):
    couch.play(setup_of("cave", "human,idle"), wins_needed=3)
    finish_round(couch)
    couch.until_on(ResultsScreen)
    couch.tap(None, "south", "escape")
    couch.choose(None, "Quit")
    assert "score will be lost" in couch.top.menu.focused.about
    couch.choose(None, "No", "Restart round")
    assert isinstance(couch.top, RoundScreen)
