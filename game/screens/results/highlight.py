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
from game.screens.spots import Spot
from game.view.panels import HINT_BAR, panel
from game.view.sprites import picture, sheet
from game.view.style import GOLD, HEIGHT, INK, SIZE, WIDTH
from game.view.text import Font, label

TAG = Rect(40, 10, 132, 28)
REWIND = TAG.x + 22, TAG.centery
TAG_WORDS = Rect(TAG.x + 38, TAG.y, 86, TAG.height - 1)
PROGRESS = Rect(0, HINT_BAR.top - 4, WIDTH, 4)
FILM_SPEED = 50
"""In pixels a second."""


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
        self._first_step, self._seconds = self._show.game.steps, 0.0

    def press(self, press: Press) -> None:
        if press.button & (ACCEPT | CANCEL):
            self._move_on()

    def spots(self) -> list[Spot]:
        return [Spot(Rect((0, 0), SIZE), self._move_on)]

    def _move_on(self) -> None:
        self.app.load(lambda: self.app.replace(self._results()))

    def update(self, seconds: float) -> None:
        self._seconds += seconds
        show = self._show
        show.advance(seconds, lambda: self._playback.commands(show.game), speed=HIGHLIGHT_SPEED)
        if show.ticks_since_result >= HIGHLIGHT_TAIL:
            self._move_on()

    def draw(self, target: Surface) -> None:
        self._show.draw(target, hud=False)
        film = picture("highlight", "film")
        rolled = -round(self._seconds * FILM_SPEED) % (film.height - HEIGHT)
        target.fblits(
            [
                (film, (0, -rolled)),
                (film, (WIDTH - film.width, -rolled)),
                panel(TAG, "banner"),
                sheet("highlight")["rewind"].at(*REWIND),
                label("Replay", TAG_WORDS, GOLD, "left", Font.LARGE),
                *self.app.hint_bar([self.app.hint(ACCEPT, "Skip")]),
            ]
        )
        target.fill(INK, PROGRESS)
        target.fill(GOLD, (0, PROGRESS.y + 1, round(WIDTH * self._progress()), PROGRESS.height - 2))

    def _progress(self) -> float:
        shown = self._show.game.steps - self._first_step + self._show.ticks_since_result
        return shown / (self._playback.steps - self._first_step + HIGHLIGHT_TAIL)
