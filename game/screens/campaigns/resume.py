"""Runs a chase's presses again, a few each frame, and waits until everyone is ready to go on."""

from collections.abc import Callable, Sequence

from pygame import Rect, Surface

from game.campaigns.frame import ChaseDue
from game.campaigns.resuming import Rerun
from game.input.buttons import CANCEL
from game.input.device import Press
from game.rules.grid import TICKS_PER_SECOND
from game.screens.app import App
from game.screens.campaigns.parts import ticks_in
from game.screens.menus.menu import Action
from game.screens.menus.menu_screen import MenuScreen, standard_hints
from game.screens.menus.row_view import icon
from game.view.cast import Identity
from game.view.layout import GAP, MARGIN, TextBlock, card, inset
from game.view.panels import panel
from game.view.sprites import Blit
from game.view.style import GOLD, MIDDLE, PALE, WHITE
from game.view.text import LINE, paragraph

STEPS_A_FRAME = 30
BOX = Rect(MIDDLE - 190, 56, 380, 228)
TRACK_HEIGHT, GROUND_HEIGHT = 56, 12
RUNNER_GAP = 44
CHANGED = "It no longer goes as it did, as happens after an update, so it starts from the top."


class ResumeScreen(MenuScreen):
    def __init__(
        self,
        app: App,
        step: ChaseDue,
        cast: Sequence[Identity],
        rerun: Rerun,
        go_on: Callable[[], None],
        other_rows: Sequence[Action],
    ) -> None:
        """The last of the other rows is the way out."""
        self.title, self._goal, self._cast = step.title, step.goal, cast
        self.rerun, self._go_on, self._other_rows = rerun, go_on, other_rows
        self._seconds = 0.0
        self._asked_early = False
        super().__init__(app)

    def rows(self) -> list[Action]:
        title = "Start the chase again" if self._has_changed else "Run on"
        return [Action(title, self._ask, icon=icon("resume")), *self._other_rows]

    def press(self, press: Press) -> None:
        self._asked_early = False
        if press.button & CANCEL:
            self._other_rows[-1].do()
        else:
            super().press(press)

    def update(self, seconds: float) -> None:
        self._seconds += seconds
        if not self.rerun.finished:
            self.rerun.advance(STEPS_A_FRAME)
            self.menu.refresh()
        elif self._asked_early and not self._has_changed:
            self._go_on()

    def draw(self, target: Surface) -> None:
        blits, column = card(BOX, self.title)
        blits += column.text(TextBlock(self._goal, WHITE, "centre", most_lines=1), gap=GAP)
        blits += self._runner_blits(inset(column.take(TRACK_HEIGHT, gap=MARGIN), MARGIN))
        news = inset(column.take(2 * LINE, gap=MARGIN), MARGIN)
        blits += paragraph(self._news(), news, GOLD if self._has_changed else PALE, "centre")
        blits += self.menu.blits(inset(column.take(self.menu.height, gap=MARGIN), MARGIN))
        target.blit(self.behind)
        target.fblits([*blits, *standard_hints(self.app)])

    @property
    def _has_changed(self) -> bool:
        return self.rerun.finished and not self.rerun.came_out_the_same

    def _ask(self) -> None:
        self._asked_early = not self.rerun.finished
        if self.rerun.finished:
            self._go_on()

    def _news(self) -> str:
        if self._has_changed:
            return CHANGED
        seconds = max(1, round(self.rerun.end / TICKS_PER_SECOND))
        length = "1 second" if seconds == 1 else f"{seconds} seconds"
        return f"You left this chase {length} in.\nIt goes on from there, after a countdown."

    def _runner_blits(self, box: Rect) -> list[Blit]:
        """They run in from the left as the presses are played, and then wait."""
        rerun, count = self.rerun, len(self._cast)
        ground = Rect(box.x, box.bottom - GROUND_HEIGHT, box.width, GROUND_HEIGHT)
        done = 1 if rerun.finished else rerun.game.steps / rerun.end
        first = box.x + RUNNER_GAP // 2
        last = box.centerx - (count - 1) * RUNNER_GAP // 2
        left = first + round((last - first) * done)
        blits = [panel(ground, "button")]
        for seat, one in enumerate(self._cast):
            pose = "idle_down" if rerun.finished else "run_right"
            if seat in rerun.game.chase.fates and not self._has_changed:
                pose = "dizzy"
            feet = left + (count - 1 - seat) * RUNNER_GAP, ground.y
            blits.append(one.character.sprites[pose].at(*feet, ticks_in(self._seconds)))
        return blits
