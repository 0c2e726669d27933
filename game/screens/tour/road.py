"""The map in motion: the camera, the runners who walk it, and the road as it opens."""

import math
from collections.abc import Sequence

from pygame import Rect, Surface

from game.match.tour import TourEvent, load_tour
from game.match.tour_progress import TourProgress
from game.rules.grid import TICKS_PER_SECOND
from game.screens.tour import stops
from game.screens.tour.atlas import Atlas
from game.screens.tour.rivals import looks_of
from game.view.cast import Character
from game.view.panels import veil
from game.view.sprites import Blit, picture, sheet
from game.view.style import WIDTH

WALKING, OPENING, PANNING = 170, 130, 40
"""The least speeds, in pixels a second."""
HURRY = 3
"""Whatever has far to go covers this many times that distance in a second."""
STEP_PITCH = 12
PARTNER_BEHIND = 22
MARGIN = 90
"""How far beyond the screen a stop can be and still show."""
NEAR = 34
"""A badge rises out of the way of a runner who is this close."""
BOB, BOB_TICKS = 2, 10
GATE_SECONDS = 0.7
BUTTON = Rect(-22, -64, 44, 92)
"""What can be clicked, from the middle of a stop."""


class Road:
    def __init__(self, progress: TourProgress, start: TourEvent) -> None:
        self.atlas, self.progress, self.focus = Atlas(), progress, start
        self.seconds = 0.0
        self._lit_to = float(stops.road_end(progress))
        self._walker = float(self._destination())
        self._camera = self.atlas.camera_for(stops.place_of(start))
        self._gloom_from = float(self._next_border())
        self._raised = {one.title: float(progress.is_open(one)) for one in load_tour().events}
        """How far each gate is up, from 0 to 1."""

    @property
    def camera(self) -> int:
        return round(self._camera)

    @property
    def age(self) -> int:
        return round(self.seconds * TICKS_PER_SECOND)

    def update(self, seconds: float) -> list[str]:
        """Returns the sounds that are due."""
        self.seconds += seconds
        before, sounds = self._lit_to, []
        self._lit_to = _toward(before, stops.road_end(self.progress), OPENING, seconds)
        for event, x in zip(load_tour().events, stops.stop_places(), strict=True):
            if before < x <= self._lit_to:
                sounds.append("stash_appear")
            near = self._lit_to >= x - stops.GATE_BEFORE - stops.RIVAL_AFTER
            if near and self._raised[event.title] < 1 and self.progress.is_open(event):
                if stops.has_gate(event) and not self._raised[event.title]:
                    sounds.append("gate_open")
                self._raised[event.title] += seconds / GATE_SECONDS
        goal = self._destination()
        if not self.progress.has_passed(self.focus):
            goal = min(goal, round(self._lit_to))
        self._walker = _toward(self._walker, goal, WALKING, seconds)
        framed = self.atlas.camera_for(stops.place_of(self.focus))
        self._camera = _toward(self._camera, framed, PANNING, seconds)
        self._gloom_from = _toward(self._gloom_from, self._next_border(), OPENING, seconds / HURRY)
        return sounds

    def boxes(self) -> list[tuple[TourEvent, Rect]]:
        return [
            (event, BUTTON.move(self.atlas.on_road(x, self.camera))) for event, x in self._in_view()
        ]

    def draw(self, target: Surface, runners: Sequence[Character]) -> None:
        self.atlas.draw(target, self.camera, self.age)
        self._draw_gloom(target)
        below, above = self._step_blits(), []
        for event, x in self._in_view():
            at = self.atlas.on_road(x, self.camera)
            lit = self.progress.has_passed(event) or (
                self.progress.is_open(event) and x <= self._lit_to
            )
            if event is self.focus:
                below.append(sheet("tour")["halo"].at(*at, self.age))
            below += stops.ground_blits(event, self.progress, at, lit=lit)
            below += self._gate_and_rival(event, x, runners)
            above.append(stops.badge_blit(event, at, self._lift(event, x), lit=lit))
        target.fblits([*below, *self._runner_blits(runners), *above])

    def _in_view(self) -> list[tuple[TourEvent, int]]:
        placed = zip(load_tour().events, stops.stop_places(), strict=True)
        return [(event, x) for event, x in placed if -MARGIN < x - self.camera < WIDTH + MARGIN]

    def _destination(self) -> int:
        """The camera may look further along the road than the runner can go."""
        x = stops.place_of(self.focus)
        return x if self.progress.is_open(self.focus) else min(x, stops.road_end(self.progress))

    def _next_border(self) -> int:
        return (stops.road_end(self.progress) // WIDTH + 1) * WIDTH

    def _draw_gloom(self, target: Surface) -> None:
        edge, left = picture("tour", "gloom_edge"), round(self._gloom_from) - self.camera
        if left < WIDTH:
            target.blit(edge, (left, 0))
            target.blit(veil(), (0, 0) if left < -edge.width else (left + edge.width, 0))

    def _step_blits(self) -> list[Blit]:
        first = max(stops.stop_places()[0], self.camera // STEP_PITCH * STEP_PITCH)
        steps = range(first, min(round(self._lit_to), self.camera + WIDTH + STEP_PITCH), STEP_PITCH)
        return [sheet("tour")["step"].at(*self.atlas.on_road(x, self.camera)) for x in steps]

    def _gate_and_rival(self, event: TourEvent, x: int, runners: Sequence[Character]) -> list[Blit]:
        blits = []
        if stops.has_gate(event) and x - self.camera > 0:
            at = self.atlas.on_road(x - stops.GATE_BEFORE, self.camera)
            afforded = self.progress.stars >= event.stars_needed
            blits += stops.gate_blits(
                event, at, min(self._raised[event.title], 1), afforded=afforded
            )
        if stops.is_showdown(event):
            [rival] = looks_of(event.rivals[:1], runners)
            pose = "clap" if self.progress.has_passed(event) else "idle_left"
            at = self.atlas.on_road(x + stops.RIVAL_AFTER, self.camera)
            blits.append(rival.sprites[pose].at(*at, self.age))
        return blits

    def _lift(self, event: TourEvent, x: int) -> int:
        nearness = min(1, max(0, 2 - 2 * abs(self._walker - x) / NEAR))
        bob = BOB * math.sin(self.age / BOB_TICKS) if event is self.focus else 0
        rise = (stops.BADGE_OVER_RUNNER - stops.BADGE_ABOVE) * nearness
        return round(stops.BADGE_ABOVE + rise + bob)

    def _runner_blits(self, runners: Sequence[Character]) -> list[Blit]:
        pose, to_go = "idle_down", self._destination() - self._walker
        if to_go:
            pose = "run_right" if to_go > 0 else "run_left"
        elif stops.is_showdown(self.focus) or not self.progress.is_open(self.focus):
            pose = "idle_right"
        blits = []
        for number, runner in enumerate(runners):
            at = self.atlas.on_road(self._walker - number * PARTNER_BEHIND, self.camera)
            blits.append(runner.sprites[pose].at(*at, self.age))
        return blits[::-1]


def _toward(now: float, goal: float, least_speed: float, seconds: float) -> float:
    step = max(least_speed, abs(goal - now) * HURRY) * seconds
    return min(now + step, goal) if goal > now else max(now - step, goal)
