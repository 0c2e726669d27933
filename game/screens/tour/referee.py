"""What an event of the Tour adds to a round: it stops once decided, and shows the goals."""

from collections.abc import Collection, Sequence

from game.audio.mixer import Mixer
from game.core.events import Event
from game.match.attempt import Attempt
from game.match.goals import Reading
from game.match.round import Round
from game.screens.menus.menu import Action
from game.screens.rounds.countdown import Countdown
from game.screens.rounds.director import Director
from game.screens.tour.goal_board import board_blits, room_for
from game.view.keyed_cache import KeyedCache
from game.view.scene import Scene
from game.view.sprites import Blit
from game.view.style import GLANCE_TICKS


class Referee(Director):
    retries = False
    """Restarting one round would undo a loss in a series, so the whole event starts again."""

    def __init__(self, attempt: Attempt, earned: Collection[int], start_again: Action) -> None:
        self._attempt, self._earned, self._start_again = attempt, earned, start_again
        wins = attempt.event.wins
        self.match_point = wins > 1 and wins - 1 in (attempt.wins, attempt.losses)
        self.lost_by_quitting = "The rounds that you have won will be lost." if attempt.wins else ""
        self._score = ""
        if wins > 1:
            self._score = f"{attempt.wins} - {attempt.losses}, first to {wins}"
        self._board: KeyedCache[list[Blit]] = KeyedCache()
        self._conditions: list[Reading] = []
        self._goals: list[Reading] = []
        self._read_at = 0

    def begin(self, game: Round, mixer: Mixer) -> Countdown:
        self._mixer = mixer
        self._room = room_for(
            in_turns=bool(game.world.turn), has_rivals=bool(self._attempt.entries)
        )
        self._conditions, self._goals = self._attempt.conditions(game), self._attempt.goals(game)
        return super().begin(game, mixer)

    def pause_rows(self) -> list[Action]:
        return [self._start_again]

    def stops(self, game: Round) -> bool:
        return self._attempt.is_decided(game)

    def watch(self, game: Round, events: Sequence[Event]) -> None:
        if game.steps < self._read_at + GLANCE_TICKS and not self.stops(game):
            return
        before, self._read_at = [*self._conditions, *self._goals], game.steps
        self._conditions, self._goals = self._attempt.conditions(game), self._attempt.goals(game)
        now = [*self._conditions, *self._goals]
        if any(new.met and not old.met for old, new in zip(before, now, strict=True)):
            self._mixer.play("score_tick")

    def blits(self, scene: Scene) -> list[Blit]:
        return self._board.get(
            (self._conditions, self._goals),
            lambda: board_blits(
                self._room, self._score, self._conditions, self._goals, self._earned
            ),
        )
