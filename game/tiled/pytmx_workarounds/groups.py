"""A map's visible layers, each with all that its groups add to it."""

from collections.abc import Iterator
from dataclasses import dataclass
from xml.etree.ElementTree import Element

from game.tiled.layers import LAYER_TAGS, UNTINTED, tint_of


@dataclass(frozen=True, slots=True)
class VisibleLayer:
    layer: Element
    x: float = 0
    y: float = 0
    opacity: float = 1
    tint: int = UNTINTED
    parallax_x: float = 1
    parallax_y: float = 1


def visible_layers(group: VisibleLayer) -> Iterator[VisibleLayer]:
    for layer in group.layer:
        if layer.tag not in LAYER_TAGS or layer.get("visible") == "0":
            continue
        tint = tint_of(layer)
        shown = VisibleLayer(
            layer,
            group.x + float(layer.get("offsetx", 0)),
            group.y + float(layer.get("offsety", 0)),
            group.opacity * float(layer.get("opacity", 1)) * tint.opacity,
            _multiplied(group.tint, tint.colour),
            group.parallax_x * float(layer.get("parallaxx", 1)),
            group.parallax_y * float(layer.get("parallaxy", 1)),
        )
        if layer.tag == "group":
            yield from visible_layers(shown)
        else:
            yield shown


def _multiplied(first: int, second: int) -> int:
    channels = zip(first.to_bytes(3), second.to_bytes(3), strict=True)
    return int.from_bytes(round(one * other / 255) for one, other in channels)
