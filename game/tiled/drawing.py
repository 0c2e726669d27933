"""Reads a map with pytmx into placements."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from functools import cache
from math import ceil, cos, floor, radians, sin
from pathlib import Path
from typing import Any
from xml.etree.ElementTree import Element

import pytmx

from game.levels.level import Art
from game.levels.signs import MOST_LETTERS
from game.rules.grid import Cell
from game.tiled.editions import UNDRAWN_TEXT, as_first_edition, is_newest
from game.tiled.limits import MOST_TILES, TiledError, at_most
from game.tiled.markings import DecorMarking, Marking
from game.tiled.meanings import class_named, idle_properties, read_marking
from game.tiled.pictures import TilePictures, as_object, moved
from game.tiled.placements import Drawing, Fault, Floating, Placement
from game.tiled.properties import CLASS, properties_of
from game.tiled.pytmx_workarounds.normalise import normalise
from game.tiled.pytmx_workarounds.prefixes import authors, ours, text_of
from game.tiled.signs import ADVICE, MOST_SIGNS, PlacedSign, sign_of, words_of
from game.tiled.stacking import USUAL_ORDER, stacked_objects, stacked_tiles
from game.tiled.turning import turned_with
from game.tiled.undrawn import tileset_notes


def read_drawing(document: Element, path: Path) -> Drawing:
    if (orientation := document.get("orientation", "orthogonal")) != "orthogonal":
        raise TiledError(f"it is {orientation}, and Runaway's maps are orthogonal")
    tmx = pytmx.TiledMap(load_all=False, invert_y=False)
    tmx.filename = str(path)
    plain = normalise(document, path)
    tmx.parse_xml(plain)
    drawing = _Reader(tmx, document).drawing
    drawing.general_notes += [note for one in plain.iter("tileset") for note in tileset_notes(one)]
    return drawing


class _Reader:
    def __init__(self, tmx: Any, document: Element) -> None:
        self._tmx, self._newest = tmx, is_newest(properties_of(document))
        self._render_order = document.get("renderorder", USUAL_ORDER)
        self._height_in_stack = 0
        self._width, self._height = size = tmx.tilewidth, tmx.tileheight
        self._pictures, self._covered_so_far = TilePictures(tmx), 0
        # Up to a million placements share one tuple for each cell.
        self._shared: Callable[[Cell], Cell] = cache(lambda cell: cell)
        corner = int(ours(tmx.properties, "left")), int(ours(tmx.properties, "top"))
        self.drawing = Drawing(int(tmx.width), int(tmx.height), size, corner)
        for layer in sorted(tmx.layers, key=lambda layer: ours(layer.properties, "order")):
            self._add(layer)
        self.drawing.parallax_origin = (
            float(document.get("parallaxoriginx", 0)) / self._width - corner[0],
            float(document.get("parallaxoriginy", 0)) / self._height - corner[1],
        )

    def _add(self, layer: Any) -> None:
        size = self.drawing.tile_size
        if isinstance(layer, pytmx.TiledTileLayer):
            placements = stacked_tiles(list(self._tiles(layer)), self._render_order, size)
        else:
            placements = stacked_objects(list(self._objects(layer)), layer, size)
        self.drawing.placements += placements
        heights = (placed.art.layer for placed in placements if placed.art)
        self._height_in_stack = max(heights, default=self._height_in_stack) + 1
        factors = ours(layer.properties, "parallax_x"), ours(layer.properties, "parallax_y")
        if factors != (1, 1):
            self.drawing.floating.append(Floating(layer.name, factors, placements))

    def _tiles(self, layer: Any) -> Iterator[Placement]:
        x, y = ours(layer.properties, "x"), ours(layer.properties, "y")
        columns, rows = round(x / self._width), round(y / self._height)
        first_with: dict[int, Placement] = {}
        for column, line, gid in layer.iter_data():
            if not gid:
                continue
            cell = column + columns, self.drawing.rows - 1 - line - rows
            if gid not in first_with:
                if art := self._art(gid, cell, layer):
                    # Tiled stands a picture of another size on its tile's bottom left corner.
                    across = x - columns * self._width + (art.size[0] - self._width) / 2
                    down = y - rows * self._height - (art.size[1] - self._height) / 2
                    art = moved(art, across, down)
                own = authors(self._tmx.get_tile_properties_by_gid(gid))
                marking = self._marking(own, own, art, cell, layer)
                art = self._with_other_picture(art, gid, marking)
                first_with[gid] = Placement(marking, cell, layer.name, art)
            first = first_with[gid]
            yield Placement(first.marking, self._shared(cell), layer.name, first.art)

    def _objects(self, layer: Any) -> Iterator[Placement]:
        for thing in layer:
            column, line = floor(thing.x / self._width), floor(thing.y / self._height)
            cell = column, self.drawing.rows - 1 - line
            art = self._art(thing.gid, cell, layer) if thing.gid else None
            properties = own = authors(thing.properties)
            if art:
                inherited = authors(self._tmx.get_tile_properties_by_gid(thing.gid))
                own = dict(sorted(properties.items() - inherited.items()))
                art = as_object(
                    art,
                    thing,
                    thing.x - (column + 0.5) * self._width,
                    thing.y - (line + 0.5) * self._height,
                )
            if CLASS not in properties and class_named(thing.name or ""):
                properties = properties | {CLASS: thing.name}
            marking = self._marking(properties, own, art, cell, layer)
            art = self._with_other_picture(art, thing.gid, marking)
            covered = [] if art else self._covered(thing)
            if properties.get(CLASS, "").lower() != ADVICE and (words := text_of(thing.properties)):
                self._add_sign(thing, words, cell, layer.name)
            if art and not isinstance(marking, DecorMarking) and self._is_stretched(art):
                text = "a stretched tile acts only here, at its middle; use a rectangle for an area"
                self.drawing.notes.append(Fault(text, cell, layer.name))
            for one in covered or [cell]:
                y = ours(thing.properties, "y")
                yield Placement(marking, self._shared(one), layer.name, art, thing.id, y)

    def _add_sign(self, thing: Any, text: Mapping[str, str], cell: Cell, layer: str) -> None:
        """Text whose middle is beside the map is a note to its author."""
        drawing, letters = self.drawing, len(words_of(text))
        if not (letters and 0 <= cell[0] < drawing.columns and 0 <= cell[1] < drawing.rows):
            return
        if not self._newest:
            drawing.notes.append(Fault(UNDRAWN_TEXT, cell, layer))
            return
        if letters > MOST_LETTERS:
            fault = f"this sign has {letters:,} characters; the limit is {MOST_LETTERS}"
            drawing.faults.append(Fault(fault, cell, layer))
        if thing.rotation:
            drawing.notes.append(Fault("a sign is drawn level, and not rotated", cell, layer))
        x, y = thing.x % self._width - self._width / 2, thing.y % self._height - self._height / 2
        sign = sign_of(text, (thing.width, thing.height), (round(x), round(y)))
        drawing.signs.append(PlacedSign(sign, cell, layer))
        at_most(MOST_SIGNS, len(drawing.signs), "or more signs")

    def _with_other_picture(self, art: Art | None, gid: int, marking: Marking) -> Art | None:
        if art and marking.changes_look:
            return replace(art, other=self._pictures.other_frames(gid))
        return art

    def _is_stretched(self, art: Art) -> bool:
        """Beyond its own size, and over most of a second tile."""
        sides = zip(art.size, art.frames[0].size, (self._width, self._height), strict=True)
        return any(side > max(own, 1.5 * tile) for side, own, tile in sides)

    def _covered(self, thing: Any) -> list[Cell]:
        """The tiles whose middles are inside the object's bounding box."""
        along, aside = abs(cos(radians(thing.rotation))), abs(sin(radians(thing.rotation)))
        width = thing.width * along + thing.height * aside
        height = thing.width * aside + thing.height * along
        rows = self.drawing.rows
        lines = _span(thing.y / self._height, height / self._height, rows)
        columns = _span(thing.x / self._width, width / self._width, self.drawing.columns)
        self._covered_so_far += len(lines) * len(columns)
        at_most(MOST_TILES, self._covered_so_far, "or more tiles under its objects")
        return [(column, rows - 1 - line) for line in lines for column in columns]

    def _marking(
        self,
        properties: Mapping[str, str],
        own: Mapping[str, str],
        art: Art | None,
        cell: Cell,
        layer: Any,
    ) -> Marking:
        if not self._newest:
            properties, note = as_first_edition(properties)
            own = {name: value for name, value in own.items() if name in properties}
            if note:
                self.drawing.notes.append(Fault(note, cell, layer.name))
        marking, faults = read_marking(properties, own)
        self.drawing.faults += [Fault(text, cell, layer.name) for text in faults]
        if not faults:
            idle = idle_properties(marking, own)
            self.drawing.notes += [Fault(text, cell, layer.name) for text in idle]
        return turned_with(marking, art) if art else marking

    def _art(self, gid: int, cell: Cell, layer: Any) -> Art | None:
        art = self._pictures.art(gid, layer, self._height_in_stack)
        if not art:
            text = f"no tileset has tile {self._tmx.tiledgidmap[gid]}; erase it wherever it is used"
            self.drawing.faults.append(Fault(text, cell, layer.name))
        return art


def _span(middle: float, length: float, count: int) -> range:
    """The tiles with their middles on a line, or else the one under the line's own middle."""
    first, last = ceil(middle - length / 2 - 0.5), ceil(middle + length / 2 - 0.5)
    if first >= last:
        first, last = floor(middle), floor(middle) + 1
    return range(max(first, 0), min(last, count))
