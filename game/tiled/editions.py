"""Keeps an older map's meaning, though it may use for decoration what is now a name of ours."""

from collections.abc import Iterator, Mapping
from difflib import get_close_matches
from functools import lru_cache
from typing import NamedTuple

from game.tiled.markings import StashMarking
from game.tiled.meanings import NEAR_MISS, class_named, nearest_class
from game.tiled.properties import CLASS

EDITION = "edition"
"""The map property that turns the newer names on."""
NEWEST = "2"
_NEWER_PROPERTIES = {"weapon", "direction", "on", "off", "phase", "wave", "channel", "turns"}
MAP_RULES = ("variants", "chaser_speed")
_REMEDY = f"to turn it on, give the map the property {EDITION} = {NEWEST}"
UNDRAWN_TEXT = f"text is not drawn as a sign here; {_REMEDY}"


class Understood(NamedTuple):
    properties: Mapping[str, str]
    note: str = ""


def is_newest(map_properties: Mapping[str, str]) -> bool:
    """Any other value may be an older map's own, from before the property meant anything."""
    return map_properties.get(EDITION) == NEWEST


def without_map_rules(map_properties: Mapping[str, str]) -> Mapping[str, str]:
    """An older map's properties, less those of its own that are named like a map's rules."""
    return {
        name: value
        for name, value in map_properties.items()
        if not get_close_matches(name, MAP_RULES, 1, NEAR_MISS)
    }


def idle_map_rules(map_properties: Mapping[str, str]) -> Iterator[str]:
    """A note for each that is set in vain."""
    for name in MAP_RULES:
        if map_properties.get(name, "") in ("", "0"):
            continue
        if not is_newest(map_properties):
            yield f'map properties: "{name}" does nothing here; {_REMEDY}'
        elif map_properties.get("difficulty", "") not in ("", "0"):
            yield f'map properties: "{name}" does nothing on a chunk; only whole maps have rules'


def as_first_edition(properties: Mapping[str, str]) -> Understood:
    """A thing's properties, less those that were its author's own in the first edition."""
    name = properties.get(CLASS, "")
    model = class_named(name)
    if model and model.edition > 1 and _is_our_picture_of(name, properties):
        return Understood(properties)
    older = {key: value for key, value in properties.items() if not _is_newer(key)}
    if model and model.edition > 1:
        del older[CLASS]
        return Understood(older, f'the class "{name}" is only decoration here; {_REMEDY}')
    if model is StashMarking and "weapon" in properties:
        return Understood(older, f'"weapon" does nothing here; {_REMEDY}')
    if not model and _is_like_a_newer_class(name):
        del older[CLASS]
    return Understood(older)


@lru_cache(maxsize=256)
def _is_newer(property_name: str) -> bool:
    """A name like "weapons" counts, since a stash would now take it for a slip."""
    is_like_weapon = get_close_matches(property_name, ["weapon"], 1, NEAR_MISS)
    return property_name in _NEWER_PROPERTIES or bool(is_like_weapon)


def _is_our_picture_of(name: str, properties: Mapping[str, str]) -> bool:
    """As "conveyor_n" is of "conveyor". One of our older tiles, given that class, is not."""
    return properties.get("picture", "").partition("_")[0] == name


@lru_cache(maxsize=256)
def _is_like_a_newer_class(name: str) -> bool:
    """Such as "walls", which on a newer map would be taken for a slip."""
    near = class_named(nearest_class(name))
    return near is not None and near.edition > 1
