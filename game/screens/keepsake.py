"""A finished round's replay, and the buttons that keep it or film it."""

from pathlib import Path

from game.input.buttons import NORTH, WEST
from game.input.device import Press
from game.match.playback import Playback
from game.screens.app import App
from game.screens.filming import save_gif
from game.screens.replay_show import (
    replay_of,
)
from game.screens.show import Show
from game.storage import replays
from game.view.prompts import Hint


class Keepsake:
    def __init__(self, app: App, show: Show) -> None:
        self._app, self.replay = app, replay_of(show)
        self.playback = Playback(self.replay)
        self._rehearsal = self.playback.approach(self.playback.steps)
        self._path: Path | None = None
        self._kept = self._filmed = False

    def rehearse(self) -> None:
        """Replays a little more of the round, so that its highlight will start without a wait."""
        next(self._rehearsal, None)

    def file(self) -> None:
        """Among the recent rounds."""
        try:
            self._path = replays.add_recent(self.replay)
        except OSError as error:
            self._app.notices.add(f"Could not save the replay: {error.strerror}.")

    def hints(self) -> list[Hint]:
        hints = [self._app.hint(NORTH, "Kept" if self._kept else "Keep replay")] * bool(self._path)
        return hints + [self._app.hint(WEST, "Save GIF")] * (not self._filmed)

    def press(self, press: Press) -> None:
        if press.button == WEST and not self._filmed:
            self._filmed = True
            save_gif(self._app, self.playback, self.playback.steps)
        elif press.button == NORTH and self._path and not self._kept:
            self._kept = keep(self._app, self._path)


def keep(app: App, path: Path) -> bool:
    try:
        replays.keep(path)
    except OSError as error:
        app.notices.add(f"Could not keep the replay: {error.strerror}.")
        return False
    app.mixer.play("pickup")
    return True
