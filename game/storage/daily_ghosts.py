"""ghosts.json: the footprints of each player's best daily runs, for the last few days played.

Footprints are kept, and not presses, so that a ghost outlasts any change to the game.
"""

import struct
import zlib
from base64 import b64decode, b64encode
from datetime import date
from typing import Self

from pydantic import BaseModel, NonNegativeInt, field_validator

from game.match.trail import Footprint, Trail
from game.rules.grid import TICKS_PER_SECOND
from game.storage.backlog import Backlog
from game.storage.document import Document
from game.storage.files import home
from game.storage.stored import Stored

DAYS_KEPT = 3
"""Today's, yesterday's, and one more in case the clock is wrong."""
MOST_FOOTPRINTS = 10 * 60 * TICKS_PER_SECOND
_STRIDE = struct.Struct("<ii?")
"""How far across and along from the footprint before, which repeats and so packs well."""


class DailyGhost(BaseModel):
    rows: NonNegativeInt
    footprints: str

    @field_validator("footprints")
    @classmethod
    def _can_be_unpacked(cls, text: str) -> str:
        _unpacked(text)
        return text

    @classmethod
    def of(cls, rows: int, trail: Trail) -> Self:
        strides, before = bytearray(), Footprint(0, 0, False)
        for now in trail.footprints[:MOST_FOOTPRINTS]:
            strides += _STRIDE.pack(now.x - before.x, now.y - before.y, now.is_riding)
            before = now
        return cls(rows=rows, footprints=b64encode(zlib.compress(strides)).decode())

    def trail(self) -> Trail:
        trail, x, y = Trail(finish_row=0), 0, 0
        for across, along, is_riding in _STRIDE.iter_unpack(_unpacked(self.footprints)):
            x, y = x + across, y + along
            trail.footprints.append(Footprint(x, y, is_riding))
        return trail


def _unpacked(text: str) -> bytes:
    try:
        strides = zlib.decompressobj().decompress(b64decode(text), MOST_FOOTPRINTS * _STRIDE.size)
    except zlib.error as error:
        raise ValueError(error) from None
    if not strides or len(strides) % _STRIDE.size:
        raise ValueError("it is cut short")
    return strides


class DailyGhosts(Document):
    players: dict[str, dict[date, DailyGhost]] = {}

    def find(self, player: str, day: date) -> DailyGhost | None:
        return self.players.get(player, {}).get(day)

    def keep_if_best(self, player: str, day: date, ghost: DailyGhost) -> None:
        days = self.players.setdefault(player, {})
        if day not in days or ghost.rows > days[day].rows:
            days[day] = ghost
        # The nearest stay, and not the latest, which a wrong clock may have put years ahead.
        for distant in sorted(days, key=lambda other: abs(other - day))[DAYS_KEPT:]:
            del days[distant]

    def redo(self, before: Self, after: Self) -> bool:
        for player, days in after.players.items():
            for day, ghost in days.items():
                if ghost != before.find(player, day):
                    self.keep_if_best(player, day, ghost)
        return True


def open_ghosts(backlog: Backlog) -> Stored[DailyGhosts]:
    return backlog.open(home() / "ghosts.json", DailyGhosts)
