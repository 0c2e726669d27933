"""The shape of arcade.toml, which explains each figure, and its checked contents."""

from dataclasses import dataclass, field
from typing import Annotated

from pydantic import Field

from game.campaigns.frame import Difficulty
from game.campaigns.hunted.content import Goal, Ground, Risk, Tactic, load
from game.rules.outcome import MOST_RUNNERS
from game.rules.schema import Checked, Count, Positive, Speed, Tiles

HuntChanges = dict[str, bool | int | str]


@dataclass(frozen=True, slots=True)
class Pursuit(Checked):
    rows: Positive
    speed: Speed
    most_gap: Tiles
    damage_wanted: Positive
    arena: str


@dataclass(frozen=True, slots=True)
class Errand(Checked):
    banner: str
    advice: str
    clean: str
    """What makes a clean run, or else wins the last Fight."""
    figures: HuntChanges = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class Tilt(Checked):
    words: str = ""
    speed: float = 1
    length: float = 1
    stagger: float = 1
    clutter: int = 0
    hp: int = 0
    warning: int = 0
    sidearm: str | None = None
    """Empty for none at all."""
    figures: HuntChanges = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class Tilts(Checked):
    armoury: Tilt
    unguarded: Tilt


@dataclass(frozen=True, slots=True)
class ChaseFigures(Checked):
    head_start: Tiles
    head_start_a_locale: Tiles
    hp_an_impairment: Count
    sidearm: str
    weapons: tuple[str, ...]
    toughness: Annotated[tuple[Positive, ...], Field(min_length=MOST_RUNNERS)]
    marks: Annotated[tuple[Positive, ...], Field(min_length=MOST_RUNNERS)]
    grounds: dict[Ground, Pursuit]
    goals: Annotated[dict[Goal, Errand], Field(min_length=len(Goal))]
    tilts: Tilts
    tactics: Annotated[dict[Tactic, Tilt], Field(min_length=len(Tactic))]
    difficulties: Annotated[dict[Difficulty, Tilt], Field(min_length=len(Difficulty))]
    helps: dict[Risk, Tilt]
    hinders: dict[Risk, Tilt]


ARCADE = load(ChaseFigures, "arcade")
