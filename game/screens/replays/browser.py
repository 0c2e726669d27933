"""The replay browser."""

from functools import partial
from pathlib import Path

from pygame import Rect, Surface

from game.errors import BadInputError
from game.input.buttons import NORTH
from game.input.device import Press
from game.modes import MODES
from game.scenery.library import scenery_of
from game.scenery.ours import modes_of, playable_worlds
from game.screens.app import App
from game.screens.menus.menu import ROW_HEIGHT
from game.screens.menus.menu_screen import MenuScreen, standard_hints
from game.screens.menus.row_view import icon, mode_icon
from game.screens.menus.rows import Action
from game.screens.replays.preview import WINDOW, ReplayPreview, refusal
from game.screens.replays.round_replay import keep
from game.screens.replays.viewer import ViewerScreen
from game.screens.spots import Spot
from game.storage import replays
from game.storage.replay_file import open_replay
from game.view.layout import card
from game.view.prompts import Hint
from game.view.sprites import Animation
from game.view.style import DIM
from game.view.text import LINE, label

LIST = Rect(4, 6, 284, 328)
ROWS = Rect(LIST.x + 16, LIST.y + 38, LIST.width - 44, 13 * ROW_HEIGHT)
STAR = Rect(ROWS.right, 0, 20, ROW_HEIGHT)
"""Beside a row. It is lit on a replay that is kept for good."""
RULE = Rect(LIST.x, LIST.bottom - 21, LIST.width, LINE)


class ReplaysScreen(MenuScreen):
    title = "Replays"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.preview = ReplayPreview(app)

    def rows(self) -> list[Action]:
        self._recent = replays.listed("recent")
        self._paths = [*self._recent, *replays.listed("kept")]
        self._paths.sort(key=lambda path: path.stem, reverse=True)
        return [self._row(path) for path in self._paths] or [Action("None yet", self.app.pop)]

    def hints(self) -> list[Hint]:
        return [self.app.hint(NORTH, "Keep for good")] if self._focused() in self._recent else []

    def press(self, press: Press) -> None:
        if press.button == NORTH:
            self._keep()
        else:
            super().press(press)

    def spots(self) -> list[Spot]:
        spots = [*super().spots(), Spot(WINDOW, self.menu.accept)]
        for index, star in self._stars().items():
            spots.append(Spot(star, self._keep, partial(self.menu.point_at, index)))
        return spots

    def update(self, seconds: float) -> None:
        """Only the file in focus is read, so that a big folder opens at once."""
        self.preview.turn_to(self._focused())
        self.preview.update(seconds)

    def draw(self, target: Surface) -> None:
        blits = [*card(LIST, self.title).blits, *self.menu.blits(ROWS)]
        for index, star in self._stars().items():
            kept = self._paths[index] not in self._recent
            blits.append(icon("star" if kept else "star_empty").at(*star.center))
        rule = f"The last {replays.MOST_RECENT} stay, and any with a star."
        target.blit(self.behind)
        target.fblits([*blits, label(rule, RULE, DIM), *standard_hints(self.app, *self.hints())])
        self.preview.draw(target)

    def _row(self, path: Path) -> Action:
        words, played = replays.words_and_date(path)
        when = f"{played.day} {played:%b %H:%M}" if played else ""
        return Action(words, partial(self._watch, path), note=when, icon=_icon_of(words))

    def _stars(self) -> dict[int, Rect]:
        boxes = self.menu.row_boxes() if self._paths else {}
        return {index: STAR.move(0, box.y) for index, box in boxes.items()}

    def _focused(self) -> Path | None:
        return self._paths[self.menu.focus] if self._paths else None

    def _keep(self) -> None:
        path = self._focused()
        if not path or path not in self._recent:
            return
        try:
            keep(self.app, path, path.read_bytes())
        except OSError as error:
            self.app.notices.add(f"Could not read the replay: {error.strerror}.")
        self.menu.refresh()

    def _watch(self, path: Path) -> None:
        self.app.load(partial(self._open_viewer, path))

    def _open_viewer(self, path: Path) -> None:
        try:
            self.app.push(ViewerScreen(self.app, open_replay(path)))
        except BadInputError as error:
            self.app.notices.add(refusal(error, path))


def _icon_of(words: str) -> Animation:
    """The file's name says its world, unless somebody has renamed it."""
    ours = [(world, mode) for world in playable_worlds() for mode in modes_of(world)]
    for world, mode in (*ours, *(("", mode) for mode in MODES)):
        if words.startswith(scenery_of(world, mode).title):
            return mode_icon(MODES[mode], world)
    return icon("film")
