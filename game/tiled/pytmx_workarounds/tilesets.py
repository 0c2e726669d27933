"""A map's tilesets, wherever they are kept, rewritten as embedded ones for pytmx."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from math import ceil, floor
from pathlib import Path
from typing import NamedTuple
from xml.etree.ElementTree import Element, SubElement

from game.tiled.files import image_size, read_document
from game.tiled.limits import (
    MOST_FRAMES,
    MOST_PROPERTIES,
    MOST_TILESET_TILES,
    MOST_TILESETS,
    TiledError,
    at_most,
)
from game.tiled.links import link
from game.tiled.pairs import is_our_second_picture, pairs_in
from game.tiled.properties import PLAYED_AS, properties_of
from game.tiled.pytmx_workarounds.prefixes import attach

GID_BITS = 0x0FFFFFFF
"""The rest say how a tile is flipped."""
TILESET_SPAN = 1 << 20
"""Room for the ids of a tileset that the map itself does not list."""
_PART_TILES = "runaway:part-tiles"
"""Marks a sheet whose last row and column count even if the image's edge cuts them short."""
_FOR_NOTES = ("name", "tilerendersize", "fillmode")


class ObjectShape(NamedTuple):
    """A tile's own size, and where on it an object's position is, as shares of that size."""

    width: float = 0
    height: float = 0
    across: float = 0
    down: float = 0


@dataclass(frozen=True, slots=True)
class _Tileset:
    source: Element
    path: Path
    tiles: dict[int, Element]
    pairs: dict[int, int]


class Tilesets:
    def __init__(self) -> None:
        self._first_gids: dict[Path, int] = {}
        self._tilesets: dict[int, _Tileset] = {}

    def add(self, reference: Element, beside: Path, first_gid: int | None = None) -> int:
        """Returns its first gid, which is chosen here if none is given."""
        source, path = reference, beside
        if name := reference.get("source"):
            # Tiled's built-in tilesets hold only rules for automapping.
            if name.startswith((":", "qrc:")):
                return 0
            linked = link(name, beside)
            path = linked.base("tileset")
            if first_gid is None and path in self._first_gids:
                return self._first_gids[path]
            source = read_document(linked.file("tileset"), "tileset")
        first_gid = first_gid or max(self._tilesets, default=0) + TILESET_SPAN
        self._first_gids[path] = first_gid
        tiles = {int(tile.attrib["id"]): tile for tile in source.findall("tile")}
        self._tilesets[first_gid] = _Tileset(source, path, tiles, pairs_in(tiles))
        at_most(MOST_TILESETS, len(self._tilesets), "tilesets")
        return first_gid

    def cut_up(self, image: Element, beside: Path, size: tuple[int, int]) -> list[range]:
        """Adds a picture as a tileset, and returns its gids row by row."""
        width, height = image_size(link(image.attrib["source"], beside).file("image"))
        columns, rows = ceil(width / size[0]), ceil(height / size[1])
        at_most(MOST_TILESET_TILES, columns * rows, "tiles in an image layer")
        sheet = Element("tileset", tilewidth=str(size[0]), tileheight=str(size[1]))
        sheet.set(_PART_TILES, "1")
        sheet.append(image)
        first = self.add(sheet, beside)
        return [range(first + row * columns, first + (row + 1) * columns) for row in range(rows)]

    def as_played(self, gid: int) -> int:
        """The gid, unless its tile is to be played as another. Any flips are kept."""
        first_gid = self._first_gid_of(gid & GID_BITS)
        if first_gid is None:
            return gid
        number = (gid & GID_BITS) - first_gid
        tileset = self._tilesets[first_gid]
        tile = tileset.tiles.get(number)
        for first, second in tileset.pairs.items():
            if second == number and tile is not None and is_our_second_picture(tile):
                return gid - number + first
        other = "" if tile is None else properties_of(tile).get(PLAYED_AS, "")
        return gid - number + int(other) if re.fullmatch(r"[0-9]{1,5}", other) else gid

    def shape_of(self, gid: int) -> ObjectShape:
        first_gid = self._first_gid_of(gid)
        if first_gid is None:
            return ObjectShape(down=1)
        tileset = self._tilesets[first_gid]
        width, height = map(float, _tile_size(tileset.source))
        if (tile := tileset.tiles.get(gid - first_gid)) is not None:
            for image in _tile_images(tile, tileset.path):
                width, height = float(image.attrib["width"]), float(image.attrib["height"])
        where = tileset.source.get("objectalignment", "unspecified")
        where = where.replace("unspecified", "bottomleft")
        across = 0 if "left" in where else 1 if "right" in where else 0.5
        down = 0 if "top" in where else 1 if "bottom" in where else 0.5
        return ObjectShape(width, height, across, down)

    def embedded(self, gids: set[int]) -> Iterator[Element]:
        """Only the tiles in use are described, which saves pytmx most of its work."""
        used: dict[int, set[int]] = {first_gid: set() for first_gid in self._tilesets}
        for gid in gids:
            if (first_gid := self._first_gid_of(gid & GID_BITS)) is not None:
                used[first_gid].add((gid & GID_BITS) - first_gid)
        for first_gid, tileset in sorted(self._tilesets.items()):
            element = _sheet(tileset)
            element.set("firstgid", str(first_gid))
            element.extend(list(_tiles(tileset, used[first_gid])))
            yield element

    def _first_gid_of(self, gid: int) -> int | None:
        return max((first for first in self._tilesets if first <= gid), default=None)


