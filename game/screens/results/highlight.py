"""The deciding moment again, in slow motion."""

from collections.abc import Callable

from pygame import Rect, Surface

from game.input.buttons import ACCEPT, CANCEL
from game.input.device import Press
from game.screens.replays.replay_show import (
    HIGHLIGHT_SPEED,
    HIGHLIGHT_TAIL,
    highlight_start,
    show_from,
)
from game.screens.rounds.round import RoundScreen
from game.screens.screen import Screen
from game.view.layout import bar_of_hints
from game.view.panels import dark_bar
from game.view.style import GOLD, WIDTH
from game.view.text import heading

TITLE_BAR = Rect(0, 0, WIDTH, 28)


def show_results(played: RoundScreen, results: Callable[[], Screen]) -> None:
    """Whoever skipped to the result is not shown the way there."""
    played.app.replace(results() if played.skipping else HighlightScreen(played, results))


class HighlightScreen(Screen):
    def __init__(self, played: RoundScreen, results: Callable[[], Screen]) -> None:
        super().__init__(played.app)
        self.party = played.party
        self._results = results
        self._playback = playback = played.round_replay.playback
        start = highlight_start(playback.steps, played.show.last_parry_step)
        self._show = show_from(self.app, playback, start)
        self._show.dramatic = False

    def press(self, press: Press) -> None:
        if press.button & (ACCEPT | CANCEL):
            self.app.replace(self._results())

    def update(self, seconds: float) -> None:
        show = self._show
        show.advance(seconds, lambda: self._playback.commands(show.game), speed=HIGHLIGHT_SPEED)
        if show.ticks_since_result >= HIGHLIGHT_TAIL:
            self.app.replace(self._results())

    def draw(self, target: Surface) -> None:
        self._show.draw(target, hud=False)
        target.fblits(
            [
                dark_bar(TITLE_BAR),
                heading("Replay", TITLE_BAR, GOLD),
                *bar_of_hints([self.app.hint(ACCEPT, "Skip")]),
            ]
        )
