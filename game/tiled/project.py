"""The files that Tiled needs beside a map: a project, and a kit of tilesets and templates."""

import json
import sys
from collections.abc import Iterator
from os.path import relpath
from pathlib import Path
from typing import Any
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

import game
from game.paths import MAPS
from game.tiled.files import TILESETS
from game.tiled.kit import KIT, kit_files
from game.tiled.vocabulary import object_types, property_types

PROJECT = "runaway.tiled-project"
_OBJECT_TYPES = "objecttypes.xml"
# In a stand-alone build the executable is the game itself, and not Python.
_RUN_THE_GAME = "" if getattr(sys, "frozen", False) else "-m game "


def xml_bytes(root: Element) -> bytes:
    ElementTree.indent(root, " ")
    return bytes(ElementTree.tostring(root, "UTF-8", xml_declaration=True)) + b"\n"


def json_bytes(content: object) -> bytes:
    return json.dumps(content, indent=4).encode() + b"\n"


def project_folder(map_path: Path) -> Path:
    """Our own maps share one project, with no copies of the tilesets that they already use."""
    return MAPS if map_path.resolve().is_relative_to(MAPS) else map_path.parent


def project_files(folder: Path) -> Iterator[tuple[Path, bytes]]:
    kit = _kit(folder)
    project = {
        "folders": ["."],
        "objectTypesFile": (kit / _OBJECT_TYPES).relative_to(folder).as_posix(),
        "propertyTypes": property_types(),
        "commands": [
            _command("Play in Runaway", "F5", "play --watch --map %mapfile"),
            _command("Check for Runaway", "F6", "map check %mapfile"),
        ],
    }
    yield folder / PROJECT, json_bytes(project)
    # Tiled 1.8 opens a project from the command line only if a session names it.
    yield (folder / PROJECT).with_suffix(".tiled-session"), json_bytes({"project": PROJECT})
    yield kit / _OBJECT_TYPES, xml_bytes(object_types())
    if kit != MAPS:
        yield from _copies(kit)


def run_by_this_game(project: Any) -> Any:
    """The project, with our commands in it pointed at this installation of the game."""
    commands = [
        one | _launcher() if one.get("arguments", "").startswith(_RUN_THE_GAME) else one
        for one in project.get("commands", [])
    ]
    return project | {"commands": commands} if commands else project


def starter_map(mode: str, path: Path, *, chunk: bool) -> bytes:
    """With an empty title, so that it goes by its file's name until it is given one."""
    tilesets = _kit(project_folder(path)).resolve() / TILESETS.name
    root = ElementTree.parse(MAPS / "starters" / f"{mode}{'-chunk' * chunk}.tmx").getroot()
    for tileset in root.findall("tileset"):
        source = tilesets / Path(tileset.attrib["source"]).name
        tileset.set("source", Path(relpath(source, path.parent.resolve())).as_posix())
    return xml_bytes(root)


def _kit(folder: Path) -> Path:
    return MAPS if folder == MAPS else folder / KIT


def _command(name: str, shortcut: str, arguments: str) -> dict[str, object]:
    return {
        "name": name,
        "shortcut": shortcut,
        "arguments": _RUN_THE_GAME + arguments,
        "enabled": True,
        "saveBeforeExecute": True,
        "showOutput": True,
        **_launcher(),
    }


def _launcher() -> dict[str, str]:
    """Tiled's PATH need not hold the game. Python imports from the folder that it starts in, so
    that is the game's and never a stranger's folder of maps."""
    return {"command": sys.executable, "workingDirectory": str(Path(game.__file__).parents[1])}


def _copies(kit: Path) -> Iterator[tuple[Path, bytes]]:
    for name, original in kit_files().items():
        if original.suffix == ".tsx":
            yield kit / name, _with_its_image_beside_it(original)
        else:
            yield kit / name, original.read_bytes()


def _with_its_image_beside_it(tileset: Path) -> bytes:
    root = ElementTree.parse(tileset).getroot()
    for image in root.iter("image"):
        image.set("source", Path(image.attrib["source"]).name)
    return xml_bytes(root)
