"""Carries values through pytmx as text properties.

What the author set goes under one prefix, so that no name can clash with pytmx's own, and what we
work out goes under another.
"""

from collections.abc import Mapping
from typing import Any
from xml.etree.ElementTree import Element, SubElement

CLASS = "@class"
_AUTHORS, _OURS = "author:", "runaway:"


def properties_of(element: Element) -> dict[str, str]:
    """Tiled 1.9 alone says `class` where the others say `type`."""
    found = {
        one.get("name", "").strip().lower(): one.get("value", one.text or "").strip()
        for listed in element.findall("properties")
        for one in listed.findall("property")
        if one.get("type") not in ("class", "list")
    }
    if kind := element.get("type") or element.get("class"):
        found[CLASS] = kind
    return found


def attach(element: Element, authors: Mapping[str, str], **ours: object) -> None:
    listed = SubElement(element, "properties")
    for prefix, values in ((_AUTHORS, authors), (_OURS, ours)):
        for name, value in values.items():
            SubElement(listed, "property", name=prefix + name, value=str(value))


def authors(parsed: Mapping[str, Any] | None) -> dict[str, str]:
    return {
        name.removeprefix(_AUTHORS): value
        for name, value in (parsed or {}).items()
        if name.startswith(_AUTHORS) and value
    }


def ours(parsed: Mapping[str, Any], name: str) -> float:
    return float(parsed[_OURS + name])
