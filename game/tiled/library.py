"""The maps that come with the game, and lists of other people's."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path

from game.levels.level import Level
from game.levels.random_course import ChunkSet
from game.modes import MODES
from game.modes.mode import Ground
from game.paths import MAPS
from game.tiled.loading import MapError, load_level, load_unchecked
from game.tiled.sources import Sources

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
    chunks = (load_unchecked(path) for path in sorted(folder.glob("*.tmx")) if path != ends)
    return ChunkSet(mode, load_unchecked(ends), tuple(chunks))


def default_ground(mode: str) -> Ground:
    """A random course for a race, and the first arena otherwise."""
    return shipped_chunks(mode) or shipped_level(shipped_maps(mode)[0])


def playable(level: Level) -> Ground:
    """A chunk is tried out as a random course made of nothing else."""
    if level.difficulty and (ours := shipped_chunks(level.mode)):
        return replace(ours, chunks=(level,), name=level.name, about=level.about)
    return level


def duel_ring() -> Level:
    return shipped_level(MAPS / "duel" / "ring.tmx")


@dataclass(frozen=True, slots=True)
class Listing:
    """A map file, and either its level or what is wrong with it."""

    path: Path
    level: Level | None
    problems: tuple[str, ...] = ()


_listed: dict[Path, tuple[Sources, Listing]] = {}


def map_files(folder: Path) -> list[Path]:
    """Hidden files are editors' drafts, or the notes that macOS leaves beside each file."""
    return sorted(
        path
        for path in folder.rglob("[!.]*")
        if path.suffix.lower() in MAP_SUFFIXES and not path.is_dir()
    )


def listings(paths: Iterable[Path]) -> list[Listing]:
    """Whole maps only. A broken one is listed too, and hides no other."""
    return [
        one
        for one in map(_listing, dict.fromkeys(paths))
        if not one.level or (one.level.mode in MODES and not one.level.difficulty)
    ]


def chunks_among(paths: Iterable[Path]) -> list[Level]:
    levels = (_listing(path).level for path in dict.fromkeys(paths))
    return [level for level in levels if level and level.difficulty]


def _listing(path: Path) -> Listing:
    """A map is loaded again only once it has been saved again."""
    if path not in _listed or _listed[path][0].changed():
        sources = Sources(path)
        try:
            _listed[path] = sources, Listing(path, load_level(path))
        except MapError as error:
            _listed[path] = sources, Listing(path, None, tuple(error.problems))
    return _listed[path][1]
