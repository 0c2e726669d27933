"""Settings that Tiled shows or offers, and that the game leaves out."""

from collections.abc import Iterator
from pathlib import Path
from xml.etree.ElementTree import Element

from game.tiled.layers import LAYER_TAGS, tint_of
from game.tiled.links import link
from game.tiled.meanings import PROPERTY_NAMES, class_named
from game.tiled.properties import CLASS, properties_of


def tileset_notes(tileset: Element) -> Iterator[str]:
    if tileset.get("tilerendersize") == "grid" or tileset.get("fillmode", "stretch") != "stretch":
        yield f'tileset "{tileset.get("name")}": its tile render size and fill mode are ignored'


def layer_notes(group: Element, path: Path) -> Iterator[str]:
    for layer in group:
        if layer.tag not in LAYER_TAGS:
            continue
        place = f'layer "{layer.get("name", "")}"'
        if layer.get("visible") == "0":
            yield f"{place}: it is hidden, so it is left out of the game"
        else:
            yield from (f"{place}: {text}" for text in _left_out(layer, path))
            yield from layer_notes(layer, path)


def _left_out(layer: Element, path: Path) -> Iterator[str]:
    if "1" in (layer.get("repeatx"), layer.get("repeaty")):
        yield "its image is drawn once, and not repeated"
    if float(layer.get("opacity", 1)) * tint_of(layer).opacity == 0:
        yield "it is fully transparent, but what is on it still counts in play"
    if layer.get("mode", "normal") != "normal":
        yield "its blend mode is ignored; it is drawn as Normal"
    for image in layer.findall("image[@source]"):
        picture = link(image.attrib["source"], path)
        if picture.reference and not picture.is_found():
            yield f"{picture.absence('image')}, so it is not drawn"
    if hidden := len(layer.findall("object[@visible='0']")):
        yield f"hidden objects are left out of the game, and it has {hidden}"
    properties = properties_of(layer)
    if class_named(properties.get(CLASS, "")) or PROPERTY_NAMES & properties.keys():
        yield "a layer's class and properties do nothing; set them on tiles or objects"
