"""Rewrites a map, however Tiled saved it, as the plain kind that pytmx reads correctly.

The result is finite, with CSV layers and plain objects in drawing order, no groups, templates or
image layers, and tilesets embedded.
"""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path
from typing import NamedTuple
from xml.etree.ElementTree import Element, SubElement

from game.tiled import limits
from game.tiled.limits import TiledError, at_most
from game.tiled.links import link
from game.tiled.pytmx_workarounds.groups import VisibleLayer, visible_layers
from game.tiled.pytmx_workarounds.objects import Templates, plain_object
from game.tiled.pytmx_workarounds.prefixes import attach
from game.tiled.pytmx_workarounds.tile_data import PaintedTile, area, blocks, painted_tiles
from game.tiled.pytmx_workarounds.tilesets import Tilesets


@dataclass(frozen=True, slots=True)
class Bounds:
    """In tiles. Only an infinite map's corner is away from 0, 0."""

    left: int
    top: int
    columns: int
    rows: int


class _Unpacked(NamedTuple):
    bounds: Bounds
    painted: dict[Element, Iterable[PaintedTile]]
    """By layer. Each is unpacked as it is read, so that only one is in memory."""


class _CutImage(NamedTuple):
    shown: VisibleLayer
    """Offset only by what is less than a tile."""
    painted: list[PaintedTile]


def normalise(source: Element, path: Path) -> Element:
    layers = list(visible_layers(VisibleLayer(source)))
    at_most(limits.MOST_LAYERS, len(layers), "layers")
    at_most(limits.MOST_OBJECTS, len(source.findall(".//object")), "objects")
    grids = [shown.layer for shown in layers if shown.layer.tag != "objectgroup"]
    bounds, painted = _unpack(source, grids)
    width, height = int(source.attrib["tilewidth"]), int(source.attrib["tileheight"])
    result = Element("map", _size(bounds), tilewidth=str(width), tileheight=str(height))
    attach(result, {}, left=bounds.left, top=bounds.top)
    tilesets = Tilesets()
    used: set[int] = set()
    kinds = 0
    templates = Templates(path, tilesets)
    for reference in source.findall("tileset"):
        tilesets.add(reference, path, int(reference.attrib["firstgid"]))

    for order, shown in enumerate(layers):
        name = shown.layer.get("name", "")
        if shown.layer.tag == "objectgroup":
            layer = SubElement(result, "objectgroup", name=name)
            origin = shown.x - bounds.left * width, shown.y - bounds.top * height
            plain = (
                plain_object(one, origin, templates, tilesets) for one in shown.layer.iter("object")
            )
            layer.extend([one for one in plain if one is not None])
            used.update(int(one.attrib["gid"]) for one in layer)
        else:
            kept = bounds
            if shown.layer.tag == "imagelayer":
                shown, painted[shown.layer] = _as_tiles(shown, path, tilesets, (width, height))
                if painted[shown.layer] and (shown.parallax_x, shown.parallax_y) != (1, 1):
                    # Any part of it may drift into view.
                    kept = _around(painted[shown.layer])
                    x, y = (kept.left - bounds.left) * width, (kept.top - bounds.top) * height
                    shown = replace(shown, x=shown.x + x, y=shown.y + y)
            gids = list(map(cache(tilesets.as_played), _grid(painted.pop(shown.layer), kept)))
            layer = SubElement(result, "layer", _size(kept), name=name)
            SubElement(layer, "data", encoding="csv").text = ",".join(map(str, gids))
            used.update(gids)
            kinds += len(set(gids))
            at_most(limits.MOST_KINDS, kinds, "or more different tiles, counted layer by layer")
        _describe(layer, shown, order)
    result.extend(list(tilesets.embedded(used)))
    return result


def _size(bounds: Bounds) -> dict[str, str]:
    return {"width": str(bounds.columns), "height": str(bounds.rows)}


def _describe(layer: Element, shown: VisibleLayer, order: int) -> None:
    look = {"x": shown.x, "y": shown.y, "opacity": shown.opacity, "tint": shown.tint}
    look |= {"parallax_x": shown.parallax_x, "parallax_y": shown.parallax_y}
    attach(layer, {}, order=order, manual=int(shown.layer.get("draworder") == "index"), **look)


def _unpack(source: Element, grids: list[Element]) -> _Unpacked:
    """Sizes are checked first, since a small file can unpack to a great many tiles."""
    infinite = source.get("infinite") == "1"
    bounds = Bounds(0, 0, int(source.attrib["width"]), int(source.attrib["height"]))
    if not infinite:
        limits.check_size(bounds.columns, bounds.rows, len(grids))
    packed = sum(area(block) for layer in grids for block in blocks(layer))
    at_most(limits.MOST_TILES, packed, "tiles in its layers")
    if infinite:
        bounds = _around(tile for layer in grids for tile in painted_tiles(layer, infinite=True))
        limits.check_size(bounds.columns, bounds.rows, len(grids))
    return _Unpacked(bounds, {layer: painted_tiles(layer, infinite=infinite) for layer in grids})


def _around(cells: Iterable[PaintedTile]) -> Bounds:
    xs, ys = set(), set()
    for x, y, _ in cells:
        xs.add(x)
        ys.add(y)
    if not xs:
        raise TiledError("nothing is painted on it")
    return Bounds(min(xs), min(ys), max(xs) - min(xs) + 1, max(ys) - min(ys) + 1)


def _grid(cells: Iterable[PaintedTile], bounds: Bounds) -> list[int]:
    gids = [0] * (bounds.columns * bounds.rows)
    for x, y, gid in cells:
        column, line = x - bounds.left, y - bounds.top
        if 0 <= column < bounds.columns and 0 <= line < bounds.rows:
            gids[line * bounds.columns + column] = gid
    return gids


def _as_tiles(
    shown: VisibleLayer, path: Path, tilesets: Tilesets, size: tuple[int, int]
) -> _CutImage:
    """An image layer is only decoration, so one with no picture is empty, as it is in Tiled."""
    image = shown.layer.find("image[@source]")
    if image is None or not link(image.attrib["source"], path).is_found():
        return _CutImage(shown, [])
    left, top = round(shown.x / size[0]), round(shown.y / size[1])
    cells = [
        PaintedTile(x, y, gid)
        for y, gids in enumerate(tilesets.cut_up(image, path, size), top)
        for x, gid in enumerate(gids, left)
    ]
    moved = replace(shown, x=shown.x - left * size[0], y=shown.y - top * size[1])
    return _CutImage(moved, cells)
