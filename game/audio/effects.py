"""The effects in sounds/, decoded. Short ones stay in memory, and long ones come and go."""

from functools import cache, lru_cache
from pathlib import Path

from pygame.mixer import Sound

from game.paths import SOUNDS

LONGEST_KEPT = 0.45
"""Seconds. Longer ones take most of the room, are seldom heard, and decode in about 1 ms."""
MOST_RECENT = 8

_short: dict[Path, Sound] = {}


@cache
def versions_of(name: str) -> list[Path]:
    """An effect can have several, so that it does not sound the same each time."""
    return sorted(SOUNDS.glob(f"{name}_[0-9].ogg"))


def every_version() -> list[Path]:
    names = [path.stem.removesuffix("_0") for path in SOUNDS.glob("*_0.ogg")]
    return [version for name in names for version in versions_of(name)]


def decoded(version: Path) -> Sound:
    return _short.get(version) or _decoded_lately(version)


def forget_effects() -> None:
    _short.clear()
    _decoded_lately.cache_clear()


@lru_cache(maxsize=MOST_RECENT)
def _decoded_lately(version: Path) -> Sound:
    sound = Sound(version)
    if sound.get_length() <= LONGEST_KEPT:
        _short[version] = sound
    return sound
