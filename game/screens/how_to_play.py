"""The illustrated rules, a page at a time."""

from pygame import Rect, Surface

from game.input.buttons import ACCEPT, CANCEL, ESCAPE, LEFT, RIGHT
from game.input.controls import Controls
from game.input.device import Press
from game.screens.app import App
from game.screens.menus.menu_screen import backdrop
from game.screens.screen import Screen
from game.view.manual import PAGE, pages
from game.view.panels import HINT_BAR, hint_bar, panel
from game.view.prompts import hint_row
from game.view.sprites import sheet
from game.view.style import GOLD, PALE
from game.view.text import heading, label

BOX = Rect(40, 8, 560, 326)


class HowToPlayScreen(Screen):
    wipes = False

    def __init__(self, app: App, controls: Controls | None = None) -> None:
        super().__init__(app)
        self.behind = backdrop(app)
        self.pages = pages((controls or Controls(app.devices.last_used)).glyph)
        self._page = 0

    def press(self, press: Press) -> None:
        if press.button & CANCEL or (press.button & ACCEPT and self._page == len(self.pages) - 1):
            self.app.mixer.play("menu_back")
            self.app.pop()
        elif press.button & (LEFT | RIGHT | ACCEPT):
            self.app.mixer.play("menu_move")
            self._page = (self._page + (-1 if press.button == LEFT else 1)) % len(self.pages)

    def draw(self, target: Surface) -> None:
        (title, content), interface = self.pages[self._page], sheet("interface")
        hints = [self.app.hint(RIGHT, "Turn the page"), self.app.hint(ESCAPE, "Back")]
        count = f"{self._page + 1} of {len(self.pages)}"
        target.fblits(
            [
                (self.behind, (0, 0)),
                panel(BOX),
                heading(title, (PAGE.x, BOX.y + 8, PAGE.width, 22), GOLD),
                label(count, (PAGE.x, BOX.y + 12, PAGE.width, 12), PALE, "right"),
                interface["arrow_left"].at(BOX.left - 10, BOX.centery),
                interface["arrow_right"].at(BOX.right + 10, BOX.centery),
                *content,
                hint_bar(),
                *hint_row(hints, HINT_BAR),
            ]
        )
