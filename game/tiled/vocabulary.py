"""Describes the models in markings.py to Tiled, so that it offers just what they accept."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from typing import Any
from xml.etree.ElementTree import Element, SubElement

from game.tiled.map_properties import MapProperties
from game.tiled.markings import CLASSES, Marking
from game.tiled.pairs import OTHER_TILE
from game.tiled.property_model import Properties

_TYPES = {"integer": "int", "number": "float", "string": "string"}
_COLOURS = {"trap": "#ff5a3c", "target": "#ff5a3c", "cart_entry": "#ffc93c", "finish": "#ffffff"}
_USUAL_COLOUR = "#a8dcff"


@dataclass(frozen=True, slots=True)
class Member:
    """A property, as Tiled sees it."""

    name: str
    type: str
    default: int | str
    choices: list[str]
    drop_down: str
    """The name of its list of choices, or empty if it has none."""
    many: bool = False
    """Whether any number of its choices can be ticked."""

    def attributes(self) -> dict[str, str]:
        listed = {"propertytype": self.drop_down} if self.choices else {}
        return {"name": self.name, "type": self.type, **listed}


@cache
def members(model: type[Properties]) -> Mapping[str, Member]:
    found = {}
    for name, schema in model.model_json_schema().get("properties", {}).items():
        choices = schema.get("enum", [])
        # Tiled saves a numbered choice as its place in the list, so the list must start at 0.
        if schema.get("minimum") == 0 and "maximum" in schema:
            choices = [str(number) for number in range(schema["maximum"] + 1)]
        kind = schema.get("tiled", _TYPES[schema["type"]])
        drop_down = f"{model.short_name()}.{name}" if choices else ""
        found[name] = Member(
            name, kind, schema.get("default", ""), choices, drop_down, "flags" in schema
        )
    return found


def _offered(model: type[Marking]) -> list[Member]:
    """The second picture belongs to the tile and not to its meaning, so no model has it."""
    second_picture = [Member(OTHER_TILE, "string", "", [], "")] if model.changes_look else []
    return [*members(model).values(), *second_picture]


def property_types() -> list[dict[str, Any]]:
    """For a project file: the drop-downs, and the classes as Tiled 1.9 and later know them."""
    models: list[type[Properties]] = [MapProperties, *CLASSES.values()]
    drop_downs: list[dict[str, Any]] = [
        {"type": "enum", "name": one.drop_down, "storageType": one.type, "values": one.choices}
        | ({"valuesAsFlags": True} if one.many else {})
        for model in models
        for one in members(model).values()
        if one.choices
    ]
    classes: list[dict[str, Any]] = [
        {
            "type": "class",
            "name": name,
            "color": _COLOURS.get(name, _USUAL_COLOUR),
            "useAs": ["object", "tile"],
            "members": [_json_member(member) for member in _offered(model)],
        }
        for name, model in CLASSES.items()
    ]
    return [{"id": number, **one} for number, one in enumerate([*drop_downs, *classes], 1)]


def object_types() -> Element:
    """The classes as Tiled 1.8 knows them."""
    root = Element("objecttypes")
    for name, model in CLASSES.items():
        kind = SubElement(root, "objecttype", name=name, color=_COLOURS.get(name, _USUAL_COLOUR))
        for member in _offered(model):
            SubElement(kind, "property", member.attributes(), default=str(member.default))
    return root


def _json_member(member: Member) -> dict[str, Any]:
    listed = {"propertyType": member.drop_down} if member.choices else {}
    return {"name": member.name, "type": member.type, "value": member.default, **listed}
