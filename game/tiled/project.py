"""The files that Tiled needs beside a map: a project, and a kit of tilesets and templates."""

import codecs
import json
from collections.abc import Iterator
from functools import cache
from os.path import relpath
from pathlib import Path
from typing import NamedTuple
from xml.etree import ElementTree
from xml.etree.ElementTree import Element, SubElement

from game.paths import MAPS
from game.tiled.editions import MAP_RULES
from game.tiled.kit import KIT, is_retired, kit_files
from game.tiled.library import starter_file
from game.tiled.loading import load_unchecked
from game.tiled.map_properties import MapProperties
from game.tiled.map_world import PROPERTY as WORLD
from game.tiled.project_commands import new_commands, run_by_this_game
from game.tiled.project_upgrade import add_our_object_types, with_our_types
from game.tiled.reshaping import Shape, reshape
from game.tiled.signs import ADVICE
from game.tiled.sources import NAMINGS, links_in
from game.tiled.vocabulary import members, object_types, property_types
from game.tiled.world_starter import path_from, repaint, written_as

PROJECT = "runaway.tiled-project"
SESSION = "runaway.tiled-session"
_OBJECT_TYPES = "objecttypes.xml"


class ProjectFile(NamedTuple):
    path: Path
    content: bytes


def xml_bytes(root: Element) -> bytes:
    ElementTree.indent(root, " ")
    return bytes(ElementTree.tostring(root, "UTF-8", xml_declaration=True)) + b"\n"


def json_bytes(content: object) -> bytes:
    text = json.dumps(content, indent=4, ensure_ascii=False) + "\n"
    # What UTF-8 cannot hold, such as an undecodable file name, becomes JSON's own kind of escape.
    return text.encode(errors="backslashreplace")


def project_folder(map_path: Path) -> Path:
    """Our own maps share one project, with no copies of the tilesets that they already use."""
    return MAPS if map_path.resolve().is_relative_to(MAPS) else map_path.parent


def project_files(folder: Path, *, retired: bool = False) -> Iterator[ProjectFile]:
    """With `retired`, the kit also has the files that only older maps use."""
    kit = _kit(folder)
    project = {
        "folders": ["."],
        "objectTypesFile": (kit / _OBJECT_TYPES).relative_to(folder).as_posix(),
        "propertyTypes": property_types(),
        "commands": new_commands(),
    }
    yield ProjectFile(folder / PROJECT, json_bytes(project))
    # Tiled 1.8 opens a project from the command line only if a session names it.
    yield ProjectFile(folder / SESSION, json_bytes({"project": PROJECT}))
    yield ProjectFile(kit / _OBJECT_TYPES, xml_bytes(object_types()))
    if kit != MAPS:
        yield from _copies(kit, retired)


def uses_retired_files(map_path: Path) -> bool:
    return any(one.link.ours and is_retired(one.link.ours) for one in links_in(map_path))


def mended_project(saved: bytes) -> bytes:
    """With our commands pointed at this installation of the game, and any classes that it lacks."""
    project = json.loads(saved)
    mended = dict(project.items())
    if commands := project.get("commands"):
        mended["commands"] = run_by_this_game(commands)
    if types := project.get("propertyTypes"):
        mended["propertyTypes"] = with_our_types(types)
    return saved if mended == project else _in_the_manner_of(saved, json_bytes(mended))


def mended_object_types(saved: bytes) -> bytes:
    keeping_comments = ElementTree.XMLParser(target=ElementTree.TreeBuilder(insert_comments=True))
    root = ElementTree.fromstring(saved, keeping_comments)
    return _in_the_manner_of(saved, xml_bytes(root)) if add_our_object_types(root) else saved


def object_types_file(folder: Path) -> Path:
    return _kit(folder) / _OBJECT_TYPES


def _in_the_manner_of(saved: bytes, content: bytes) -> bytes:
    if b"\r\n" in saved:
        content = content.replace(b"\n", b"\r\n")
    if saved.startswith(codecs.BOM_UTF8):
        content = codecs.BOM_UTF8 + content
    return content


def starter_map(
    mode: str, path: Path, *, chunk: bool, shape: Shape | None = None, world: str = ""
) -> bytes:
    """With an empty title, so that it goes by its file's name until it is given one."""
    starter = starter_file(mode, chunk=chunk)
    root = ElementTree.parse(starter).getroot()
    _mark_advice(root)
    if not chunk:
        _offer_rules(root)
    if shape:
        reshape(root, load_unchecked(starter), shape)
    for title in root.findall("properties/property[@name='title']"):
        title.set("value", "")
    # A borrowed starter names the mode that lent it.
    for named_mode in root.findall("properties/property[@name='mode']"):
        named_mode.set("value", mode)
    # Even unset, it is there in the Properties panel to be found.
    SubElement(root.findall("properties")[0], "property", name=WORLD, value=written_as(world, path))
    if world:
        repaint(root, starter, world, mode)
    for tag, attribute, _ in NAMINGS["map"]:
        for element in root.findall(f".//{tag}[@{attribute}]"):
            original = (starter.parent / element.attrib[attribute]).resolve()
            element.set(attribute, _reference(original, path))
    return xml_bytes(root)


def _mark_advice(root: Element) -> None:
    """Otherwise the text beside a map would become signs once its author widened it."""
    width = int(root.attrib["width"]) * int(root.attrib["tilewidth"])
    for thing in root.findall(".//object[text]"):
        if float(thing.attrib["x"]) >= width:
            thing.set("type", ADVICE)


def _offer_rules(root: Element) -> None:
    """Unset, but there in the Properties panel to be found."""
    [listed], offered = root.findall("properties"), members(MapProperties)
    for name in MAP_RULES:
        if listed.find(f"property[@name='{name}']") is None:
            SubElement(
                listed, "property", offered[name].attributes(), value=str(offered[name].default)
            )


def _reference(original: Path, map_path: Path) -> str:
    """How a map names one of our files: by its copy in the map's kit, if kits hold one."""
    kit = _kit(project_folder(map_path)).resolve()
    for name, ours in kit_files().items():
        if ours.resolve() == original:
            file = original if kit == MAPS else kit / name
            return Path(relpath(file, map_path.parent.resolve())).as_posix()
    if original.is_relative_to(MAPS):
        return original.as_posix()
    return path_from(map_path, original)


def _kit(folder: Path) -> Path:
    return MAPS if folder == MAPS else folder / KIT


def _copies(kit: Path, retired: bool) -> Iterator[ProjectFile]:
    for name, original in kit_files().items():
        if is_retired(original) and not retired:
            continue
        if original.suffix == ".tsx":
            yield ProjectFile(kit / name, with_its_image_beside_it(original))
        else:
            yield ProjectFile(kit / name, original.read_bytes())


@cache
def with_its_image_beside_it(tileset: Path) -> bytes:
    root = ElementTree.parse(tileset).getroot()
    for image in root.iter("image"):
        image.set("source", Path(image.attrib["source"]).name)
    return xml_bytes(root)
