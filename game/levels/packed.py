"""A level squeezed into a few kilobytes, so that a list of a thousand takes little memory."""

import pickle
import zlib
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Self

from game.levels.level import Level


@dataclass(frozen=True, slots=True)
class PackedLevel:
    outline: Level
    """With none of its tiles, which is enough to name it and to say where it belongs."""
    data: bytes
    """Never written to a file, or read from one."""

    @classmethod
    def of(cls, level: Level) -> Self:
        return cls(replace(level, rows=(), parallax=()), zlib.compress(pickle.dumps(level), 1))

    @property
    def whole(self) -> Level:
        return _unpacked(self.data)


@lru_cache(maxsize=8)
def _unpacked(data: bytes) -> Level:
    level: Level = pickle.loads(zlib.decompress(data))
    return level
