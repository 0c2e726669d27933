"""Puts the shared figures, each mode's own, the weapons and any variants together as Rules."""

from dataclasses import fields
from functools import cache
from pathlib import Path
from typing import Any

from game.errors import BadInputError, unknown
from game.modes import ALL_MODES
from game.rules.book import DATA, load_variants, load_weapons, overlaid
from game.rules.figures import Figures, Rules
from game.rules.schema import adapter, check, read_toml
from game.rules.weapons import Weapon

FIGURE_FILES = {file.name: file for mode in ALL_MODES.values() for file in mode.figure_files}


@cache
def load_rules(variants: tuple[str, ...] = (), folder: Path = DATA) -> Rules:
    path, weapons = folder / "figures.toml", load_weapons(folder)
    data = read_toml(path)
    for name, file in FIGURE_FILES.items():
        data[name] = file.tables.get(name)
        # Checked alone first, so that a mistake is blamed on the right file.
        file.checked(data[name], file.path)
    rules = _checked(data, weapons, path)
    for name in variants:
        known = load_variants(folder)
        if name not in known:
            raise BadInputError(unknown("variant", name, known))
        data = overlaid(data, known[name].figures)
        rules = _checked(data, weapons, f"{folder / 'variants.toml'}: {name}")
    return rules


def rules_as_data(rules: Rules) -> dict[str, Any]:
    """Ready for JSON: a table for each group of figures, the modes' among them, and the weapons."""
    data: dict[str, Any] = adapter(Rules).dump_python(rules, mode="json")
    modes = data.pop("modes")
    return {**data, **modes}


def rules_from_data(data: dict[str, Any], source: object) -> Rules:
    """It needs only the figures of those modes that will be played."""
    figures = {name: table for name, table in data.items() if name != "weapons"}
    weapons = check(dict[str, tuple[Weapon, ...]], {"weapons": data.get("weapons")}, source)
    return _checked(figures, weapons["weapons"], source)


def _checked(data: dict[str, Any], weapons: tuple[Weapon, ...], source: object) -> Rules:
    shared_data, modes = {}, {}
    for name, table in data.items():
        if name in FIGURE_FILES:
            modes[name] = FIGURE_FILES[name].checked(table, source)
        else:
            shared_data[name] = table
    shared = check(Figures, shared_data, source)
    groups = {group.name: getattr(shared, group.name) for group in fields(shared)}
    return Rules(**groups, weapons=weapons, modes=modes)
