"""The pictures in our own tilesets.

They are found by meaning, for what an author placed as a bare shape, and by name, for replays.
"""

from dataclasses import replace
from functools import cache, lru_cache
from pathlib import PurePath
from typing import NamedTuple
from xml.etree.ElementTree import Element, SubElement

from game.levels.level import Art, Frames, Picture, Tile, without_art
from game.levels.tile_sizes import Size, difference
from game.tiled.drawing import read_drawing
from game.tiled.editions import EDITION, NEWEST
from game.tiled.files import TILESETS, read_document
from game.tiled.kit import SUCCESSORS
from game.tiled.markings import CLASSES, DecorMarking, GapMarking, Marking, ObstacleMarking
from game.tiled.pairs import OTHER_PICTURES, is_our_second_picture
from game.tiled.pixels import pixels_of
from game.tiled.properties import PLAYED_AS, properties_of

TOPMOST_LAYER = 10_000_000
PICTURE_NAME = "picture"
"""The property that names a tile of ours. Replays hold these names, wherever the tile moves."""


class _StockTile(NamedTuple):
    marking: Marking
    art: Art
    name: str
    """Empty for the later frames of an animation."""


@cache
def _stock(tileset_name: str) -> list[_StockTile]:
    """Each tile of one of our tilesets, read by painting them all down a one-column map."""
    path = TILESETS / f"{tileset_name}.tsx"
    tileset = read_document(path, "tileset")
    tiles = [
        one
        for one in tileset.findall("tile")
        if PLAYED_AS not in properties_of(one) and not is_our_second_picture(one)
    ]
    gids = [str(int(tile.attrib["id"]) + 1) for tile in tiles]
    size = {"width": "1", "height": str(len(gids))}
    document = Element("map", {**tileset.attrib, **size})
    SubElement(SubElement(document, "properties"), "property", name=EDITION, value=NEWEST)
    SubElement(document, "tileset", firstgid="1", source=path.name)
    SubElement(SubElement(document, "layer", size), "data", encoding="csv").text = ",".join(gids)
    return [
        _StockTile(placed.marking, placed.art, properties_of(tile).get(PICTURE_NAME, ""))
        for tile, placed in zip(tiles, read_drawing(document, path).placements, strict=True)
        if placed.art
    ]


@lru_cache(maxsize=256)
def stock_art(tileset_name: str, marking: Marking, column: int) -> Art | None:
    """Players go by the picture, so it is the one whose meaning is nearest."""
    alike = [one for one in _stock(tileset_name) if type(one.marking) is type(marking)]
    if not alike or isinstance(marking, DecorMarking):
        return None
    if isinstance(marking, GapMarking) and column > 0:
        # The left railing's gap comes first, and the right one's last.
        alike.reverse()
    art = min(alike, key=lambda one: marking.difference(one.marking)).art
    return replace(art, layer=TOPMOST_LAYER)


@lru_cache(maxsize=256)
def fitted_stock_art(tileset_name: str, marking: Marking, column: int, size: Size) -> Art | None:
    """For tiles of that size."""
    art = stock_art(_nearest_twin(tileset_name, size), marking, column)
    # The narrow tilesets are older than some classes.
    art = art or stock_art(tileset_name, marking, column)
    return art and replace(art, size=size)


def drawn_for(frames: Frames, size: Size) -> Frames:
    """One of our pictures as it was drawn for the nearest tile size. Any other is left alone."""
    if name := name_of(frames):
        tileset_name, picture = name.split("/")
        return frames_named(f"{_nearest_twin(tileset_name, size)}/{picture}") or frames
    return frames


def _nearest_twin(tileset_name: str, size: Size) -> str:
    for old, new in SUCCESSORS.items():
        if tileset_name in (old, new):
            return min(new, old, key=lambda name: difference(_tile_size(name), size))
    return tileset_name


@cache
def _tile_size(tileset_name: str) -> Size:
    tileset = read_document(TILESETS / f"{tileset_name}.tsx", "tileset")
    return int(tileset.attrib["tilewidth"]), int(tileset.attrib["tileheight"])


def in_stock_art(tile: Tile, tileset_name: str, size: Size) -> Tile:
    """The tile with our pictures of all that is on it, in place of its own."""
    drawn = without_art(tile)
    markings = [marking for model in CLASSES.values() for marking in model.found_on(tile)]
    for layer, marking in enumerate(markings):
        if art := fitted_stock_art(tileset_name, marking, 0, size):
            is_obstacle = isinstance(marking, ObstacleMarking)
            drawn = marking.draw_on(drawn, art if is_obstacle else replace(art, layer=layer))
    return drawn


def frames_named(name: str) -> Frames | None:
    """The name is a tileset's and a picture's, as in "cave/lava"."""
    tileset_name = name.partition("/")[0]
    return _named(tileset_name).get(name) if tileset_name in _tilesets().values() else None


def name_of(frames: Frames) -> str | None:
    """None unless it is one of our pictures, or a kit's copy of one that is still the same."""
    image = frames[0].image
    if isinstance(image, bytes) or not (tileset_name := _tilesets().get(PurePath(image).name)):
        return None
    for name, ours in _named(tileset_name).items():
        in_same_place = ours[0].box == frames[0].box and len(ours) == len(frames)
        if in_same_place and all(map(_look_alike, ours, frames)):
            return name
    return None


def _look_alike(one: Picture, other: Picture) -> bool:
    if one == other:
        return True
    same_shape = (one.size, one.milliseconds) == (other.size, other.milliseconds)
    return same_shape and pixels_of(one) == pixels_of(other)


@cache
def _named(tileset_name: str) -> dict[str, Frames]:
    named = {}
    for one in _stock(tileset_name):
        if one.name:
            named[f"{tileset_name}/{one.name}"] = one.art.frames
        if one.art.other and one.name in OTHER_PICTURES:
            named[f"{tileset_name}/{OTHER_PICTURES[one.name]}"] = one.art.other
    return named


@cache
def _tilesets() -> dict[str, str]:
    """The name of each, by the name of its image file."""
    return {
        PurePath(image.attrib["source"]).name: path.stem
        for path in TILESETS.glob("*.tsx")
        for image in read_document(path, "tileset").iter("image")
    }
