"""Text objects on a map are signs in the game."""

from xml.etree.ElementTree import SubElement

import pygame
import pytest

from game.levels.course import FixedCourse
from game.levels.signs import MOST_LETTERS, Sign, area_of
from game.match.recording import Recorder
from game.match.replay import Replay
from game.match.round import Round
from game.storage.replay_format import replay_as_data, replay_from_data
from game.tiled.loading import load_with_notes
from game.tiled.pytmx_workarounds.from_json import element_from_json
from game.view.signs import sign_picture
from game.view.tiles import row_coats
from tests.tiled.draft import set_properties
from tools.couch import setup_of


def write(draft, words, column=1, row=25, kind="", **style):
    set_properties(draft.root, edition=2)
    SubElement(draft.place(kind, column, row), "text", style).text = words
    return draft


def signs_on(level):
    return [sign for _, tile in level.tiles() for sign in tile.signs]


def notes_on(draft):
    return "\n".join(load_with_notes(draft.save()).notes)


def test_a_sign_keeps_its_words_and_style_even_in_a_replay(draft):
    write(draft, " <b>Стой</b>  &\r\n左へ ", color="#80ff8800", halign="center", pixelsize="24")
    level = draft.level()
    sign = Sign("<b>Стой</b> &\n左へ", (80, 30), colour=(255, 136, 0), across="middle", large=True)
    assert signs_on(level) == [sign]
    game = Round(setup_of(level), Recorder())
    game.step()
    replay = replay_from_data(replay_as_data(Replay.of(game)), "replay")
    assert signs_on(replay.setup().ground) == [sign]


def test_a_json_maps_text_says_the_same():
    text = element_from_json("object", {"text": {"text": "Go", "halign": "right"}}).find("text")
    assert (text.text, text.get("halign")) == ("Go", "right")


def test_advice_and_text_beside_the_map_are_only_for_the_author(draft):
    write(write(draft, "Beside", column=5), "On it", kind="advice")
    assert signs_on(draft.level()) == []
    assert "sign" not in notes_on(draft)


def test_an_older_map_looks_as_it_did(draft):
    set_properties(write(draft, "Hello" * 99).root, edition=None)
    assert signs_on(draft.level()) == []
    assert "text is not drawn as a sign here; to turn it on" in notes_on(draft)


def test_a_long_sign_is_refused(draft):
    [problem] = write(draft, "a" * (MOST_LETTERS + 1)).problems()
    assert problem.endswith("column 1, row 25: this sign has 121 characters; the limit is 120")


def test_a_sign_over_a_hazard_is_noted(draft):
    assert "may hide" not in notes_on(write(draft.paint("Things", "lava", (2, 25)), "Beside it"))
    assert "column 2, row 25: this sign may hide" in notes_on(write(draft, "Over it", column=2))


def test_a_sign_on_a_squeezed_lane_stays_on_the_map():
    sign = Sign("Left", (80, 30))
    assert area_of(sign, 0, 8, (44, 30)).left == 0
    assert area_of(sign, 7, 8, (44, 30)).left == 8 * 44 - 80


def test_a_sign_is_painted_over_all_else_on_its_tile(couch, draft):
    level = write(draft, "Here").level()
    [((_, row), tile)] = [(cell, tile) for cell, tile in level.tiles() if tile.signs]
    topmost = max(
        row_coats(FixedCourse(level), row, level.tile_size, scenery=None), key=lambda one: one.layer
    )
    assert topmost.image is sign_picture(tile.signs[0], (80, 30))


@pytest.mark.parametrize("colour", [(0, 0, 0), (0, 0, 140), (255, 200, 0)])
def test_words_are_in_their_colour_on_a_board_that_shows_them(couch, colour):
    image = sign_picture(Sign("Mind the gap", (120, 30), colour=colour), (120, 30))
    board = image.get_bounding_rect()
    assert pygame.mask.from_threshold(image.subsurface(board), colour, (20, 20, 20)).count() > 40
    face = image.get_at((board.centerx, board.top + 2))
    assert abs(face.grayscale().r - pygame.Color(colour).grayscale().r) > 100
