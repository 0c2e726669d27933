"""`play --watch`: starts again whenever the map is saved, or says why it cannot."""

from collections.abc import Callable, Iterable, Sequence
from pathlib import Path

import pygame
from pygame import Rect, Surface

from game.input.buttons import CANCEL, ESCAPE
from game.input.device import Press
from game.screens.app import App
from game.screens.screen import Screen
from game.screens.title import TitleScreen
from game.tiled.loading import MapError
from game.tiled.sources import Sources
from game.view.panels import HINT_BAR, hint_bar, panel
from game.view.prompts import hint_row
from game.view.sprites import Blit
from game.view.style import GOLD, INK, PALE, RED, WHITE, WIDTH
from game.view.text import LINE, heading, label, paragraph, wrapped
from game.view.tiles import forget_pictures

SECONDS_BETWEEN_LOOKS = 0.2
BOX = Rect(20, 12, WIDTH - 40, HINT_BAR.top - 24)
LIST = Rect(BOX.x + 20, BOX.y + 58, BOX.width - 40, BOX.height - 90)
MOST_LINES_EACH = 3
GAP = 4


class WatchingApp(App):
    def __init__(self, surface: Surface, path: Path, begin: Callable[[App], None]) -> None:
        """`begin` loads the map and opens a round of it, or raises MapError."""
        super().__init__(surface)
        self._path, self._begin = path, begin
        self._since_look = 0.0
        self.push(TitleScreen(self))
        self._restart()

    def frame(self, events: Iterable[pygame.Event], seconds: float) -> None:
        self._since_look += seconds
        if self._since_look >= SECONDS_BETWEEN_LOOKS:
            self._since_look = 0
            if self._sources.changed():
                self._restart()
        super().frame(events, seconds)

    def _restart(self) -> None:
        self._sources = Sources(self._path)
        forget_pictures()
        self.unwind(1)
        try:
            self._begin(self)
        except MapError as error:
            self.push(ProblemsScreen(self, self._path, [*error.problems, *error.notes]))


class ProblemsScreen(Screen):
    def __init__(self, app: App, path: Path, problems: Sequence[str]) -> None:
        super().__init__(app)
        self.problems = problems
        advice = "Mend it and save, and the round starts by itself."
        self._blits = [
            panel(BOX),
            heading(f"{path.name} cannot be played yet", (LIST.x, BOX.y + 10, LIST.w, 22), RED),
            label(advice, (LIST.x, BOX.y + 36, LIST.width, LINE), GOLD),
            *_listed(problems),
            hint_bar(),
        ]

    def press(self, press: Press) -> None:
        if press.button & CANCEL:
            self.app.running = False

    def draw(self, target: Surface) -> None:
        target.fill(INK)
        target.fblits([*self._blits, *hint_row([self.app.hint(ESCAPE, "Quit")], HINT_BAR)])


def _listed(problems: Sequence[str]) -> list[Blit]:
    blits: list[Blit] = []
    top = LIST.top
    for shown, problem in enumerate(problems):
        height = LINE * min(len(wrapped(problem, LIST.width)), MOST_LINES_EACH)
        if top + height > LIST.bottom:
            more = f"And {len(problems) - shown} more. F6 in Tiled lists them all."
            return [*blits, label(more, (LIST.x, LIST.bottom + GAP, LIST.width, LINE), PALE)]
        blits += paragraph(problem, (LIST.x, top, LIST.width, height), WHITE)
        top += height + GAP
    return blits
