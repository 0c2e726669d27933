"""How Tiled writes layers."""

import re
from typing import NamedTuple
from xml.etree.ElementTree import Element

LAYER_TAGS = ("layer", "objectgroup", "imagelayer", "group")
UNTINTED = 0xFFFFFF


class Tint(NamedTuple):
    colour: int
    opacity: float


def tint_of(layer: Element) -> Tint:
    """Tiled writes #rrggbb or #aarrggbb."""
    found = re.fullmatch(r"#([0-9a-f]{2})?([0-9a-f]{6})", layer.get("tintcolor", "").lower())
    if not found:
        return Tint(UNTINTED, 1)
    alpha, colour = found.groups(default="ff")
    return Tint(int(colour, 16), int(alpha, 16) / 255)
