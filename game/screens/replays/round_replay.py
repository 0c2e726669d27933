"""A finished round's replay, and the buttons that keep it or save a GIF of it."""

from functools import cached_property, partial
from pathlib import Path

from game.input.buttons import NORTH, WEST
from game.input.device import Press
from game.match.playback import Playback
from game.screens.app import App
from game.screens.replays.gif_saving import save_gif
from game.screens.replays.replay_show import replay_of
from game.screens.rounds.show import Show
from game.storage import replays
from game.storage.replay_file import replay_bytes
from game.view.prompts import Hint


class RoundReplay:
    def __init__(self, app: App, show: Show) -> None:
        self._app = app
        self.replay = replay_of(show)
        self.playback = Playback(self.replay)
        self._approach = self.playback.approach(self.playback.steps)
        self._path = replays.name_for(self.replay)
        self._kept = self._gif_saved = False

    @cached_property
    def _data(self) -> bytes:
        return replay_bytes(self.replay)

    def prepare_highlight(self) -> None:
        """Replays a little more of the round, so that its highlight will start without a wait."""
        next(self._approach, None)

    def save_as_recent(self) -> None:
        self._app.backlog.write("the replay", self._add_to_recent)

    def hints(self) -> list[Hint]:
        hints = [self._app.hint(NORTH, "Kept" if self._kept else "Keep replay")]
        if not self._gif_saved:
            hints.append(self._app.hint(WEST, "Save GIF"))
        return hints

    def press(self, press: Press) -> None:
        if press.button == WEST and not self._gif_saved:
            self._gif_saved = True
            save_gif(self._app, self.playback, self.playback.steps)
        elif press.button == NORTH and not self._kept:
            self._kept = True
            keep(self._app, self._path, self._data)

    def _add_to_recent(self) -> None:
        if not self._kept:
            self._path = replays.add_recent(self._path, self._data)


def keep(app: App, path: Path, data: bytes) -> None:
    app.backlog.write("the replay", partial(replays.keep, path, data))
    app.mixer.play("pickup")
