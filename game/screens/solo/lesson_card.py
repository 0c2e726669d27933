"""What a lesson shows beside the track: its words, and how it is going."""

from collections.abc import Mapping

from pygame import Rect, Surface

from game.match.lessons import load_lessons
from game.screens.menus.row_view import icon
from game.view import orders
from game.view.layout import GAP, MARGIN, Column, inset, repeated
from game.view.panels import panel
from game.view.prompts import illustrated
from game.view.sprites import Blit
from game.view.style import GOLD, WHITE, Colour
from game.view.text import heading

BOX = Rect(4, 130, 146, 190)
"""The most that the lesson's card may take. It is cut to the length of its words."""
INSIDE = inset(BOX, 6, MARGIN)
PRAISE = Rect(BOX.x, BOX.y - 32, BOX.width, 30)
STAR = Rect(0, 0, 20, 18)


def card_blits(number: int, buttons: Mapping[str, Surface], parries: int) -> list[Blit]:
    lesson, column = load_lessons()[number], Column(INSIDE)
    blits = [
        column.line(f"Lesson {number + 1} of {len(load_lessons())}", GOLD),
        column.heading(lesson.title, WHITE),
    ]
    if lesson.parries:
        row = column.take(STAR.height)
        first = STAR.move(row.centerx - STAR.width * lesson.parries // 2, row.y)
        for place, box in enumerate(repeated(first, lesson.parries, across=STAR.width)):
            blits.append(icon("star" if place < parries else "star_empty").at(*box.center))
    blits += illustrated(lesson.words, buttons, inset(column.rest, GAP, GAP))
    foot = max(top + image.height for image, (_, top) in blits) + MARGIN + GAP
    if lesson.in_turns:
        # It hides the list of every order, which is more than a first lesson needs.
        foot = max(foot, orders.HELP.bottom + GAP)
    return [panel(Rect(BOX.topleft, (BOX.width, foot - BOX.y))), *blits]


def call_blits(words: str, colour: Colour) -> list[Blit]:
    return [panel(PRAISE, "banner"), heading(words, PRAISE, colour)]