def _tile_size(tileset: Element) -> tuple[int, int]:
    return int(tileset.attrib["tilewidth"]), int(tileset.attrib["tileheight"])


def _sheet(tileset: _Tileset) -> Element:
    source = tileset.source
    width, height = _tile_size(source)
    margin, spacing = int(source.get("margin", 0)), int(source.get("spacing", 0))
    if min(width, height) < 1 or min(margin, spacing) < 0:
        raise TiledError(
            f'tileset "{source.get("name")}" has a size or spacing that makes no sense'
        )
    figures = {"tilewidth": width, "tileheight": height, "margin": margin, "spacing": spacing}
    element = Element("tileset", {name: str(value) for name, value in figures.items()})
    element.attrib |= {name: source.attrib[name] for name in _FOR_NOTES if name in source.attrib}
    element.extend(source.findall("tileoffset"))
    for image in _images(source, tileset.path):
        count = 1
        for side, length in (("width", width), ("height", height)):
            fitting = (int(image.attrib[side]) - margin + spacing) / (length + spacing)
            tiles = max(0, ceil(fitting) if source.get(_PART_TILES) else floor(fitting))
            # pytmx counts the tiles in an image its own way, so it gets a size that they agree on.
            image.set(side, str(tiles * (length + spacing) - spacing))
            count *= tiles
        at_most(MOST_TILESET_TILES, count, "tiles in one tileset")
        element.append(image)
    return element


def _tiles(tileset: _Tileset, used: set[int]) -> Iterator[Element]:
    seconds = {tileset.pairs[number] for number in used & tileset.pairs.keys()}
    # A second picture needs no properties, so the tileset may not list it.
    tiles = {number: Element("tile") for number in seconds} | tileset.tiles
    used = used | seconds
    frames = {number: tiles[number].findall("animation/frame") for number in used & tiles.keys()}
    shown = {int(frame.attrib["tileid"]) for listed in frames.values() for frame in listed}
    for number in sorted((used | shown) & tiles.keys()):
        tile, copy = tiles[number], Element("tile", id=str(number))
        images = _tile_images(tile, tileset.path)
        if number not in used and not images:
            continue
        at_most(MOST_FRAMES, len(frames.get(number, ())), "frames in one animation")
        animation = SubElement(copy, "animation")
        animation.extend(Element("frame", frame.attrib) for frame in frames.get(number, ()))
        at_most(MOST_PROPERTIES, len(properties_of(tile)), "properties on one tile")
        copy.extend(images)
        x, y, to_other = (
            tile.get("x", 0),
            tile.get("y", 0),
            tileset.pairs.get(number, number) - number,
        )
        attach(copy, properties_of(tile), x=x, y=y, to_other=to_other)
        yield copy


def _tile_images(tile: Element, beside: Path) -> list[Element]:
    """A tile in a collection has an image of its own, and may show only part of it."""
    images = _images(tile, beside)
    for image in images:
        image.attrib |= {key: tile.attrib[key] for key in ("width", "height") if tile.get(key)}
    return images


def _images(owner: Element, beside: Path) -> list[Element]:
    """Found and measured. There is one, or none."""
    image = owner.find("image")
    if image is None:
        return []
    if not image.get("source"):
        raise TiledError("an image is packed inside it; save the image as a file, and link that")
    path = link(image.attrib["source"], beside).file("image")
    width, height = image_size(path)
    clear = re.fullmatch(r"#?([0-9a-fA-F]{6})", image.get("trans", ""))
    found = {"source": str(path), "width": str(width), "height": str(height)}
    return [Element("image", found, trans=clear[1] if clear else "")]
