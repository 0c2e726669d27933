"""Brings a replay of an older format up to today's, with the values that it was played by."""

from typing import Any


def upgraded(replay: dict[str, Any], version: int) -> dict[str, Any]:
    if version < 2:
        _from_format_1(replay["rules"])
    return replay


def _from_format_1(rules: dict[str, Any]) -> None:
    for weapon in rules["weapons"]:
        weapon["effects"] = {"damage": weapon.pop("damage"), "slow": weapon.pop("slow", 0)}
    for race in ("cave", "truck"):
        rules[race].setdefault("endless", False)
    if not rules.get("hunt"):
        rules.pop("hunt", None)
