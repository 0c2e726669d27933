"""Our own picture for each meaning, for things that an author placed as bare shapes."""

from dataclasses import replace
from functools import cache, lru_cache
from xml.etree.ElementTree import Element, SubElement

from game.levels.level import Art, Tile, without_art
from game.tiled.drawing import Placement, read_drawing
from game.tiled.files import TILESETS, read_document
from game.tiled.markings import CLASSES, DecorMarking, GapMarking, Marking, ObstacleMarking

TOPMOST_LAYER = 10_000


@cache
def _stock(tileset_name: str) -> list[Placement]:
    """Each tile of one of our tilesets, read by painting them all down a one-column map."""
    path = TILESETS / f"{tileset_name}.tsx"
    tileset = read_document(path, "tileset")
    gids = [str(int(tile.attrib["id"]) + 1) for tile in tileset.findall("tile")]
    size = {"width": "1", "height": str(len(gids))}
    document = Element("map", {**tileset.attrib, **size})
    SubElement(document, "tileset", firstgid="1", source=path.name)
    SubElement(SubElement(document, "layer", size), "data", encoding="csv").text = ",".join(gids)
    return read_drawing(document, path).placements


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
    return art and replace(art, layer=TOPMOST_LAYER)


def in_stock_art(tile: Tile, tileset_name: str) -> Tile:
    """The tile with our pictures of all that is on it, in place of its own."""
    drawn = without_art(tile)
    markings = [marking for model in CLASSES.values() for marking in model.found_on(tile)]
    for layer, marking in enumerate(markings):
        if art := stock_art(tileset_name, marking, 0):
            is_obstacle = isinstance(marking, ObstacleMarking)
            drawn = marking.draw_on(drawn, art if is_obstacle else replace(art, layer=layer))
    return drawn
