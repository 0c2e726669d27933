"""One event from its card onward: the entrance, each round, its results, and what is saved."""

from functools import partial

from pygame import Surface

from game.match.attempt import Attempt
from game.match.setup import HUMAN, Seat, fresh_seed
from game.match.tour import TourEvent, load_tour
from game.screens.app import App
from game.screens.menus.confirm import guarded
from game.screens.menus.row_view import icon
from game.screens.results.highlight import show_results
from game.screens.results.verdict import NextStep
from game.screens.rounds.round import RoundScreen
from game.screens.seating.entrant import Entrant
from game.screens.tour.ending import EndingScreen
from game.screens.tour.entrance import EntranceScreen
from game.screens.tour.referee import Referee
from game.screens.tour.results import EventResults, Report
from game.screens.tour.rivals import looks_of
from game.screens.tour.stops import is_showdown
from game.screens.tour.travellers import Travellers
from game.tiled.shelf import SHELF


class EventFlow:
    def __init__(self, app: App, travellers: Travellers, event: TourEvent, behind: Surface) -> None:
        """It is made while the map is the top screen."""
        self._app, self._travellers, self._event, self._behind = app, travellers, event, behind
        self._depth = len(app.screens)

    def new_attempt(self) -> Attempt:
        return Attempt(self._event, [Seat(HUMAN) for _ in self._travellers.names], fresh_seed())

    def begin(self) -> None:
        if is_showdown(self._event):
            attempt = self.new_attempt()
            entrance = EntranceScreen(
                self._app, self._travellers, attempt, self._behind, partial(self._play, attempt)
            )
            self._app.unwind(self._depth, entrance)
        else:
            self._try()

    def _try(self) -> None:
        self._play(self.new_attempt())

    def _play(self, attempt: Attempt) -> None:
        self._app.load(partial(self._open_round, attempt))

    def _open_round(self, attempt: Attempt) -> None:
        app, travellers = self._app, self._travellers
        looks = looks_of(attempt.entries, travellers.runners)
        bots = (
            Entrant(one.name, look, one.skill)
            for one, look in zip(attempt.entries, looks, strict=True)
        )
        loss = "This try will be lost." if travellers.pair or attempt.wins else ""
        again = guarded(app, "Start again", loss, self._try, icon("again"))
        referee = Referee(attempt, travellers.progress.stars_in(self._event), again)
        finished = partial(self._finished, attempt)
        app.unwind(
            self._depth,
            RoundScreen(app, attempt.setup(SHELF), travellers.party(*bots), finished, referee),
        )

    def _finished(self, attempt: Attempt, played: RoundScreen) -> None:
        before, game = self._travellers.progress, played.game
        report = Report(
            attempt, played, before.stars_in(self._event), before.has_passed(self._event)
        )
        attempt.judge(game)
        if not played.stood_in:
            with self._travellers.player.progress() as profile:
                if attempt.rivals:
                    profile.note_round(
                        won=0 in game.winners(), knockouts=game.deeds[0]["knockouts"]
                    )
                if attempt.passed:
                    profile.note_tour_pass(self._event.title, attempt.stars)
        results = partial(
            EventResults, report, self._travellers, self._next_step(report), self._try
        )
        # Whoever has lost wants to try again, not to watch it again.
        if attempt.passed and game.result and attempt.rivals:
            show_results(played, results)
        else:
            self._app.replace(results())

    def _next_step(self, report: Report) -> NextStep:
        attempt = report.attempt
        if report.played.stood_in or (attempt.is_over and not attempt.passed):
            return NextStep("Try again", self._try)
        if not attempt.is_over:
            loss = "The rounds that you have won will be lost." if attempt.wins else ""
            return NextStep("Next round", partial(self._play, attempt), loss)
        if self._event is load_tour().events[-1] and not report.had_passed:
            return NextStep("Open the door", self._end)
        return NextStep("On with the Tour", self._app.pop)

    def _end(self) -> None:
        app = self._app
        app.load(lambda: app.unwind(self._depth, EndingScreen(app, self._travellers)))
