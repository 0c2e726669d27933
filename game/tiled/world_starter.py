"""Moves a starter map to another world, and repaints it from that world's tileset."""

from os.path import relpath
from pathlib import Path
from xml.etree.ElementTree import Element

from game.errors import BadInputError
from game.modes import MODES
from game.scenery.library import authors_folder, look_of, scenery_of
from game.scenery.manifest import FILE_NAME
from game.tiled.files import TILESETS, read_document
from game.tiled.limits import TiledError
from game.tiled.properties import CLASS, PLAYED_AS, properties_of
from game.tiled.stock import PICTURE_NAME

Meanings = dict[int, dict[str, str]]
"""Each tile's properties, by its id."""


def written_as(world: str, new_map: Path) -> str:
    return path_from(new_map, Path(world)) if authors_folder(world) else world


def repaint(root: Element, starter: Path, world: str, mode: str) -> None:
    """Each tile gives way to the nearest in that world's tileset."""
    [link] = root.findall("tileset")
    old = _meanings(starter.parent / link.attrib["source"])
    tileset = _tileset_of(world, mode)
    new = _meanings(tileset)
    link.set("source", str(tileset))
    # A gid is one more than its tile's id, and 0 is no tile.
    gids = {str(number + 1): str(_nearest(number, old, new) + 1) for number in old}
    for data in root.iter("data"):
        lines = (line.split(",") for line in (data.text or "").split("\n"))
        data.text = "\n".join(",".join(gids.get(gid, gid) for gid in line) for line in lines)
    for thing in root.findall(".//object[@gid]"):
        thing.set("gid", gids[thing.attrib["gid"]])


def path_from(map_path: Path, target: Path) -> str:
    try:
        return Path(relpath(target, map_path.parent.resolve())).as_posix()
    except ValueError:
        # On Windows, no relative path leads to another drive.
        return target.as_posix()


def _tileset_of(world: str, mode: str) -> Path:
    look, folder = look_of(MODES[mode]), authors_folder(world)
    table = folder.table(look) if folder else None
    if not folder or not table or not table.tileset or table.mode not in ("", mode):
        return TILESETS / f"{scenery_of(world, mode).tileset}.tsx"
    for path in (folder.path / table.tileset.replace("\\", "/"), TILESETS / f"{table.tileset}.tsx"):
        if path.is_file():
            return path
    raise BadInputError(f'{folder.path / FILE_NAME}: {look}.tileset: "{table.tileset}" is missing')


def _meanings(tileset: Path) -> Meanings:
    try:
        tiles = read_document(tileset, "tileset").findall("tile")
        return {int(tile.attrib["id"]): properties_of(tile) for tile in tiles}
    except (TiledError, KeyError, ValueError) as error:
        raise BadInputError(f"{tileset}: {error}") from None


def _nearest(number: int, old: Meanings, new: Meanings) -> int:
    """The tile of the same class that has most in common with it, or -1 if there is none."""
    if new.get(number) == old[number]:
        return number
    wanted = old[int(old[number].get(PLAYED_AS, number))]

    def likeness(other: int) -> tuple[int, bool]:
        shared = {key for key, value in new[other].items() if wanted.get(key) == value}
        return len(shared - {PICTURE_NAME}), PICTURE_NAME in shared

    alike = (other for other in new if new[other].get(CLASS) == wanted.get(CLASS))
    return max(alike, key=likeness, default=-1)
