"""The title screen, with bots playing behind it."""

from itertools import cycle

from pygame import Rect, Surface

from game.input.buttons import ACCEPT, CANCEL
from game.input.device import Press
from game.screens.app import App
from game.screens.campaigns.menus import CampaignsScreen
from game.screens.how_to_play import HowToPlayScreen
from game.screens.lobby.lobby import LobbyScreen
from game.screens.menus.menu import ROW_HEIGHT, Action, Menu
from game.screens.options import OptionsScreen
from game.screens.records import RecordsScreen
from game.screens.replays.browser import ReplaysScreen
from game.screens.rounds.demo import BotDemo
from game.screens.screen import Screen
from game.screens.solo.menu import SoloScreen
from game.tiled.library import shipped_level, shipped_maps
from game.view.panels import HINT_BAR, dimmed, hint_bar, panel
from game.view.prompts import hint_row
from game.view.sprites import sheet
from game.view.style import MIDDLE, PALE
from game.view.text import label

LOGO = MIDDLE, 78
GLINT_EVERY = 240
SHOWN_MODES = ("cave", "truck")


class TitleScreen(Screen):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._grounds = (shipped_level(shipped_maps(mode)[0]) for mode in cycle(SHOWN_MODES))
        self._demo: BotDemo | None = None
        self.menu = Menu(self._rows, app.mixer)

    def _rows(self) -> list[Action]:
        app = self.app
        return [
            Action("Play", lambda: app.push(LobbyScreen(app))),
            Action("Single player", lambda: app.push(SoloScreen(app))),
            Action("Campaigns", lambda: app.push(CampaignsScreen(app))),
            Action("Replays", lambda: app.push(ReplaysScreen(app))),
            Action("How to play", lambda: app.push(HowToPlayScreen(app))),
            Action("Records", lambda: app.push(RecordsScreen(app))),
            Action("Options", lambda: app.push(OptionsScreen(app))),
            Action("Quit", lambda: setattr(app, "running", False)),
        ]

    @property
    def demo(self) -> BotDemo:
        """Made on first sight, since `runaway play` may never come here."""
        self._demo = self._demo or BotDemo(self.app, lambda: next(self._grounds))
        return self._demo

    @property
    def behind(self) -> Surface:
        picture = self.app.surface.copy()
        self.demo.draw(picture)
        return dimmed(picture)

    def enter(self) -> None:
        self.app.mixer.music("title")

    def press(self, press: Press) -> None:
        if press.button & CANCEL:
            self.menu.focus = len(self.menu.rows) - 1
            self.menu.refresh()
        else:
            self.menu.press(press)

    def update(self, seconds: float) -> None:
        self.demo.update(seconds)

    def draw(self, target: Surface) -> None:
        self.demo.draw(target)
        logo, age = sheet("interface")["logo"], self.demo.show.scene.age % GLINT_EVERY
        rows = Rect(44, 0, 136, ROW_HEIGHT * len(self.menu.rows))
        rows.bottom = HINT_BAR.top - 24
        bar = HINT_BAR.inflate(-16, 0)
        target.fblits(
            [
                logo.at(*LOGO, age if age < logo.duration else 0),
                panel(rows.inflate(32, 20)),
                *self.menu.blits(rows),
                hint_bar(),
                *hint_row([self.app.hint(ACCEPT, "Choose")], bar, "left"),
                label("After the forum game by Submachine", bar, PALE, "right"),
            ]
        )
