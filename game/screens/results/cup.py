"""Leads a party through a cup: round, score, round, score, podium."""

from functools import partial

from game.match.cup import Cup
from game.match.round import Round
from game.screens.app import App
from game.screens.results.cup_score import CupScore
from game.screens.results.highlight import show_results
from game.screens.results.podium import PodiumScreen
from game.screens.results.results import ResultsScreen
from game.screens.results.verdict import NextStep
from game.screens.rounds.director import Director
from game.screens.rounds.round import RoundScreen
from game.screens.seating.party import Party


class CupFlow:
    def __init__(self, app: App, cup: Cup, party: Party) -> None:
        self._app, self.cup, self._party = app, cup, party
        self._depth = len(app.screens)

    def begin(self) -> None:
        self._app.load(self._open_round)

    def _open_round(self) -> None:
        setup = self.cup.next_setup()
        director = Director()
        director.lost_by_quitting = self._lost_by_leaving()
        director.match_point = self.cup.at_match_point()
        screen = RoundScreen(self._app, setup, self._party, self._round_over, director)
        self._app.unwind(self._depth, screen)

    def _round_over(self, played: RoundScreen) -> None:
        cup = self.cup
        before = cup.standings()
        cup.score(played.game)
        score = CupScore(before, cup.standings(), cup.wins_needed)
        self._credit_profiles(played.game)
        loss = self._lost_by_leaving()
        next_step = NextStep("Next round" if cup.wins_needed else "Rematch", self.begin, loss)
        if cup.champions():
            to_podium = partial(self._app.load, partial(self._podium, played.game))
            next_step = NextStep("To the podium", to_podium, "The podium will not be shown.")
        show_results(played, lambda: ResultsScreen(played, next_step, score))

    def _lost_by_leaving(self) -> str:
        """One person trying a map has no score worth asking about."""
        is_contest = self.cup.wins_needed or len(self._party.humans()) > 1
        return "The score will be lost." if is_contest and any(self.cup.wins) else ""

    def _podium(self, last: Round) -> None:
        self._app.replace(PodiumScreen(self._app, self._party, self.cup, last, self._rematch))

    def _rematch(self) -> None:
        self.cup = self.cup.rematch()
        self.begin()

    def _credit_profiles(self, game: Round) -> None:
        with self._app.profiles.editing() as profiles:
            for seat, entrant in enumerate(self._party.entrants):
                if entrant.controls and not entrant.stood_in_for:
                    profile = profiles.of(entrant.name)
                    profile.note_round(
                        won=seat in game.winners(), knockouts=game.deeds[seat]["knockouts"]
                    )
                    if seat in self.cup.champions():
                        profile.note_cup_won()
