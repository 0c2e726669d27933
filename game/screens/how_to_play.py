"""The illustrated rules, a page at a time."""

from functools import partial

from pygame import Rect, Surface

from game.input.buttons import ACCEPT, CANCEL, ESCAPE, LEFT, RIGHT
from game.input.controls import Controls
from game.input.device import Press
from game.screens.app import App
from game.screens.menus.panel_screen import PanelScreen
from game.screens.spots import Spot
from game.view.layout import card
from game.view.manual import PAGE, pages
from game.view.sprites import sheet
from game.view.style import PALE, WIDTH
from game.view.text import LINE, label

BOX = Rect(40, 8, 560, 326)
PAGE_NUMBER = Rect(PAGE.x, BOX.y + 12, PAGE.width, LINE)
ARROWS = BOX.inflate(20, 0)
ONWARD = Rect(0, BOX.y, WIDTH, BOX.height)
BACKWARD = Rect(0, BOX.y, PAGE.x, BOX.height)
"""A click round the left arrow turns back. One anywhere else turns on."""


class HowToPlayScreen(PanelScreen):
    def __init__(self, app: App, controls: Controls | None = None) -> None:
        super().__init__(app)
        self.pages = pages((controls or Controls(app.devices.last_used)).glyph)
        self._page = 0

    def press(self, press: Press) -> None:
        if press.button & CANCEL or (press.button & ACCEPT and self._page == len(self.pages) - 1):
            self.go_back()
        elif press.button & (LEFT | RIGHT | ACCEPT):
            self._turn(-1 if press.button == LEFT else 1)

    def spots(self) -> list[Spot]:
        return [
            Spot(ONWARD, partial(self._turn, 1), scroll=self._turn),
            Spot(BACKWARD, partial(self._turn, -1)),
        ]

    def _turn(self, step: int) -> None:
        self.app.mixer.play("menu_move")
        self._page = (self._page + step) % len(self.pages)

    def draw(self, target: Surface) -> None:
        page = self.pages[self._page]
        interface = sheet("interface")
        hints = [
            self.app.hint(LEFT, ""),
            self.app.hint(RIGHT, "Turn the page"),
            self.app.hint(ESCAPE, "Back"),
        ]
        target.blit(self.behind)
        target.fblits(
            [
                *card(BOX, page.title).blits,
                label(f"{self._page + 1} of {len(self.pages)}", PAGE_NUMBER, PALE, "right"),
                interface["arrow_left"].at(*ARROWS.midleft),
                interface["arrow_right"].at(*ARROWS.midright),
                *page.blits,
                *self.app.hint_bar(hints),
            ]
        )
