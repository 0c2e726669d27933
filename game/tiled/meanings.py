"""Reads what an author typed as a Marking, and points out their slips."""

import re
from collections.abc import Collection, Iterator, Mapping
from difflib import get_close_matches
from functools import lru_cache
from typing import Generic, NamedTuple, TypeVar

from pydantic import ValidationError

from game.errors import unknown
from game.rules.schema import describe
from game.tiled.markings import CLASSES, DecorMarking, FloorMarking, Marking, ObstacleMarking
from game.tiled.ordinary_words import is_ordinary
from game.tiled.properties import CLASS
from game.tiled.property_model import Properties

NEAR_MISS = 0.8
"""How like one of our names an author's own must be, to be taken for a slip."""

T = TypeVar("T")
P = TypeVar("P", bound=Properties)
_BY_LETTERS = {name.replace("_", ""): model for name, model in CLASSES.items()}
PROPERTY_NAMES = {name for model in CLASSES.values() for name in model.model_fields}


class Reading(NamedTuple, Generic[T]):
    value: T
    faults: tuple[str, ...]


def class_named(name: str) -> type[Marking] | None:
    """None for a class of the author's own."""
    return _BY_LETTERS.get(re.sub(r"[\s_-]", "", name.lower()))


def nearest_class(name: str) -> str:
    """The class of ours of which that may be a misspelling, or else nothing."""
    if is_ordinary(name):
        return ""
    return "".join(get_close_matches(name.lower(), CLASSES, 1, NEAR_MISS))


def read_marking(properties: Mapping[str, str], own: Collection[str]) -> Reading[Marking]:
    """From all of a thing's properties, and the names of those that it did not inherit."""
    return _read_marking(tuple(properties), tuple(properties.values()), tuple(own))


@lru_cache(maxsize=512)
def _read_marking(
    names: tuple[str, ...], values: tuple[str, ...], own: tuple[str, ...]
) -> Reading[Marking]:
    properties = dict(zip(names, values, strict=True))
    name = properties.get(CLASS, "")
    model = class_named(name)
    if not model and (near := nearest_class(name)):
        return Reading(DecorMarking(), (unknown("class", name, [near]),))
    model = model or (FloorMarking if "elevation" in properties else DecorMarking)
    marking, faults = read_as(model, properties, own)
    if isinstance(marking, ObstacleMarking) and not (marking.damage or marking.knockback or faults):
        faults = ("this obstacle does nothing; give it damage or knockback",)
    return Reading(marking or DecorMarking(), faults)


def idle_properties(marking: Marking, own: Collection[str]) -> Iterator[str]:
    """Those of ours that belong to another class."""
    for name in own:
        if name in PROPERTY_NAMES and name not in type(marking).model_fields:
            owners = " or ".join(kind for kind, one in CLASSES.items() if name in one.model_fields)
            yield f'"{name}" does nothing here; it needs the class {owners}'


def read_as(
    model: type[P], properties: Mapping[str, str], own: Collection[str]
) -> Reading[P | None]:
    """A bad value gives way to its default, so that checking can go on. None if it has none."""
    faults = tuple(_misspellings(model, own))
    try:
        return Reading(model.model_validate(properties), faults)
    except ValidationError as error:
        bad = {str(problem["loc"][0]) for problem in error.errors()}
        if bad & properties.keys():
            faults += (describe(error),)
        if any(model.model_fields[name].is_required() for name in bad):
            return Reading(None, faults)
        good = {name: value for name, value in properties.items() if name not in bad}
        return Reading(model.model_validate(good), faults)


def _misspellings(model: type[Properties], own: Collection[str]) -> Iterator[str]:
    unset = [name for name in model.model_fields if name not in own]
    for name in own:
        if name not in model.model_fields and get_close_matches(name, unset, 1, NEAR_MISS):
            # Of equally near names, such as the targets, difflib would suggest the last.
            first = min(get_close_matches(name, unset, 4, NEAR_MISS))
            yield unknown("property", name, [first])
