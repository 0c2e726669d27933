"""A run's time or distance, where a second player's card would be."""

from pygame import Rect

from game.view.layout import HEADING, Column, inset
from game.view.panels import panel
from game.view.sprites import Blit
from game.view.style import GOLD, PALE, WIDTH
from game.view.text import LINE, heading, label

BOX = Rect(WIDTH - 140, 4, 136, 50)
_column = Column(inset(BOX, 4, 6))
FIGURE = _column.take(HEADING)
BENEATH = _column.take(LINE, gap=2)


def meter_blits(figure: str, beneath: str) -> list[Blit]:
    return [panel(BOX), heading(figure, FIGURE, GOLD), label(beneath, BENEATH, PALE)]
