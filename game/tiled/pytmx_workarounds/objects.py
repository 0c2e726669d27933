"""Rewrites an object as a box about its middle, whatever its shape, alignment or template."""

import json
from functools import cache, partial
from math import cos, radians, sin
from pathlib import Path
from xml.etree.ElementTree import Element

from game.tiled.files import read_document
from game.tiled.limits import MOST_PARTS, at_most
from game.tiled.links import link
from game.tiled.properties import properties_of
from game.tiled.pytmx_workarounds.prefixes import attach
from game.tiled.pytmx_workarounds.tile_data import HEXAGONAL_BIT
from game.tiled.pytmx_workarounds.tilesets import GID_BITS, ObjectShape, Tilesets


class Templates:
    """Each is found and read once, however many objects start from it."""

    def __init__(self, beside: Path, tilesets: Tilesets) -> None:
        self._read = cache(partial(_template, beside=beside, tilesets=tilesets))
        self._copied = 0

    def base_of(self, source: Element) -> Element:
        base = self._read(source.get("template", ""), own_tile="gid" in source.attrib)
        self._copied += len(base.findall("properties/property"))
        at_most(MOST_PARTS // 4, self._copied, "or more properties copied from templates")
        return base


def plain_object(
    source: Element, origin: tuple[float, float], templates: Templates, tilesets: Tilesets
) -> Element | None:
    """None if it is hidden."""
    base = templates.base_of(source)
    attributes = base.attrib | source.attrib
    if attributes.get("visible") == "0":
        return None
    gid = tilesets.as_played(int(attributes.get("gid", 0)) & ~HEXAGONAL_BIT)
    shape = tilesets.shape_of(gid & GID_BITS) if gid else ObjectShape()
    width = float(attributes.get("width", 0)) or shape.width
    height = float(attributes.get("height", 0)) or shape.height
    x, y = (0.5 - shape.across) * width, (0.5 - shape.down) * height
    if points := next((part.get("points") for part in (*source, *base) if part.get("points")), ""):
        xs, ys = zip(*(map(float, point.split(",")) for point in points.split()), strict=True)
        width, height = max(xs) - min(xs), max(ys) - min(ys)
        x, y = min(xs) + width / 2, min(ys) + height / 2
    rotation = float(attributes.get("rotation", 0)) % 360
    turn = radians(rotation)
    values = {
        "id": attributes.get("id", 0),
        "name": attributes.get("name", ""),
        "gid": gid,
        "x": origin[0] + float(attributes.get("x", 0)) + x * cos(turn) - y * sin(turn),
        "y": origin[1] + float(attributes.get("y", 0)) + x * sin(turn) + y * cos(turn),
        "width": width,
        "height": height,
        "rotation": rotation,
        "opacity": attributes.get("opacity", 1),
    }
    result = Element("object", {name: str(value) for name, value in values.items()})
    texts = [
        part.attrib | {"text": part.text or ""} for part in (*source, *base) if part.tag == "text"
    ]
    attach(
        result,
        properties_of(base) | properties_of(source),
        y=attributes.get("y", 0),
        text=json.dumps(texts[:1]),
    )
    return result


def _template(name: str, beside: Path, tilesets: Tilesets, *, own_tile: bool) -> Element:
    """The object that it starts from, with any tile numbered as the map numbers it."""
    result = Element("object")
    if name:
        linked = link(name, beside)
        template = read_document(linked.file("template"), "template")
        [base] = template.findall("object")
        result.attrib |= base.attrib
        result.extend(base)
        if not own_tile and (reference := template.find("tileset")) is not None:
            first_gid = tilesets.add(reference, linked.base("template"))
            shift = first_gid - int(reference.attrib["firstgid"])
            result.set("gid", str(int(base.attrib["gid"]) + shift))
    return result
