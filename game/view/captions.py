"""Words and numbers about a runner. Each has one caption at a time, which follows under its feet.

So none lies over the rows ahead of its runner, and they never pile up.
"""

from collections.abc import Mapping
from dataclasses import dataclass

from pygame import Rect, Surface

from game.core.store import Entity
from game.view.badge import on_a_plate, seat_shape
from game.view.camera import Camera
from game.view.runner_sprite import RunnerSprite
from game.view.sprites import Blit
from game.view.style import SIZE
from game.view.text import Font, rendered

LOUD_TICKS, QUIET_TICKS = 44, 28
DROPS = (-5, -2, 1, 2, 1)
"""Pixels below its resting place on its first ticks, so that a new one catches the eye."""
SHAPE_LEFT = 5
SCREEN = Rect((0, 0), SIZE)


@dataclass(frozen=True, slots=True)
class Caption:
    text: str
    loud: bool
    born: int
    picture: Surface

    def is_showing(self, now: int) -> bool:
        return now - self.born < (LOUD_TICKS if self.loud else QUIET_TICKS)


class Captions:
    def __init__(self, runners: Mapping[int, RunnerSprite]) -> None:
        self._runners = runners
        self._showing: dict[Entity, Caption] = {}
        self._now = 0

    def tick(self) -> None:
        self._now += 1
        if self._showing:
            showing = self._showing.items()
            self._showing = {seat: one for seat, one in showing if one.is_showing(self._now)}

    def say(self, seat: Entity, text: str, *, loud: bool = False) -> None:
        """A quiet one never replaces a loud one. Two loud ones of the same tick are joined."""
        before = self._showing.get(seat)
        if before and before.loud and not loud:
            return
        if before and before.loud and before.born == self._now and " " not in before.text:
            text = f"{before.text} {text}"
        self._showing[seat] = Caption(text, loud, self._now, self._picture(seat, text, loud=loud))

    def blits(self, camera: Camera) -> list[Blit]:
        """A runner with nothing to say may have a button to offer instead."""
        blits: list[Blit] = []
        taken: list[Rect] = []
        for seat, runner in self._runners.items():
            caption = self._showing.get(seat)
            picture = caption.picture if caption else runner.offer
            if not picture:
                continue
            box = picture.get_rect(midtop=runner.beneath(camera))
            if caption and self._now - caption.born < len(DROPS):
                box.y += DROPS[self._now - caption.born]
            while (other := box.collidelist(taken)) >= 0:
                box.top = taken[other].bottom
            taken.append(box)
            blits.append((picture, box.clamp(SCREEN).topleft))
        return blits

    def _picture(self, seat: Entity, text: str, *, loud: bool) -> Surface:
        runner = self._runners[seat]
        character = runner.identity.character
        words = rendered(text, character.colour, Font.LARGE if loud else Font.SMALL)
        words = words.subsurface(words.get_bounding_rect())
        shape = seat_shape(character.trim, runner.shown_seat).at(-SHAPE_LEFT, words.height // 2)
        return on_a_plate(shape, (words, (0, 0)))
