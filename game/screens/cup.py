"""Leads a party through a cup: round, score, round, score, podium."""

from game.match.cup import Cup
from game.screens.app import App
from game.screens.party import Party
from game.screens.podium import PodiumScreen
from game.screens.results import ResultsScreen
from game.screens.round import RoundScreen
from game.screens.show import Show


class CupFlow:
    def __init__(self, app: App, cup: Cup, party: Party) -> None:
        self._app, self.cup, self._party = app, cup, party
        self._depth = len(app.screens)

    def begin(self) -> None:
        screen = RoundScreen(self._app, self.cup.next_setup(), self._party, self._round_over)
        self._app.unwind(self._depth, screen)

    def _round_over(self, show: Show) -> None:
        cup = self.cup
        cup.score(show.game)
        self._credit_profiles(show)
        words, onward = "Next round" if cup.wins_needed else "Rematch", self.begin
        if cup.champions():
            words, onward = "To the podium", self._podium
        score = cup.wins, cup.wins_needed
        self._app.replace(ResultsScreen(self._app, self._party, show, score, words, onward))

    def _podium(self) -> None:
        self._app.replace(PodiumScreen(self._app, self._party, self.cup, self._rematch))

    def _rematch(self) -> None:
        self.cup = self.cup.rematch()
        self.begin()

    def _credit_profiles(self, show: Show) -> None:
        game = show.game
        with self._app.profiles.editing() as profiles:
            for seat, entrant in enumerate(self._party.entrants):
                if entrant.controls and not entrant.stood_in_for:
                    profile = profiles.of(entrant.name)
                    profile.note_round(
                        won=seat in game.winners(), knockouts=game.deeds[seat]["knockouts"]
                    )
                    if seat in self.cup.champions():
                        profile.note_cup_won()
