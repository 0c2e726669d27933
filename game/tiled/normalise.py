"""Rewrites a map, however Tiled saved it, as the plain kind that pytmx reads correctly.

The result is finite, with CSV layers in drawing order, no groups or templates, and tilesets
embedded. What the author set becomes text properties under AUTHORS, so that no name can clash
with pytmx's own; what we work out goes under OURS.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from math import cos, radians, sin
from pathlib import Path
from xml.etree.ElementTree import Element, SubElement

from game.tiled.files import TiledError, find, image_size, read_document
from game.tiled.tile_data import MOST_TILES, area, blocks, check_size, painted_cells

AUTHORS, OURS = "author:", "runaway:"
GID_BITS = 0x0FFFFFFF
TILESET_SPAN = 1 << 20
"""Room for the ids of a tileset that only a template brings in."""


@dataclass(frozen=True, slots=True)
class Shown:
    """A visible layer, with all that its groups add to it."""

    layer: Element
    x: float = 0
    y: float = 0
    opacity: float = 1


def normalise(source: Element, path: Path) -> Element:
    if (orientation := source.get("orientation", "orthogonal")) != "orthogonal":
        raise TiledError(f"it is {orientation}, and Runaway's maps are orthogonal")
    layers = list(_visible_layers(Shown(source)))
    tile_layers = [shown.layer for shown in layers if shown.layer.tag == "layer"]
    infinite = source.get("infinite") == "1"
    left, top, columns, rows = 0, 0, int(source.attrib["width"]), int(source.attrib["height"])
    if not infinite:
        check_size(columns, rows)
    if sum(area(block) for layer in tile_layers for block in blocks(layer)) > MOST_TILES:
        raise TiledError(f"its layers hold more than the limit of {MOST_TILES:,} tiles")
    painted = {layer: list(painted_cells(layer, infinite=infinite)) for layer in tile_layers}
    if infinite:
        left, top, columns, rows = _bounds([cell for cells in painted.values() for cell in cells])
        check_size(columns, rows)

    width, height = int(source.attrib["tilewidth"]), int(source.attrib["tileheight"])
    size = {"width": str(columns), "height": str(rows)}
    result = Element("map", size, tilewidth=str(width), tileheight=str(height))
    _set_properties(result, _properties(source), left=left, top=top)
    tilesets = _Tilesets(result)
    for reference in source.findall("tileset"):
        tilesets.add(reference, path, int(reference.attrib["firstgid"]))
    for order, shown in enumerate(layers):
        layer = SubElement(result, shown.layer.tag, size, name=shown.layer.get("name", ""))
        _set_properties(layer, {}, order=order, x=shown.x, y=shown.y, opacity=shown.opacity)
        if shown.layer in painted:
            gids = [0] * (columns * rows)
            for x, y, gid in painted[shown.layer]:
                if 0 <= x - left < columns and 0 <= y - top < rows:
                    gids[(y - top) * columns + x - left] = gid
            SubElement(layer, "data", encoding="csv").text = ",".join(map(str, gids))
        origin = shown.x - left * width, shown.y - top * height
        objects = (_object(one, origin, path, tilesets) for one in shown.layer.findall("object"))
        layer.extend(one for one in objects if one is not None)
    return result


def _visible_layers(group: Shown) -> Iterator[Shown]:
    for layer in group.layer:
        if layer.tag in ("layer", "objectgroup", "group") and layer.get("visible") != "0":
            x, y = (
                group.x + float(layer.get("offsetx", 0)),
                group.y + float(layer.get("offsety", 0)),
            )
            opacity = group.opacity * float(layer.get("opacity", 1))
            shown = replace(group, layer=layer, x=x, y=y, opacity=opacity)
            yield from _visible_layers(shown) if layer.tag == "group" else (shown,)


def _bounds(cells: list[tuple[int, int, int]]) -> tuple[int, int, int, int]:
    if not cells:
        raise TiledError("nothing is painted on it")
    xs, ys, _ = zip(*cells, strict=True)
    return min(xs), min(ys), max(xs) - min(xs) + 1, max(ys) - min(ys) + 1


def _properties(element: Element) -> dict[str, str]:
    """Tiled 1.9 alone says `class` where the others say `type`."""
    found = {
        one.attrib["name"].strip().lower(): one.get("value", one.text or "").strip()
        for one in element.findall("properties/property")
        if one.get("type") not in ("class", "list")
    }
    if kind := element.get("type") or element.get("class"):
        found["@class"] = kind
    return found


def _set_properties(element: Element, authors: dict[str, str], **ours: object) -> None:
    listed = SubElement(element, "properties")
    for prefix, values in ((AUTHORS, authors), (OURS, ours)):
        for name, value in values.items():
            SubElement(listed, "property", name=prefix + name, value=str(value))


def _object(
    source: Element, origin: tuple[float, float], path: Path, tilesets: "_Tilesets"
) -> Element | None:
    """As a box about its middle, whatever its shape, alignment or template."""
    attributes, properties, parts = dict(source.attrib), _properties(source), [*source]
    if template_name := source.get("template"):
        template_path = find(template_name, path, "template")
        template = read_document(template_path, "template")
        [base] = template.findall("object")
        attributes, properties = base.attrib | attributes, _properties(base) | properties
        parts += base
        if "gid" not in source.attrib and (reference := template.find("tileset")) is not None:
            shift = tilesets.add(reference, template_path) - int(reference.attrib["firstgid"])
            attributes["gid"] = str(int(base.attrib["gid"]) + shift)
    if attributes.get("visible") == "0":
        return None

    gid = int(attributes.get("gid", 0))
    own_size, (across, down) = tilesets.shape_of(gid & GID_BITS) if gid else ((0, 0), (0, 0))
    width = float(attributes.get("width", 0)) or own_size[0]
    height = float(attributes.get("height", 0)) or own_size[1]
    x, y = (0.5 - across) * width, (0.5 - down) * height
    if points := next((part.get("points") for part in parts if part.get("points")), None):
        xs, ys = zip(*(map(float, point.split(",")) for point in points.split()), strict=True)
        width, height = max(xs) - min(xs), max(ys) - min(ys)
        x, y = min(xs) + width / 2, min(ys) + height / 2
    rotation = float(attributes.get("rotation", 0))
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
    }
    result = Element("object", {name: str(value) for name, value in values.items()})
    _set_properties(result, properties)
    return result


class _Tilesets:
    """Embeds each tileset once, with its images found and measured."""

    def __init__(self, result: Element) -> None:
        self._result = result
        self._first_gids: dict[Path, int] = {}
        self._embedded: dict[int, Element] = {}

    def add(self, reference: Element, beside: Path, first_gid: int | None = None) -> int:
        source, path = reference, beside
        if name := reference.get("source"):
            # Tiled's built-in tilesets hold only rules for automapping.
            if name.startswith((":", "qrc:")):
                return 0
            path = find(name, beside, "tileset")
            if first_gid is None and path in self._first_gids:
                return self._first_gids[path]
            source = read_document(path, "tileset")
        first_gid = first_gid or max(self._embedded, default=0) + TILESET_SPAN
        self._first_gids[path] = first_gid
        self._embedded[first_gid] = _embed(source, path, first_gid)
        self._result.append(self._embedded[first_gid])
        return first_gid

    def shape_of(self, gid: int) -> tuple[tuple[float, float], tuple[float, float]]:
        """A tile's own size, and where on it an object's position is, as shares of that size."""
        first_gid = max(first for first in self._embedded if first <= gid)
        tileset = self._embedded[first_gid]
        size = float(tileset.attrib["tilewidth"]), float(tileset.attrib["tileheight"])
        if (image := tileset.find(f"tile[@id='{gid - first_gid}']/image")) is not None:
            size = float(image.attrib["width"]), float(image.attrib["height"])
        where = tileset.get("objectalignment", "unspecified").replace("unspecified", "bottomleft")
        across = 0 if "left" in where else 1 if "right" in where else 0.5
        return size, (across, 0 if "top" in where else 1 if "bottom" in where else 0.5)


def _embed(source: Element, path: Path, first_gid: int) -> Element:
    kept = ("name", "tilewidth", "tileheight", "margin", "spacing", "objectalignment")
    tileset = Element("tileset", {key: source.attrib[key] for key in kept if key in source.attrib})
    tileset.set("firstgid", str(first_gid))
    if min(int(source.attrib["tilewidth"]), int(source.attrib["tileheight"])) < 4:
        raise TiledError(f'the tiles of tileset "{source.get("name")}" are under 4 pixels')
    tileset.extend([*source.findall("tileoffset"), *_images(source, path)])
    for tile in source.findall("tile"):
        copy = SubElement(tileset, "tile", id=tile.attrib["id"])
        copy.extend([*tile.findall("animation"), *_images(tile, path)])
        _set_properties(copy, _properties(tile), x=tile.get("x", 0), y=tile.get("y", 0))
        for image in copy.findall("image"):
            # A tile in a collection may show only part of its image.
            image.attrib |= {key: tile.attrib[key] for key in ("width", "height") if tile.get(key)}
    return tileset


def _images(owner: Element, beside: Path) -> Iterator[Element]:
    for image in owner.findall("image"):
        path = find(image.attrib["source"], beside, "image")
        width, height = image_size(path)
        size = {"width": str(width), "height": str(height)}
        yield Element("image", size, source=str(path), trans=image.get("trans", ""))
