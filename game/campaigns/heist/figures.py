"""The numbers in the rules."""

from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from game.rules.schema import Checked, Count, Positive, check, read_toml

DATA = Path(__file__).parent / "data"


class DeckSize(NamedTuple):
    least: Positive
    most: Positive


@dataclass(frozen=True, slots=True)
class ArcadeRunFigures(Checked):
    hp_a_body: Positive
    hp_an_armour: Count
    barricade: Positive
    slipstream_burst: Positive
    rival: str
    rival_personality: str
    rival_hp: Count


@dataclass(frozen=True, slots=True)
class HeistFigures(Checked):
    hand: Positive
    credits: Count
    enemy_credits: Count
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


FIGURES = check(HeistFigures, read_toml(DATA / "figures.toml"), DATA / "figures.toml")
