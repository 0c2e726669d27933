"""Short messages at the side of a round, each of which shows for a few seconds."""

from dataclasses import dataclass

from pygame import Rect

from game.view.layout import Column, TextBlock, inset
from game.view.panels import panel
from game.view.sprites import Blit

NEWS_TICKS = 170
FIRST_SLOT = Rect(4, 76, 136, 48)
MARGIN_ACROSS, MARGIN_DOWN = 8, 5
MOST_LINES = 3


@dataclass(frozen=True, slots=True)
class NewsItem:
    blits: list[Blit]
    until: int


class News:
    def __init__(self) -> None:
        self._slots: dict[int, NewsItem] = {}
        """Numbered from the top."""

    def add(self, text: str, now: int, slots: int) -> None:
        """In the highest slot that is free, or else in place of the oldest."""
        slot = min(range(slots), key=lambda slot: self._busy_until(slot, now))
        column = Column(inset(FIRST_SLOT.move(0, slot * FIRST_SLOT.height), MARGIN_ACROSS))
        words = TextBlock(text, align="centre", most_lines=MOST_LINES)
        box = column.take(words.height(column.rest.width))
        banner = panel(box.inflate(2 * MARGIN_ACROSS, 2 * MARGIN_DOWN), "banner")
        self._slots[slot] = NewsItem([banner, *words.blits(box)], now + NEWS_TICKS)

    def blits(self, now: int) -> list[Blit]:
        blits = []
        for item in self._slots.values():
            if now < item.until:
                blits += item.blits
        return blits

    def _busy_until(self, slot: int, now: int) -> int:
        return max(now, self._slots[slot].until) if slot in self._slots else now
