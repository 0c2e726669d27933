"""A series of rounds, and its score."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from game.match.deeds import Deeds
from game.match.round import Round
from game.match.setup import Setup
from game.modes.mode import Ground


@dataclass(frozen=True, slots=True)
class Standings:
    """The score at one moment, by seat."""

    wins: tuple[int, ...]
    knockouts: tuple[int, ...]
    places: tuple[int, ...]


class Cup:
    def __init__(self, first: Setup, grounds: Sequence[Ground], wins_needed: int | None) -> None:
        """The grounds come round in turn. With no wins needed, the rounds go on for ever."""
        self._first, self._grounds, self.wins_needed = first, grounds, wins_needed
        self.rounds_played = 0
        self.wins = [0 for _ in first.seats]
        self.deeds = [Deeds() for _ in first.seats]
        self._teams = dict(enumerate(range(len(first.seats))))

    def next_setup(self) -> Setup:
        ground = self._grounds[self.rounds_played % len(self._grounds)]
        return replace(self._first, ground=ground, seed=self._first.seed + self.rounds_played)

    def score(self, played: Round) -> None:
        self.rounds_played += 1
        self._teams = dict(played.chase.teams)
        for seat in played.winners():
            self.wins[seat] += 1
        for total, deeds in zip(self.deeds, played.deeds, strict=True):
            total.update(deeds)

    def champions(self) -> list[int]:
        """Nobody until the cup is won, and both of a team when it is."""
        return [seat for seat, wins in enumerate(self.wins) if wins == self.wins_needed]

    def at_match_point(self) -> bool:
        """Whether someone has won before, and needs only one more."""
        return any(wins > 0 and wins + 1 == self.wins_needed for wins in self.wins)

    def places(self) -> list[int]:
        """Each seat's place from 1, by wins and then knockouts. Equals share one, as teams do."""
        merits = {team: self._merit(team) for team in self._teams.values()}
        return [
            1 + sum(other > merits[self._teams[seat]] for other in merits.values())
            for seat in range(len(self.wins))
        ]

    def _merit(self, team: int) -> tuple[int, int]:
        seats = [seat for seat in self._teams if self._teams[seat] == team]
        return self.wins[seats[0]], sum(self.deeds[seat]["knockouts"] for seat in seats)

    def standings(self) -> Standings:
        knockouts = tuple(own["knockouts"] for own in self.deeds)
        return Standings(tuple(self.wins), knockouts, tuple(self.places()))

    def rematch(self) -> "Cup":
        seed = self._first.seed + self.rounds_played
        return Cup(replace(self._first, seed=seed), self._grounds, self.wins_needed)
