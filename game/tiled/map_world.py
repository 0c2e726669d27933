"""Finds the world that a map's `world` property names, and the files that it is made from."""

from os.path import abspath, isdir
from pathlib import Path, PureWindowsPath

from game.errors import BadInputError, unknown
from game.scenery.folder import Folder, entries, is_a_world
from game.scenery.library import authors_folder, open_world
from game.scenery.manifest import FILE_NAME
from game.scenery.ours import our_worlds, playable_worlds
from game.tiled.files import read_document
from game.tiled.limits import TiledError
from game.tiled.properties import properties_of

PROPERTY = "world"


class NoSuchWorldError(BadInputError):
    pass


def world_named(written: str, folder: Path) -> str:
    """As a Level has it. A world in that folder comes before one of ours of the same name."""
    place = world_place(written, folder)
    if place and isdir(place) and is_a_world(place):  # noqa: PTH112
        return open_world(place.resolve())
    if not written or written.strip().lower() in our_worlds():
        return written.strip().lower()
    words = unknown("world", written, playable_worlds())
    raise NoSuchWorldError(f"{words.removesuffix('?')}, or name a folder with a {FILE_NAME} in it")


def world_place(written: str, folder: Path) -> Path | None:
    """Where an author's world of that name would be. None on a network, as for any link."""
    named = PureWindowsPath(written.strip())
    if not named.parts or named.drive.startswith("\\\\") or "\0" in written:
        return None
    if named.name.lower() == FILE_NAME:
        named = named.parent
    place = Path(abspath(folder / named.as_posix()))  # noqa: PTH100
    if not isdir(place) and isdir(place.parent):  # noqa: PTH112
        return entries(place.parent).get(place.name.lower(), place)
    return place


def written_world(map_path: Path) -> str:
    """Its property as it stands. A map that cannot be read has none."""
    try:
        return properties_of(read_document(map_path, "map")).get(PROPERTY, "")
    except (TiledError, OSError):
        return ""


def _authors_world(map_path: Path) -> Folder | None:
    try:
        return authors_folder(world_named(written_world(map_path), map_path.parent))
    except NoSuchWorldError:
        return None


def world_folder(map_path: Path) -> Path | None:
    """None if the map's world is one of ours."""
    folder = _authors_world(map_path)
    return folder.path if folder else None


def world_files(map_path: Path) -> list[Path]:
    """Every file of the map's own world that the game uses. There are none if it is one of ours."""
    if not (folder := _authors_world(map_path)):
        return []
    files = [path for name, path in entries(folder.path).items() if name == FILE_NAME]
    files += (strip.path for strips in folder.strips.values() for strip in strips.values())
    files += (path for look in folder.sounds.values() for takes in look.values() for path in takes)
    return list(dict.fromkeys(files))
