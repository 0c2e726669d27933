"""The maps that come with the game."""

from functools import cache
from pathlib import Path

from game.levels.level import Level
from game.levels.random_course import ChunkSet
from game.modes.mode import Ground
from game.paths import MAPS
from game.tiled.loading import load_level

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
