"""A series of rounds, and its score."""

from collections.abc import Sequence
from dataclasses import replace

from game.match.deeds import Deeds
from game.match.round import Round
from game.match.setup import Setup
from game.modes.mode import Ground


class Cup:
    def __init__(self, first: Setup, grounds: Sequence[Ground], wins_needed: int | None) -> None:
        """The grounds come round in turn. With no wins needed, the rounds go on for ever."""
        self._first, self._grounds, self.wins_needed = first, grounds, wins_needed
        self.rounds_played = 0
        self.wins = [0 for _ in first.seats]
        self.deeds = [Deeds() for _ in first.seats]

    def next_setup(self) -> Setup:
        ground = self._grounds[self.rounds_played % len(self._grounds)]
        return replace(self._first, ground=ground, seed=self._first.seed + self.rounds_played)

    def score(self, played: Round) -> None:
        self.rounds_played += 1
        for seat in played.winners():
            self.wins[seat] += 1
        for total, deeds in zip(self.deeds, played.deeds, strict=True):
            total.update(deeds)

    def champions(self) -> list[int]:
        """Nobody until the cup is won, and both of a team when it is."""
        return [seat for seat, wins in enumerate(self.wins) if wins == self.wins_needed]

    def places(self) -> list[int]:
        """Each seat's place from 1, by wins and then knockouts. Equals share a place."""
        champions = self.champions()
        merits = [
            (wins, 0 if seat in champions else self.deeds[seat]["knockouts"])
            for seat, wins in enumerate(self.wins)
        ]
        return [1 + sum(other > merit for other in merits) for merit in merits]

    def rematch(self) -> "Cup":
        seed = self._first.seed + self.rounds_played
        return Cup(replace(self._first, seed=seed), self._grounds, self.wins_needed)
