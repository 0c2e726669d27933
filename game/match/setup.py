"""Everything that decides a round, except what its players press."""

from dataclasses import dataclass, replace
from os.path import expanduser
from pathlib import Path
from random import randrange

from game.ai.script import SUFFIX, Script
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
    """`human`, `idle`, a bot's skill, or the name of a script's file."""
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
    script: Script | None = None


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
    """Only for what the user typed on the command line, since it runs any script that is named."""
    words = [word.strip() for word in text.split(",")]
    if len(words) > MOST_RUNNERS:
        raise BadInputError(f"--seats: {len(words)} seats, but a round has {MOST_RUNNERS} at most")
    return tuple(map(_seat_named, words))


def _seat_named(word: str) -> Seat:
    player, known = word.lower(), [HUMAN, *load_traits().skills, IDLE]
    if player.endswith(SUFFIX):
        # A shell expands no ~ after a comma, and Path's own way raises on an unknown user.
        path = Path(expanduser(word))  # noqa: PTH111
        return Seat(path.name, script=Script(path))
    if player not in known:
        raise BadInputError(f"--seats: {unknown('seat', player, known)}")
    return Seat(player)
