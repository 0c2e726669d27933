"""Carries values through pytmx as plain text properties.

What the author set goes under one prefix, so that no name can clash with pytmx's own, and what we
work out goes under another.
"""

import json
from collections.abc import Mapping
from typing import Any
from xml.etree.ElementTree import Element, SubElement

_AUTHORS, _OURS = "author:", "runaway:"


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


def text_of(parsed: Mapping[str, Any]) -> dict[str, str] | None:
    """A text object's attributes, with its words under "text"."""
    return next(iter(json.loads(parsed[_OURS + "text"])), None)
