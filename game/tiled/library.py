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
from game.levels.packed import PackedLevel
from game.levels.random_course import ChunkSet
from game.levels.tile_sizes import squeezed_to_fit
from game.modes import MODES
from game.modes.mode import Ground, Mode
from game.modes.rulebook import load_rules
from game.paths import MAPS
from game.scenery.library import authors_folder, base_of
from game.scenery.ours import playable_worlds
from game.tiled.loading import MapError, load_level, load_unchecked
from game.tiled.resizing import fitted, resized
from game.tiled.sources import Sources

MAP_SUFFIXES = (".tmx", ".tmj")
STARTERS, CHUNKS, TRIALS = MAPS / "starters", MAPS / "chunks", MAPS / "trials"

shipped_level = cache(load_level)


def shipped_maps(shelf: str) -> list[Path]:
    """A shelf is a folder of maps/. A mode's own world has the mode's, and any other its own."""
    return sorted((MAPS / shelf).glob("*.tmx"))


def shelves() -> list[str]:
    return [*MODES, *_other_worlds()]


def _other_worlds() -> list[str]:
    """Those that are no mode's own, and that have anything to play."""
    own = [mode.scenery for mode in MODES.values()]
    others = (world for world in playable_worlds() if world not in own)
    return [world for world in others if shipped_maps(world) or _chunk_files(world)]


def shelf_of(world: str, mode: str) -> str:
    """Where a map belongs. An author's world goes with the one that it is based on."""
    base = base_of(world)
    return base if base and base in _other_worlds() else mode


def trial_maps(shelf: str) -> list[Path]:
    """Its maps, with the version for time trials in place of any that has one."""
    own = {path.name: path for path in (TRIALS / shelf).glob("*.tmx")}
    return [own.get(path.name, path) for path in shipped_maps(shelf)]


def trial_courses(shelf: str) -> dict[str, Level]:
    """Its races, by the name that their medals and gold runs are kept under."""
    levels = {f"{shelf}/{path.stem}": shipped_level(path) for path in trial_maps(shelf)}
    return {name: level for name, level in levels.items() if is_race(level)}


def is_race(level: Level) -> bool:
    return MODES[level.mode].movement.is_race


def _ends_file(shelf: str) -> Path:
    return CHUNKS / shelf / "ends.tmx"


def _chunk_files(shelf: str) -> list[Path]:
    ends = _ends_file(shelf)
    return [path for path in sorted(ends.parent.glob("*.tmx")) if path != ends]


@cache
def shipped_chunks(shelf: str) -> ChunkSet | None:
    if not (_ends_file(shelf).is_file() and _chunk_files(shelf)):
        return None
    ends = load_unchecked(_ends_file(shelf))
    return ChunkSet(ends.mode, ends, tuple(map(load_unchecked, _chunk_files(shelf))))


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


def default_ground(mode: str, world: str = "") -> Ground:
    """A random course if there are chunks, or else the first map, or else the mode's starter.

    If the world has none of its own for that mode, it is the mode's, in that world.
    """
    for shelf in dict.fromkeys((shelf_of(world, mode), mode)):
        chunks = shipped_chunks(shelf)
        if chunks and chunks.mode == mode:
            return in_world(chunks, world)
        for level in map(shipped_level, shipped_maps(shelf)):
            if level.mode == mode:
                return in_world(level, world)
    return in_world(_starter_level(mode), world)


def in_world(ground: Ground, world: str) -> Ground:
    """With no world, it stays in its own."""
    if not world or world == ground.scenery:
        return ground
    if isinstance(ground, ChunkSet):
        return replace(ground, ends=replace(ground.ends, scenery=world))
    return replace(ground, scenery=world)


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
    file = _ends_file(chunk.mode)
    worlds_own = shipped_chunks(shelf_of(chunk.scenery, chunk.mode))
    if worlds_own and worlds_own.mode == chunk.mode:
        ends = worlds_own.ends
    elif file.is_file():
        ends = load_unchecked(file)
    else:
        raise BadInputError(f"{file}: no such file; a course of chunks needs its starts and finish")
    ends = replace(ends, scenery=chunk.scenery)
    return resized(fitted(ends_for(ends, chunk.columns)), chunk.tile_size)


def joins(chunk: Level, ours: ChunkSet | None) -> bool:
    """Whether an author's chunk can be mixed with those."""
    if not ours or authors_folder(chunk.scenery):
        return False
    return (chunk.mode, chunk.columns) == (ours.mode, ours.ends.columns)


def courses_among(chunks: Iterable[Level]) -> list[ChunkSet]:
    """Chunks join only those of their own world, mode and width."""
    alike: defaultdict[tuple[str, str, int], list[Level]] = defaultdict(list)
    for chunk in chunks:
        world = chunk.scenery if authors_folder(chunk.scenery) else ""
        alike[world, chunk.mode, chunk.columns].append(chunk)
    courses = []
    for (world, mode, lanes), some in sorted(alike.items()):
        folder = authors_folder(world)
        name = f"Random {folder.title}" if folder else f"Random, {lanes} lanes"
        courses.append(ChunkSet(mode, _ends_to_match(some[0]), tuple(some), name))
    return courses


def duel_ring() -> Level:
    return shipped_level(MAPS / "duel" / "ring.tmx")


@dataclass(frozen=True, slots=True)
class Listing:
    """A map file, and either its level or what is wrong with it."""

    path: Path
    packed: PackedLevel | None
    problems: tuple[str, ...] = ()

    @property
    def level(self) -> Level | None:
        return self.packed.whole if self.packed else None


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
    found = map(listing_of, dict.fromkeys(paths))
    return [one for one in found if not one.packed or _is_whole(one.packed.outline)]


def _is_whole(level: Level) -> bool:
    return level.mode in MODES and not level.difficulty


def chunks_among(paths: Iterable[Path]) -> list[Level]:
    """At the size of our own, so that they can be mixed."""
    levels = (listing_of(path).packed for path in dict.fromkeys(paths))
    chunks = (level.whole for level in levels if level and level.outline.difficulty)
    return [_at_our_size(chunk) for chunk in chunks]


def _at_our_size(chunk: Level) -> Level:
    return resized(chunk, squeezed_to_fit(MODES[chunk.mode].tile_size, chunk.columns, 0))


def listing_of(path: Path) -> Listing:
    """A map is loaded again only once it has been saved again."""
    if path not in _listed or _listed[path].sources.changed():
        sources = Sources(path)
        try:
            listing = Listing(path, PackedLevel.of(load_level(path)))
        except MapError as error:
            listing = Listing(path, None, tuple(error.problems))
        _listed[path] = _Remembered(sources, listing)
    return _listed[path].listing
