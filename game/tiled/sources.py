"""Notices when a map, or any file that it is made from, has been saved."""

from contextlib import suppress
from pathlib import Path

from game.tiled.files import Stamp, find, places_for, read_document, stamp
from game.tiled.limits import TiledError

_REFERENCES = {
    "map": (("tileset", "source"), ("object", "template"), ("image", "source")),
    "template": (("tileset", "source"),),
    "tileset": (("image", "source"),),
}
_KINDS = {"tileset": "tileset", "object": "template"}


class Sources:
    """Make it before loading the map, so that a save during the load counts as a change."""

    def __init__(self, path: Path) -> None:
        self._stamps = {path: _stamp_if_there(path)}
        self._follow(path, "map")

    def changed(self) -> bool:
        return any(_stamp_if_there(path) != seen for path, seen in self._stamps.items())

    def _follow(self, path: Path, kind: str) -> None:
        # A broken file names nothing more, and is itself watched until it is mended.
        with suppress(TiledError, OSError):
            document = read_document(path, kind)
            for tag, attribute in _REFERENCES[kind]:
                for name in {element.get(attribute, "") for element in document.iter(tag)} - {""}:
                    self._add(name, path, _KINDS.get(tag))

    def _add(self, name: str, beside: Path, kind: str | None) -> None:
        """Every place is watched, since a missing file may turn up."""
        new = [path for path in places_for(name, beside) if path not in self._stamps]
        self._stamps |= {path: _stamp_if_there(path) for path in new}
        if new and kind:
            with suppress(TiledError):
                self._follow(find(name, beside, kind), kind)


def _stamp_if_there(path: Path) -> Stamp | None:
    try:
        return stamp(path)
    except (OSError, ValueError):
        return None
