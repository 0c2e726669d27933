"""Everything that decides a round, except what its players press."""

from dataclasses import dataclass, replace
from random import randrange

from game.ai.traits import load_traits
from game.errors import BadInputError, unknown
from game.levels.level import Level
from game.modes.mode import Ground
from game.rules.figures import Rules
from game.rules.outcome import MOST_RUNNERS

HUMAN, IDLE = "human", "idle"


@dataclass(frozen=True, slots=True)
class Seat:
    player: str
    """`human`, `idle`, or a bot's skill."""
    personality: str | None = None
    """A bot's, drawn from the seed if not given."""
    handicap: int = 0
    """HP added at the start, or taken away."""
    weapon: str | None = None
    """One to start with, by name."""
    team: int | None = None
    """If the rules' team size is not to decide it."""
    ghost: bool = False
    """It has no runner, and haunts from the start."""


@dataclass(frozen=True, slots=True)
class Setup:
    rules: Rules
    ground: Ground
    ring: Level
    """Where a duel is fought."""
    seats: tuple[Seat, ...]
    seed: int


def opposed(seats: tuple[Seat, ...], rules: Rules) -> tuple[Seat, ...]:
    """So few that they would all be on one team play against each other instead."""
    if 1 < len(seats) <= rules.runner.team_size:
        return tuple(replace(seat, team=number) for number, seat in enumerate(seats))
    return seats


def fresh_seed() -> int:
    """Short enough to read out to a friend."""
    return randrange(1_000_000)


def parse_seats(text: str) -> tuple[Seat, ...]:
    players = [word.strip().lower() for word in text.split(",")]
    known = [HUMAN, *load_traits().skills, IDLE]
    for player in players:
        if player not in known:
            raise BadInputError(f"--seats: {unknown('seat', player, known)}")
    if len(players) > MOST_RUNNERS:
        raise BadInputError(
            f"--seats: {len(players)} seats, but a round has {MOST_RUNNERS} at most"
        )
    return tuple(map(Seat, players))
