"""The layout kit: stacks of boxes, and the few things that screens put in them."""

from dataclasses import dataclass

from pygame import Rect

from game.view.panels import panel
from game.view.sprites import Blit
from game.view.style import GOLD, PALE, WHITE, Colour
from game.view.text import LINE, Align, Box, heading, label, paragraph, wrapped

HEADING = 22
"""The height of a line of large text."""
HINT_LINE = 14
"""The height of a row of button pictures."""


def inset(box: Box, across: int, down: int = 0) -> Rect:
    """The box without a margin of so many pixels at each side, and at the top and bottom."""
    return Rect(box).inflate(-2 * across, -2 * down)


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


def card(
    box: Rect, title: str, colour: Colour = GOLD, *, frame: str = "panel", margin: int = 8
) -> tuple[list[Blit], Column]:
    """A panel with a heading, and the column beneath the heading to fill."""
    column = Column(inset(box, margin, margin))
    return [panel(box, frame), column.heading(title, colour)], column
