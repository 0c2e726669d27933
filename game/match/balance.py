"""Adds up many rounds into the figures that say whether the game is fair and varied."""

from collections import Counter
from collections.abc import Iterable, Mapping
from statistics import median
from typing import NamedTuple

from game.core.events import Event, Happening
from game.match.result import Result
from game.match.round import Round
from game.match.setup import Setup
from game.rules.abilities import Ability
from game.rules.grid import TICKS_PER_SECOND
from game.rules.outcome import Cause, End
from game.rules.weapons import Kind


class Watched(NamedTuple):
    """All that is wanted from one round, which another process may have played."""

    result: Result
    winners: list[int]
    uses: Counter[str]
    holders: set[tuple[int | None, str]]
    """A seat, and a weapon, kind of weapon or ability that it had."""


def watched(game: Round) -> Watched:
    kinds = {weapon.name: weapon.kind for weapon in game.setup.rules.weapons}
    uses: Counter[str] = Counter()
    holders: set[tuple[int | None, str]] = set()

    def watch(events: list[Event]) -> None:
        for event in events:
            kind = kinds.get(event.detail)
            names = (event.detail, kind) if kind else (event.detail,)
            if event.kind in (Happening.PICKED_UP, Happening.USED_ABILITY):
                holders.update((event.runner, name) for name in names)
            if event.kind in (Happening.ATTACKED, Happening.USED_ABILITY):
                uses.update(names)

    return Watched(game.play(watch), game.winners(), uses, holders)


class Balance:
    """A holder or user is counted once a round, however often they held or used the thing."""

    def __init__(self, setup: Setup) -> None:
        self._setup = setup
        self.results: list[Result] = []
        self._winners: list[list[int]] = []
        self.uses: Counter[str] = Counter()
        self.holders: Counter[str] = Counter()
        self.winning_holders: Counter[str] = Counter()

    def play(self, game: Round) -> None:
        self.add(watched(game))

    def add(self, seen: Watched) -> None:
        self.results.append(seen.result)
        self._winners.append(seen.winners)
        self.uses.update(seen.uses)
        self.holders.update(name for _, name in seen.holders)
        self.winning_holders.update(name for seat, name in seen.holders if seat in seen.winners)

    def seconds(self) -> list[float]:
        return [result.ticks / TICKS_PER_SECOND for result in self.results]

    def first_out_seconds(self) -> list[float]:
        """A round in which nobody went out counts at its full length."""
        return [
            min(runner.out_tick or result.ticks for runner in result.runners) / TICKS_PER_SECOND
            for result in self.results
        ]

    def endings(self) -> dict[End, float]:
        return {end: self._share(result.end is end for result in self.results) for end in End}

    def causes(self) -> dict[Cause, float]:
        causes = Counter(r.cause for result in self.results for r in result.runners if r.cause)
        return {cause: count / causes.total() for cause, count in causes.most_common()}

    def wins_by_seat(self) -> list[float]:
        seats = range(len(self._setup.seats))
        return [self._share(seat in winners for winners in self._winners) for seat in seats]

    def win_rate(self, name: str) -> float:
        return self.winning_holders[name] / self.holders[name]

    def report(self) -> str:
        setup, seconds, wins = self._setup, self.seconds(), self.wins_by_seat()
        skills = [{setup.seats[seat].player for seat in winners} for winners in self._winners]
        by_skill = {s.player: self._share(s.player in won for won in skills) for s in setup.seats}
        players = ", ".join(seat.player for seat in setup.seats)
        rounds = "rounds" if len(seconds) > 1 else "round"
        lines = [
            f"{len(seconds)} {setup.ground.mode} {rounds}"
            f" on {setup.ground.name}, from seed {setup.seed}: {players}",
            "",
            f"Length     median {median(seconds):.1f} s, longest {max(seconds):.1f} s",
            f"First out  median {median(self.first_out_seconds()):.1f} s",
            f"Endings    {_shares(self.endings().items())}",
            f"Out by     {_shares(self.causes().items()) or 'nobody went out'}",
            f"Seat wins  {_shares((f'seat {seat}', share) for seat, share in enumerate(wins))}",
            f"Skill wins {_shares(by_skill.items())}",
        ]
        groups: Mapping[str, Iterable[str]] = {
            "Kind": Kind,
            "Weapon": [weapon.name for weapon in setup.rules.weapons],
            "Ability": Ability,
        }
        for title, names in groups.items():
            if held := [name for name in names if self.holders[name]]:
                lines += ["", f"{title:<12}{'runners':>8}{'uses':>8}{'who won':>9}"]
                lines += [
                    f"{name:<12}{self.holders[name]:>8}{self.uses[name]:>8}{self.win_rate(name):>9.0%}"
                    for name in held
                ]
        return "\n".join(lines)

    def _share(self, matches: Iterable[bool]) -> float:
        return sum(matches) / len(self.results)


def _shares(shares: Iterable[tuple[str, float]]) -> str:
    return ", ".join(f"{name} {share:.0%}" for name, share in shares)
