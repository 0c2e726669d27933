"""Reads the rules from data/, with any variants laid over them."""

from dataclasses import dataclass, fields
from functools import cache
from pathlib import Path
from typing import Any

from game.errors import BadInputError, unknown
from game.rules.figures import Figures, Rules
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
        return bool(
            _overlaid(self.figures, other.figures) != _overlaid(other.figures, self.figures)
        )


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


@cache
def load_rules(variants: tuple[str, ...] = (), folder: Path = DATA) -> Rules:
    path = folder / "figures.toml"
    data = read_toml(path)
    figures = check(Figures, data, path)
    for name in variants:
        known = load_variants(folder)
        if name not in known:
            raise BadInputError(unknown("variant", name, known))
        data = _overlaid(data, known[name].figures)
        figures = check(Figures, data, f"{folder / 'variants.toml'}: {name}")
    path = folder / "weapons.toml"
    weapons = check(Armoury, read_toml(path), path).weapons
    parts = {part.name: getattr(figures, part.name) for part in fields(figures)}
    return Rules(**parts, weapons=weapons)


def _overlaid(base: Any, changes: Any) -> Any:
    if isinstance(base, dict) and isinstance(changes, dict):
        return base | {key: _overlaid(base.get(key), value) for key, value in changes.items()}
    return changes
