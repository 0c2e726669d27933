"""Our worlds, and the Scenery for any world's name or folder."""

from collections.abc import Iterable
from functools import cache, lru_cache
from pathlib import Path

from game.modes import ALL_MODES, MODES
from game.modes.mode import Ground, Mode
from game.paths import SOUNDS, WORLDS
from game.scenery.folder import Folder, read_folder
from game.scenery.manifest import FILE_NAME
from game.scenery.roles import LENT, Look, role_of
from game.scenery.scenery import MUSIC, ROAR, RUMBLE, Scenery, stacked_sounds, stacked_strips


@cache
def our_worlds() -> tuple[str, ...]:
    """The modes' own come first."""
    found = sorted(path.parent.name for path in WORLDS.glob(f"*/{FILE_NAME}"))
    return tuple(dict.fromkeys([*(mode.scenery for mode in MODES.values()), *found]))


@cache
def our_folder(name: str) -> Folder:
    return read_folder(WORLDS / name)


def look_of(mode: Mode) -> Look:
    return Look.RACE if mode.movement.is_race else Look.ARENA


def scenery_around(ground: Ground) -> Scenery:
    return scenery_of(ground.scenery, ground.mode)


@lru_cache(maxsize=32)
def scenery_of(world: str, mode_name: str) -> Scenery:
    """`world` is as a Level has it: empty, one of our names, or the path of a folder."""
    mode = ALL_MODES[mode_name]
    look, folders = look_of(mode), _stack(world, mode)
    tables = [folder.table(look) for folder in folders]
    strips = stacked_strips(folders, look)
    for lender in (folders, *([our_folder(one.scenery)] for one in MODES.values())):
        spare = stacked_strips(lender, Look.RACE)
        lent = [name for name in spare if role_of(name) in LENT and role_of(name) not in strips]
        strips |= {name: spare[name] for name in lent}
    # A mode with a soundtrack has a story of its own to tell.
    at_home = len(folders) == 1 or mode.soundtrack
    return Scenery(
        look=look,
        world_title=folders[-1].title,
        title=mode.title if at_home else tables[-1].title or folders[-1].title,
        about=mode.about if at_home else tables[-1].about,
        chaser=_topmost(table.chaser for table in tables),
        drop=_topmost(table.drop for table in tables) or "the river",
        tileset=_topmost(one.tileset for one in tables if one.mode in ("", mode.name))
        or mode.tileset,
        strips=strips,
        sounds=stacked_sounds(folders, look) | _soundtrack(mode.soundtrack),
    )


def _stack(world: str, mode: Mode) -> list[Folder]:
    """From the mode's own world up to the one that is named."""
    folders = []
    while world and world != mode.scenery:
        folders.append(our_folder(world) if world in our_worlds() else read_folder(Path(world)))
        world = folders[-1].manifest.based_on
    return [our_folder(mode.scenery), *reversed(folders)]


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
