"""Our own picture for each meaning, for things that an author placed as bare shapes."""

from dataclasses import replace
from functools import cache, lru_cache
from xml.etree.ElementTree import Element, SubElement

from game.levels.level import Art
from game.tiled.drawing import Mark, read_drawing
from game.tiled.files import TILESETS, read_document
from game.tiled.markings import Decor, Gap, Marking, Obstacle, Rail

TOPMOST_LAYER = 10_000


@cache
def _stock(tileset_name: str) -> list[Mark]:
    """Each tile of one of our tilesets, read by painting them all down a one-column map."""
    path = TILESETS / f"{tileset_name}.tsx"
    tileset = read_document(path, "tileset")
    gids = [str(int(tile.attrib["id"]) + 1) for tile in tileset.findall("tile")]
    size = {"width": "1", "height": str(len(gids))}
    document = Element("map", {**tileset.attrib, **size})
    SubElement(document, "tileset", firstgid="1", source=path.name)
    SubElement(SubElement(document, "layer", size), "data", encoding="csv").text = ",".join(gids)
    return read_drawing(document, path).marks


@lru_cache(maxsize=256)
def stock_art(tileset_name: str, marking: Marking, column: int) -> Art | None:
    if isinstance(marking, Decor):
        return None
    alike = [mark for mark in _stock(tileset_name) if type(mark.marking) is type(marking)]
    closest = max((_likeness(mark.marking, marking) for mark in alike), default=0)
    same = [mark for mark in alike if _likeness(mark.marking, marking) == closest]
    art = same[-1 if isinstance(marking, Gap) and column else 0].art if same else None
    return art and replace(art, layer=TOPMOST_LAYER)


def _likeness(ours: Marking, theirs: Marking) -> int:
    """Players go by the picture, so it must show where a rail leads and what an obstacle does."""
    if isinstance(ours, Rail) and isinstance(theirs, Rail):
        return -len(ours.joins ^ theirs.joins)
    if isinstance(ours, Obstacle) and isinstance(theirs, Obstacle):
        effects = (ours.damage, theirs.damage), (ours.knockback, theirs.knockback)
        return -sum(abs(one - other) + 100 * (bool(one) != bool(other)) for one, other in effects)
    return ours == theirs
