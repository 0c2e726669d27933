"""How a replay names its world: ours by name, and an author's by its base and a hash.

So "dome+3fa9c2e1b07d" is shown in the author's world wherever that is installed, and elsewhere in
the dome. A replay never names a folder.
"""

from collections.abc import Iterator
from contextlib import suppress
from hashlib import sha256
from pathlib import Path

from game.errors import BadInputError
from game.scenery.folder import SOUNDS_FOLDER
from game.scenery.library import authors_folder, base_of, open_world, opened_worlds
from game.scenery.manifest import FILE_NAME
from game.scenery.ours import is_ours
from game.scenery.roles import Look
from game.storage.files import home

DIGITS = 12
_SEARCHED = ("maps", "unpacked")


def stored_world(world: str) -> str:
    return f"{base_of(world)}+{_mark(world)}" if authors_folder(world) else world


def world_from_stored(stored: str) -> str:
    base, _, mark = stored.partition("+")
    if mark:
        for path in _worlds_here():
            with suppress(BadInputError, OSError):
                if mark.startswith(_hash(path.name)) and _mark(world := open_world(path)) == mark:
                    return world
    return base if is_ours(base) else ""


def _mark(world: str) -> str:
    """Of its folder's name and then its title, which outlast any repainting."""
    folder = authors_folder(world)
    assert folder
    return _hash(folder.path.name) + _hash(folder.title)


def _hash(text: str) -> str:
    return sha256(text.casefold().encode(errors="replace")).hexdigest()[: DIGITS // 2]


def _worlds_here() -> Iterator[Path]:
    yield from opened_worlds()
    for top in _SEARCHED:
        for path in (home() / top).rglob("*"):
            if path.name.lower() in (FILE_NAME, SOUNDS_FOLDER, *Look):
                yield path.parent.resolve()
