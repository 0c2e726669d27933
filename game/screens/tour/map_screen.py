"""The Tour's map, on which an event is chosen."""

from functools import partial

from pygame import Rect, Surface

from game.input.buttons import ACCEPT, CANCEL, DOWN, ESCAPE, LEFT, RIGHT, UP, WEST
from game.input.device import Press
from game.match.tour import STARS_AN_EVENT, TourEvent, load_tour
from game.screens.app import App
from game.screens.screen import Screen
from game.screens.spots import Spot
from game.screens.tour.captions import STOP, caption_blits
from game.screens.tour.card import EventCard
from game.screens.tour.ending import EndingScreen
from game.screens.tour.joining import joins_or_leaves
from game.screens.tour.road import Road
from game.screens.tour.travellers import Travellers
from game.view.frame_time import capped
from game.view.keyed_cache import KeyedCache
from game.view.panels import dimmed
from game.view.prompts import Hint
from game.view.sprites import Blit, sheet
from game.view.style import HEIGHT, SIZE, WIDTH

ARROWS = {-1: Rect(0, HEIGHT // 3, 28, 60), 1: Rect(WIDTH - 28, HEIGHT // 3, 28, 60)}
"""To the world before, and the one after."""


class TourScreen(Screen):
    celebrates, celebrates_after = True, 0.0
    """At once, since people soon open the next card."""

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.travellers = Travellers(app)
        self._events = load_tour().events
        self.road = Road(self.travellers.progress, self._suggestion())
        self._passes = self.road.progress.passes
        self._captions: KeyedCache[list[Blit]] = KeyedCache()

    def enter(self) -> None:
        self.app.mixer.music("title")
        self.road.progress = self.travellers.progress
        before, self._passes = self._passes, self.road.progress.passes
        if self._passes > before:
            self._move_on()

    def backdrop(self, showing: Surface) -> Surface:
        """Without the captions. Nothing that opens over the map needs its pictures."""
        self.road.draw(showing, self.travellers.runners)
        self.road.atlas.free()
        return dimmed(showing)

    def update(self, seconds: float) -> None:
        self.travellers.follow_devices()
        for sound in self.road.update(capped(seconds)):
            self.app.mixer.play(sound)

    def press(self, press: Press) -> None:
        button = press.button
        if joins_or_leaves(self.app, self.travellers, press):
            return
        if button in (LEFT, RIGHT):
            self._step(1 if button == RIGHT else -1)
        elif button in (UP, DOWN):
            self._change_world(1 if button == UP else -1)
        elif button & ACCEPT:
            self._open()
        elif button == WEST and self.road.progress.is_finished:
            self.road.atlas.free()
            self.app.open(EndingScreen, self.travellers)
        elif button & CANCEL:
            self.go_back()

    def spots(self) -> list[Spot]:
        """Hovering does not move the focus, since the map would slide from under the pointer."""
        return [
            Spot(Rect((0, 0), SIZE), scroll=self._step),
            *(
                Spot(box, partial(self._click, event), scroll=self._step)
                for event, box in self.road.boxes()
            ),
            *(Spot(box, partial(self._change_world, way)) for way, box in self._arrows().items()),
            Spot(STOP, self._open, scroll=self._step),
        ]

    def draw(self, target: Surface) -> None:
        travellers, focus = self.travellers, self.road.focus
        self.road.draw(target, travellers.runners)
        key = focus, self.road.progress, travellers.runners
        target.fblits(self._captions.get(key, lambda: caption_blits(travellers, focus)))
        for way, box in self._arrows().items():
            target.blit(
                *sheet("interface")["arrow_right" if way > 0 else "arrow_left"].at(*box.center)
            )
        target.fblits(self.app.hint_bar(self._hints()))

    def _suggestion(self) -> TourEvent:
        """What must be passed next or, once all has been, the first with a star to earn."""
        progress = self.travellers.progress
        if not progress.is_finished:
            return progress.next_event
        lacking = (one for one in self._events if len(progress.stars_in(one)) < STARS_AN_EVENT)
        return next(lacking, self._events[-1])

    def _move_on(self) -> None:
        """After a first pass. An optional stop is not walked past unasked."""
        progress = self.road.progress
        onward = self._events[self._events.index(self.road.focus) :]
        self.road.focus = next(
            (one for one in onward if not progress.has_passed(one)), self._suggestion()
        )

    def _hints(self) -> list[Hint]:
        app, progress = self.app, self.road.progress
        hints = [app.hint(ACCEPT, "Choose")] if progress.is_open(self.road.focus) else []
        hints += [app.hint(UP, "Next world"), self.travellers.hint()]
        if progress.is_finished:
            hints.append(app.hint(WEST, "Ending"))
        return [*hints, app.hint(ESCAPE, "Back")]

    def _arrows(self) -> dict[int, Rect]:
        worlds = load_tour().worlds
        here = worlds.index(self.road.focus.world)
        return {way: box for way, box in ARROWS.items() if 0 <= here + way < len(worlds)}

    def _focus_on(self, event: TourEvent) -> None:
        if event is not self.road.focus:
            self.road.focus = event
            self.app.mixer.play("menu_move")

    def _step(self, way: int) -> None:
        index = self._events.index(self.road.focus) + way
        if 0 <= index < len(self._events):
            self._focus_on(self._events[index])

    def _change_world(self, way: int) -> None:
        tour, next_event = load_tour(), self.road.progress.next_event
        world = tour.worlds[(tour.worlds.index(self.road.focus.world) + way) % len(tour.worlds)]
        self._focus_on(next_event if next_event.world == world else tour.events_in(world)[0])

    def _click(self, event: TourEvent) -> None:
        self._focus_on(event)
        if self.road.progress.is_open(event):
            self._open()

    def _open(self) -> None:
        if self.road.progress.is_open(self.road.focus):
            self.app.mixer.play("menu_accept")
            self.app.open(EventCard, self.travellers, self.road.focus)
        else:
            self.app.mixer.play("refuse")
