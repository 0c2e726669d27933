"""Reads the weapons and the variants from data/. modes/rulebook.py puts the rules together."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from game.rules.schema import Checked, check, read_toml
from game.rules.weapons import Kind, Weapon

DATA = Path(__file__).parent / "data"


@dataclass(frozen=True, slots=True)
class Variant(Checked):
    title: str
    about: str
    figures: dict[str, Any]

    def clashes_with(self, other: "Variant") -> bool:
        """Whether the two give one figure different values."""
        return bool(overlaid(self.figures, other.figures) != overlaid(other.figures, self.figures))


@dataclass(frozen=True, slots=True)
class Armoury(Checked):
    weapons: tuple[Weapon, ...]

    def __post_init__(self) -> None:
        names = [weapon.name for weapon in self.weapons]
        if twice := sorted({name for name in names if names.count(name) > 1}):
            raise ValueError(f"more than one weapon is named {', '.join(twice)}")
        if missing := sorted(set(Kind) - {weapon.kind for weapon in self.weapons}):
            raise ValueError(f"no weapon is of the kind {', '.join(missing)}")


@cache
def load_variants(folder: Path = DATA) -> dict[str, Variant]:
    path = folder / "variants.toml"
    return check(dict[str, Variant], read_toml(path), path)


def load_weapons(folder: Path = DATA) -> tuple[Weapon, ...]:
    path = folder / "weapons.toml"
    return check(Armoury, read_toml(path), path).weapons


def overlaid(base: Any, changes: Any) -> Any:
    if isinstance(base, dict) and isinstance(changes, dict):
        return base | {key: overlaid(base.get(key), value) for key, value in changes.items()}
    return changes
