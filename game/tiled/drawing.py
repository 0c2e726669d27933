"""Reads a map with pytmx into a list of marks: what was put where, and how it looks."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from math import ceil, cos, floor, radians, sin
from pathlib import Path
from typing import Any
from xml.etree.ElementTree import Element

import pytmx

from game.levels.level import Art, Picture
from game.rules.grid import Cell
from game.tiled.files import TiledError
from game.tiled.markings import Decor, Marking, MarkingError, Rail, class_named, read_marking
from game.tiled.normalise import AUTHORS, OURS, normalise

MOST_ART_SIDE = 512


@dataclass(frozen=True, slots=True)
class Mark:
    marking: Marking
    cell: Cell
    layer: str
    art: Art | None
    object_id: int = 0


@dataclass(frozen=True, slots=True)
class Fault:
    text: str
    cell: Cell
    layer: str


@dataclass(slots=True)
class Drawing:
    columns: int
    rows: int
    tile_size: tuple[int, int]
    top_left: tuple[int, int]
    """Tiled's own coordinates for that corner, which on an infinite map need not be 0, 0."""
    properties: dict[str, str]
    marks: list[Mark] = field(default_factory=list)
    faults: list[Fault] = field(default_factory=list)


def read_drawing(document: Element, path: Path) -> Drawing:
    tmx = pytmx.TiledMap(load_all=False, invert_y=False)
    tmx.filename = str(path)
    tmx.parse_xml(normalise(document, path))
    return _Reader(tmx).drawing


def _authors(properties: Mapping[str, Any] | None) -> dict[str, str]:
    items = (properties or {}).items()
    return {k.removeprefix(AUTHORS): value for k, value in items if k.startswith(AUTHORS) and value}


def _ours(properties: Mapping[str, Any], name: str) -> float:
    return float(properties[OURS + name])


