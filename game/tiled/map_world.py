"""Finds the world that a map's `world` property names."""

from pathlib import Path

from game.errors import BadInputError, unknown
from game.scenery.folder import is_a_world
from game.scenery.library import our_worlds
from game.scenery.manifest import FILE_NAME


class NoSuchWorldError(BadInputError):
    pass


def world_named(written: str, map_path: Path) -> str:
    """As a Level has it. A folder beside the map comes before one of ours of the same name."""
    if not written:
        return ""
    folder = map_path.parent / written.replace("\\", "/").removesuffix(FILE_NAME)
    if is_a_world(folder):
        return str(folder.resolve())
    if written.lower() in our_worlds():
        return written.lower()
    words = unknown("world", written, our_worlds())
    raise NoSuchWorldError(f"{words}, and no such world's folder is beside the map")
