"""The Tour's list of events, and the playing of one."""

from functools import partial

from game.match.attempt import Attempt
from game.match.rivals import load_rivals
from game.match.round import Round
from game.match.setup import HUMAN, Seat, fresh_seed
from game.match.tour import STARS_AN_EVENT, TourEvent, load_tour
from game.screens.menus.menu import Action
from game.screens.menus.menu_screen import MenuScreen
from game.screens.results.highlight import show_results
from game.screens.results.results import ResultsScreen
from game.screens.results.verdict import NextStep
from game.screens.rounds.director import Director
from game.screens.rounds.round import RoundScreen
from game.screens.seating.entrant import Entrant
from game.screens.solo.player import STOOD_IN, SoloPlayer
from game.tiled.shelf import SHELF
from game.view.cast import Character, cast_runners, character_named


class TourScreen(MenuScreen):
    title = "The Tour"
    width = 380

    def rows(self) -> list[Action]:
        progress = SoloPlayer(self.app).profile.tour_progress()
        return [
            Action(
                f"{number}. {event.title}",
                partial(self._try, event),
                progress.lock_words(event) or f"{event.about}\n{event.pass_words}.",
                note=f"{len(progress.stars_in(event))} of {STARS_AN_EVENT}",
                enabled=progress.is_open(event),
            )
            for number, event in enumerate(load_tour().events, 1)
        ]

    def enter(self) -> None:
        super().enter()
        self.app.mixer.music("title")

    def _try(self, event: TourEvent) -> None:
        self._play(Attempt(event, [Seat(HUMAN)], fresh_seed()))

    def _play(self, attempt: Attempt) -> None:
        player = SoloPlayer(self.app)
        party = player.party(*_rivals(attempt, player.character))
        finished = partial(self._finished, attempt)
        screen = RoundScreen(self.app, attempt.setup(SHELF), party, finished, _Referee(attempt))
        self.app.unwind(self.app.screens.index(self) + 1, screen)

    def _finished(self, attempt: Attempt, played: RoundScreen) -> None:
        attempt.judge(played.game)
        next_step = NextStep("On with the Tour", self.app.pop)
        if played.stood_in:
            self.app.notices.add(STOOD_IN)
        elif not attempt.is_over:
            next_step = NextStep("Next round", partial(self._play, attempt))
        elif attempt.passed:
            with SoloPlayer(self.app).progress() as profile:
                profile.note_tour_pass(attempt.event.title, attempt.stars)
        if played.game.result:
            show_results(played, lambda: ResultsScreen(played, next_step))
        else:
            next_step.go()


class _Referee(Director):
    def __init__(self, attempt: Attempt) -> None:
        self._attempt = attempt

    def calls_it_off(self, game: Round) -> bool:
        return not (game.result or self._attempt.rivals) and self._attempt.is_decided(game)


def _rivals(attempt: Attempt, players: Character) -> list[Entrant]:
    """One who looks like the player borrows another runner's looks for the day."""
    known = load_rivals()
    wanted = [players.name, *(known[entry.name].runner for entry in attempt.entries)]
    # The other rivals are fixed too, so that the borrowed looks are not theirs.
    fixed = {seat: character_named(one) for seat, one in enumerate(wanted) if one != players.name}
    _, *looks = cast_runners(wanted, {0: players} | fixed)
    return [
        Entrant(entry.name, character, entry.skill)
        for entry, character in zip(attempt.entries, looks, strict=True)
    ]
