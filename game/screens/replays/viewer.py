"""Watching a replay: pause, step, speed and seek."""

from functools import partial

from pygame import Rect, Surface

from game.input.buttons import ACCEPT, CANCEL, DOWN, ESCAPE, LEFT, RIGHT, SOUTH, UP, WEST
from game.input.device import Press
from game.input.mouse import MOUSE
from game.match.playback import Playback
from game.rules.grid import TICKS_PER_SECOND
from game.scenery.library import scenery_around
from game.screens.app import App
from game.screens.replays.gif_saving import save_gif
from game.screens.replays.replay_show import show_from
from game.screens.screen import Screen
from game.screens.spots import Spot
from game.view.clocks import clock_face
from game.view.layout import HINT_LINE
from game.view.panels import panel
from game.view.prompts import hint_row
from game.view.style import DIM, GOLD, HEIGHT, MIDDLE
from game.view.text import LINE, label

SPEEDS = (0.1, 0.25, 0.5, 1, 2, 4)
SEEK = 2 * TICKS_PER_SECOND
BOX = Rect(MIDDLE - 176, HEIGHT - 42, 352, 38)
BAR = Rect(BOX.x + 76, BOX.y + 10, BOX.width - 136, 3)
TIME = Rect(BOX.x + 10, BAR.y - 5, 60, LINE)
SPEED = Rect(BAR.right + 6, TIME.y, 44, LINE)
HINTS = Rect(BOX.x + 6, BOX.y + 19, BOX.width - 12, HINT_LINE + 2)
SEEK_SPOT = Rect(BAR.x, BOX.y, BAR.width, HINTS.y - BOX.y)


class ViewerScreen(Screen):
    def __init__(self, app: App, playback: Playback) -> None:
        super().__init__(app)
        self._playback = playback
        self.paused = False
        self.speed = SPEEDS.index(1)
        self._seek(0)

    def enter(self) -> None:
        self.app.mixer.enter(scenery_around(self.show.game.setup.ground))

    def interrupt(self) -> None:
        self.paused = True

    def press(self, press: Press) -> None:
        button = press.button
        step = self.show.game.steps
        if button & CANCEL:
            self.app.pop()
        elif button & ACCEPT and step == self._playback.steps:
            self.paused = False
            self._seek(0)
        elif button & ACCEPT:
            self.paused = not self.paused
            self.app.mixer.calm()
        elif button == RIGHT and self.paused:
            self.show.step_once(self._commands)
        elif button in (LEFT, RIGHT):
            distance = 1 if self.paused else SEEK
            self._seek(step + distance if button == RIGHT else step - distance)
        elif button in (UP, DOWN):
            self._slow_down(1 if button == DOWN else -1)
        elif button == WEST and not self.app.jobs:
            save_gif(self.app, self._playback, step)

    def spots(self) -> list[Spot]:
        play_or_pause = partial(self.press, Press(self.app.devices.last_used, SOUTH, MOUSE))
        return [
            Spot(self.app.surface.get_rect(), play_or_pause, scroll=self._slow_down),
            Spot(BOX),
            Spot(SEEK_SPOT, self._seek_to_pointer),
        ]

    def update(self, seconds: float) -> None:
        if not self.paused:
            self.show.advance(seconds, self._commands, speed=SPEEDS[self.speed])

    def draw(self, target: Surface) -> None:
        self.show.draw(target)
        app = self.app
        step, steps = self.show.game.steps, self._playback.steps
        play_or_pause = "Play" if self.paused else "Pause"
        hints = [
            app.hint(ACCEPT, "Again" if step == steps else play_or_pause),
            app.hint(LEFT, ""),
            app.hint(RIGHT, "Step" if self.paused else "Seek"),
            app.hint(DOWN, ""),
            app.hint(UP, "Speed"),
            app.hint(WEST, "GIF"),
            app.hint(ESCAPE, "Back"),
        ]
        target.fblits(
            [
                panel(BOX, "banner"),
                label(clock_face(step), TIME),
                label(f"×{SPEEDS[self.speed]:g}", SPEED, GOLD),  # noqa: RUF001
                *hint_row(hints, HINTS),
            ]
        )
        app.pointer.offer(hints, HINTS)
        target.fill(DIM, BAR)
        target.fill(GOLD, (*BAR.topleft, BAR.width * step // max(1, steps), BAR.height))

    def _slow_down(self, steps: int) -> None:
        self.speed = max(0, min(self.speed - steps, len(SPEEDS) - 1))

    def _seek_to_pointer(self) -> None:
        if position := self.app.pointer.mouse.position:
            self._seek(self._playback.steps * (position[0] - BAR.x) // BAR.width)

    def _commands(self) -> dict[int, int]:
        return self._playback.commands(self.show.game)

    def _seek(self, step: int) -> None:
        self.show = show_from(self.app, self._playback, step)
        self.show.dramatic = False
