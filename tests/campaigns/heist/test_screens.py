"""Heist as a player meets it, with one pad."""

import json

import pytest

from game.campaigns.frame import Player, Style
from game.campaigns.heist.campaign import deal
from game.campaigns.heist.cards import CARDS, CardKind
from game.campaigns.heist.deck import read_deck, starter
from game.campaigns.heist.legwork import Spot
from game.screens.campaigns.heist.editor_view import BOXES
from game.screens.campaigns.menus import CampaignScreen
from game.storage.decks import entries, folder, save_deck
from tests.campaigns.heist.tables import steps
from tests.screens.steps import relaunch
from tools.campaign_sights.heist import moments, open_menu, point_at, resume, sit_down, walk


def dealt(style=Style.TABLE, seed=3, deck="front-door"):
    return deal(style, seed, [Player(name="Player 1", runner="Pip", human=True)], starter(deck))


@pytest.fixture
def pad(couch):
    return couch.plug()


@pytest.fixture
def editor(couch, pad):
    open_menu(couch)
    couch.choose(pad, "Deck editor", "Front Door")
    return couch.top


def press_on(couch, pad, place, *buttons):
    walk(couch, pad, BOXES, couch.top.at, place)
    couch.tap(pad, *buttons)


@pytest.mark.slow
@pytest.mark.parametrize("style", Style)
def test_a_whole_campaign_by_pad(couch, pad, home, style):
    table = resume(couch, pad, dealt(style))
    seen = set(moments(couch, pad, table))
    assert {"legwork", "odds", "run" if style is Style.ARCADE else "fight"} <= seen
    assert table.state.board.over
    couch.tap(pad, "south")
    assert isinstance(couch.top, CampaignScreen)
    assert json.loads((home / "saves" / "heist.json").read_text())["state"] is None


@pytest.mark.slow
def test_leaving_and_continuing_at_every_step_loses_and_redraws_nothing(couch, pad):
    straight = dealt(deck="velvet-glove")
    table = resume(couch, pad, straight.model_copy(deep=True))
    for step in steps(straight):
        assert (table.state, table.step) == (straight, step)
        next(moments(couch, pad, table))
        if not straight.board.over:
            couch.tap(pad, "south")
            table = sit_down(couch, pad, "Continue")
    assert table.state.board.over


def test_the_cursor_starts_on_someone_to_hire(couch, pad):
    table = resume(couch, pad, dealt(deck="velvet-glove", seed=1))
    first = min(spot for spot in table.cursor.live if spot.row == "hand")
    assert CARDS[table.state.board.hand[first.place]].kind is not CardKind.CREW
    couch.tap(pad, "south")
    assert len(table.state.board.you.crew) == 1


@pytest.mark.slow
def test_gear_that_is_picked_up_can_be_put_back(couch, pad):
    table = resume(couch, pad, dealt())
    next(name for name in moments(couch, pad, table) if name == "gear")
    before = table.state.model_copy(deep=True)
    couch.tap(pad, "east")
    assert (table.cursor.held, table.cursor.at.row, table.state) == (None, "hand", before)


@pytest.mark.slow
def test_every_card_can_be_looked_at_and_start_pauses(couch, pad):
    table = resume(couch, pad, dealt())
    next(name for name in moments(couch, pad, table) if name == "odds")
    for spot in table.cursor.boxes:
        walk(couch, pad, table.cursor.boxes, table.cursor.at, spot)
        assert table.cursor.at == spot and table.detail()
    point_at(couch, pad, table, "run")
    couch.tap(pad, "north")
    assert table.cursor.at == Spot("button", 1)
    couch.tap(pad, "start")
    couch.choose(pad, "Quit")
    assert isinstance(couch.top, CampaignScreen)


