"""The replay browser."""

from functools import partial
from pathlib import Path

from game.errors import BadInputError
from game.input.buttons import NORTH
from game.input.device import Press
from game.screens.menus.menu import Action
from game.screens.menus.menu_screen import MenuScreen
from game.screens.replays.round_replay import keep
from game.screens.replays.viewer import ViewerScreen
from game.storage import replays
from game.storage.replay_file import cause_of, open_replay, read_replay
from game.view.clocks import clock_face
from game.view.prompts import Hint


def _summary(path: Path) -> str:
    try:
        replay = read_replay(path)
    except BadInputError as error:
        return _cause(error, path)
    names = {seat: credit.name for seat, credit in enumerate(replay.credits)}
    winner = replay.result.winner
    outcome = "No winner" if winner is None else f"{names.get(winner, f'Seat {winner + 1}')} won"
    length, _hundredths = clock_face(replay.recording.steps).split(".")
    course = f"{replay.ground.level.name}, {length}"
    return f"{course}. {outcome}.\n{', '.join(names.values())}"


def _cause(error: BadInputError, path: Path) -> str:
    return f"This cannot be shown: {cause_of(error, path)}."


class ReplaysScreen(MenuScreen):
    title = "Replays"
    width = 340

    def rows(self) -> list[Action]:
        self._recent = replays.listed("recent")
        self._paths = [*self._recent, *replays.listed("kept")]
        self._paths.sort(key=lambda path: path.stem, reverse=True)
        rows = [
            Action(
                path.stem,
                partial(self._watch, path),
                note="Recent" if path in self._recent else "Kept",
            )
            for path in self._paths
        ]
        return rows or [Action("None yet", self.app.pop, "Every round that you play is recorded.")]

    def hints(self) -> list[Hint]:
        return [self.app.hint(NORTH, "Keep for good")] if self._focused() in self._recent else []

    def press(self, press: Press) -> None:
        path = self._focused()
        if press.button == NORTH and path and path in self._recent:
            self._keep(path)
        else:
            super().press(press)

    def update(self, seconds: float) -> None:
        """Only the file in focus is read, so that a big folder opens at once."""
        if (path := self._focused()) and not self.menu.focused.about:
            self.menu.focused.about = _summary(path)

    def _focused(self) -> Path | None:
        return self._paths[self.menu.focus] if self._paths else None

    def _keep(self, path: Path) -> None:
        try:
            keep(self.app, path, path.read_bytes())
        except OSError as error:
            self.app.notices.add(f"Could not read the replay: {error.strerror}.")
        self.menu.refresh()

    def _watch(self, path: Path) -> None:
        try:
            self.app.push(ViewerScreen(self.app, open_replay(path)))
        except BadInputError as error:
            self.app.notices.add(_cause(error, path))
