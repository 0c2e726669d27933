"""`play --watch`: starts again whenever the map is saved, or says why it cannot."""

from collections.abc import Callable, Sequence
from pathlib import Path

from pygame import Rect, Surface

from game.input.buttons import CANCEL, ESCAPE
from game.input.device import Press
from game.scenery.checks import WorldError
from game.screens.app import App
from game.screens.screen import Screen
from game.tiled.loading import MapError
from game.tiled.map_world import NoSuchWorldError
from game.tiled.sources import Sources
from game.view.layout import GAP, Column, TextBlock, inset
from game.view.panels import HINT_BAR, panel
from game.view.sprites import Blit
from game.view.style import GOLD, INK, PALE, RED, WIDTH
from game.view.text import LINE, label
from game.view.tiles import forget_pictures

SECONDS_BETWEEN_LOOKS = 0.2
BOX = Rect(20, 12, WIDTH - 40, HINT_BAR.top - 24)
INSIDE = inset(BOX, 20, 10)
LIST = Rect(INSIDE.x, BOX.y + 58, INSIDE.width, BOX.height - 90)
BENEATH_LIST = Rect(LIST.x, LIST.bottom + GAP, LIST.width, LINE)
MOST_LINES_EACH = 3


class MapWatcher:
    def __init__(
        self, app: App, path: Path, begin: Callable[[], None], world: Path | None = None
    ) -> None:
        """`begin` loads the map and opens a round of it, or raises MapError or WorldError.

        `world` is a folder to watch besides the map's own.
        """
        self._world = world
        self._app, self._path, self._begin = app, path, begin
        self._since_look = 0.0
        self._restart()

    def watch(self, path: Path) -> None:
        self._path = path
        self._restart()

    def update(self, seconds: float) -> None:
        self._since_look += seconds
        if self._since_look >= SECONDS_BETWEEN_LOOKS:
            self._since_look = 0
            if self._sources.changed():
                self._restart()

    def _restart(self) -> None:
        self._app.load(self._load_map)

    def _load_map(self) -> None:
        self._sources = Sources(self._path, self._world)
        forget_pictures()
        self._app.unwind(1)
        try:
            self._begin()
        except MapError as error:
            self._app.push(ProblemsScreen(self._app, self._path, [*error.problems, *error.notes]))
        except WorldError as error:
            self._app.push(ProblemsScreen(self._app, self._path, error.problems))
        except NoSuchWorldError as error:
            self._app.push(ProblemsScreen(self._app, self._path, [str(error)]))


class ProblemsScreen(Screen):
    def __init__(self, app: App, path: Path, problems: Sequence[str]) -> None:
        super().__init__(app)
        self.problems = problems
        column = Column(INSIDE)
        self._blits = [
            panel(BOX),
            column.heading(f"{path.name} cannot be played yet", RED),
            column.line("Mend it and save, and the round starts by itself.", GOLD, gap=GAP),
            *_listed(problems),
        ]

    def press(self, press: Press) -> None:
        if press.button & CANCEL:
            self.app.quit()

    def draw(self, target: Surface) -> None:
        target.fill(INK)
        target.fblits([*self._blits, *self.app.hint_bar([self.app.hint(ESCAPE, "Quit")])])


def _listed(problems: Sequence[str]) -> list[Blit]:
    blits: list[Blit] = []
    column = Column(LIST)
    for shown, problem in enumerate(problems):
        words = TextBlock(problem, most_lines=MOST_LINES_EACH)
        if words.height(LIST.width) > column.rest.height:
            more = f"And {len(problems) - shown} more. F6 in Tiled lists them all."
            return [*blits, label(more, BENEATH_LIST, PALE)]
        blits += column.text(words)
        column.take(GAP)
    return blits
