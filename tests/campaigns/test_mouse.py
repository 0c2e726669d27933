"""The campaigns' tables can be played with the mouse."""

import pytest

from game.campaigns.frame import Style
from game.screens.campaigns.heist.editor_view import BOXES, minus_box
from game.screens.campaigns.hunted.board import risk_rows
from game.screens.campaigns.hunted.outlook import OUTLOOK
from game.screens.campaigns.hunted.tray import die_box
from game.screens.campaigns.pause import CampaignPauseScreen
from tests.campaigns.hunted.test_screens import at_first_roll
from tools.campaign_couch import sit_down, until_listening
from tools.campaign_sights.heist import open_menu


def click_hint(couch, number):
    couch.point((320, 350))
    couch.click(couch.app.pointer.hints[number][0].center)


@pytest.mark.parametrize("name", ["lastday", "hunted", "heist"])
def test_clicks_answer_questions_and_a_right_click_pauses(couch, name):
    table = sit_down(couch, [couch.plug()], name, Style.TABLE)
    for _ in range(2):
        until_listening(couch, table)
        couch.frames()
        before = table.step_number
        couch.click(table.spots()[-1].box.center)
        assert table.step_number > before
    couch.right_click()
    assert isinstance(couch.top, CampaignPauseScreen)


def test_hunteds_dice_are_picked_placed_taken_back_and_confirmed(couch):
    table = at_first_roll(couch, [couch.plug(), couch.plug()])
    placing = table.placing
    rows = risk_rows(placing.roll)
    last = placing.roll.risks[-1]
    couch.click(die_box(1).center)
    couch.click(rows[last].center)
    assert placing.placed == {last: 1}
    couch.right_click()
    assert couch.top is table and not placing.placed
    for row in rows.values():
        couch.click(row.center)
    couch.click(OUTLOOK.center)
    assert table.placing is not placing


def test_the_deck_editor_adds_takes_out_and_renames(couch):
    couch.plug()
    open_menu(couch)
    couch.choose(None, "Deck editor", "Front Door")
    editor, card = couch.top, BOXES["brolly"]
    before = editor.deck.cards.count("brolly")
    couch.click(card.center)
    assert editor.deck.cards.count("brolly") == before + 1
    couch.click(minus_box(card).center)
    assert editor.deck.cards.count("brolly") == before
    couch.click(BOXES["Rename"].center)
    couch.write("mice")
    click_hint(couch, 0)
    assert editor.deck.name == "Mice"
