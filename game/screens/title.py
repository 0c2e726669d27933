"""The title screen, with bots playing behind it."""

from functools import cached_property
from itertools import cycle

from pygame import Rect, Surface

from game.input.buttons import ACCEPT, CANCEL
from game.input.device import Press
from game.screens.app import App
from game.screens.campaigns.menus import CampaignsScreen
from game.screens.how_to_play import HowToPlayScreen
from game.screens.lobby.lobby import LobbyScreen
from game.screens.menus.confirm import ask_first
from game.screens.menus.menu import Action, Menu
from game.screens.options import OptionsScreen
from game.screens.records import RecordsScreen
from game.screens.replays.browser import ReplaysScreen
from game.screens.rounds.demo import BotDemo
from game.screens.screen import Screen
from game.screens.solo.menu import SoloScreen
from game.screens.spots import Spot
from game.screens.welcome import Welcome
from game.tiled.library import shipped_level, shipped_maps
from game.view.layout import MARGIN, Column, inset
from game.view.panels import HINT_BAR, panel
from game.view.sprites import sheet
from game.view.style import MIDDLE, PALE
from game.view.text import label

LOGO = MIDDLE, 78
GLINT_EVERY = 240
MENU_COLUMN = Rect(26, 0, 104, HINT_BAR.top - 24)
MENU_FRAME = 32, 20
"""How much wider and taller the panel is than its rows."""
CREDIT = inset(HINT_BAR, MARGIN)
SHOWN_MODES = ("cave", "truck")


class TitleScreen(Screen):
    def __init__(self, app: App, welcome: Welcome | None = None) -> None:
        super().__init__(app)
        self._welcome = welcome
        self._grounds = (shipped_level(shipped_maps(mode)[0]) for mode in cycle(SHOWN_MODES))
        self.menu = Menu(self._rows, app.mixer)

    def _rows(self) -> list[Action]:
        app = self.app
        return [
            Action("Play", lambda: app.open(LobbyScreen)),
            Action("Single player", lambda: app.open(SoloScreen)),
            Action("Campaigns", lambda: app.open(CampaignsScreen)),
            Action("Replays", lambda: app.open(ReplaysScreen)),
            Action("How to play", lambda: app.open(HowToPlayScreen)),
            Action("Records", lambda: app.open(RecordsScreen)),
            Action("Options", lambda: app.open(OptionsScreen)),
            Action("Quit", self._quit),
        ]

    def _quit(self) -> None:
        loss = "Some progress cannot be saved yet, and will be lost. Is the disk full?"
        ask_first(self.app, "Quit", loss if self.app.backlog.at_risk else "", self.app.quit)

    @cached_property
    def demo(self) -> BotDemo:
        """Made on first sight, since `runaway play` may never come here."""
        return BotDemo(self.app, lambda: next(self._grounds))

    @property
    def welcome(self) -> Welcome | None:
        return self._welcome if self._welcome and self._welcome.is_showing else None

    def backdrop(self, showing: Surface) -> Surface:
        return self.demo.backdrop(showing)

    def enter(self) -> None:
        self.app.mixer.music("title")

    def press(self, press: Press) -> None:
        if self.welcome and self.welcome.takes(press):
            return
        if press.button & CANCEL:
            self.menu.focus = len(self.menu.rows) - 1
        else:
            self.menu.press(press)

    def spots(self) -> list[Spot]:
        return self.menu.spots() + (self.welcome.spots() if self.welcome else [])

    def update(self, seconds: float) -> None:
        self.demo.update(seconds)

    def draw(self, target: Surface) -> None:
        self.demo.draw(target)
        logo = sheet("interface")["logo"]
        age = self.demo.show.scene.age % GLINT_EVERY
        rows = Column(MENU_COLUMN).take_last(self.menu.height)
        target.fblits(
            [
                logo.at(*LOGO, age if age < logo.duration else 0),
                panel(rows.inflate(MENU_FRAME)),
                *self.menu.blits(rows),
                *self.app.hint_bar([self.app.hint(ACCEPT, "Choose")], "left"),
                label("After the forum game by Submachine", CREDIT, PALE, "right"),
            ]
        )
        if self.welcome:
            target.fblits(self.welcome.blits(self.demo.show.scene.age))
