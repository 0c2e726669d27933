"""The Tour's ending, a scene at a time."""

from collections.abc import Iterator

from pygame import Rect, Surface

from game.input.buttons import ACCEPT, CANCEL, ESCAPE
from game.input.device import Press
from game.match.tour import load_tour
from game.screens.app import App
from game.screens.screen import Screen
from game.screens.spots import Spot
from game.screens.tour.atlas import Atlas
from game.screens.tour.ending_scenes import Credits, Door, Farewell, Figures, Scene
from game.screens.tour.stops import is_showdown
from game.screens.tour.travellers import Travellers
from game.view.frame_time import capped
from game.view.sprites import read_sheet
from game.view.style import SIZE
from game.view.wipe import Wipe


class EndingScreen(Screen):
    _passed = 0.0
    """The seconds of this frame."""

    def __init__(self, app: App, travellers: Travellers) -> None:
        super().__init__(app)
        self._to_come = _scenes(travellers)
        self.scene, self._seconds, self._wipe = next(self._to_come), 0.0, Wipe()

    def enter(self) -> None:
        self.app.mixer.music("ending")

    def update(self, seconds: float) -> None:
        before, self._passed = self._seconds, capped(seconds)
        self._seconds += self._passed
        for second, sound in self.scene.sounds:
            if before <= second < self._seconds:
                self.app.mixer.play(sound)
        if self._seconds >= self.scene.length:
            self._go_on()

    def press(self, press: Press) -> None:
        if press.button & ACCEPT:
            self._go_on()
        elif press.button & CANCEL and self._seconds >= Scene.least:
            self.go_back()

    def spots(self) -> list[Spot]:
        return [Spot(Rect((0, 0), SIZE), self._go_on)]

    def draw(self, target: Surface) -> None:
        self.scene.draw(target, self._seconds)
        hints = [self.app.hint(ACCEPT, self.scene.next_words), self.app.hint(ESCAPE, "Leave")]
        target.fblits(self.app.hint_bar(hints))
        self._wipe.draw(target, self._passed)

    def _go_on(self) -> None:
        if self._seconds < self.scene.least:
            return
        if scene := next(self._to_come, None):
            self._wipe.begin(self.app.surface)
            self.scene, self._seconds = scene, 0.0
        else:
            self.app.pop()


def _scenes(travellers: Travellers) -> Iterator[Scene]:
    atlas = Atlas()
    for event in filter(is_showdown, load_tour().events):
        yield Farewell(atlas, travellers, event)
    pictures = read_sheet("tour_ending")
    yield Door(atlas, travellers, pictures)
    atlas.free()
    yield Figures(travellers, pictures)
    yield Credits(travellers, pictures)
