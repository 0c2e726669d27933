"""Rewrites a map, however Tiled saved it, as the plain kind that pytmx reads correctly.

The result is finite, with CSV layers and plain objects in drawing order, no groups, templates or
image layers, and tilesets embedded.
"""

from dataclasses import dataclass, replace
from pathlib import Path
from xml.etree.ElementTree import Element, SubElement

from game.tiled import limits
from game.tiled.layers import Shown, visible_layers
from game.tiled.limits import TiledError, at_most
from game.tiled.links import link
from game.tiled.objects import Templates, plain_object
from game.tiled.properties import attach
from game.tiled.tile_data import Painted, area, blocks, painted_cells
from game.tiled.tilesets import Tilesets


@dataclass(frozen=True, slots=True)
class Bounds:
    """In tiles. Only an infinite map's corner is away from 0, 0."""

    left: int
    top: int
    columns: int
    rows: int


def normalise(source: Element, path: Path) -> Element:
    if (orientation := source.get("orientation", "orthogonal")) != "orthogonal":
        raise TiledError(f"it is {orientation}, and Runaway's maps are orthogonal")
    layers = list(visible_layers(Shown(source)))
    painted, bounds = _unpack_within_limits(source, [shown.layer for shown in layers])
    width, height = int(source.attrib["tilewidth"]), int(source.attrib["tileheight"])
    size = {"width": str(bounds.columns), "height": str(bounds.rows)}
    result = Element("map", size, tilewidth=str(width), tileheight=str(height))
    attach(result, {}, left=bounds.left, top=bounds.top)
    tilesets, used = Tilesets(), set[int]()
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
            if shown.layer.tag == "imagelayer":
                shown, painted[shown.layer] = _as_tiles(shown, path, tilesets, (width, height))
            gids = _grid(painted[shown.layer], bounds)
            layer = SubElement(result, "layer", size, name=name)
            SubElement(layer, "data", encoding="csv").text = ",".join(map(str, gids))
            used.update(gids)
        attach(layer, {}, order=order, x=shown.x, y=shown.y, opacity=shown.opacity, tint=shown.tint)
    result.extend(list(tilesets.embedded(used)))
    return result


def _unpack_within_limits(
    source: Element, layers: list[Element]
) -> tuple[dict[Element, Painted], Bounds]:
    at_most(limits.MOST_LAYERS, len(layers), "layers")
    at_most(limits.MOST_OBJECTS, len(source.findall(".//object")), "objects")
    grids = [layer for layer in layers if layer.tag != "objectgroup"]

    def checked(bounds: Bounds) -> Bounds:
        if min(bounds.columns, bounds.rows) < 1:
            raise TiledError("it has no tiles; give it a size with Map > Resize Map")
        at_most(limits.MOST_ROWS, bounds.rows, "rows")
        at_most(limits.MOST_COLUMNS, bounds.columns, "columns")
        at_most(limits.MOST_AREA, bounds.columns * bounds.rows, "tiles of ground")
        at_most(limits.MOST_TILES, len(grids) * bounds.columns * bounds.rows, "tiles in its layers")
        return bounds

    infinite = source.get("infinite") == "1"
    stated = Bounds(0, 0, int(source.attrib["width"]), int(source.attrib["height"]))
    bounds = None if infinite else checked(stated)
    packed = sum(area(block) for layer in grids for block in blocks(layer))
    at_most(limits.MOST_TILES, packed, "tiles in its layers")
    painted = {layer: list(painted_cells(layer, infinite=infinite)) for layer in grids}
    return painted, bounds or checked(_around([cell for one in painted.values() for cell in one]))


def _around(cells: Painted) -> Bounds:
    if not cells:
        raise TiledError("nothing is painted on it")
    xs, ys, _ = zip(*cells, strict=True)
    return Bounds(min(xs), min(ys), max(xs) - min(xs) + 1, max(ys) - min(ys) + 1)


def _grid(cells: Painted, bounds: Bounds) -> list[int]:
    gids = [0] * (bounds.columns * bounds.rows)
    for x, y, gid in cells:
        column, line = x - bounds.left, y - bounds.top
        if 0 <= column < bounds.columns and 0 <= line < bounds.rows:
            gids[line * bounds.columns + column] = gid
    return gids


def _as_tiles(
    shown: Shown, path: Path, tilesets: Tilesets, size: tuple[int, int]
) -> tuple[Shown, Painted]:
    """An image layer is only decoration, so one with no picture is empty, as it is in Tiled."""
    image = shown.layer.find("image[@source]")
    if image is None or not link(image.attrib["source"], path).is_found():
        return shown, []
    left, top = round(shown.x / size[0]), round(shown.y / size[1])
    cells = [
        (x, y, gid)
        for y, gids in enumerate(tilesets.cut_up(image, path, size), top)
        for x, gid in enumerate(gids, left)
    ]
    return replace(shown, x=shown.x - left * size[0], y=shown.y - top * size[1]), cells