class _Reader:
    def __init__(self, tmx: Any) -> None:
        self._tmx = tmx
        self._width, self._height = tmx.tilewidth, tmx.tileheight
        corner = int(_ours(tmx.properties, "left")), int(_ours(tmx.properties, "top"))
        size = self._width, self._height
        self.drawing = Drawing(
            int(tmx.width), int(tmx.height), size, corner, _authors(tmx.properties)
        )
        for layer in sorted(tmx.layers, key=lambda layer: _ours(layer.properties, "order")):
            is_tiles = isinstance(layer, pytmx.TiledTileLayer)
            self.drawing.marks += self._tiles(layer) if is_tiles else self._objects(layer)

    def _tiles(self, layer: Any) -> Iterator[Mark]:
        x, y = _ours(layer.properties, "x"), _ours(layer.properties, "y")
        columns, rows = round(x / self._width), round(y / self._height)
        known: dict[int, tuple[Marking, Art]] = {}
        for column, line, gid in layer.iter_data():
            if not gid:
                continue
            cell = column + columns, self.drawing.rows - 1 - line - rows
            if gid not in known:
                art = self._art(gid, layer)
                # Tiled stands a picture of another size on its tile's bottom left corner.
                across = art.offset[0] + x - columns * self._width + (art.size[0] - self._width) / 2
                down = art.offset[1] + y - rows * self._height - (art.size[1] - self._height) / 2
                properties = _authors(self._tmx.get_tile_properties_by_gid(gid))
                marking = self._marking(properties, properties, art, cell, layer)
                known[gid] = marking, replace(art, offset=(ceil(across), ceil(down)))
            yield Mark(known[gid][0], cell, layer.name, known[gid][1])

    def _objects(self, layer: Any) -> Iterator[Mark]:
        for thing in layer:
            column, line = floor(thing.x / self._width), floor(thing.y / self._height)
            cell, art = (column, self.drawing.rows - 1 - line), None
            properties = own = _authors(thing.properties)
            if thing.gid:
                inherited = _authors(self._tmx.get_tile_properties_by_gid(thing.gid))
                own = {k: value for k, value in properties.items() if inherited.get(k) != value}
                art = self._art(thing.gid, layer)
                across = art.offset[0] + thing.x - (column + 0.5) * self._width
                down = art.offset[1] + thing.y - (line + 0.5) * self._height
                size = round(thing.width), round(thing.height)
                art = replace(art, size=size, offset=(ceil(across), ceil(down)))
                art = _checked(replace(art, rotation=thing.rotation))
            if "@class" not in properties and class_named(thing.name or ""):
                properties = properties | {"@class": thing.name}
            marking = self._marking(properties, own, art, cell, layer)
            for covered in [cell] if art else self._covered(thing) or [cell]:
                yield Mark(marking, covered, layer.name, art, thing.id)

    def _covered(self, thing: Any) -> list[Cell]:
        """The tiles whose middles are inside the object's bounding box."""
        along, aside = abs(cos(radians(thing.rotation))), abs(sin(radians(thing.rotation)))

        def span(middle: float, length: float, tile: int, count: int) -> range:
            first, last = (
                ceil((middle - length / 2) / tile - 0.5),
                (middle + length / 2) / tile - 0.5,
            )
            return range(max(first, 0), min(ceil(last), count)) or _only(
                floor(middle / tile), count
            )

        width, height = (
            thing.width * along + thing.height * aside,
            thing.width * aside + thing.height * along,
        )
        rows = self.drawing.rows
        return [
            (column, rows - 1 - line)
            for line in span(thing.y, height, self._height, rows)
            for column in span(thing.x, width, self._width, self.drawing.columns)
        ]

    def _marking(
        self,
        properties: dict[str, str],
        own: dict[str, str],
        art: Art | None,
        cell: Cell,
        layer: Any,
    ) -> Marking:
        try:
            marking = read_marking(properties, own)
        except MarkingError as error:
            self.drawing.faults += [Fault(text, cell, layer.name) for text in error.args]
            return Decor()
        return _turned_with(marking, art) if isinstance(marking, Rail) and art else marking

    def _art(self, gid: int, layer: Any) -> Art:
        tmx = self._tmx
        if not tmx.images[gid]:
            number = tmx.tiledgidmap[gid]
            raise TiledError(f'layer "{layer.name}" uses tile {number}, which no tileset has')
        tileset = tmx.get_tileset_from_gid(gid)
        flags = dict(tmx.gidmap[tmx.tiledgidmap[gid]])[gid]
        animation = (tmx.get_tile_properties_by_gid(gid) or {}).get("frames") or [(gid, 0)]
        frames = tuple(self._picture(frame, tileset, time) for frame, time in animation)
        size = frames[0].box[2:]
        art = Art(
            frames,
            (size[1], size[0]) if flags.flipped_diagonally else size,
            layer=int(_ours(layer.properties, "order")),
            offset=(int(tileset.offset[0]), int(tileset.offset[1])),
            opacity=_ours(layer.properties, "opacity"),
            flip_x=bool(flags.flipped_horizontally),
            flip_y=bool(flags.flipped_vertically),
            flip_diagonal=bool(flags.flipped_diagonally),
        )
        return _checked(art)

    def _picture(self, gid: int, tileset: Any, milliseconds: int) -> Picture:
        image, box, _ = self._tmx.images[gid]
        if box is None:
            tile = self._tmx.get_tile_properties_by_gid(gid)
            box = _ours(tile, "x"), _ours(tile, "y"), tile["width"], tile["height"]
        x, y, width, height = map(int, box)
        return Picture(image, (x, y, width, height), milliseconds, tileset.trans or None)


def _only(index: int, count: int) -> range:
    return range(index, index + 1) if 0 <= index < count else range(0)


def _checked(art: Art) -> Art:
    if not all(0 < side <= MOST_ART_SIDE for side in art.size):
        raise TiledError(
            f"a tile is drawn at {art.size}; the limit is {MOST_ART_SIDE} pixels a side"
        )
    return art


def _turned_with(rail: Rail, art: Art) -> Rail:
    """A flipped or rotated picture of a rail leads where it looks as if it leads."""
    ends = rail.ends
    flips = ((art.flip_diagonal, "wsen"), (art.flip_x, "nwse"), (art.flip_y, "senw"))
    quarter_turns = [(True, "eswn")] * (round(art.rotation / 90) % 4)
    for applies, sides in (*flips, *quarter_turns):
        if applies:
            ends = ends.translate(str.maketrans("nesw", sides))
    return Rail(ends=ends)
