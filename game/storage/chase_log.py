"""saves/NAME.chase: the presses so far in a campaign's chase, as a line of JSON for each leg.

It is kept beside the save, and only ever added to, since replacing a file safely means waiting for
the disk, which can take longer than a frame. A line that a crash cuts short costs only that leg.
"""

from codecs import BOM_UTF8
from contextlib import suppress
from pathlib import Path
from typing import Any, Literal

from pydantic import BaseModel, ValidationError

from game.campaigns.resuming import Leg
from game.storage.backlog import Backlog
from game.storage.mending import MOST_BYTES
from game.storage.stored import Stored


class Start(BaseModel):
    """The first line."""

    format: Literal[1] = 1
    chase: int
    """How many of this game's chases were over before it began."""
    humans: list[int]
    """The seats that people had."""


class ChaseLog:
    def __init__(self, path: Path, backlog: Backlog, save: Stored[Any]) -> None:
        """Beside a newer game's save it is left alone, as that is."""
        self._path, self._backlog, self._save = path, backlog, save
        self.start: Start | None = None
        self.legs: list[Leg] = []
        self._lines = b""
        """What the file should hold."""
        self._last_seen = b""
        self._waiting_for_the_disk = False

    @property
    def steps(self) -> int:
        return self.legs[-1].end if self.legs else 0

    @property
    def at_risk(self) -> bool:
        return self._waiting_for_the_disk

    def holds(self, chase: int) -> bool:
        """Whether any of that chase has been run, in this window or another."""
        with suppress(OSError):
            data = self._on_disk()
            if self._is_anothers(data) or (data != self._last_seen and not self.at_risk):
                self._take_in(data)
        return bool(self.start and self.start.chase == chase and self.legs)

    def changed_elsewhere(self) -> bool:
        try:
            return self._is_anothers(self._on_disk())
        except OSError:
            return False

    def begin(self, start: Start) -> None:
        self.start, self.legs, self._lines = start, [], _line(start)
        self._write_soon()

    def add(self, leg: Leg) -> None:
        self.legs.append(leg)
        self._lines += _line(leg)
        self._write_soon()

    def clear(self) -> None:
        self.start, self.legs, self._lines = None, [], b""
        with suppress(OSError):
            self._last_seen = self._on_disk()
            if not self._save.from_a_newer_game:
                self._path.unlink()

    def _is_anothers(self, data: bytes) -> bool:
        return data != self._last_seen and not self._lines.startswith(data)

    def _on_disk(self) -> bytes:
        with suppress(FileNotFoundError, NotADirectoryError), self._path.open("rb") as file:
            return file.read(MOST_BYTES)
        return b""

    def _take_in(self, data: bytes) -> None:
        """As far as it is sound."""
        self._last_seen, self.start, self.legs = data, None, []
        lines = filter(bytes.strip, data.removeprefix(BOM_UTF8).splitlines())
        with suppress(ValidationError):
            self.start = Start.model_validate_json(next(lines, b""))
            for line in lines:
                self.legs.append(Leg.model_validate_json(line))
        self._lines = b"".join(map(_line, (self.start, *self.legs))) if self.start else b""

    def _write_soon(self) -> None:
        if not (self._waiting_for_the_disk or self._save.from_a_newer_game):
            self._waiting_for_the_disk = not self._backlog.write(self._path.name, self._write)

    def _write(self) -> None:
        data = self._on_disk()
        if self._lines and not self._is_anothers(data):
            kept = len(data) if self._lines.startswith(data) else 0
            self._path.parent.mkdir(parents=True, exist_ok=True)
            with self._path.open("ab" if kept else "wb") as file:
                file.write(self._lines[kept:])
            self._last_seen = self._lines
        self._waiting_for_the_disk = False


def _line(part: BaseModel) -> bytes:
    return part.model_dump_json().encode() + b"\n"
