"""Time trials: the round that every try is, and the medals' times. See docs/solo.md."""

from dataclasses import dataclass
from enum import IntEnum
from functools import cache
from math import ceil

from game.levels.level import Level
from game.match.recording import Change
from game.match.setup import HUMAN, Seat, Setup
from game.modes.rulebook import load_rules
from game.paths import MAPS
from game.rules.grid import TICKS_PER_SECOND
from game.rules.schema import Checked, Count, Positive, check, read_toml

SEED = 1
"""The same for every try, so that you and the ghosts start side by side."""
RUNNER = 0
GOLD_FILE = MAPS / "trials" / "gold.toml"
GOLD_GRACE, BRONZE_GRACE = 1.01, 1.03
"""Times the gold run, and times the safe one."""
TENTH = TICKS_PER_SECOND // 10


class Medal(IntEnum):
    """Each is its place, as profiles keep it."""

    GOLD = 1
    SILVER = 2
    BRONZE = 3

    @property
    def word(self) -> str:
        return self.name.capitalize()


Targets = dict[Medal, int]
"""The most ticks that win each medal, gold first. A user's map has none."""
Presses = tuple[tuple[Count, Count], ...]
"""Each step at which the command changes, and the new command."""


@dataclass(frozen=True, slots=True)
class GoldRun(Checked):
    """What `python -m tools.gold_runs` measured on one course."""

    layout: str
    """A hash of the course as it then was."""
    ticks: Positive
    safe_ticks: Positive
    bot_ticks: Positive
    """The median of a normal bot's finishes."""
    presses: Presses
    shaky_golds: Count = 0
    """In how many tries those still won gold with every one mistimed."""

    @property
    def changes(self) -> list[Change]:
        return [Change(step, RUNNER, command) for step, command in self.presses]

    @property
    def targets(self) -> Targets:
        gold = _rounded_up(self.ticks * GOLD_GRACE)
        return {
            Medal.GOLD: gold,
            Medal.SILVER: _rounded_up((gold + self.safe_ticks) / 2),
            Medal.BRONZE: _rounded_up(self.safe_ticks * BRONZE_GRACE),
        }


def _rounded_up(ticks: float) -> int:
    return ceil(ticks / TENTH) * TENTH


@cache
def load_gold_runs() -> dict[str, GoldRun]:
    """By course, as in `cave/1-first-light`."""
    return check(dict[str, GoldRun], read_toml(GOLD_FILE), GOLD_FILE)


def trial_setup(level: Level, ring: Level) -> Setup:
    return Setup(load_rules(), level, ring, (Seat(HUMAN),), SEED)


def medal_for(ticks: int, targets: Targets) -> Medal | None:
    return next((medal for medal, most in targets.items() if ticks <= most), None)


def next_medal(ticks: int | None, targets: Targets) -> Medal | None:
    """The easiest that such a time misses."""
    missed = [medal for medal, most in targets.items() if ticks is None or ticks > most]
    return max(missed, default=None)
