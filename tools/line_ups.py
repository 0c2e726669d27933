"""Plays many rounds between bots and the scripts in tools/players, for the tools that measure."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import cycle
from math import ceil
from pathlib import Path

from game.match.balance import Balance
from game.match.recording import Recorder
from game.match.round import Round
from game.match.setup import HUMAN, Setup, parse_seats
from game.modes.mode import Ground
from game.modes.rulebook import load_rules
from game.tiled.library import duel_ring, levels_of, shipped_chunks

PLAYERS = Path(__file__).with_name("players")


@dataclass(frozen=True)
class Column:
    """A mode, on random courses or on its shipped maps in turn."""

    mode: str
    on_random: bool

    def __str__(self) -> str:
        return f"{self.mode}, {'random' if self.on_random else 'maps'}"

    def grounds(self) -> list[Ground]:
        chunks = shipped_chunks(self.mode)
        return [chunks] if chunks and self.on_random else [*levels_of(self.mode)]


@dataclass(frozen=True)
class LineUp:
    players: tuple[str, ...]
    """Skills, or the names of scripts."""
    haunting: bool = False
    """Whether those who are out play ghosts, as people do."""
    counts_hops: bool = False
    share: float = 1
    """Of the rounds. Less, where the figure needs less precision."""


@dataclass
class Tally:
    balance: Balance
    finishes: int = 0
    hops_pressed: int = 0
    hops_made: int = 0

    def finish_percent(self) -> float:
        return 100 * self.finishes / len(self.balance.results)

    def lost_hops_percent(self) -> float:
        """Presses of a direction that moved nobody: refused, or taken as the aim of a blow."""
        return 100 * (1 - self.hops_made / self.hops_pressed)


def columns_of(modes: Iterable[str]) -> Iterator[Column]:
    for mode in modes:
        if shipped_chunks(mode):
            yield Column(mode, on_random=True)
        yield Column(mode, on_random=False)


def one_against(first: str, others: str, share: float = 1) -> LineUp:
    return LineUp((first, others, others, others), share=share)


def setup_for(column: Column, line_up: LineUp) -> Setup:
    scripts = {path.stem: str(path) for path in PLAYERS.glob("*.py")}
    seats = parse_seats(",".join(scripts.get(player, player) for player in line_up.players))
    if line_up.haunting:
        seats = tuple(replace(seat, player=HUMAN) for seat in seats)
    return Setup(load_rules(), column.grounds()[0], duel_ring(), seats, seed=0)


def play(column: Column, line_up: LineUp, seeds: range) -> Tally:
    setup = setup_for(column, line_up)
    # The tally goes back to another process, and a script cannot go with it.
    seats = tuple(replace(seat, script=None) for seat in setup.seats)
    tally = Tally(Balance(replace(setup, seats=seats)))
    for seed, ground in zip(seeds[: ceil(len(seeds) * line_up.share)], cycle(column.grounds())):
        game = Round(
            replace(setup, ground=ground, seed=seed), Recorder() if line_up.counts_hops else None
        )
        if line_up.haunting:
            for seat, player in enumerate(line_up.players):
                game.hand_over(seat, player)
        tally.balance.play(game)
        if game.chase.finished_at:
            tally.finishes += 1
        _count_hops(tally, game)
    return tally


def _count_hops(tally: Tally, game: Round) -> None:
    """A dead heat is left out, since directions also make the duel's pick."""
    if not game.recorder or game.world is not game.chase:
        return
    held = [0 for _ in game.setup.seats]
    for change in game.recorder.recording.changes:
        if change.command & ~held[change.seat] & game.chase.movement.hops:
            tally.hops_pressed += 1
        held[change.seat] = change.command
    tally.hops_made += sum(deeds["hops"] for deeds in game.deeds)
