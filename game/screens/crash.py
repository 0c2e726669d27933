"""After an unexpected error: saves what is needed to find it, and says where."""

import platform
import sys
import traceback
from contextlib import suppress

from pygame import Rect, Surface

from game.input.buttons import CANCEL, ESCAPE
from game.input.device import Press
from game.screens.app import App
from game.screens.replays.replay_show import replay_of
from game.screens.rounds.round import RoundScreen
from game.screens.screen import Screen
from game.storage import replays
from game.storage.files import home, write_new
from game.storage.replay_file import replay_bytes
from game.view.layout import Column, TextBlock, inset
from game.view.panels import panel
from game.view.style import INK, RED
from game.view.text import LINE

BOX = Rect(40, 90, 560, 160)
INSIDE = inset(BOX, 20, 12)
MOST_LINES = 8


def save_evidence(app: App, error: Exception) -> str:
    """Returns the words for the player."""
    log = replays.dated_name(home() / "crashes", "crash", ".log")
    machine = f"Python {sys.version} on {platform.platform()}\n"
    text = machine + "".join(traceback.format_exception(error))
    try:
        log = write_new(log, text.encode())
    except OSError as refusal:
        print(text, file=sys.stderr)
        return f"A log could not be saved ({refusal.strerror}), so it went to the terminal."
    saved = [log]
    for screen in (one for one in app.screens if isinstance(one, RoundScreen)):
        # The world may be too broken to describe, and the log must still be reported.
        with suppress(Exception):
            data = replay_bytes(replay_of(screen.show))
            saved.append(write_new(log.with_suffix(replays.SUFFIX), data))
    return "\n".join(["To help mend it, please send us:", *map(str, saved)])


class CrashScreen(Screen):
    wipes = False

    def __init__(self, app: App, error: Exception) -> None:
        super().__init__(app)
        self.words = save_evidence(app, error)
        print(f"Runaway met an unexpected error: {error!r}\n{self.words}", file=sys.stderr)

    def press(self, press: Press) -> None:
        if press.button & CANCEL:
            self.app.pop()

    def draw(self, target: Surface) -> None:
        target.fill(INK)
        column = Column(INSIDE)
        target.fblits(
            [
                panel(BOX),
                column.heading("Something went wrong", RED),
                *column.text(TextBlock(self.words, most_lines=MOST_LINES), gap=LINE),
                *self.app.hint_bar([self.app.hint(ESCAPE, "Back to the title")]),
            ]
        )
