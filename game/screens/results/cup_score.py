"""What a round did to a cup's score, and what there is to announce about it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from game.match.cup import Standings


@dataclass(frozen=True, slots=True)
class CupScore:
    before: Standings
    after: Standings
    needed: int | None

    def on_match_point(self, seat: int) -> bool:
        """It takes a win to get there, or in a cup of one round everybody would be."""
        wins = self.after.wins[seat]
        return wins > 0 and wins + 1 == self.needed and self.needed not in self.after.wins

    def news(self, sides: Sequence[str], teams: Mapping[int, int]) -> str:
        """Given the name of each seat's side. Empty if the end is not yet near."""
        if self.needed is not None and self.needed in self.after.wins:
            return f"The cup goes to {sides[self.after.wins.index(self.needed)]}!"
        close = {teams[seat]: name for seat, name in enumerate(sides) if self.on_match_point(seat)}
        if not close:
            return ""
        if len(close) == 1:
            [name] = close.values()
            return f"Match point for {name}!"
        if close.keys() == set(teams.values()):
            return "Next win takes the cup!"
        return "Double match point!" if len(close) == 2 else "Triple match point!"


class Rank(NamedTuple):
    line: int
    """On the scoreboard, from 0 at the top."""
    place: int | None
    """None while there is nothing to choose between the runners."""


def ranks(places: Sequence[int], teams: Mapping[int, int]) -> list[Rank]:
    """Each seat's. Teammates stay together."""
    order = sorted(range(len(places)), key=lambda seat: (places[seat], teams[seat]))
    all_level = set(places) == {1}
    return [Rank(order.index(seat), None if all_level else own) for seat, own in enumerate(places)]
