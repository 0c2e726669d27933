"""The title screen, with bots playing behind it."""

from concurrent.futures import Future
from functools import cached_property, partial
from typing import TYPE_CHECKING

from pygame import Rect, Surface

from game.input.buttons import ACCEPT, CANCEL
from game.input.device import Press
from game.screens.app import App
from game.screens.menus.confirm import ask_first
from game.screens.menus.menu import Action, Menu
from game.screens.screen import Screen
from game.screens.spots import Spot
from game.screens.welcome import Welcome
from game.view.layout import MARGIN, Column, inset
from game.view.panels import HINT_BAR, panel
from game.view.sprites import sheet
from game.view.style import MIDDLE, PALE, SIZE
from game.view.text import label

if TYPE_CHECKING:
    from game.screens.rounds.demo import BotDemo

LOGO = MIDDLE, 78
GLINT_EVERY = 240
MENU_COLUMN = Rect(26, 0, 104, HINT_BAR.top - 24)
MENU_FRAME = 32, 20
"""How much wider and taller the panel is than its rows."""
CREDIT = inset(HINT_BAR, MARGIN)
CHOICES = "Play", "Single player", "Campaigns", "Replays", "How to play", "Records", "Options"


class TitleScreen(Screen):
    def __init__(self, app: App, welcome: Welcome | None = None) -> None:
        super().__init__(app)
        self._welcome = welcome
        self._coming_demo: Future[BotDemo] | None = None
        self._splash: Surface | None = None
        self._was_covered = False
        self.menu = Menu(self._rows, app.mixer)

    def load_demo_meanwhile(self) -> None:
        """At launch. The menu then answers at once, over the picture that the window opened on."""
        self._splash = self.app.surface.copy()
        self._coming_demo = self.app.loader.meanwhile(self._rehearsed_demo)

    def _rows(self) -> list[Action]:
        opening = [Action(choice, partial(self._open, choice)) for choice in CHOICES]
        return [*opening, Action("Quit", self._quit)]

    def _open(self, choice: str) -> None:
        def make(app: App) -> Screen:
            from game.screens.beyond_title import SCREENS

            return SCREENS[choice](app)

        self.app.open(make)

    def _quit(self) -> None:
        loss = "Some progress cannot be saved yet, and will be lost. Is the disk full?"
        ask_first(self.app, "Quit", loss if self.app.backlog.at_risk else "", self.app.quit)

    @cached_property
    def demo(self) -> "BotDemo":
        """Made on first sight, since `runaway play` may never come here."""
        self._splash = None
        return self._coming_demo.result() if self._coming_demo else self._new_demo()

    def _new_demo(self) -> "BotDemo":
        from game.screens.beyond_title import title_demo

        return title_demo(self.app)

    def _rehearsed_demo(self) -> "BotDemo":
        """Its first picture is the slow one, so that is drawn where nobody sees it."""
        demo = self._new_demo()
        demo.draw(Surface(SIZE))
        return demo

    @property
    def _demo_is_ready(self) -> bool:
        return not self._coming_demo or self._coming_demo.done()

    @property
    def welcome(self) -> Welcome | None:
        return self._welcome if self._welcome and self._welcome.is_showing else None

    def backdrop(self, showing: Surface) -> Surface:
        return self.demo.backdrop(showing)

    def enter(self) -> None:
        self.app.mixer.music("title")
        if self._was_covered:
            self._was_covered = False
            self.app.load(lambda: self.demo)

    def cover(self) -> None:
        """The demo holds a whole world's pictures. A new one begins on the way back."""
        self._coming_demo, self._was_covered = None, True
        vars(self).pop("demo", None)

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
        if self._demo_is_ready:
            self.demo.update(seconds)

    def draw(self, target: Surface) -> None:
        age = 0
        if self._splash and not self._demo_is_ready:
            target.blit(self._splash)
        else:
            self.demo.draw(target)
            age = self.demo.show.scene.age
        logo, glint = sheet("interface")["logo"], age % GLINT_EVERY
        rows = Column(MENU_COLUMN).take_last(self.menu.height)
        target.fblits(
            [
                logo.at(*LOGO, glint if glint < logo.duration else 0),
                panel(rows.inflate(MENU_FRAME)),
                *self.menu.blits(rows),
                *self.app.hint_bar([self.app.hint(ACCEPT, "Choose")], "left"),
                label("After the forum game by Submachine", CREDIT, PALE, "right"),
            ]
        )
        if self.welcome:
            target.fblits(self.welcome.blits(age))
