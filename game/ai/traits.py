"""A bot's skill and personality: a few numbers each, explained in traits.toml."""

from dataclasses import dataclass
from enum import StrEnum, auto
from functools import cache
from pathlib import Path
from typing import Annotated

from pydantic import Field

from game.rules.schema import Checked, Count, Percent, Positive, check, read_toml

QUICKEST_REACTION = 12
FURTHEST_SIGHT = 5
"""The rows that the screen always shows ahead of the leader."""

Taste = Annotated[float, Field(ge=-5, le=5)]


@dataclass(frozen=True, slots=True)
class Skill(Checked):
    reaction: Annotated[Positive, Field(ge=QUICKEST_REACTION)]
    sight: Annotated[Positive, Field(ge=2, le=FURTHEST_SIGHT)]
    lapse: Percent
    nerves: Percent
    rash: Percent
    wits: Percent
    spotting: Percent
    picky: Taste
    fumble: Count
    slack: Count
    guile: Percent
    racecraft: bool


class Habit(StrEnum):
    """Each is played by a class in habits.py."""

    BARGES = auto()
    RUNS_DOWN = auto()
    SHIELDS = auto()
    CASTS = auto()
    BLUFFS = auto()
    COUNTERS = auto()


@dataclass(frozen=True, slots=True)
class Personality(Checked):
    shoving: Taste
    attacking: Taste
    greed: Taste
    company: Taste
    drafting: Taste
    guarding: Taste
    habit: Habit | None = None


@dataclass(frozen=True, slots=True)
class Traits(Checked):
    skills: dict[str, Skill]
    personalities: dict[str, Personality]
    rivals: dict[str, Personality]
    """A seat has one of these only if it asks for it."""

    def personality(self, name: str) -> Personality:
        return self.rivals.get(name) or self.personalities[name]


@cache
def load_traits() -> Traits:
    path = Path(__file__).with_name("traits.toml")
    return check(Traits, read_toml(path), path)
