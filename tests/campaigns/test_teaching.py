"""The guided first turn and the rules pages."""

from itertools import product

import pytest
from pygame import Rect

from game.campaigns.frame import Style
from game.screens.campaigns.call_out import TABLE, call_out_blits
from game.screens.campaigns.guide import TipScreen
from game.screens.campaigns.lastday.screen import SCREEN
from game.screens.campaigns.rule_book import RuleBookScreen
from game.screens.campaigns.teaching import Rule, RulesPage, Tip
from game.view.prompts import hint_for
from tools.campaign_couch import leave_a_chase, sit_down

TIPS = [
    Tip("sheet", "This is your sheet.", Rect(470, 4, 166, 330)),
    Tip("choice", "Choose here.", Rect(290, 220, 170, 60), last=True),
]
PAGES = [RulesPage(title, (Rule("Run", "And keep running."),)) for title in ("Dice", "Trials")]


@pytest.fixture(autouse=True)
def lessons(monkeypatch):
    monkeypatch.setattr(SCREEN, "tips", lambda _: TIPS)
    monkeypatch.setattr(SCREEN, "rules_pages", lambda _: PAGES)


def showing(couch):
    couch.frames(5, 0.1)
    return couch.top.tip.key if isinstance(couch.top, TipScreen) else None


def next_game_is_guided(couch):
    couch.app.unwind(1)
    couch.choose(None, "Campaigns", "Lastday")
    return couch.focus(None, "Guide").focused.value


def test_tips_hold_the_game_come_once_each_and_outlast_a_quit(couch):
    table = sit_down(couch, [None], "lastday", Style.TABLE, guided=True)
    couch.tap(None, "south")
    assert showing(couch) == "sheet"
    couch.click((10, 10))
    assert next_game_is_guided(couch)
    couch.app.unwind(1)
    again = sit_down(couch, [None], "lastday", None)
    assert showing(couch) == "choice"
    couch.tap(None, "south")
    assert (showing(couch), again.state) == (None, table.state)
    assert not next_game_is_guided(couch)


def test_the_guide_can_be_skipped_and_asked_for_again(couch):
    sit_down(couch, [None], "lastday", Style.TABLE, guided=True)
    assert showing(couch)
    couch.tap(None, "north")
    assert not showing(couch)
    couch.tap(None, "escape")
    couch.choose(None, "Guide", "Resume")
    assert showing(couch) == "sheet"
    assert not next_game_is_guided(couch)


def test_a_call_out_never_covers_a_small_thing_or_leaves_the_screen(couch):
    for corner in product(range(0, 541, 90), range(0, 281, 70)):
        tip = Tip("", "word " * 28, Rect(corner, (100, 60)))
        for picture, at in call_out_blits(tip, "1 of 2", hint_for("J", "Next"), 0):
            box = picture.get_rect(topleft=at)
            assert TABLE.contains(box)
            assert not box.colliderect(tip.box)


def test_the_rules_are_under_pause_at_the_table_and_in_a_chase(couch):
    sit_down(couch, [None], "lastday", Style.TABLE)
    couch.tap(None, "escape")
    couch.choose(None, "Rules of Lastday")
    couch.click(couch.top.spots()[-1].box.center)
    assert couch.top.page == 1
    couch.app.unwind(1)
    leave_a_chase(couch, None, "lastday")
    sit_down(couch, [None], "lastday", None)
    couch.frames(5)
    couch.tap(None, "south", "escape")
    couch.choose(None, "Rules of Lastday")
    assert isinstance(couch.top, RuleBookScreen)
