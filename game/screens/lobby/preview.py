"""Bots playing the chosen course, and a map of the whole of it."""

from itertools import cycle

from pygame import Rect, Surface

from game.match.setup import fresh_seed
from game.modes import MODES
from game.modes.rulebook import load_rules
from game.rules.dice import Dice
from game.screens.app import App
from game.screens.lobby.courses import Offer
from game.screens.rounds.demo import BotDemo
from game.view.overview import overview
from game.view.panels import panel
from game.view.style import INK

OVERVIEW = Rect(606, 14, 20, 312)
OVERVIEW_FRAME = OVERVIEW.inflate(12, 12)


class CoursePreview:
    def __init__(self, app: App, offer: Offer) -> None:
        grounds = cycle(offer.grounds)
        self.demo = BotDemo(app, lambda: next(grounds)) if offer.grounds else None
        self._overview = _overview_of(offer)

    def update(self, seconds: float) -> None:
        if self.demo:
            self.demo.update(seconds)

    def draw(self, target: Surface, hidden_width: int) -> None:
        """In the middle of what is left, when a panel hides so much of the left of the screen."""
        if self.demo:
            self.demo.draw(target)
            target.scroll(hidden_width // 2)
        else:
            target.fill(INK)
        if self._overview:
            target.fblits([panel(OVERVIEW_FRAME, "button"), (self._overview, OVERVIEW.topleft)])


def _overview_of(offer: Offer) -> Surface | None:
    """Only a single course with a finish has one."""
    if len(offer.grounds) != 1:
        return None
    [ground] = offer.grounds
    course = MODES[ground.mode].course(ground, load_rules(), Dice(fresh_seed()))
    return overview(course, OVERVIEW.size) if course.finish_row else None
