"""Finds the second picture of a timed hazard, gate or switch: off, open or down."""

import re
from collections.abc import Mapping
from xml.etree.ElementTree import Element

from game.tiled.properties import CLASS, properties_of

OTHER_TILE = "other_tile"
"""On an author's tile: the id of its second picture, in the same tileset."""
OTHER_PICTURES = {"timed": "timed_off", "gate": "gate_open", "switch": "switch_down"}
"""By class, which for these is also the name of our first picture."""


def pairs_in(tiles: Mapping[int, Element]) -> dict[int, int]:
    """The id of each second picture in a tileset, by the id of its first."""
    changing = {
        number: properties_of(tile)
        for number, tile in tiles.items()
        if (tile.get("type") or tile.get("class", "")).lower() in OTHER_PICTURES
    }
    named = {properties.get("picture"): number for number, properties in changing.items()}
    pairs = {}
    for number, properties in changing.items():
        other, kind = properties.get(OTHER_TILE, ""), properties[CLASS].lower()
        if re.fullmatch(r"[0-9]{1,5}", other):
            pairs[number] = int(other)
        elif properties.get("picture") == kind and OTHER_PICTURES[kind] in named:
            pairs[number] = named[OTHER_PICTURES[kind]]
    return pairs


def is_our_second_picture(tile: Element) -> bool:
    """Painted, it stands for its first."""
    return properties_of(tile).get("picture") in OTHER_PICTURES.values()