def test_a_damaged_save_is_set_aside_with_a_notice(couch, pad, home):
    resume(couch, pad, dealt())
    path = home / "saves" / "heist.json"
    path.write_text(path.read_text().replace('"geese"', '"swans"'))
    relaunch(couch, home)
    notices = couch.app.notices.waiting
    open_menu(couch)
    assert "set aside" in notices[0] and path.with_suffix(".damaged").exists()
    assert couch.top.menu.rows[0].title == "New game"


def test_the_chosen_deck_is_the_one_dealt(couch, pad):
    open_menu(couch)
    couch.choose(pad, "Deck")
    assert sit_down(couch, pad, "New game").state.deck == "Front Door"


@pytest.mark.slow
def test_the_editor_enforces_the_sizes(couch, pad, editor):
    for key in ("sledge", "brolly", "grapnel"):
        press_on(couch, pad, key, *["south"] * 5)
    assert (len(editor.deck.cards), editor.deck.cards.count("sledge")) == (40, 4)
    for key in ("sledge", "brolly", "crowbar", "dustbin"):
        press_on(couch, pad, key, *["west"] * 5)
    for button in ("Save", "Test"):
        press_on(couch, pad, button, "south")
        assert "30 to 40 cards" in editor.message
    assert len(entries()) == 3 and not editor.trial


def test_an_edited_deck_is_named_saved_and_played(couch, pad, editor):
    press_on(couch, pad, "brolly", "south")
    press_on(couch, pad, "Rename", "south", "south", "right", "south", "start")
    press_on(couch, pad, "Save", "south", "south", "east")
    assert [entry.deck for entry in entries()[3:]] == [editor.deck]
    state = sit_down(couch, pad, "New game").state
    assert state.deck == "Ab" and "brolly" in state.board.by_deck()["yours"]


@pytest.mark.parametrize("name", ["Long Con", " velvetGLOVE "])
def test_a_deck_cannot_be_given_a_starters_name(couch, editor, name):
    press_on(couch, None, "Rename", "south")
    couch.write(name)
    couch.tap(None, "return")
    assert editor.deck.name == "My Front Door" and "starting deck" in editor.message


def test_losing_changes_or_a_deck_is_asked_about_first(couch, pad, editor):
    couch.tap(pad, "south", "east", "east")
    assert couch.top is editor
    press_on(couch, pad, "Save", "south")
    press_on(couch, pad, "Delete", "south")
    assert read_deck(folder() / "deck.deck") == editor.deck
    couch.choose(pad, "Yes")
    assert couch.top is not editor and len(entries()) == 3


@pytest.mark.slow
def test_bots_report_a_win_rate_over_many_frames_and_stop_if_the_deck_changes(couch, pad, editor):
    couch.tap(pad, "north")
    trial = editor.trial
    trial.games = 8
    assert not trial.finished
    trial.catch_up(patience=60)
    couch.frames()
    assert not couch.app.jobs
    assert trial.played == 8 and trial.won > 0
    couch.tap(pad, "south", "north", "south")
    assert not couch.app.jobs and editor.trial is None


def test_a_test_whose_process_is_ended_says_so_and_can_be_tried_again(couch, pad, editor):
    couch.tap(pad, "north")
    editor.trial._worker.kill()
    editor.trial._worker.join()
    couch.frames()
    assert "stopped early" in editor.message and not editor.trial
    couch.tap(pad, "north")
    assert editor.trial


def test_a_broken_deck_is_listed_with_its_fault(couch, pad):
    save_deck(starter("long-con")).path.write_text("runaway deck 1\n2 Tuks")
    open_menu(couch)
    couch.choose(pad, "Deck editor", "deck.deck")
    assert 'did you mean "Tusk"' in couch.top.menu.focused.about


def test_a_test_that_cannot_start_loses_no_deck(couch, pad, editor, monkeypatch):
    def refuse(_):
        raise OSError(11, "Too many processes")

    monkeypatch.setattr("multiprocessing.process.BaseProcess.start", refuse)
    couch.tap(pad, "north")
    assert editor.message == "The test could not start: Too many processes."
