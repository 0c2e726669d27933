"""What the screens that report a result share: an opening move, safe from stray presses."""

from abc import abstractmethod
from collections.abc import Callable
from dataclasses import dataclass

from pygame import Rect, Surface

from game.input.buttons import ACCEPT, CANCEL, ESCAPE
from game.input.device import Press
from game.rules.grid import TICKS_PER_SECOND
from game.screens.app import App
from game.screens.menus.confirm import ask_first
from game.screens.replays.round_replay import RoundReplay
from game.screens.screen import Screen
from game.screens.seating.party import Party
from game.screens.spots import Spot
from game.view.frame_time import capped
from game.view.prompts import Hint
from game.view.style import SIZE

NO_PRESS_SECONDS = 1.2
"""Long enough that a press meant for the round cannot skip its result."""
GLIMPSE_SECONDS = 0.3
"""After a press has finished the move, so that the next of a flurry does not leave at once."""


@dataclass(frozen=True, slots=True)
class NextStep:
    words: str
    go: Callable[[], None]
    lost_by_leaving: str = ""
    """A warning, which makes leaving instead ask first."""


class VerdictScreen(Screen):
    celebrates, celebrates_after = True, 2.6
    move_seconds = NO_PRESS_SECONDS
    """How long the opening move takes. All of it is worked out from `seconds`."""

    def __init__(
        self,
        app: App,
        party: Party | None,
        next_step: NextStep,
        round_replay: RoundReplay | None = None,
    ) -> None:
        super().__init__(app)
        self.party, self._next_step, self._round_replay = party, next_step, round_replay
        self.seconds = 0.0
        self.sounds: list[tuple[float, str]] = []
        """Each with the second of the move at which it plays."""
        self._listens_at = NO_PRESS_SECONDS

    @property
    def age(self) -> int:
        return round(self.seconds * TICKS_PER_SECOND)

    @property
    def settled(self) -> bool:
        """Whether a press would now lead on."""
        return self.seconds >= max(self.move_seconds, self._listens_at)

    @abstractmethod
    def draw_verdict(self, target: Surface) -> None: ...

    def more_hints(self) -> list[Hint]:
        """For any presses of its own."""
        return []

    def update(self, seconds: float) -> None:
        before = self.seconds
        self.seconds += capped(seconds)
        for second, sound in self.sounds:
            if before <= second < self.seconds:
                self.app.mixer.play(sound)

    def press(self, press: Press) -> None:
        if self.seconds < self._listens_at:
            return
        if press.button & ACCEPT and not self.settled:
            self._finish_move()
        elif press.button & ACCEPT:
            self.app.mixer.play("menu_accept")
            self._next_step.go()
        elif press.button & CANCEL:
            self.app.mixer.play("menu_back")
            ask_first(self.app, "Leave", self._next_step.lost_by_leaving, self.app.pop)
        elif self._round_replay:
            self._round_replay.press(press)

    def spots(self) -> list[Spot]:
        """Nobody was mashing the mouse, so a click need not wait."""
        return [Spot(Rect((0, 0), SIZE), self._finish_move)]

    def _finish_move(self) -> None:
        if self.seconds < self.move_seconds:
            self.seconds = self.move_seconds
            self._listens_at = self.seconds + GLIMPSE_SECONDS
            self.app.mixer.play("score_tick")

    def draw(self, target: Surface) -> None:
        self.draw_verdict(target)
        if self.settled:
            hints = [self.app.hint(ACCEPT, self._next_step.words), *self.more_hints()]
            if self._round_replay:
                hints += self._round_replay.hints()
            target.fblits(self.app.hint_bar([*hints, self.app.hint(ESCAPE, "Leave")]))
