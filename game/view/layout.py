"""The layout kit: stacks of boxes, and the few things that screens put in them."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from pygame import Rect

from game.view.panels import HINT_BAR, hint_bar, panel
from game.view.prompts import Hint, hint_row
from game.view.sprites import Blit
from game.view.style import GOLD, PALE, WHITE, Colour, Point
from game.view.text import LINE, Align, Box, heading, label, paragraph, wrapped

HEADING = 22
"""The height of a line of large text."""
HINT_LINE = 14
"""The height of a row of button pictures."""
MARGIN = 8
"""Between the edge of a panel and what is in it."""
GAP = 4
"""Between things that belong together."""


def inset(box: Box, across: int, down: int = 0) -> Rect:
    """The box without a margin of so many pixels at each side, and at the top and bottom."""
    return Rect(box).inflate(-2 * across, -2 * down)


def centred(size: tuple[int, int], middle: Point) -> Rect:
    box = Rect((0, 0), size)
    box.center = middle
    return box


def within(box: Rect, part: Rect) -> Rect:
    """Where a part is on the screen, when it was measured from the top left of the box."""
    return part.move(box.topleft)


def point_within(box: Rect, point: Point) -> Point:
    return box.x + point[0], box.y + point[1]


def repeated(first: Rect, count: int, *, across: int = 0, down: int = 0) -> list[Rect]:
    """Boxes of one size, each so many pixels on from the one before."""
    return [first.move(across * number, down * number) for number in range(count)]


class Column:
    """Hands out boxes of its own width from the top down, so that no screen adds up heights."""

    def __init__(self, box: Box) -> None:
        self.rest = Rect(box)
        """What has not been handed out yet."""

    def take(self, height: int, gap: int = 0) -> Rect:
        """The next box, after a gap."""
        box = Rect(self.rest.x, self.rest.y + gap, self.rest.width, height)
        self.rest = Rect(box.x, box.bottom, box.width, self.rest.bottom - box.bottom)
        return box

    def take_last(self, height: int, gap: int = 0) -> Rect:
        """The lowest box, with a gap beneath it."""
        self.rest.height -= height + gap
        return Rect(self.rest.x, self.rest.bottom, self.rest.width, height)

    def line(
        self, text: str, colour: Colour = WHITE, align: Align = "centre", gap: int = 0
    ) -> Blit:
        return label(text, self.take(LINE, gap), colour, align)

    def heading(self, text: str, colour: Colour = GOLD, gap: int = 0) -> Blit:
        return heading(text, self.take(HEADING, gap), colour)

    def text(self, block: "TextBlock", gap: int = 0) -> list[Blit]:
        return block.blits(self.take(block.height(self.rest.width), gap))

    def hints(self, hints: Iterable[Hint], gap: int = 0) -> list[Blit]:
        return hint_row(hints, self.take(HINT_LINE, gap))


@dataclass(frozen=True, slots=True)
class TextBlock:
    """Words that wrap, and are as tall as they need to be."""

    text: str
    colour: Colour = WHITE
    align: Align = "left"
    most_lines: int = 99

    def height(self, width: int) -> int:
        return LINE * min(len(wrapped(self.text, width)), self.most_lines)

    def blits(self, box: Box) -> list[Blit]:
        return paragraph(self.text, box, self.colour, self.align)


def button(text: str, box: Rect, colour: Colour = PALE, *, focused: bool = False) -> list[Blit]:
    return [panel(box, "button_focus" if focused else "button"), label(text, box, colour)]


class TitledPanel(NamedTuple):
    blits: list[Blit]
    column: Column
    """The room beneath the heading."""


def card(
    box: Rect, title: str, colour: Colour = GOLD, *, frame: str = "panel", margin: int = MARGIN
) -> TitledPanel:
    """A panel with a heading, and the column beneath the heading to fill."""
    column = Column(inset(box, margin, margin))
    return TitledPanel([panel(box, frame), column.heading(title, colour)], column)


def bar_of_hints(hints: Iterable[Hint], align: Align = "centre") -> list[Blit]:
    """Only the picture. Screens call `App.hint_bar`, which also lets them be clicked."""
    return [hint_bar(), *hint_row(hints, inset(HINT_BAR, MARGIN), align)]
