"""The pictures on an event's card: the world's own, and a thumbnail of the first course."""

from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor

from pygame import Rect

from game.levels.level import Level
from game.match.attempt import Attempt
from game.scenery.library import scenery_around
from game.screens.lobby.courses import Offer
from game.screens.lobby.thumbnails import SIZE, Thumbnails
from game.tiled.shelf import SHELF
from game.view.cast import Character
from game.view.layout import GAP, Column, inset, point_within
from game.view.panels import panel
from game.view.scenery_icons import icon_of
from game.view.sprites import Blit
from game.view.style import PALE
from game.view.text import label

WORLD_WIDTH = 152

_reader = ThreadPoolExecutor(max_workers=1, thread_name_prefix="tour")
"""One map takes longer than a frame to read."""


class CourseView:
    def __init__(self, attempt: Attempt, box: Rect) -> None:
        self._setup = _reader.submit(attempt.setup, SHELF)
        self._offer: Offer | None = None
        self._thumbnails = Thumbnails()
        self._world = Rect(box.topleft, (WORLD_WIDTH, box.height))
        self._course = Rect(box.right - SIZE[0] - 2 * GAP, box.y, SIZE[0] + 2 * GAP, box.height)

    def wait(self) -> None:
        """So that the round does not read the same map at the same time."""
        self._setup.result()

    def work(self) -> None:
        if self._offer:
            self._thumbnails.work([self._offer])
        elif self._setup.done():
            ground = self._setup.result().ground
            self._offer = Offer(
                ground.name if isinstance(ground, Level) else "Random", "", (ground,)
            )

    def blits(self, runners: Sequence[Character], age: int) -> list[Blit]:
        blits = [panel(self._world, "button"), panel(self._course, "button")]
        if not self._offer:
            return blits
        art = icon_of(scenery_around(self._offer.grounds[0]), "card")
        picture, column = inset(self._world, GAP, GAP), Column(inset(self._course, GAP, GAP))
        blits.append((art.frames[art.index(age)], picture.topleft))
        for feet, runner in zip(art.marks.get("runners", ()), runners, strict=False):
            blits.append(runner.sprites["run_right"].at(*point_within(picture, feet), age))
        corner = column.take(SIZE[1]).topleft
        if thumbnail := self._thumbnails.of(self._offer):
            blits.append((thumbnail, corner))
        return [*blits, label(self._offer.title, column.rest, PALE)]
