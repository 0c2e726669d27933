"""Writes a tileset's image, and the Tiled file that says what each of its tiles means."""

from collections.abc import Mapping
from math import ceil
from pathlib import Path
from xml.etree import ElementTree as Xml

from game.tiled.markings import CLASSES
from game.tiled.pairs import OTHER_PICTURES, OTHER_TILE
from game.tiled.properties import PLAYED_AS
from game.tiled.stock import PICTURE_NAME
from game.tiled.vocabulary import members
from tools.art.brushes import brushes, terrain_set
from tools.art.canvas import Canvas, Point
from tools.art.sheet import Animation
from tools.art.tilesets import COLUMNS, TILESETS, Meaning, Properties

PALETTE = 14 * COLUMNS
"""The places kept for tiles that authors pick. Then come the brushes' tiles, and then the later
frames of animations, which may grow without moving anything."""


def save_tileset(name: str, pictures: Mapping[str, Animation], root: Path) -> None:
    """A tile with no picture keeps its place, empty."""
    table = TILESETS[name]
    cells: dict[int, Canvas] = {}
    elements: dict[int, Xml.Element] = {}
    terrain_sets = Xml.Element("wangsets")
    never_painted: set[str] = set()
    spare = PALETTE
    for brush in brushes(table, pictures):
        terrain_sets.append(terrain_set(brush, table.ids, spare))
        never_painted |= brush.never_painted
        for number, helper in enumerate(brush.helpers, spare):
            cells[number] = helper.picture
            elements[number] = _helper_element(number, table.ids[helper.played_as])
        spare += ceil(len(brush.helpers) / COLUMNS) * COLUMNS
    for tile, number in table.ids.items():
        if tile not in pictures:
            continue
        first, *rest = pictures[tile].frames
        frames = {number: first, **dict(enumerate(rest, spare))}
        spare += len(rest)
        cells |= frames
        # Tiled lets any frame be painted, so each must mean what it looks like.
        for frame in frames:
            meaning = table.tiles[tile]
            elements[frame] = _tile_element(frame, meaning, list(frames), pictures[tile].ticks)
        _add_property(elements[number], PICTURE_NAME, tile)
        # The game pairs a class's usual pictures by their names. Any others must be paired here.
        if tile not in OTHER_PICTURES and (other := table.ids.get(f"{tile}_off")):
            for frame in frames:
                _add_property(elements[frame], OTHER_TILE, str(other))
        if tile in never_painted:
            elements[number].set("probability", "0")
    contents = [*(elements[number] for number in sorted(elements)), terrain_sets]
    _write(name, _page(cells, table.size), contents, root)


def _page(cells: Mapping[int, Canvas], size: Point) -> Canvas:
    width, height = size
    page = Canvas(COLUMNS * width, (max(cells) // COLUMNS + 1) * height)
    for number, cell in cells.items():
        page.paste(cell, number % COLUMNS * width, number // COLUMNS * height)
    return page


def _write(name: str, page: Canvas, contents: list[Xml.Element], root: Path) -> None:
    page.image().save(root / "sprites" / f"{name}_tiles.png", optimize=True)
    width, height = TILESETS[name].size
    tileset = Xml.Element("tileset", version="1.8", name=name, columns=str(COLUMNS))
    tileset.attrib |= {"tilewidth": str(width), "tileheight": str(height)}
    tileset.attrib |= {"tilecount": str(page.height // height * COLUMNS)}
    size = {"width": str(page.width), "height": str(page.height)}
    Xml.SubElement(tileset, "image", size, source=f"../../sprites/{name}_tiles.png")
    tileset.extend(contents)
    Xml.indent(tileset, " ")
    folder = root / "maps" / "tilesets"
    folder.mkdir(parents=True, exist_ok=True)
    (folder / f"{name}.tsx").write_bytes(Xml.tostring(tileset, "UTF-8", xml_declaration=True))


def _helper_element(number: int, played_as: int) -> Xml.Element:
    tile = Xml.Element("tile", id=str(number))
    listed = Xml.SubElement(tile, "properties")
    Xml.SubElement(listed, "property", name=PLAYED_AS, type="int", value=str(played_as))
    return tile


def add_properties(element: Xml.Element, kind: str, properties: Properties) -> None:
    """Typed by the model that checks them, so that Tiled shows the right drop-downs."""
    if properties:
        known, listed = members(CLASSES[kind]), Xml.SubElement(element, "properties")
        for key, value in properties.items():
            Xml.SubElement(listed, "property", known[key].attributes(), value=str(value))


def _add_property(tile: Xml.Element, name: str, value: str) -> None:
    listed = tile.find("properties")
    if listed is None:
        listed = Xml.Element("properties")
        tile.insert(0, listed)
    Xml.SubElement(listed, "property", name=name, value=value)


def _tile_element(number: int, meaning: Meaning, frames: list[int], ticks: int) -> Xml.Element:
    tile = Xml.Element("tile", id=str(number), type=meaning[0])
    add_properties(tile, *meaning)
    if len(frames) > 1:
        animation = Xml.SubElement(tile, "animation")
        for frame in frames:
            Xml.SubElement(animation, "frame", tileid=str(frame), duration=str(ticks * 1000 // 60))
    return tile
