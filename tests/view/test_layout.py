"""The layout kit, and its one cache."""

import pytest
from pygame import Rect

from game.view.keyed_cache import KeyedCache
from game.view.layout import (
    HEADING,
    MARGIN,
    Column,
    TextBlock,
    bar_of_hints,
    button,
    card,
    centred,
    inset,
    point_within,
    repeated,
    within,
)
from game.view.panels import HINT_BAR
from game.view.prompts import hint_for
from game.view.text import LINE

BOX = Rect(10, 20, 200, 100)


def boxes_of(blits):
    return [image.get_rect(topleft=corner) for image, corner in blits]


def test_a_column_hands_out_boxes_from_both_ends_and_keeps_the_rest():
    column = Column(BOX)
    assert column.take(30) == Rect(10, 20, 200, 30)
    assert column.take(10, gap=5) == Rect(10, 55, 200, 10)
    assert column.take_last(12, gap=3) == Rect(10, 105, 200, 12)
    assert column.rest == Rect(10, 65, 200, 40)
    assert BOX.height == 100


def test_boxes_are_placed_by_one_another():
    assert inset(BOX, 5, 2) == Rect(15, 22, 190, 96)
    assert centred((20, 10), (100, 50)) == Rect(90, 45, 20, 10)
    assert within(BOX, Rect(1, 2, 3, 4)) == Rect(11, 22, 3, 4)
    assert point_within(BOX, (1, 2)) == (11, 22)
    assert [box.topleft for box in repeated(BOX, 3, down=7)] == [(10, 20), (10, 27), (10, 34)]
    assert repeated(BOX, 2, across=7)[1] == BOX.move(7, 0)


@pytest.mark.parametrize(("text", "lines"), [("", 0), ("one\ntwo", 2), ("word " * 200, 3)])
def test_a_text_block_takes_the_lines_that_it_needs_up_to_its_limit(couch, text, lines):
    column = Column(BOX)
    assert len(column.text(TextBlock(text, most_lines=3))) == lines
    assert column.rest.top == BOX.top + lines * LINE


def test_a_card_leaves_the_room_beneath_its_heading(couch):
    blits, column = card(BOX, "Title")
    frame, title = boxes_of(blits)
    assert frame == BOX
    assert BOX.contains(title)
    assert column.rest.topleft == (BOX.x + MARGIN, BOX.y + MARGIN + HEADING)


def test_a_button_shows_whether_it_has_the_focus(couch):
    assert button("Go", BOX, focused=True)[0] != button("Go", BOX)[0]


@pytest.mark.parametrize("align", ["left", "centre", "right"])
def test_hints_stay_on_their_bar_and_in_order(couch, align):
    bar, *parts = boxes_of(bar_of_hints([hint_for("Enter", "Go"), hint_for("Esc", "Back")], align))
    assert bar == HINT_BAR
    assert all(bar.contains(part) for part in parts)
    assert parts == sorted(parts, key=lambda part: part.x)


def test_a_keyed_cache_makes_its_value_again_only_when_the_key_changes():
    cache = KeyedCache()
    assert cache.get(["a"], lambda: 1) == 1
    assert cache.get(["a"], lambda: 2) == 1
    assert cache.get(["b"], lambda: 3) == 3
    assert cache.get(["a"], lambda: 4) == 4
