"""The Scenery for any world's name or folder."""

from collections.abc import Iterable
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from game.modes import ALL_MODES, MODES
from game.modes.mode import Ground, Mode
from game.paths import PLACES, SOUNDS, WORLDS
from game.scenery.checks import checked_folder
from game.scenery.folder import Folder, files_in
from game.scenery.ours import is_ours, our_folder, our_worlds
from game.scenery.roles import LENT, Look, role_of
from game.scenery.scenery import MUSIC, ROAR, RUMBLE, Scenery, stacked_sounds, stacked_strips


class _Opened(NamedTuple):
    saved: object
    folder: Folder


_opened: dict[str, _Opened] = {}
"""Authors' worlds by their paths, as they were when they last passed their checks."""


def open_world(path: Path) -> str:
    """Checks an author's world, and returns the name that a Level knows it by."""
    world, saved = str(path), last_saved(path)
    if world not in _opened or _opened[world].saved != saved:
        _opened[world] = _Opened(saved, checked_folder(path))
    return world


def last_saved(path: Path) -> object:
    """It changes whenever one of that world's files is saved, added or removed."""
    try:
        statuses = {file: file.lstat() for file in files_in(path)}
    except OSError:
        return None
    return {file: (one.st_mtime_ns, one.st_size, one.st_ino) for file, one in statuses.items()}


def opened_worlds() -> list[Path]:
    return [one.folder.path for one in list(_opened.values())]


def authors_folder(world: str) -> Folder | None:
    """`world` is as a Level has it: empty, one of our names, or the path of an author's."""
    return _opened[world].folder if world in _opened else None


def folder_of(world: str) -> Folder | None:
    return our_folder(world) if is_ours(world) else authors_folder(world)


def base_of(world: str) -> str:
    """The nearest of ours, if there is one."""
    folder = folder_of(world)
    return folder.manifest.based_on if folder and world not in our_worlds() else world


def usual_mode(world: str) -> str:
    """The one that it names, or else the first that has a use for its pictures."""
    for folder in filter(None, map(folder_of, (world, base_of(world)))):
        for look in Look:
            if folder.table(look).mode:
                return folder.table(look).mode
    own = folder_of(world)
    only_arena = own and own.strips[Look.ARENA] and not own.strips[Look.RACE]
    look = Look.ARENA if only_arena else Look.RACE
    return next(name for name, mode in MODES.items() if look_of(mode) is look)


def look_of(mode: Mode) -> Look:
    return Look.RACE if mode.movement.is_race else Look.ARENA


def scenery_around(ground: Ground) -> Scenery:
    return scenery_of(ground.scenery, ground.mode)


def scenery_of(world: str, mode_name: str) -> Scenery:
    mode = ALL_MODES.get(mode_name) or MODES[mode_name]
    stack = (folder_of(name) for name in (mode.scenery, base_of(world), world))
    return _stacked(tuple(dict.fromkeys(filter(None, stack))), mode)


@lru_cache(maxsize=64)
def _stacked(folders: tuple[Folder, ...], mode: Mode) -> Scenery:
    """From the mode's own world up."""
    look = look_of(mode)
    tables = [folder.table(look) for folder in folders]
    strips = stacked_strips(folders, look)
    for lender in (folders, *([our_folder(one.scenery)] for one in MODES.values())):
        spare = stacked_strips(lender, Look.RACE)
        lent = [name for name in spare if role_of(name) in LENT and role_of(name) not in strips]
        strips |= {name: spare[name] for name in lent}
    ours = [one.table(look) for one in folders if one.path.parent == WORLDS]
    # A mode with a soundtrack has a story of its own to tell.
    at_home = len(folders) == 1 or mode.soundtrack
    return Scenery(
        look=look,
        title=mode.title if at_home else tables[-1].title or folders[-1].title,
        about=mode.about if at_home else tables[-1].about,
        chaser=_topmost(table.chaser for table in tables),
        caught=_topmost(table.caught for table in tables) or "flattened",
        drop=_topmost(table.drop for table in tables) or "the river",
        tileset=_topmost(one.tileset for one in ours if one.mode == mode.name) or mode.tileset,
        repainted_from=tables[-1].tileset if folders[-1].path.parent == PLACES else "",
        strips=strips,
        sounds=stacked_sounds(folders, look) | _soundtrack(mode.soundtrack),
    )


def _soundtrack(name: str) -> dict[str, tuple[Path, ...]]:
    if not name:
        return {}
    return {
        MUSIC: (SOUNDS / "music" / f"{name}.ogg",),
        RUMBLE: (SOUNDS / "loops" / f"{name}.ogg",),
        ROAR: tuple(sorted(SOUNDS.glob(f"{ROAR}_{name}_[0-9].ogg"))),
    }


def _topmost(values: Iterable[str]) -> str:
    return next((value for value in reversed(list(values)) if value), "")
