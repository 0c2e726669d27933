"""The numbers in the rules."""

from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from game.campaigns.frame import Difficulty
from game.rules.schema import Checked, Count, Positive, check, read_toml

DATA = Path(__file__).parent / "data"


class DeckSize(NamedTuple):
    least: Positive
    most: Positive


@dataclass(frozen=True, slots=True)
class RunRisks(Checked):
    way_out: float
    slip: float
    fight: float
    guard: float
    late_guard: float
    shoved: float
    caught: float
    caught_chased: float


@dataclass(frozen=True, slots=True)
class ArcadeRunFigures(Checked):
    hp_a_body: Positive
    hp_an_armour: Count
    body_an_hp: Positive
    way_out: Positive
    guard: str
    guard_personality: str
    risks: RunRisks


@dataclass(frozen=True, slots=True)
class Stakes(Checked):
    """What a difficulty sets."""

    credits: Count
    enemy_credits: Count
    spare_hp: Count


@dataclass(frozen=True, slots=True)
class HeistFigures(Checked):
    hand: Positive
    income: Positive
    enemy_income: Positive
    guards: Positive
    time_limit: Positive
    deck: DeckSize
    copies: Positive
    reputation: Positive
    first_job: Positive
    crew: Positive
    assets: Positive
    enemy_crew: Positive
    rest: Positive
    arcade: ArcadeRunFigures
    difficulty: dict[Difficulty, Stakes]


FIGURES = check(HeistFigures, read_toml(DATA / "figures.toml"), DATA / "figures.toml")
