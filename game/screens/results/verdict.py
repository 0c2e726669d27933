"""What the screens that report a result share: a moment in which presses count for nothing."""

from abc import abstractmethod
from collections.abc import Callable
from dataclasses import dataclass

from pygame import Surface

from game.input.buttons import ACCEPT, CANCEL, ESCAPE
from game.input.device import Press
from game.screens.app import App
from game.screens.menus.confirm import ask_first
from game.screens.replays.round_replay import RoundReplay
from game.screens.screen import Screen
from game.screens.seating.party import Party
from game.view.frame_time import capped
from game.view.layout import bar_of_hints

NO_PRESS_SECONDS = 1.2
"""Long enough that a press meant for the round cannot skip its result."""


@dataclass(frozen=True, slots=True)
class NextStep:
    words: str
    go: Callable[[], None]
    lost_by_leaving: str = ""
    """A warning, which makes leaving instead ask first."""


class VerdictScreen(Screen):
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

    @abstractmethod
    def draw_verdict(self, target: Surface) -> None: ...

    def update(self, seconds: float) -> None:
        self.seconds += capped(seconds)

    def press(self, press: Press) -> None:
        if self.seconds < NO_PRESS_SECONDS:
            return
        if press.button & ACCEPT:
            self.app.mixer.play("menu_accept")
            self._next_step.go()
        elif press.button & CANCEL:
            self.app.mixer.play("menu_back")
            ask_first(self.app, "Leave", self._next_step.lost_by_leaving, self.app.pop)
        elif self._round_replay:
            self._round_replay.press(press)

    def draw(self, target: Surface) -> None:
        self.draw_verdict(target)
        if self.seconds >= NO_PRESS_SECONDS:
            hints = [self.app.hint(ACCEPT, self._next_step.words)]
            if self._round_replay:
                hints += self._round_replay.hints()
            target.fblits(bar_of_hints([*hints, self.app.hint(ESCAPE, "Leave")]))
