"""What each tile means, and the Tiled tileset that says so.

Maps name tiles by their place in these tables, so only ever add to the end of one.
Replays name pictures by their keys here, so never rename one.

The narrow tilesets, cave.tsx and bridge.tsx, have no generator. Older maps, kits and replays use
them, so they must stay as they are.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from xml.etree import ElementTree as Xml

from game.tiled.markings import CLASSES
from game.tiled.stock import PICTURE_NAME
from game.tiled.vocabulary import members
from tools.art.canvas import Canvas
from tools.art.sheet import Animation

COLUMNS = 8
FIRST_SPARE_FRAME = 64
"""Animation frames start here, leaving room above them for new tiles."""

Properties = Mapping[str, int | str]
Meaning = tuple[str, Properties]


@dataclass(frozen=True)
class Tileset:
    subject: str
    """The package in tools/art/ that draws its tiles."""
    size: tuple[int, int]
    tiles: Mapping[str, Meaning]


def _obstacles(*names: str) -> dict[str, Meaning]:
    effects = ((1, 0), (2, 0), (3, 0), (0, 1), (0, 2), (2, 1))
    return {
        name: ("obstacle", {"damage": damage, "knockback": knockback})
        for name, (damage, knockback) in zip(names, effects, strict=True)
    }


def _rails(*layouts: str) -> dict[str, Meaning]:
    return {f"rail_{ends.replace(' ', '_')}": ("rail", {"ends": ends}) for ends in layouts}


def _plain(kind: str, *names: str) -> dict[str, Meaning]:
    return {name: (kind, {}) for name in names}


def _variants(stem: str, count: int) -> list[str]:
    return [f"{stem}_{number}" for number in range(count)]


_SIMPLE_RAILS = ("ns", "ew", "ne", "nw", "se", "sw")
_RACE_TILES = {
    **_plain("trap", "plate"),
    **_plain("sanctuary", "sanctuary"),
    **_plain("stash", "stash"),
    **_plain("start", "start"),
    **_plain("finish", "finish"),
    **_plain("maybe_obstacle", "maybe_obstacle"),
}

TILESETS = {
    "cave_wide": Tileset(
        "cave",
        (80, 30),
        {
            **{
                name: ("floor", {"elevation": elevation})
                for elevation in range(4)
                for name in _variants(f"floor{elevation}", 6)
            },
            **_obstacles("thorns", "spikes", "lava", "mushroom", "geyser", "urchin"),
            **_RACE_TILES,
            **_plain("decor", *_variants("decor", 8)),
        },
    ),
    "bridge_wide": Tileset(
        "bridge",
        (80, 24),
        {
            **_plain("floor", *_variants("floor", 8)),
            **_obstacles("glass", "stinger", "fire", "tyres", "hydrant", "cable"),
            **_RACE_TILES,
            **_plain("gap", "gap_left", "gap_right"),
            **_rails(*_SIMPLE_RAILS, "ns ew"),
            **{
                name: ("vehicle", {"vehicle": name}) for name in ("skateboard", "motorbike", "taxi")
            },
            **_plain("decor", *_variants("decor", 8)),
        },
    ),
    "mine": Tileset(
        "mine",
        (48, 40),
        {
            **_plain("floor", *_variants("floor", 6), *_variants("duel_floor", 4)),
            **_rails(*_SIMPLE_RAILS, "ns ew", "ne sw", "nw se"),
            **_rails(*(f"{line} {bend}" for line in ("ns", "ew") for bend in _SIMPLE_RAILS[2:])),
            **_rails(*(f"ns ew {bend}" for bend in _SIMPLE_RAILS[2:])),
            **_plain("start", "start"),
            **_plain("decor", *_variants("decor", 6)),
        },
    ),
}


def save_tileset(name: str, pictures: Mapping[str, Animation], root: Path) -> None:
    width, height = TILESETS[name].size
    cells: dict[int, Canvas] = {}
    elements: dict[int, Xml.Element] = {}
    spare = FIRST_SPARE_FRAME
    for number, (tile, meaning) in enumerate(TILESETS[name].tiles.items()):
        first, *rest = pictures[tile].frames
        frames = {number: first, **dict(enumerate(rest, spare))}
        spare += len(rest)
        cells |= frames
        # Tiled lets any frame be painted, so each must mean what it looks like.
        for frame in frames:
            elements[frame] = _tile_element(frame, meaning, list(frames), pictures[tile].ticks)
        _name_picture(elements[number], tile)

    rows = max(cells) // COLUMNS + 1
    page = Canvas(COLUMNS * width, rows * height)
    for number, cell in cells.items():
        page.paste(cell, number % COLUMNS * width, number // COLUMNS * height)
    page.image().save(root / "sprites" / f"{name}_tiles.png", optimize=True)

    tileset = Xml.Element("tileset", version="1.8", name=name, columns=str(COLUMNS))
    tileset.attrib |= {"tilewidth": str(width), "tileheight": str(height)}
    tileset.attrib |= {"tilecount": str(rows * COLUMNS)}
    size = {"width": str(page.width), "height": str(page.height)}
    Xml.SubElement(tileset, "image", size, source=f"../../sprites/{name}_tiles.png")
    tileset.extend(elements[number] for number in sorted(elements))
    Xml.indent(tileset, " ")
    folder = root / "maps" / "tilesets"
    folder.mkdir(parents=True, exist_ok=True)
    (folder / f"{name}.tsx").write_bytes(Xml.tostring(tileset, "UTF-8", xml_declaration=True))


def add_properties(element: Xml.Element, kind: str, properties: Properties) -> None:
    """Typed by the model that checks them, so that Tiled shows the right drop-downs."""
    if properties:
        known, listed = members(CLASSES[kind]), Xml.SubElement(element, "properties")
        for key, value in properties.items():
            Xml.SubElement(listed, "property", known[key].attributes(), value=str(value))


def _name_picture(tile: Xml.Element, name: str) -> None:
    listed = tile.find("properties")
    if listed is None:
        listed = Xml.Element("properties")
        tile.insert(0, listed)
    Xml.SubElement(listed, "property", name=PICTURE_NAME, value=name)


def _tile_element(number: int, meaning: Meaning, frames: list[int], ticks: int) -> Xml.Element:
    tile = Xml.Element("tile", id=str(number), type=meaning[0])
    add_properties(tile, *meaning)
    if len(frames) > 1:
        animation = Xml.SubElement(tile, "animation")
        for frame in frames:
            Xml.SubElement(animation, "frame", tileid=str(frame), duration=str(ticks * 1000 // 60))
    return tile
