"""Tiled's session file, which says on which layer and at which place each map opens."""

import json
from os.path import abspath, relpath
from pathlib import Path
from xml.etree.ElementTree import Element

from game.tiled.layers import LAYER_TAGS
from game.tiled.links import link

PAINTED_LAYER = "things"
HEIGHT_IN_VIEW = 600
"""In pixels: about as much as Tiled shows on a laptop."""
PALETTE_SCALE = 0.5
"""So that most of each row of a tileset fits in Tiled's panel."""


def with_first_view(saved: bytes, session: Path, map_path: Path, document: Element) -> object:
    """The session's content. A map that Tiled has had open keeps the view in which it was left."""
    content = json.loads(saved)
    states = content.setdefault("fileStates", {})
    # Unlike Path.resolve, abspath does not visit a server that a stranger's session names.
    known = {abspath(session.parent / name) for name in states}  # noqa: PTH100
    views = {map_path: _first_view(document)}
    for tileset in document.findall("tileset[@source]"):
        if place := link(tileset.attrib["source"], map_path).place:
            views[place] = {"scaleInDock": PALETTE_SCALE}
    for path, view in views.items():
        if abspath(path) not in known:  # noqa: PTH100
            states[Path(relpath(path, session.parent)).as_posix()] = view
    return content


def _first_view(document: Element) -> dict[str, object]:
    """At the starts, and ready to paint."""
    height = int(document.attrib["height"]) * int(document.attrib["tileheight"])
    width = int(document.attrib["width"]) * int(document.attrib["tilewidth"])
    middle = {"x": width * 2 // 3, "y": height - min(height, HEIGHT_IN_VIEW) // 2}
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
