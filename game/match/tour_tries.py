"""A bot or a script tries an event of the Tour with no window, and its tries are counted."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field, replace

from game.match.attempt import Attempt
from game.match.round import Round
from game.match.setup import Seat, Setup
from game.match.shelf import Shelf
from game.match.tour import STARS_AN_EVENT, TourEvent
from game.modes.rulebook import load_rules
from game.rules.grid import TICKS_PER_SECOND


@dataclass(slots=True)
class Tally:
    tries: int = 0
    passes: int = 0
    rounds: int = 0
    steps: int = 0
    stars: Counter[int] = field(default_factory=Counter)
    """How many tries earned each."""

    def add(self, other: "Tally") -> None:
        self.tries += other.tries
        self.passes += other.passes
        self.rounds += other.rounds
        self.steps += other.steps
        self.stars += other.stars

    @property
    def pass_share(self) -> float:
        return self.passes / self.tries

    @property
    def star_shares(self) -> list[float]:
        return [self.stars[star] / self.tries for star in range(STARS_AN_EVENT)]

    @property
    def seconds_a_try(self) -> float:
        return self.steps / TICKS_PER_SECOND / self.tries


def try_event(event: TourEvent, player: Seat, seeds: Iterable[int], shelf: Shelf) -> Tally:
    tally = Tally()
    for seed in seeds:
        attempt = Attempt(event, [player], seed)
        while not attempt.is_over:
            game = Round(_with_a_clock(attempt.setup(shelf)))
            while not attempt.is_decided(game):
                game.step()
            attempt.judge(game)
            tally.rounds += 1
            tally.steps += game.steps
        tally.tries += 1
        tally.passes += attempt.passed
        tally.stars.update(attempt.stars)
    return tally


def _with_a_clock(setup: Setup) -> Setup:
    """A puzzle would wait for ever for a script that gives no orders."""
    if setup.rules.orders.clock:
        return setup
    return replace(setup, rules=replace(setup.rules, orders=load_rules(("orders",)).orders))
