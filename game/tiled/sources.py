"""The files that a map is made from, and whether any has been saved."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from sys import intern
from typing import NamedTuple

from game.scenery.library import last_saved
from game.tiled.files import Stamp, read_document, stamp
from game.tiled.limits import TiledError
from game.tiled.links import Link, link
from game.tiled.map_world import world_place, written_world


class _Naming(NamedTuple):
    """The tag and attribute by which a file of some kind is named."""

    tag: str
    attribute: str
    kind: str


class _Reference(NamedTuple):
    written: str
    kind: str


class LinkedFile(NamedTuple):
    kind: str
    link: Link
    named_by: Path


_TILESET = _Naming("tileset", "source", "tileset")
_TEMPLATE = _Naming("object", "template", "template")
_IMAGE = _Naming("image", "source", "image")
NAMINGS = {
    "map": (_TILESET, _TEMPLATE, _IMAGE),
    "template": (_TILESET,),
    "tileset": (_IMAGE,),
}
"""How each kind of file can name others."""


class Sources:
    """Make it before loading the map, so that a save during the load counts as a change."""

    def __init__(self, path: Path, world: Path | None = None) -> None:
        """`world` is a folder that is to take the place of the map's own world."""
        self._stamps = {str(path): _stamp_if_there(path)}
        """By text, since a thousand maps name the same few files."""
        for linked in links_in(path):
            # Every place is watched, since a missing file may turn up.
            for place in linked.link.places():
                self._stamps.setdefault(intern(str(place)), _stamp_if_there(place))
        self._world = world or world_place(written_world(path), path.parent)
        self._world_saved = self._world and last_saved(self._world)

    def changed(self) -> bool:
        if self._world and last_saved(self._world) != self._world_saved:
            return True
        return any(_stamp_if_there(Path(path)) != seen for path, seen in self._stamps.items())


def links_in(map_path: Path) -> Iterator[LinkedFile]:
    """Each file that the map names, or that those name."""
    return _links(map_path, map_path, "map", set())


def _links(file: Path, base: Path, kind: str, followed: set[Path]) -> Iterator[LinkedFile]:
    for reference, its_kind in _references(file, kind):
        # A missing or broken file names nothing more, and must not hide the others.
        with suppress(TiledError, OSError):
            one = link(reference, base)
            yield LinkedFile(its_kind, one, file)
            if its_kind in NAMINGS and (its_base := one.base(its_kind)) not in followed:
                followed.add(its_base)
                yield from _links(one.file(its_kind), its_base, its_kind, followed)


def _references(file: Path, kind: str) -> Iterator[_Reference]:
    try:
        document = read_document(file, kind)
    except (TiledError, OSError):
        return
    for tag, attribute, its_kind in NAMINGS[kind]:
        for reference in sorted({one.get(attribute, "") for one in document.iter(tag)} - {""}):
            yield _Reference(reference, its_kind)


def _stamp_if_there(path: Path) -> Stamp | None:
    try:
        return stamp(path)
    except (OSError, ValueError):
        return None
