"""The record of each campaign's past games, and the menu that leads to it."""

import json
from datetime import date

from game.campaigns import campaign_named
from game.campaigns.frame import Difficulty, Ending, Style
from game.screens.campaigns.past import PastGamesScreen
from game.storage.past_games import Outcome
from tools.campaign_couch import play_elsewhere, save_at, save_slot, sit_down


def on_record(notify=print):
    return list(save_slot(campaign_named("lastday"), notify).past.value.games.values())


def test_a_game_is_recorded_with_its_ending_and_shown_newest_first(couch):
    endings = [play_elsewhere("lastday", seed, Difficulty.HARD) for seed in range(2)]
    for game, ending in zip(on_record(), endings, strict=True):
        assert Ending(game.outcome is Outcome.WON, game.title, game.text) == ending
        assert (game.day, game.difficulty) == (date.today(), Difficulty.HARD)
    couch.choose(None, "Campaigns", "Lastday", "Past games")
    couch.frames(4)
    assert isinstance(couch.top, PastGamesScreen)
    assert couch.top.menu.focused.title == endings[-1].title


def test_a_game_that_a_new_one_replaces_is_recorded_as_abandoned(couch):
    sit_down(couch, [None], "lastday", Style.ARCADE, difficulty=Difficulty.EASY)
    couch.frames(30, 0.1)
    couch.tap(None, "south", "escape")
    couch.choose(None, "Quit")
    assert "easy difficulty" in couch.focus(None, "Continue").focused.about
    assert not on_record()
    couch.app.unwind(1)
    sit_down(couch, [None], "lastday", Style.TABLE)
    [game] = on_record()
    assert (game.outcome, game.style, game.seconds) == (Outcome.ABANDONED, Style.ARCADE, 3)


def test_a_game_left_at_its_ending_is_recorded_once_and_not_as_abandoned(couch):
    save_at("lastday", lambda step: isinstance(step, Ending))
    for style in (None, None, Style.TABLE):
        couch.app.unwind(1)
        sit_down(couch, [None], "lastday", style)
    [game] = on_record()
    assert game.outcome is not Outcome.ABANDONED


def test_one_damaged_game_costs_no_other(home):
    for seed in range(2):
        play_elsewhere("lastday", seed)
    path, notices, [_, second] = home / "saves" / "lastday-past.json", [], on_record()
    content = json.loads(path.read_text())
    next(iter(content["games"].values()))["day"] = "never"
    path.write_text(json.dumps(content), encoding="utf-8-sig")
    assert on_record(notices.append) == [second]
    assert "lastday-past.json" in notices[0]
