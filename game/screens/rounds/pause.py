"""The pause menu, beside the chart of what beats what."""

from collections.abc import Sequence

from pygame import Rect, Surface

from game.input.buttons import START
from game.input.controls import Controls
from game.input.device import Press
from game.input.pads import Pad
from game.screens.app import App
from game.screens.how_to_play import HowToPlayScreen
from game.screens.menus.menu import Action
from game.screens.menus.menu_screen import MenuScreen, standard_hints
from game.screens.options import OptionsScreen
from game.view.layout import card
from game.view.sprites import sheet
from game.view.style import PALE
from game.view.text import LINE, paragraph

MENU_MIDDLE = 144
CHART = Rect(268, 62, 336, 216)
TRIANGLE = CHART.centerx, CHART.y + 104
CAPTION = Rect(CHART.x + 30, CHART.bottom - 38, CHART.width - 60, 2 * LINE)
CHART_RULE = "Beat what they hold for double damage. A guard that beats your weapon blocks it."


class PauseScreen(MenuScreen):
    title = "Paused"
    width = 210

    def __init__(self, app: App, extras: Sequence[Action], controls: Controls | None) -> None:
        self._extras, self._controls = extras, controls
        super().__init__(app)
        app.mixer.play("pause")

    def rows(self) -> list[Action]:
        app = self.app
        return [
            Action("Resume", app.pop),
            Action("How to play", lambda: app.push(HowToPlayScreen(app, self._controls))),
            Action("Options", lambda: app.push(OptionsScreen(app))),
            *self._extras,
        ]

    def press(self, press: Press) -> None:
        # On a keyboard the same button is Enter, which people expect to choose.
        if press.button == START and isinstance(press.device, Pad):
            self.app.pop()
        else:
            super().press(press)

    def draw(self, target: Surface) -> None:
        target.fblits(
            [
                (self.behind, (0, 0)),
                *self.menu_blits(MENU_MIDDLE),
                *card(CHART, "What beats what").blits,
                sheet("interface")["triangle"].at(*TRIANGLE),
                *paragraph(CHART_RULE, CAPTION, PALE, "centre"),
                *standard_hints(self.app),
            ]
        )
