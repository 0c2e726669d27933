"""The Tour's rivals."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path

from game.rules.schema import Checked, check, read_toml


@dataclass(frozen=True, slots=True)
class Rival(Checked):
    runner: str
    personality: str


@cache
def load_rivals() -> dict[str, Rival]:
    path = Path(__file__).with_suffix(".toml")
    return check(dict[str, Rival], read_toml(path), path)
