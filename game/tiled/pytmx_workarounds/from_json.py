"""Rewrites Tiled's JSON formats as the XML that they stand for."""

from typing import Any
from xml.etree.ElementTree import Element, SubElement

_LAYER_TAGS = {"tilelayer": "layer"}
_CHILD_TAGS = {"tilesets": "tileset", "tiles": "tile", "objects": "object"}


class NotTiledError(ValueError):
    """It is JSON, but some other program's."""


def element_from_json(tag: str, data: Any) -> Element:
    if not isinstance(data, dict):
        raise NotTiledError(f"expected a {tag}")
    if tag == "map" and "layers" not in data:
        raise NotTiledError("it has no layers")
    data = _with_lists(data)
    element = Element(tag, _attributes(data))
    if tag in ("map", "tileset", "template", "layer", "group", "objectgroup"):
        # On these, "type" names the kind of element and not the author's class.
        element.attrib.pop("type", None)
    listed = SubElement(element, "properties")
    listed.extend([Element("property", _attributes(one)) for one in data.get("properties", ())])
    for key, child_tag in _CHILD_TAGS.items():
        element.extend([element_from_json(child_tag, child) for child in data.get(key, ())])
    for layer in data.get("layers", ()):
        element.append(element_from_json(_LAYER_TAGS.get(layer["type"], layer["type"]), layer))
    for key in ("tileset", "object", "tileoffset"):
        if key in data:
            element.append(element_from_json(key, data[key]))
    if "image" in data:
        image = SubElement(element, "image", source=data["image"])
        image.set("trans", data.get("transparentcolor", ""))
    if "animation" in data:
        frames = [Element("frame", _attributes(frame)) for frame in data["animation"]]
        SubElement(element, "animation").extend(frames)
    for key in ("polygon", "polyline"):
        if key in data:
            SubElement(element, key, points=" ".join(f"{p['x']},{p['y']}" for p in data[key]))
    if "text" in data:
        SubElement(element, "text", _attributes(data["text"])).text = str(
            data["text"].get("text", "")
        )
    if tag == "layer":
        element.append(_tile_data(data))
    return element


def _with_lists(data: dict[str, Any]) -> dict[str, Any]:
    """Before Tiled 1.2, properties were a table by name, and a tileset's tiles two tables by id."""
    lists = {}
    if isinstance(properties := data.get("properties"), dict):
        lists["properties"] = [{"name": name, "value": properties[name]} for name in properties]
    tiles, their_properties = data.get("tiles", {}), data.get("tileproperties", {})
    if isinstance(tiles, dict):
        lists["tiles"] = [
            {"id": number, "properties": their_properties.get(number, []), **tiles.get(number, {})}
            for number in tiles | their_properties
        ]
    return data | lists


def _attributes(data: dict[str, Any]) -> dict[str, str]:
    return {
        key: _as_text(value)
        for key, value in data.items()
        if isinstance(value, str | int | float) and key != "data"
    }


def _as_text(value: str | float) -> str:
    """A program other than Tiled may write 4 as 4.0."""
    is_whole = isinstance(value, bool) or (isinstance(value, float) and value.is_integer())
    return str(int(value) if is_whole else value)


def _tile_data(layer: dict[str, Any]) -> Element:
    def text(cells: str | list[int]) -> str:
        return cells if isinstance(cells, str) else ",".join(map(_as_text, cells))

    data = Element("data", encoding=layer.get("encoding", "csv"))
    data.set("compression", layer.get("compression", ""))
    data.text = text(layer.get("data", ""))
    for chunk in layer.get("chunks", ()):
        SubElement(data, "chunk", _attributes(chunk)).text = text(chunk["data"])
    return data
