"""Numbers a map's pictures so that they cover one another as they do in Tiled.

The game draws pictures of the same number from the top left. That is enough for most layers, whose
tiles can then share their pictures.
"""

from dataclasses import replace
from typing import Any

from game.levels.level import Art
from game.levels.tile_sizes import Size
from game.tiled.placements import Placement
from game.tiled.pytmx_workarounds.prefixes import ours

USUAL_ORDER = "right-down"


def stacked_tiles(placements: list[Placement], render_order: str, size: Size) -> list[Placement]:
    """A render order of "left-up" starts at the bottom right."""
    if render_order == USUAL_ORDER:
        return placements
    across = -1 if render_order.startswith("left") else 1
    along = 1 if render_order.endswith("up") else -1
    keys = [(along * one.cell[1], across * one.cell[0]) for one in placements]
    return _stacked(placements, keys, size)


def stacked_objects(placements: list[Placement], layer: Any, size: Size) -> list[Placement]:
    """From the top down, unless the layer's drawing order is Manual."""
    is_manual = ours(layer.properties, "manual")
    return _stacked(placements, [(0 if is_manual else one.y, 0) for one in placements], size)


def _stacked(
    placements: list[Placement], keys: list[tuple[Any, int]], size: Size
) -> list[Placement]:
    """The list keeps its order, since that decides which of two meanings a tile has."""
    pictured = {index: one.art for index, one in enumerate(placements) if one.art}
    shares_a_tile = len({placements[index].cell for index in pictured}) < len(pictured)
    if not shares_a_tile and not any(_overflows(art, size) for art in pictured.values()):
        return placements
    stacked = list(placements)
    for height, index in enumerate(sorted(pictured, key=keys.__getitem__)):
        art = replace(pictured[index], layer=pictured[index].layer + height)
        stacked[index] = replace(placements[index], art=art)
    return stacked


def _overflows(art: Art, tile_size: Size) -> bool:
    sides = zip(art.size, art.offset, tile_size, strict=True)
    return bool(art.rotation) or any(side + 2 * abs(shift) > room for side, shift, room in sides)
