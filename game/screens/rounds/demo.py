"""Bots playing behind a menu."""

from collections.abc import Callable
from random import sample

from pygame import Surface

from game.match.round import Round
from game.match.setup import Seat, Setup, fresh_seed
from game.modes.mode import Ground
from game.modes.rulebook import load_rules
from game.rules.outcome import MOST_RUNNERS
from game.screens.app import App
from game.screens.rounds.show import Show
from game.tiled.library import duel_ring
from game.view.cast import CAST, Identity
from game.view.forgetting import make_room_for
from game.view.panels import dimmed
from game.view.scenery_pictures import pictures_of

CHEERING_TICKS = 100
"""How long a winner cheers before the next round."""


class BotDemo:
    def __init__(self, app: App, next_ground: Callable[[], Ground]) -> None:
        self._app, self._next_ground = app, next_ground
        self._begin()

    def update(self, seconds: float) -> None:
        if self.show.scene.pictures.was_unloaded:
            # It is back in view, and the world that took its place can go.
            make_room_for(self.show.scene.scenery)
            pictures_of(self.show.scene.scenery)
        self.show.advance(seconds)
        if self.show.ticks_since_result > CHEERING_TICKS:
            self._app.load(self._begin)

    def draw(self, target: Surface) -> None:
        self.show.draw(target)

    def backdrop(self, showing: Surface) -> Surface:
        """For another menu, without the one that is drawn over it now."""
        picture = showing.copy()
        self.draw(picture)
        return dimmed(picture)

    def _begin(self) -> None:
        cast = sample(CAST, MOST_RUNNERS)
        seats = tuple(Seat("normal", character.personality) for character in cast)
        game = Round(Setup(load_rules(), self._next_ground(), duel_ring(), seats, fresh_seed()))
        self.show = Show(self._app, game, [Identity(one.name, one) for one in cast], quiet=True)
