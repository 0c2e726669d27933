"""Messages that show over any screen for a while, one at a time."""

from collections import deque

from pygame import Rect, Surface

from game.view.frame_time import capped
from game.view.layout import Column, TextBlock
from game.view.panels import panel
from game.view.style import GOLD, MIDDLE
from game.view.text import LINE

SECONDS = 5.0
MOST_WAITING = 8
MOST_LINES = 4
TEXT = Rect(MIDDLE - 165, 12, 330, MOST_LINES * LINE)
FRAME = 20, 16
"""How much wider and taller the panel is than its words."""


class Notices:
    def __init__(self) -> None:
        self.waiting: deque[str] = deque(maxlen=MOST_WAITING)
        self._shown_for = 0.0

    def add(self, text: str) -> None:
        if text not in self.waiting:
            self.waiting.append(text)

    def replace(self, text: str) -> None:
        """For news that outdates what is showing."""
        self.waiting.clear()
        self._shown_for = 0
        self.add(text)

    def draw(self, target: Surface, seconds: float) -> None:
        if not self.waiting:
            return
        words = TextBlock(self.waiting[0], GOLD, "centre", MOST_LINES)
        box = Column(TEXT).take(words.height(TEXT.width))
        target.fblits([panel(box.inflate(FRAME)), *words.blits(box)])
        self._shown_for += capped(seconds)
        if self._shown_for > SECONDS:
            self._shown_for = 0
            self.waiting.popleft()
