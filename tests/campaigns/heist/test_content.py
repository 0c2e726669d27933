"""Every card has its picture and its words, and the words fit."""

import pygame
import pytest

from game.campaigns.frame import Question, Style
from game.campaigns.heist import arcade, briefing
from game.campaigns.heist.cards import CARDS, Card
from game.campaigns.heist.legwork import Move
from game.errors import BadInputError
from game.modes.rulebook import load_rules
from game.rules.schema import check
from game.screens.campaigns.heist import notes
from game.screens.campaigns.heist.cursor import Cursor
from game.screens.campaigns.heist.director import SIGN
from game.screens.campaigns.heist.faces import NAME_MARGIN, NAME_WIDTH, Face
from game.screens.campaigns.heist.layout import lay_out
from game.screens.campaigns.heist.rules import pages_for
from game.screens.campaigns.heist.screen import BAR
from game.screens.campaigns.heist.tips import tips_for
from game.view.layout import TextBlock, inset
from game.view.sprites import sheet
from game.view.text import width_of, wrapped
from tests.campaigns.heist.tables import new_game, steps


def fits(words, box):
    lines = notes.lines_of(words, box)
    narrow = all(width_of(line.text) <= inset(box, *notes.MARGINS).width for line in lines)
    return narrow and len(lines) <= notes.room_in(box)


def test_there_are_over_sixty_cards_each_with_a_picture_of_its_own(couch):
    pictures = sheet("heist_cards")
    assert set(pictures) == set(CARDS)
    pixels = {pygame.image.tobytes(one.frames[0], "RGB") for one in pictures.values()}
    assert len(pixels) == len({card.name for card in CARDS.values()}) == len(CARDS) > 60


def test_cards_name_real_weapons():
    weapons = {weapon.name for weapon in load_rules().weapons}
    assert {card.weapon for card in CARDS.values()} <= {None, *weapons}


@pytest.mark.parametrize(
    "fields", [{"kind": "crew"}, {"effects": {"fly": 1}}, {"cots": 1}, {"reputation": 20}]
)
def test_a_card_that_makes_no_sense_is_refused(fields):
    with pytest.raises(BadInputError, match=r"cards\.toml"):
        check(Card, {"name": "X", "kind": "special", "flavour": ""} | fields, "cards.toml")


def test_the_rules_pages_follow_the_style_and_the_guide_ends_on_one_of_its_tips(couch):
    titles = {style: [page.title for page in pages_for(style)] for style in Style}
    assert "Getaway" in titles[Style.ARCADE] and "Getaway" not in titles[Style.TABLE]
    state, offered = new_game(3), []
    for step in steps(state):
        if isinstance(step, Question):
            boxes = {spot: one.box for spot, one in lay_out(state.board).items()}
            offered += tips_for(state.board, state.style, Cursor(step.options, boxes, BAR).boxes)
    assert [tip.key for tip in offered[:2]] == ["goal", "hire"]
    assert {"clock", "guards", "odds"} <= {tip.key for tip in offered}
    assert {tip.key for tip in offered if tip.last} == {"odds"}


def test_every_cards_words_fit(couch):
    for key, card in CARDS.items():
        lines = wrapped(card.name, NAME_WIDTH - 2 * NAME_MARGIN)
        assert len(lines) <= 2 and max(map(width_of, lines)) <= NAME_WIDTH, key
        assert fits([*notes.about_card(Face(key, card.stats)), TextBlock("a\nb")], notes.DETAIL), (
            key
        )


@pytest.mark.slow
@pytest.mark.parametrize("style", Style)
def test_everything_said_in_a_game_fits(couch, style):
    for seed in range(6 if style is Style.TABLE else 2):
        state = new_game(seed, style)
        board = state.board
        for step in steps(state):
            if isinstance(step, Question):
                assert fits([TextBlock(step.title), TextBlock(step.text)], notes.PROMPT), step.text
                assert all(
                    width_of(one.title) < 115 for one in step.options if not Move.is_key(one.key)
                )
            elif board.run:
                assert fits(notes.about_track(plan := arcade.plan_of(board)), notes.DETAIL)
                assert fits(notes.about_carrier(plan), notes.DETAIL)
                assert all(width_of(briefing.on_the_sign(one)) < SIGN.width for one in plan.stops)
            for spot, placed in lay_out(board).items():
                about = [*notes.about_spot(board, spot, placed.face), TextBlock("a")]
                assert fits(about, notes.DETAIL), about
