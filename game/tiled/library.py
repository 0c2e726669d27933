"""The maps that come with the game, and lists of other people's."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path
from typing import NamedTuple

from game.errors import BadInputError
from game.levels.lanes import ends_for
from game.levels.level import Level
from game.levels.random_course import ChunkSet
from game.levels.tile_sizes import squeezed_to_fit
from game.modes import MODES
from game.modes.mode import Ground, Mode
from game.modes.rulebook import load_rules
from game.paths import MAPS
from game.tiled.loading import MapError, load_level, load_unchecked
from game.tiled.resizing import fitted, resized
from game.tiled.sources import Sources

MAP_SUFFIXES = (".tmx", ".tmj")
STARTERS, CHUNKS, TRIALS = MAPS / "starters", MAPS / "chunks", MAPS / "trials"

shipped_level = cache(load_level)


def shipped_maps(mode: str) -> list[Path]:
    return sorted((MAPS / mode).glob("*.tmx"))


def trial_maps(mode: str) -> list[Path]:
    """The long versions of the race maps. A best time is lost if its map's layout changes."""
    return sorted((TRIALS / mode).glob("*.tmx"))


def _ends_file(mode: str) -> Path:
    return CHUNKS / mode / "ends.tmx"


def _chunk_files(mode: str) -> list[Path]:
    ends = _ends_file(mode)
    return [path for path in sorted(ends.parent.glob("*.tmx")) if path != ends]


@cache
def shipped_chunks(mode: str) -> ChunkSet | None:
    if not (_ends_file(mode).is_file() and _chunk_files(mode)):
        return None
    chunks = tuple(map(load_unchecked, _chunk_files(mode)))
    return ChunkSet(mode, load_unchecked(_ends_file(mode)), chunks)


def starter_file(mode: str, *, chunk: bool = False) -> Path:
    """What a new map is copied from: the mode's starter, one that it ships, or a borrowed one."""
    if chunk:
        what, name, shipped = "chunk", f"{mode}-chunk.tmx", _chunk_files(mode)
    else:
        what, name, shipped = "map", f"{mode}.tmx", shipped_maps(mode)
    starter = STARTERS / name
    if starter.is_file():
        return starter
    if shipped:
        return shipped[0]
    if not chunk and (borrowed := _borrowed_starter(MODES[mode])):
        return borrowed
    raise BadInputError(
        f'{starter}: no such file, and the mode "{mode}" has no other {what} yet; '
        f"copy another mode's starter there, and set its mode to {mode}"
    )


def _borrowed_starter(mode: Mode) -> Path | None:
    """Another mode's that suits this one, so that a new mode plays before it has any maps."""
    for other in MODES.values():
        path = STARTERS / f"{other.name}.tmx"
        if other.tileset == mode.tileset and path.is_file():
            problems = list(mode.problems(shipped_level(path), load_rules()))
            if not problems:
                return path
    return None


def default_ground(mode: str) -> Ground:
    """A random course if the mode has chunks, or else its first map, or else its starter."""
    if chunks := shipped_chunks(mode):
        return chunks
    if maps := shipped_maps(mode):
        return shipped_level(maps[0])
    return _starter_level(mode)


def levels_of(mode: str) -> list[Level]:
    """Its shipped maps, or its starter until it has some."""
    return [shipped_level(path) for path in shipped_maps(mode)] or [_starter_level(mode)]


def _starter_level(mode: str) -> Level:
    # A borrowed starter names the mode that lent it.
    return replace(shipped_level(starter_file(mode)), mode=mode)


def playable(level: Level) -> Ground:
    """A chunk is tried out as a random course made of nothing else."""
    if not level.difficulty:
        return level
    return ChunkSet(level.mode, _ends_to_match(level), (level,), level.name, level.about)


def _ends_to_match(chunk: Level) -> Level:
    ends = _ends_file(chunk.mode)
    if not ends.is_file():
        raise BadInputError(f"{ends}: no such file; a course of chunks needs its starts and finish")
    return resized(fitted(ends_for(load_unchecked(ends), chunk.columns)), chunk.tile_size)


def courses_of_other_widths(ours: ChunkSet, chunks: Iterable[Level]) -> dict[int, ChunkSet]:
    """By their lanes. Chunks join only those that are as wide as they are."""
    by_lanes: defaultdict[int, list[Level]] = defaultdict(list)
    for chunk in chunks:
        if chunk.columns != ours.ends.columns:
            by_lanes[chunk.columns].append(chunk)
    return {
        lanes: ChunkSet(ours.mode, _ends_to_match(alike[0]), tuple(alike), f"Random, {lanes} lanes")
        for lanes, alike in sorted(by_lanes.items())
    }


def duel_ring() -> Level:
    return shipped_level(MAPS / "duel" / "ring.tmx")


@dataclass(frozen=True, slots=True)
class Listing:
    """A map file, and either its level or what is wrong with it."""

    path: Path
    level: Level | None
    problems: tuple[str, ...] = ()


class _Remembered(NamedTuple):
    sources: Sources
    listing: Listing


_listed: dict[Path, _Remembered] = {}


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
        for one in map(listing_of, dict.fromkeys(paths))
        if not one.level or (one.level.mode in MODES and not one.level.difficulty)
    ]


def chunks_among(paths: Iterable[Path]) -> list[Level]:
    """At the size of our own, so that they can be mixed."""
    levels = (listing_of(path).level for path in dict.fromkeys(paths))
    chunks = (level for level in levels if level and level.difficulty)
    return [_at_our_size(chunk) for chunk in chunks]


def _at_our_size(chunk: Level) -> Level:
    return resized(chunk, squeezed_to_fit(MODES[chunk.mode].tile_size, chunk.columns, 0))


def listing_of(path: Path) -> Listing:
    """A map is loaded again only once it has been saved again."""
    if path not in _listed or _listed[path].sources.changed():
        sources = Sources(path)
        try:
            listing = Listing(path, load_level(path))
        except MapError as error:
            listing = Listing(path, None, tuple(error.problems))
        _listed[path] = _Remembered(sources, listing)
    return _listed[path].listing
