"""A screen that is one menu in a panel, over a dimmed picture of what came before."""

from abc import abstractmethod
from collections.abc import Sequence

from pygame import Rect, Surface

from game.input.buttons import ACCEPT, CANCEL, ESCAPE
from game.input.device import Press
from game.screens.app import App
from game.screens.menus.menu import ROW_HEIGHT, Menu, Row
from game.screens.screen import Screen
from game.view.panels import HINT_BAR, dimmed, hint_bar, panel
from game.view.prompts import Hint, hint_row
from game.view.sprites import Blit
from game.view.style import GOLD, MIDDLE, PALE
from game.view.text import LINE, heading, paragraph

MOST_ROWS = 11
ABOUT_LINES = 3


def backdrop(app: App) -> Surface:
    """Menus opened from menus share one, so that panels never show through each other."""
    return getattr(app.top, "behind", None) or dimmed(app.surface)


def standard_hints(app: App, *extras: Hint) -> list[Blit]:
    return [
        hint_bar(),
        *hint_row([app.hint(ACCEPT, "Choose"), *extras, app.hint(ESCAPE, "Back")], HINT_BAR),
    ]


class MenuScreen(Screen):
    wipes = False
    title: str
    width = 300

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.behind = backdrop(app)
        self.menu = Menu(self.rows, app.mixer)

    @abstractmethod
    def rows(self) -> Sequence[Row]: ...

    def hints(self) -> list[Hint]:
        return []

    def enter(self) -> None:
        self.menu.refresh()

    def press(self, press: Press) -> None:
        if press.button & CANCEL:
            self.app.mixer.play("menu_back")
            self.app.pop()
        else:
            self.menu.press(press)

    def draw(self, target: Surface) -> None:
        target.blit(self.behind)
        target.fblits([*self.menu_blits(MIDDLE), *standard_hints(self.app, *self.hints())])

    def menu_blits(self, middle: int) -> list[Blit]:
        rows_height = min(len(self.menu.rows), MOST_ROWS) * ROW_HEIGHT
        about_height = any(row.about for row in self.menu.rows) * (ABOUT_LINES * LINE + 8)
        box = Rect(0, 0, self.width, rows_height + about_height + 50)
        box.center = middle, HINT_BAR.top // 2
        rows = Rect(box.x + 16, box.y + 38, box.width - 32, rows_height)
        about = rows.x, rows.bottom + 9, rows.width, ABOUT_LINES * LINE
        return [
            panel(box),
            heading(self.title, (box.x + 8, box.y + 8, box.width - 16, 22), GOLD),
            *self.menu.blits(rows),
            *paragraph(self.menu.focused.about, about, PALE, "centre"),
        ]
