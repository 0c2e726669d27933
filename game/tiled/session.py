"""Tiled's session file, which says on which layer and at which place each map opens."""

import json
from os.path import relpath
from pathlib import Path
from xml.etree.ElementTree import Element

from game.tiled.layers import LAYER_TAGS

PAINTED_LAYER = "things"
ROWS_IN_VIEW = 24
"""About as many as Tiled shows on a laptop."""


def with_first_view(saved: bytes, session: Path, map_path: Path, document: Element) -> object:
    """The session's content. A map that Tiled has had open keeps the view in which it was left."""
    content = json.loads(saved)
    states = content.setdefault("fileStates", {})
    known = {(session.parent / name).resolve() for name in states}
    if map_path.resolve() not in known:
        states[Path(relpath(map_path, session.parent)).as_posix()] = _first_view(document)
    return content


def _first_view(document: Element) -> dict[str, object]:
    """At the starts, and ready to paint."""
    rows, height = int(document.attrib["height"]), int(document.attrib["tileheight"])
    width = int(document.attrib["width"]) * int(document.attrib["tilewidth"])
    middle = {"x": width, "y": max(rows / 2, rows - ROWS_IN_VIEW / 2) * height}
    return {"selectedLayer": _layer_to_paint(document), "scale": 1, "viewCenter": middle}


def _layer_to_paint(document: Element) -> int:
    """Things, or else the topmost tile layer that can be painted on."""
    layers = _counted(document)
    paintable = [
        (one.get("name", "").lower() == PAINTED_LAYER, number)
        for number, one in enumerate(layers)
        if one.tag == "layer" and one.get("locked") != "1" and one.get("visible") != "0"
    ]
    return max(paintable, default=(False, 0))[1]


def _counted(group: Element) -> list[Element]:
    """In Tiled's order, where a group comes after all that is in it."""
    layers = []
    for layer in group:
        if layer.tag in LAYER_TAGS:
            layers += [*_counted(layer), layer]
    return layers
