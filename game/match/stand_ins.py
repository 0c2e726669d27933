"""A replay keeps the weapons and vehicles that it was played with, under the names they had then.

Any that this game no longer has look and sound like the nearest that it does have.
"""

from dataclasses import replace
from functools import cache

from game.core.events import Event, Happening
from game.modes.rulebook import load_rules
from game.rules.figures import Rules
from game.rules.weapons import Weapon


def weapon_shown(weapon: Weapon) -> str:
    """The name of its pictures and its sound."""
    return weapon.name if weapon.name in _weapon_names() else _nearest_weapon(weapon)


def vehicle_shown(name: str, rules: Rules) -> str:
    """The name of the picture and the sound of one of the vehicles in those rules."""
    todays = load_rules().vehicles
    if name in todays:
        return name
    old = rules.vehicles[name]
    same_trick = [one for one in todays if todays[one].trick == old.trick]
    return min(same_trick or todays, key=lambda one: abs(todays[one].speed - old.speed))


def detail_shown(event: Event, rules: Rules) -> str:
    """The event's detail, with any weapon or vehicle that is to be seen or heard renamed."""
    if event.kind is Happening.MOUNTED:
        return vehicle_shown(event.detail, rules)
    if event.kind is Happening.ATTACKED:
        for weapon in rules.weapons:
            if weapon.name == event.detail:
                return weapon_shown(weapon)
    return event.detail


@cache
def _weapon_names() -> frozenset[str]:
    return frozenset(weapon.name for weapon in load_rules().weapons)


@cache
def _nearest_weapon(old: Weapon) -> str:
    same_kind = load_rules().weapons_of(old.kind)
    renamed = [one for one in same_kind if replace(one, name=old.name) == old]
    same_shape = [one for one in same_kind if one.shape is old.shape]
    return min(renamed or same_shape or same_kind, key=lambda one: abs(one.reach - old.reach)).name
