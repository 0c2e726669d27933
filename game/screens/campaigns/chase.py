"""Plays a campaign's chase on the ordinary round screen."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import Generic

from pygame import Rect

from game.audio.mixer import Mixer
from game.campaigns.frame import Campaign, Chase, ChaseDue, S
from game.core.events import Event
from game.match.round import Round
from game.match.setup import HUMAN
from game.screens.app import App
from game.screens.campaigns.casting import chase_cast, with_prompts
from game.screens.rounds.countdown import OPENING, Countdown
from game.screens.rounds.director import Director
from game.screens.rounds.round import RoundScreen
from game.screens.seating.party import Entrant, Party
from game.tiled.shelf import SHELF
from game.view.cast import Identity
from game.view.layout import inset
from game.view.panels import panel
from game.view.scene import Scene
from game.view.sprites import Blit
from game.view.style import GOLD, MIDDLE
from game.view.text import heading, label

GOAL = Rect(MIDDLE - 172, 2, 344, 20)
GOAL_WORDS = inset(GOAL, 8)
CLOCK = Rect(GOAL.right + 22, 166, 52, 28)


class ChaseDirector(Director, Generic[S]):
    retries = False

    def __init__(
        self,
        app: App,
        campaign: Campaign[S],
        state: S,
        humans: Mapping[int, Entrant],
        decided: Callable[[Round], None],
    ) -> None:
        step = campaign.step(state)
        assert isinstance(step, ChaseDue)
        self._app, self.state, self._decided = app, state, decided
        self._goal = panel(GOAL, "banner"), label(step.goal, GOAL_WORDS, GOLD)
        self._chase = campaign.chase(state, SHELF)
        self._cast = chase_cast(self._chase, state.players, humans)
        self._entrants = _entrants_of(self._chase, self._cast, humans)
        self._reported = False

    def start(self) -> None:
        setup = self._chase.setup
        seats = tuple(
            replace(seat, player=HUMAN) if entrant.controls else seat
            for seat, entrant in zip(setup.seats, self._entrants, strict=True)
        )
        party = Party(self._entrants, self._app.devices)
        self._app.push(
            RoundScreen(
                self._app, replace(setup, seats=seats), party, lambda _: self._app.pop(), self
            )
        )

    def identities(self, entrants: Sequence[Entrant]) -> list[Identity]:
        return with_prompts(self._cast, entrants)

    def begin(self, game: Round, mixer: Mixer) -> Countdown:
        self._game = game
        return Countdown(OPENING, mixer, helpful=True)

    def stops(self, game: Round) -> bool:
        return self._chase.is_over(game)

    def watch(self, game: Round, events: Sequence[Event]) -> None:
        if not self._reported and (game.result or self.stops(game)):
            self._reported = True
            self._decided(game)

    def blits(self, scene: Scene) -> list[Blit]:
        blits = list(self._goal)
        if self._chase.seconds_left:
            seconds = str(self._chase.seconds_left(self._game))
            blits += (panel(CLOCK, "banner"), heading(seconds, CLOCK, GOLD))
        return blits


def _entrants_of(
    chase: Chase, cast: Sequence[Identity], humans: Mapping[int, Entrant]
) -> list[Entrant]:
    """By seat: the people who are here, and a bot for everyone else."""
    return [
        humans[who]
        if isinstance(who, int) and who in humans
        else Entrant(one.name, one.character, seat.player)
        for who, one, seat in zip(chase.cast, cast, chase.setup.seats, strict=True)
    ]
