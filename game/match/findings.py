"""What the proofs of races and of arenas have in common."""

from dataclasses import dataclass

from game.levels.checks import Problem
from game.levels.level import Level
from game.match.round import Round
from game.match.setup import HUMAN, Seat, Setup
from game.rules.figures import Rules
from game.rules.grid import Cell


@dataclass(frozen=True, slots=True)
class Finding(Problem):
    """Something that playing a map showed. Even a problem does not stop the map from loading."""

    is_note: bool = False


def round_on(level: Level, rules: Rules) -> Round:
    """With a runner on every start. There will be no duel, so any ring will do."""
    seats = tuple(Seat(HUMAN, team=team) for team, _ in enumerate(level.starts))
    return Round(Setup(rules, level, level, seats, seed=1))


def starts_in_words(starts: list[Cell], level: Level) -> str:
    """They are counted from the left, since the map's columns may be numbered from anywhere."""
    word = "lane" if level.difficulty else "start"
    if len(starts) == len(level.starts):
        return f"any {word}"
    numbers = sorted(sorted(level.starts).index(start) + 1 for start in starts)
    return f"{word} {' or '.join(map(str, numbers))} (counted from the left)"
