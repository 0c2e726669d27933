"""A map's layers, each with all that its groups add to it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from xml.etree.ElementTree import Element

LAYER_TAGS = ("layer", "objectgroup", "imagelayer", "group")
UNTINTED = 0xFFFFFF


@dataclass(frozen=True, slots=True)
class Shown:
    layer: Element
    x: float = 0
    y: float = 0
    opacity: float = 1
    tint: int = UNTINTED


def visible_layers(group: Shown) -> Iterator[Shown]:
    for layer in group.layer:
        if layer.tag in LAYER_TAGS and layer.get("visible") != "0":
            alpha, tint = tint_of(layer)
            shown = Shown(
                layer,
                group.x + float(layer.get("offsetx", 0)),
                group.y + float(layer.get("offsety", 0)),
                group.opacity * float(layer.get("opacity", 1)) * alpha,
                _multiplied(group.tint, tint),
            )
            yield from visible_layers(shown) if layer.tag == "group" else (shown,)


def tint_of(layer: Element) -> tuple[float, int]:
    """Tiled writes #rrggbb or #aarrggbb."""
    found = re.fullmatch(r"#([0-9a-f]{2})?([0-9a-f]{6})", layer.get("tintcolor", "").lower())
    return (int(found[1] or "ff", 16) / 255, int(found[2], 16)) if found else (1, UNTINTED)


def _multiplied(first: int, second: int) -> int:
    channels = zip(first.to_bytes(3), second.to_bytes(3), strict=True)
    return int.from_bytes(round(one * other / 255) for one, other in channels)
