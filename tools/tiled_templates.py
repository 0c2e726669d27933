"""Writes maps/templates/: the objects that an author drags onto a map.

python -m tools.tiled_templates
"""

from collections.abc import Iterator
from xml.etree.ElementTree import Element, SubElement

from game.modes import MODES
from game.modes.race import RaceMode
from game.modes.rulebook import load_rules
from game.tiled.files import TEMPLATES, TILESETS
from game.tiled.project import xml_bytes
from tools.art import tilesets
from tools.art.tileset_files import add_properties

PICTURED = ("start", "stash", "sanctuary", "trap", "vehicle")


def templates() -> Iterator[tuple[str, bytes]]:
    done = set()
    for mode in MODES.values():
        # Modes that share a tileset share its templates.
        if mode.tileset in done:
            continue
        done.add(mode.tileset)
        width, height = mode.tile_size
        # Older maps use templates with plain names, which have no generator.
        prefix = f"{mode.name}-{mode.tileset.rpartition('_')[2]}"
        table = tilesets.TILESETS[mode.tileset]
        for tile, (kind, _) in table.tiles.items():
            gid = table.ids[tile] + 1
            if kind in PICTURED:
                root = Element("template")
                source = f"../{TILESETS.name}/{mode.tileset}.tsx"
                SubElement(root, "tileset", firstgid="1", source=source)
                thing = _object(root, kind, width, height, gid=str(gid))
                add_properties(thing, kind, {"target1": 0} if kind == "trap" else {})
                yield f"{prefix}-{tile if kind == 'vehicle' else kind}.tx", xml_bytes(root)
        areas = {"cart_entry": 1}
        if isinstance(mode, RaceMode):
            areas = {"target": 1, "finish": mode.figures(load_rules()).columns}
        for kind, columns in areas.items():
            root = Element("template")
            _object(root, kind, columns * width, height)
            yield f"{prefix}-{kind.replace('_', '-')}.tx", xml_bytes(root)


def _object(root: Element, kind: str, width: int, height: int, **more: str) -> Element:
    return SubElement(root, "object", more, type=kind, width=str(width), height=str(height))


def main() -> None:
    TEMPLATES.mkdir(exist_ok=True)
    for name, content in templates():
        (TEMPLATES / name).write_bytes(content)


if __name__ == "__main__":
    main()
