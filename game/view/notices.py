"""Messages that show over any screen for a while, one at a time."""

from collections import deque

from pygame import Rect, Surface

from game.view.panels import panel
from game.view.style import GOLD, MIDDLE
from game.view.text import LINE, paragraph, wrapped

SECONDS = 5.0
TEXT_WIDTH = 330
MOST_LINES = 4


class Notices:
    def __init__(self) -> None:
        self.waiting: deque[str] = deque(maxlen=8)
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
        text = self.waiting[0]
        height = LINE * min(len(wrapped(text, TEXT_WIDTH)), MOST_LINES)
        box = Rect(MIDDLE - TEXT_WIDTH // 2, 12, TEXT_WIDTH, height)
        target.fblits([panel(box.inflate(20, 16)), *paragraph(text, box, GOLD, "centre")])
        self._shown_for += min(seconds, 0.1)
        if self._shown_for > SECONDS:
            self._shown_for = 0
            self.waiting.popleft()
