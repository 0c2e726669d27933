"""A rival speaking: their portrait, their name, and a line that types itself out."""

from pygame import Rect, Surface

from game.match.banter import Line, Mood
from game.view.cast import RIVALS
from game.view.layout import GAP, MARGIN, Column, inset
from game.view.panels import panel
from game.view.sprites import Blit, large_pictures
from game.view.style import DIM, WHITE
from game.view.text import LINE, label, wrapped

PORTRAIT_SIZE = 112
HEIGHT = 66
"""Of the panel. The portrait stands in its left end, and rises above it."""
LEAST_WIDTH = 340
"""Every line fits a panel as wide as this."""
RIM = 3
PAUSE = 8
"""Ticks, at the end of a sentence."""
FLAP_TICKS = 6


def portrait(name: str, mood: Mood = Mood.CALM, *, talking: bool = False) -> Surface:
    """A bust, cut off at its foot, that looks to the right."""
    pose = f"{mood}_talking" if talking else mood
    return large_pictures("rival_portraits")[f"{RIVALS[name].art}_{pose}"]


class Speech:
    """Call `update` once a tick, and draw `blits`."""

    def __init__(self, line: Line) -> None:
        self.line = line
        self._age = self._typed = self._paused_until = 0

    @property
    def is_finished(self) -> bool:
        return self._typed >= len(self.line.text)

    def finish(self) -> None:
        self._typed = len(self.line.text)

    def update(self) -> None:
        self._age += 1
        if self._is_talking:
            self._typed += 1
            if self.line.text[: self._typed].endswith((". ", "! ", "? ")):
                self._paused_until = self._age + PAUSE

    def blits(self, box: Rect) -> list[Blit]:
        speaker, text, mood = self.line
        rival = RIVALS[speaker]
        is_open = self._is_talking and self._age // FLAP_TICKS % 2 == 1
        bust = portrait(speaker, mood, talking=is_open)
        stand = bust.get_rect(bottomleft=inset(box, RIM, RIM).bottomleft)
        words = inset(box, MARGIN, MARGIN)
        column = Column((stand.right + GAP, words.y, words.right - stand.right - GAP, words.height))
        name_row = column.take(LINE)
        blits = [
            panel(box),
            (bust, stand.topleft),
            label(speaker, name_row, rival.colour, "left"),
            label(rival.motto, name_row, DIM, "right"),
        ]
        # It is wrapped whole, so that no word jumps to the next row as it grows.
        letters_left = self._typed
        for row in wrapped(text, column.rest.width):
            if letters_left > 0:
                blits.append(column.line(row[:letters_left], WHITE, "left"))
            letters_left -= len(row) + 1
        return blits

    @property
    def _is_talking(self) -> bool:
        return not self.is_finished and self._age >= self._paused_until
