"""Who plays each of a game's players: the people who came, and bots for the rest."""

from collections.abc import Sequence

from game.campaigns.frame import Player, Question
from game.input.controls import Controls
from game.screens.seating.party import Entrant, Party
from game.view.cast import cast_runners


class Seats:
    def __init__(self, players: Sequence[Player], party: Party) -> None:
        """A saved player whom nobody came to play joins the party as one whose pad has gone."""
        self._players = players
        self._entrants = _match_up(players, party.entrants)
        came = {number: one.character for number, one in self._entrants.items()}
        cast = cast_runners([player.runner for player in players], came)
        for number, player in enumerate(players):
            if player.human and number not in came:
                absent = Entrant(player.name, cast[number], controls=Controls(), stood_in_for=True)
                self._entrants[number] = absent
                party.entrants.append(absent)

    @property
    def came(self) -> dict[int, Entrant]:
        """By player, the people who are here or have been."""
        return {number: one for number, one in self._entrants.items() if one.device}

    @property
    def stood_in_for(self) -> dict[int, Entrant]:
        return {number: one for number, one in self._entrants.items() if one.stood_in_for}

    def is_a_bots(self, player: int) -> bool:
        return not self._players[player].human or player in self.stood_in_for

    def stand_in_for(self, question: Question) -> Entrant | None:
        """The person whose choice a bot makes. Anyone's choice is a bot's once nobody is left."""
        away = self.stood_in_for
        if question.by_the_game:
            return None
        if question.player is not None:
            return away.get(question.player)
        return next(iter(away.values()), None) if away == self._entrants else None

    def asked(self, question: Question) -> Entrant | None:
        """The one person who may answer, or None if anyone may."""
        came = self.came
        if question.player is None or len(question.options) == 1 or len(came) == 1:
            return None
        return None if self.is_a_bots(question.player) else came.get(question.player)

    def call_back(self, entrant: Entrant) -> None:
        """The game then waits for a pad, or a free side of the keyboard, to take the seat."""
        entrant.stood_in_for = False
        for other in self.came.values():
            if other is not entrant and other.controls:
                other.spare_keys = ()
                del other.controls.devices[1:]


def _match_up(players: Sequence[Player], entrants: Sequence[Entrant]) -> dict[int, Entrant]:
    """By name where that is possible, and otherwise in order."""
    humans = [number for number, player in enumerate(players) if player.human]
    matched = {n: one for n in humans for one in entrants if one.name == players[n].name}
    spare = [one for one in entrants if one not in matched.values()]
    return matched | dict(zip([n for n in humans if n not in matched], spare, strict=False))
