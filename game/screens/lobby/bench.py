"""The seats that nobody has taken. Any player can go over and set up their bots."""

from collections.abc import Callable
from functools import partial

from game.audio.mixer import Mixer
from game.screens.lobby.line_up import LineUp
from game.screens.menus.menu import Choice, Menu, Row

BOT_WORDS = {True: "A bot plays", False: "Nobody plays"}


class Bench:
    """One menu runs through all their cards."""

    def __init__(self, line_up: LineUp, vacant: Callable[[], list[int]], mixer: Mixer) -> None:
        self.line_up, self.vacant = line_up, vacant
        self._seat_of_row: list[int] = []
        self.menu = Menu(self._rows, mixer)

    def rows_of(self, seat: int) -> list[int]:
        """Their places in the menu."""
        return [index for index, owner in enumerate(self._seat_of_row) if owner == seat]

    def refresh(self) -> None:
        self.menu.refresh()
        # The focus falls off the top while every seat is taken.
        self.menu.focus = max(0, self.menu.focus)

    def _rows(self) -> list[Row]:
        line_up = self.line_up
        rows: list[Row] = []
        self._seat_of_row = []
        for seat in self.vacant():
            has_bot = line_up.has_bot(seat)
            own = [Choice("Bot", BOT_WORDS, has_bot, partial(line_up.seat_bot, seat))]
            if has_bot:
                own.append(line_up.team_row(seat))
            rows += own
            self._seat_of_row += [seat] * len(own)
        return rows
