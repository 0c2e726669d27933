"""The worlds that come with the game."""

from functools import cache

from game.modes import MODES
from game.paths import PLACES, WORLDS
from game.scenery.folder import Folder, read_folder
from game.scenery.manifest import FILE_NAME


@cache
def our_worlds() -> tuple[str, ...]:
    """The modes' own come first."""
    found = sorted(path.parent.name for path in WORLDS.glob(f"*/{FILE_NAME}"))
    return tuple(dict.fromkeys([*(mode.scenery for mode in MODES.values()), *found]))


@cache
def our_places() -> tuple[str, ...]:
    """The campaigns' worlds, as in "places/nursery". No menu offers them, and no map names one."""
    found = PLACES.glob(f"*/{FILE_NAME}")
    return tuple(sorted(f"{PLACES.name}/{path.parent.name}" for path in found))


def is_ours(name: str) -> bool:
    return name in our_worlds() or name in our_places()


@cache
def our_folder(name: str) -> Folder:
    return read_folder(WORLDS / name)


def modes_of(name: str) -> list[str]:
    """Those that it has a look for, its race's first. The duel's ring has none."""
    manifest = our_folder(name).manifest
    return [table.mode for table in (manifest.race, manifest.arena) if table.mode]


def playable_worlds() -> list[str]:
    return [name for name in our_worlds() if modes_of(name)]
