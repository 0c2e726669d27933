"""Plays a campaign's chase on the ordinary round screen, and keeps its presses as it goes."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any, Generic, NamedTuple

from pygame import Rect

from game.audio.mixer import Mixer
from game.campaigns.frame import Campaign, Chase, ChaseDue, S
from game.campaigns.resuming import Rerun, leg_of, with_humans
from game.core.events import Event, Happening
from game.match.recording import Recorder
from game.match.round import Round
from game.match.setup import Setup
from game.rules.grid import TICKS_PER_SECOND
from game.screens.app import App
from game.screens.campaigns.casting import chase_cast, with_prompts
from game.screens.campaigns.pause import quit_row
from game.screens.campaigns.resume import ResumeScreen
from game.screens.menus.menu import Action
from game.screens.rounds.countdown import OPENING, Countdown
from game.screens.rounds.director import Director
from game.screens.rounds.round import RoundScreen
from game.screens.seating.party import Entrant, Party
from game.storage.chase_log import Start
from game.storage.saves import SaveSlot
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
STEPS_A_LEG = TICKS_PER_SECOND // 2
KEPT_AT_ONCE = (Happening.HURT, Happening.WENT_OUT)
"""So that not even killing the game takes a blow back."""


class ChaseTable(NamedTuple):
    """What a chase needs of the table that sent for it."""

    save: SaveSlot[Any]
    rules_rows: list[Action]
    decided: Callable[[Round], None]
    leave: Callable[[], None]
    give_way: Callable[[], None]
    """To another window."""


class ChaseDirector(Director, Generic[S]):
    retries = False

    def __init__(
        self,
        app: App,
        campaign: Campaign[S],
        state: S,
        humans: Mapping[int, Entrant],
        table: ChaseTable,
    ) -> None:
        step = campaign.step(state)
        assert isinstance(step, ChaseDue)
        self._app, self.state, self._step, self._table = app, state, step, table
        self._log = table.save.chase_log
        self._goal = panel(GOAL, "banner"), label(step.goal, GOAL_WORDS, GOLD)
        self._chase = campaign.chase(state, SHELF)
        self._cast = chase_cast(self._chase, state.players, humans)
        self._entrants = _entrants_of(self._chase, self._cast, humans)
        self._reported = self._was_paused = False
        self._screen: RoundScreen | None = None
        self._overtaken = False
        """Whether the game has gone on in another window."""

    def start(self) -> None:
        """Or go back to where it stopped, if it has been begun."""
        log = self._log
        if self._table.save.in_a_chase and log.start:
            setup = with_humans(self._chase.setup, log.start.humans)
            rerun = Rerun(setup, log.legs, self._chase.is_over)
            rows = [*self.pause_rows(), self.quit_row()]
            resume = partial(self._app.load, partial(self._resume, rerun))
            self._app.push(ResumeScreen(self._app, self._step, self._cast, rerun, resume, rows))
        else:
            self._app.push(self._screen_for(self._fresh_round()))

    def open_round(self, setup: Setup) -> Round:
        return self._game

    def identities(self, entrants: Sequence[Entrant]) -> list[Identity]:
        return with_prompts(self._cast, entrants)

    def begin(self, game: Round, mixer: Mixer) -> Countdown:
        return Countdown(OPENING, mixer, helpful=True)

    def stops(self, game: Round) -> bool:
        return self._chase.is_over(game)

    def pause_rows(self) -> list[Action]:
        return self._table.rules_rows

    def quit_row(self) -> Action:
        return quit_row(self._app, self._table.save, self._leave)

    def paused(self, game: Round) -> None:
        self._keep(game)
        self._was_paused = True

    def abandoned(self, game: Round, *, stood_in: bool) -> None:
        self._keep(game)

    def watch(self, game: Round, events: Sequence[Event]) -> None:
        if self._reported:
            return
        if self._was_paused:
            self._was_paused = False
            self._overtaken = self._table.save.changed_elsewhere() or self._log.changed_elsewhere()
        is_over = game.result or self.stops(game)
        is_due = game.steps >= self._log.steps + STEPS_A_LEG
        if is_over or is_due or any(event.kind in KEPT_AT_ONCE for event in events):
            self._keep(game)
        if is_over and not self._overtaken:
            self._reported = True
            self._table.decided(game)

    def calls_it_off(self, game: Round) -> bool:
        return self._overtaken

    def blits(self, scene: Scene) -> list[Blit]:
        blits = list(self._goal)
        if self._chase.seconds_left:
            seconds = str(self._chase.seconds_left(self._game))
            blits += (panel(CLOCK, "banner"), heading(seconds, CLOCK, GOLD))
        return blits

    def _fresh_round(self) -> Round:
        humans = [seat for seat, entrant in enumerate(self._entrants) if entrant.controls]
        self._log.begin(Start(chase=self._table.save.notes.chases, humans=humans))
        return Round(with_humans(self._chase.setup, humans), Recorder())

    def _resume(self, rerun: Rerun) -> None:
        """A chase that no longer goes as it did is nobody's fault, so it starts afresh."""
        if self._table.save.changed_elsewhere() or self._log.changed_elsewhere():
            self._table.give_way()
        else:
            game = rerun.game if rerun.came_out_the_same else self._fresh_round()
            self.earlier = rerun.events if rerun.came_out_the_same else ()
            self._app.replace(self._screen_for(game))

    def _screen_for(self, game: Round) -> RoundScreen:
        self._game = game
        party = Party(self._entrants, self._app.devices)
        self._screen = RoundScreen(self._app, game.setup, party, self._close, self)
        return self._screen

    def _leave(self) -> None:
        if self._screen:
            self._screen.feats.keep()
        self._table.leave()

    def _keep(self, game: Round) -> None:
        if self._log.changed_elsewhere():
            self._overtaken = True
        elif game.steps > self._log.steps and not self._overtaken:
            self._log.add(leg_of(game, since=self._log.steps))

    def _close(self, screen: RoundScreen) -> None:
        if self._overtaken:
            self._table.give_way()
        else:
            self._app.pop()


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
