"""The properties and class that an author gave to a map, layer, tile or object."""

from xml.etree.ElementTree import Element

CLASS = "@class"
PLAYED_AS = "played_as"
"""On a tile that only Tiled shows, such as a cliff: the id of the tile that the game uses."""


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
