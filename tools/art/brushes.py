"""Tiled's terrain sets, which paint elevations and rails by dragging.

A terrain set needs a tile for every way in which its colours can meet. Those that the palette
lacks are drawn here. Only Tiled shows them: in the game, each is played as one of the palette's.
"""

from collections.abc import Mapping
from itertools import product
from typing import NamedTuple
from xml.etree.ElementTree import Element, SubElement

import numpy as np

from tools.art.canvas import Canvas, Field, Mask
from tools.art.light import tint
from tools.art.masks import grown
from tools.art.palette import INK, NIGHT, WHITE
from tools.art.sheet import Animation
from tools.art.tilesets import ELEVATIONS, Tileset

SIDES = "nesw"
LEVEL_COLOURS = ("#2f62cf", "#35944a", "#ffc93c", "#f2629f")
RAIL_COLOUR = "#7cecd6"

Colours = tuple[int, ...]
"""On a tile's four sides clockwise from the top, or corners from the top right. 0 is none."""


class Helper(NamedTuple):
    """A tile that only the brush paints."""

    picture: Canvas
    played_as: str
    colours: Colours


class Swatch(NamedTuple):
    name: str
    colour: str
    tile: str


class Brush(NamedTuple):
    name: str
    type: str
    swatches: list[Swatch]
    members: dict[str, Colours]
    """Tiles of the palette, by name."""
    helpers: list[Helper]
    never_painted: frozenset[str] = frozenset()
    """Members that the brush joins up to, but leaves for the author to choose."""


def brushes(table: Tileset, pictures: Mapping[str, Animation]) -> list[Brush]:
    floors, rails = _having(table, "elevation"), _having(table, "ends")
    made = []
    if floors and floors.keys() <= pictures.keys():
        made.append(_elevations({name: int(level) for name, level in floors.items()}, pictures))
    if rails and rails.keys() <= pictures.keys():
        made.append(_rails("Tracks" if _having(table, "vehicle") else "Rails", rails, pictures))
    return made


def terrain_set(brush: Brush, ids: Mapping[str, int], first_helper: int) -> Element:
    icon = str(ids[brush.swatches[-1].tile])
    root = Element("wangset", name=brush.name, type=brush.type, tile=icon)
    for name, colour, tile in brush.swatches:
        SubElement(root, "wangcolor", name=name, color=colour, tile=str(ids[tile]), probability="1")
    tiles = {ids[name]: colours for name, colours in brush.members.items()}
    tiles |= {number: one.colours for number, one in enumerate(brush.helpers, first_helper)}
    # Tiled lists a side, then a corner, and so on round the tile.
    pair = "0,{}" if brush.type == "corner" else "{},0"
    for number, colours in tiles.items():
        SubElement(root, "wangtile", tileid=str(number), wangid=",".join(map(pair.format, colours)))
    return root


def _having(table: Tileset, key: str) -> dict[str, str]:
    return {name: str(values[key]) for name, (_, values) in table.tiles.items() if key in values}


def _rails(name: str, rails: Mapping[str, str], pictures: Mapping[str, Animation]) -> Brush:
    members = {tile: tuple(int(side in ends) for side in SIDES) for tile, ends in rails.items()}
    # Several junctions reach the same sides, and a brush that chose by chance could not be steered.
    simplest = {members[tile]: tile for tile in sorted(rails, key=_simplicity, reverse=True)}
    # While it is being dragged, a line ends in a tile with one side. That is played as a straight.
    helpers = []
    for end in SIDES:
        straight = "rail_ns" if end in "ns" else "rail_ew"
        colours = tuple(int(side == end) for side in SIDES)
        helpers.append(Helper(pictures[straight].frames[0], straight, colours))
    swatches = [Swatch(name.removesuffix("s"), RAIL_COLOUR, "rail_ns")]
    return Brush(name, "edge", swatches, members, helpers, frozenset(rails) - {*simplest.values()})


def _simplicity(rail: str) -> tuple[int, bool]:
    return len(rail), not rail.startswith(("rail_ns", "rail_ew"))


def _elevations(floors: Mapping[str, int], pictures: Mapping[str, Animation]) -> Brush:
    """The brush raises corners, and a tile is as high as its lowest."""
    at = {level: [name for name in floors if floors[name] == level] for level in ELEVATIONS}
    helpers = []
    for number, corners in enumerate(product(ELEVATIONS, repeat=4)):
        low = min(corners)
        if max(corners) > low:
            floor = at[low][number % len(at[low])]
            picture = _with_cliffs(pictures[floor].frames[0].copy(), [one - low for one in corners])
            helpers.append(Helper(picture, floor, tuple(one + 1 for one in corners)))
    swatches = [Swatch(f"Elevation {n}", LEVEL_COLOURS[n], at[n][0]) for n in ELEVATIONS]
    members: dict[str, Colours] = {name: (level + 1,) * 4 for name, level in floors.items()}
    return Brush("Elevations", "corner", swatches, members, helpers)


def _with_cliffs(tile: Canvas, rises: list[int]) -> Canvas:
    """A face on each side whose corners are both higher, as deep as the drop is high."""
    x, y = tile.coordinates()
    from_side: list[Field] = [y, tile.width - 1 - x, tile.height - 1 - y, x]
    face: Mask = np.zeros(x.shape, bool)
    lit = face.copy()
    for side, distance in enumerate(from_side):
        if rise := min(rises[side - 1], rises[side]):
            face |= distance < _depth(rise)
            lit |= distance == 0
        if rises[side]:
            face |= np.hypot(distance, from_side[(side + 1) % 4]) < _depth(rises[side])
    tint(tile, grown(grown(grown(face))), NIGHT, 110)
    tint(tile, face & ((x + y) % 5 < 2), INK, 170)
    return tint(tile.fill(grown(face) & ~face, INK), lit, WHITE, 190)


def _depth(rise: int) -> int:
    return 3 + 2 * rise
