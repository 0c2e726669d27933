"""A screen that is one menu in a panel."""

from abc import abstractmethod
from collections.abc import Sequence

from pygame import Surface

from game.input.buttons import ACCEPT, CANCEL, ESCAPE
from game.input.device import Press
from game.screens.app import App
from game.screens.menus.menu import ROW_HEIGHT, Menu, Row
from game.screens.menus.panel_screen import PanelScreen
from game.screens.spots import Spot
from game.view.layout import MARGIN, card, centred, inset
from game.view.panels import HINT_BAR
from game.view.prompts import Hint
from game.view.sprites import Blit
from game.view.style import MIDDLE, PALE
from game.view.text import LINE, paragraph

MOST_ROWS = 11
ABOUT_HEIGHT = 3 * LINE
EMPTY_HEIGHT = 50
"""Of a panel with a title and no rows."""


def standard_hints(app: App, *extras: Hint) -> list[Blit]:
    return app.hint_bar([app.hint(ACCEPT, "Choose"), *extras, app.hint(ESCAPE, "Back")])


class MenuScreen(PanelScreen):
    title: str
    width = 300
    menu_type = Menu

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.menu = self.menu_type(self.rows, app.mixer)

    @abstractmethod
    def rows(self) -> Sequence[Row]: ...

    def hints(self) -> list[Hint]:
        return []

    def spots(self) -> list[Spot]:
        return self.menu.spots()

    def enter(self) -> None:
        self.menu.refresh()

    def press(self, press: Press) -> None:
        if press.button & CANCEL:
            self.go_back()
        else:
            self.menu.press(press)

    def draw(self, target: Surface) -> None:
        target.blit(self.behind)
        target.fblits([*self.menu_blits(MIDDLE), *standard_hints(self.app, *self.hints())])

    def menu_blits(self, middle: int) -> list[Blit]:
        rows_height = min(self.menu.height, MOST_ROWS * ROW_HEIGHT)
        height = EMPTY_HEIGHT + rows_height
        if any(row.about for row in self.menu.rows):
            height += MARGIN + ABOUT_HEIGHT
        blits, column = card(centred((self.width, height), (middle, HINT_BAR.top // 2)), self.title)
        rows = inset(column.take(rows_height, gap=MARGIN), MARGIN)
        about = inset(column.take(ABOUT_HEIGHT, gap=MARGIN + 1), MARGIN)
        return [
            *blits,
            *self.menu.blits(rows),
            *paragraph(self.menu.focused.about, about, PALE, "centre"),
        ]
