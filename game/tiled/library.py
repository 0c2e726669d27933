"""The maps that come with the game, and lists of other people's."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from game.levels.level import Level
from game.levels.random_course import ChunkSet
from game.modes import MODES
from game.modes.mode import Ground
from game.paths import MAPS
from game.tiled.loading import MapError, load_level

MAP_SUFFIXES = (".tmx", ".tmj")

shipped_level = cache(load_level)


def shipped_maps(mode: str) -> list[Path]:
    return sorted((MAPS / mode).glob("*.tmx"))


@cache
def shipped_chunks(mode: str) -> ChunkSet | None:
    folder = MAPS / "chunks" / mode
    ends = folder / "ends.tmx"
    if not ends.is_file():
        return None
    chunks = (load_level(path) for path in sorted(folder.glob("*.tmx")) if path != ends)
    return ChunkSet(mode, load_level(ends), tuple(chunks))


def default_ground(mode: str) -> Ground:
    """A random course for a race, and the first arena otherwise."""
    return shipped_chunks(mode) or shipped_level(shipped_maps(mode)[0])


def duel_ring() -> Level:
    return shipped_level(MAPS / "duel" / "ring.tmx")


@dataclass(frozen=True, slots=True)
class Listing:
    """A map file, and either its level or what is wrong with it."""

    path: Path
    level: Level | None
    problems: tuple[str, ...] = ()


def map_files(folder: Path) -> list[Path]:
    return sorted(path for path in folder.rglob("*") if path.suffix.lower() in MAP_SUFFIXES)


def listings(paths: Iterable[Path]) -> list[Listing]:
    """Whole maps only. A broken one is listed too, and hides no other."""
    found = []
    for path in dict.fromkeys(paths):
        try:
            level = shipped_level(path) if path.is_relative_to(MAPS) else load_level(path)
        except MapError as error:
            found.append(Listing(path, None, tuple(error.problems)))
        else:
            if level.mode in MODES and not level.difficulty:
                found.append(Listing(path, level))
    return found
