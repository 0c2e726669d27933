"""Writes maps/templates/: the objects that an author drags onto a map.

python -m tools.tiled_templates
"""

from collections.abc import Iterator
from xml.etree.ElementTree import Element, SubElement

from game.modes import MODES
from game.modes.mode import Mode
from game.modes.race import RaceMode
from game.modes.rulebook import load_rules
from game.tiled.files import TEMPLATES, TILESETS
from game.tiled.markings import ANY_WEAPON
from game.tiled.project import xml_bytes
from tools.art import tilesets
from tools.art.tileset_files import add_properties

SET_ONE_BY_ONE: dict[str, tilesets.Properties] = {
    "plate": {"target1": 0},
    "switch": {"target1": 0},
    "gate": {},
    "timed": {"phase": 0},
    "stash": {"weapon": ANY_WEAPON},
}
"""The tiles of every tileset that are placed as objects to be linked or set, and what to set."""
ALSO_FOR_A_MODE = ("start", "sanctuary", "vehicle")
Template = tuple[str, bytes]


def templates() -> Iterator[Template]:
    # Modes that share a tileset share its templates, under the name of the first.
    modes = {mode.tileset: mode for mode in reversed(MODES.values())}
    for name, table in tilesets.TILESETS.items():
        mode = modes.get(name)
        # Older maps use templates with a mode's plain name, which have no generator.
        prefix = f"{mode.name}-{name.rpartition('_')[2]}" if mode else name.replace("_", "-")
        for tile, (kind, _) in table.tiles.items():
            if tile in SET_ONE_BY_ONE or (mode and kind in ALSO_FOR_A_MODE):
                yield f"{prefix}-{tile if kind == 'vehicle' else kind}.tx", _pictured(name, tile)
        if mode:
            yield from _areas(mode, prefix)
    yield "sign.tx", _sign()


def _pictured(tileset: str, tile: str) -> bytes:
    table, root = tilesets.TILESETS[tileset], Element("template")
    kind, _ = table.tiles[tile]
    SubElement(root, "tileset", firstgid="1", source=f"../{TILESETS.name}/{tileset}.tsx")
    thing = _object(root, kind, *table.size, gid=str(table.ids[tile] + 1))
    add_properties(thing, kind, SET_ONE_BY_ONE.get(tile, {}))
    return xml_bytes(root)


def _areas(mode: Mode, prefix: str) -> Iterator[Template]:
    width, height = mode.tile_size
    areas = {"target": 1, "cart_entry": 1}
    if isinstance(mode, RaceMode):
        areas = {"target": 1, "finish": mode.figures(load_rules()).columns}
    for kind, columns in areas.items():
        root = Element("template")
        _object(root, kind, columns * width, height)
        yield f"{prefix}-{kind.replace('_', '-')}.tx", xml_bytes(root)


def _sign() -> bytes:
    root = Element("template")
    look = {"wrap": "1", "color": "#f6f3ee", "halign": "center", "valign": "center"}
    thing = SubElement(root, "object", width="160", height="24")
    SubElement(thing, "text", look).text = "Your words here"
    return xml_bytes(root)


def _object(root: Element, kind: str, width: int, height: int, **more: str) -> Element:
    return SubElement(root, "object", more, type=kind, width=str(width), height=str(height))


def main() -> None:
    TEMPLATES.mkdir(exist_ok=True)
    for name, content in templates():
        (TEMPLATES / name).write_bytes(content)


if __name__ == "__main__":
    main()
