"""The guided first turn: which tips have been read, and the screen that shows one."""

from collections.abc import Callable, Sequence
from typing import Any

from pygame import Rect, Surface

from game.input.buttons import ACCEPT, NORTH
from game.input.device import Press
from game.screens.app import App
from game.screens.campaigns.call_out import call_out_blits, spotlight
from game.screens.campaigns.parts import is_pause
from game.screens.campaigns.teaching import Tip
from game.screens.menus.menu import ON_OFF, Choice
from game.screens.menus.row_view import icon
from game.screens.screen import Screen
from game.screens.spots import Spot
from game.storage.saves import SaveSlot
from game.view.frame_time import capped
from game.view.style import SIZE

ABOUT = "Short tips point out each thing as it first matters."
DEAF_SECONDS = 0.4
"""So that a press meant for the table, or for the tip before, does not turn one unread."""


class Guide:
    def __init__(self, save: SaveSlot[Any], keep: Callable[[], None]) -> None:
        self._save, self._keep = save, keep

    @property
    def is_on(self) -> bool:
        return self._save.notes.tips_read is not None

    def unread(self, tips: Sequence[Tip]) -> list[Tip]:
        read = self._save.notes.tips_read
        return [] if read is None else [tip for tip in tips if tip.key not in read]

    def note_read(self, tip: Tip) -> None:
        self._save.notes.tips_read = [*(self._save.notes.tips_read or ()), tip.key]
        self._keep()
        if tip.last:
            self._note_seen()

    def switch(self, on: bool) -> None:
        """It starts again from its first tip."""
        self._save.notes.tips_read = [] if on else None
        self._keep()
        if not on:
            self._note_seen()

    def row(self) -> Choice:
        return Choice("Guide", ON_OFF, self.is_on, self.switch, ABOUT, icon("star"))

    def _note_seen(self) -> None:
        with self._save.past.editing() as past:
            past.guide_seen = True


class TipScreen(Screen):
    """The table lives on beneath it, but takes no presses."""

    wipes = False

    def __init__(self, app: App, guide: Guide, tips: Sequence[Tip], table: Screen) -> None:
        super().__init__(app)
        self._guide, self._tips, self._table = guide, tips, table
        self._read = 0
        self._seconds = 0.0
        app.mixer.play("pickup")

    @property
    def tip(self) -> Tip:
        return self._tips[self._read]

    def press(self, press: Press) -> None:
        if is_pause(press):
            self.app.pop()
            self._table.draw(self.app.surface)
            self._table.press(press)
        elif press.button & ACCEPT:
            self._go_on()
        elif press.button == NORTH and self._seconds >= DEAF_SECONDS:
            self._guide.switch(on=False)
            self.app.notices.add("The guide is off. The pause menu can turn it on again.")
            self.go_back()

    def spots(self) -> list[Spot]:
        return [Spot(Rect((0, 0), SIZE), self._go_on)]

    def update(self, seconds: float) -> None:
        self._seconds += capped(seconds)
        self._table.update(seconds)

    def draw(self, target: Surface) -> None:
        app, count = self.app, len(self._tips)
        self._table.draw(target)
        spotlight(target, self.tip.box)
        onward = app.hint(ACCEPT, "Next" if self._read + 1 < count else "Got it")
        place = f"{self._read + 1} of {count}" if count > 1 else ""
        target.fblits(call_out_blits(self.tip, place, onward, self._seconds))
        target.fblits(app.hint_bar([onward, app.hint(NORTH, "Skip the guide")], "right"))

    def _go_on(self) -> None:
        if self._seconds < DEAF_SECONDS:
            return
        self.app.mixer.play("menu_accept")
        self._guide.note_read(self.tip)
        if self._read + 1 < len(self._tips):
            self._read, self._seconds = self._read + 1, 0
        else:
            self.app.pop()
