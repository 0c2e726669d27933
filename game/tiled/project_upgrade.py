"""Adds today's classes to an older project. Nothing that is in it is changed or taken away."""

from typing import Any
from xml.etree.ElementTree import Element

from game.tiled.vocabulary import object_types, property_types

Json = dict[str, Any]


def with_our_types(saved: list[Json]) -> list[Json]:
    """A project's classes and drop-downs."""
    ours = {one["name"]: one for one in property_types()}
    types = [_grown(one, ours.pop(one["name"], {})) for one in saved]
    first_id = max((one.get("id", 0) for one in saved), default=0) + 1
    return types + [one | {"id": number} for number, one in enumerate(ours.values(), first_id)]


def add_our_object_types(saved: Element) -> bool:
    """The classes as Tiled 1.8 knows them. Returns whether any was lacking."""
    size = len(list(saved.iter()))
    _add_lacking(saved, object_types())
    return len(list(saved.iter())) > size


def _add_lacking(saved: Element, ours: Element) -> None:
    by_name = {child.get("name"): child for child in saved}
    for child in ours:
        if child.get("name") in by_name:
            _add_lacking(by_name[child.get("name")], child)
        else:
            saved.append(child)


def _grown(saved: Json, ours: Json) -> Json:
    """New choices go at the end, since Tiled may save a choice as its place in the list."""
    if saved.get("type") != ours.get("type"):
        return saved
    if "values" in ours:
        values = saved.get("values", [])
        return saved | {"values": values + [one for one in ours["values"] if one not in values]}
    members = saved.get("members", [])
    names = {one["name"] for one in members}
    lacking = [one for one in ours.get("members", []) if one["name"] not in names]
    return saved | {"members": members + lacking} if lacking else saved
