"""One JSON file, kept in step with the disk. Whatever is wrong with it, the game goes on.

A change is never dropped. It is added to what other copies of the game have saved. If the file
cannot be replaced, the change waits beside it in NAME.unsaved, and failing that in memory.
"""

import json
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import Any, Generic, NamedTuple

from game.storage.document import Document
from game.storage.files import LOCK_PATIENCE, locked, unused_name, write_atomically
from game.storage.mending import MOST_BYTES, D, NewerFormatError, read_document

Notify = Callable[[str], None]


class Reject(NamedTuple):
    data: bytes
    reason: str


class Stored(Generic[D]):
    def __init__(self, path: Path, shape: type[D], notify: Notify) -> None:
        self._path, self._shape, self._notify = path, shape, notify
        self._unsaved_path = path.with_suffix(".unsaved")
        self.value = shape()
        self._in_file = shape()
        self._on_disk = shape()
        """The file with NAME.unsaved added to it. Anything else in `value` is only in memory."""
        self._file_bytes: bytes | None = None
        self._unsaved_bytes: bytes | None = None
        self._rejects: list[Reject] = []
        """What could not be used, and why. Each is set aside before the file is replaced."""
        self.from_a_newer_game = False
        self.in_trouble = False
        """Whether the last try to read or write it failed."""
        self.sync()

    @property
    def at_risk(self) -> bool:
        """Whether closing the game now would lose a change."""
        return self.value != self._on_disk

    @contextmanager
    def editing(self) -> Iterator[D]:
        self.sync()
        yield self.value
        self.sync()

    def sync(self, patience: float = LOCK_PATIENCE) -> None:
        """Take in what other copies of the game have saved, and save what this one has changed."""
        try:
            if self._has_something_to_write() or self._path.exists() or self._unsaved_path.exists():
                self._exchange(patience)
        except OSError as error:
            if not self.in_trouble:
                job = "save" if self._has_something_to_write() else "read"
                self._notify(
                    f"Could not {job} {self._path.name}: {error.strerror}. The game keeps trying."
                )
            self.in_trouble = True
        else:
            self.in_trouble = False

    def _has_something_to_write(self) -> bool:
        if self.from_a_newer_game:
            return False
        return self._unsaved_bytes is not None or bool(self._rejects) or self.at_risk

    def _exchange(self, patience: float) -> None:
        """Reading takes the lock too, since on Windows it would make another copy's write fail."""
        with ExitStack() as holding:
            try:
                holding.enter_context(locked(patience))
            except OSError:
                # A folder that cannot be written can still be played from.
                self._read()
                if self._has_something_to_write():
                    raise
                return
            try:
                self._read()
                if self._has_something_to_write():
                    self._write()
            except OSError:
                self._write_unsaved()
                raise

    def _read(self) -> None:
        file, unsaved = _bytes_of(self._path), self._read_unsaved()
        # If the file has been deleted, what it held is written again with the next change.
        if file is not None and file != self._file_bytes:
            self._read_file(file)
        elif unsaved == self._unsaved_bytes:
            return
        latest = self._in_file.model_copy(deep=True)
        if unsaved is not None:
            self._add_unsaved(latest, unsaved)
        on_disk = latest.model_copy(deep=True)
        self._redo(latest, self._on_disk, self.value)
        self.value, self._on_disk, self._unsaved_bytes = latest, on_disk, unsaved

    def _read_file(self, data: bytes) -> None:
        self._file_bytes, self.from_a_newer_game = data, False
        try:
            reading = read_document(data, self._shape, self._in_file)
        except NewerFormatError:
            self.from_a_newer_game = True
            self._notify(
                f"{self._path.name} is from a newer Runaway. It is left alone, "
                "so changes will not be kept."
            )
            return
        self._in_file = reading.document
        if reading.problems:
            first, *others = reading.problems
            self._rejects.append(
                Reject(data, f"{first}, and {len(others)} more" if others else first)
            )

    def _add_unsaved(self, latest: D, data: bytes) -> None:
        shape = self._shape
        try:
            content = json.loads(data)
            before, after = (
                shape.model_validate(shape.upgraded(content[key], content.get("format", 1)))
                for key in ("from", "to")
            )
        except (ValueError, LookupError, TypeError, RecursionError):
            self._rejects.append(Reject(data, "its unsaved changes are unreadable"))
        else:
            self._redo(latest, before, after)

    def _redo(self, target: D, before: D, after: D) -> None:
        if not target.redo(before, after):
            self._rejects.append(
                Reject(self._as_file(_plain(after)), "it was changed twice at once")
            )

    def _write(self) -> None:
        while self._rejects:
            self._set_aside(*self._rejects[0])
            del self._rejects[0]
        data = self._as_file(_plain(self.value))
        write_atomically(self._path, data)
        self._file_bytes = data
        self._in_file = self._on_disk = self.value.model_copy(deep=True)
        if self._unsaved_bytes is not None:
            # Emptied first: that works while it is held open, and it must not be added twice.
            self._unsaved_path.write_bytes(b"")
            self._unsaved_bytes = None
            with suppress(OSError):
                self._unsaved_path.unlink()

    def _read_unsaved(self) -> bytes | None:
        return _bytes_of(self._unsaved_path) or None

    def _write_unsaved(self) -> None:
        """On Windows a file cannot be replaced while another program has it open."""
        # Another copy's note is not in `value` until it has been read, and must not be lost.
        if self.at_risk and self._read_unsaved() == self._unsaved_bytes:
            data = self._as_file({"from": _plain(self._in_file), "to": _plain(self.value)})
            write_atomically(self._unsaved_path, data)
            self._unsaved_bytes, self._on_disk = data, self.value.model_copy(deep=True)

    def _set_aside(self, data: bytes, reason: str) -> None:
        aside = unused_name(self._path.with_suffix(".damaged"))
        if len(data) > MOST_BYTES:
            self._path.rename(aside)
        else:
            write_atomically(aside, data)
        kept = " The rest is kept." if self._shape.PARTS_STAND_ALONE else ""
        self._notify(f"{self._path.name}: {reason}.{kept} A copy is set aside as {aside.name}.")

    def _as_file(self, content: dict[str, Any]) -> bytes:
        return json.dumps({"format": self._shape.FORMAT, **content}, indent=1).encode()


def _plain(document: Document) -> dict[str, Any]:
    return document.model_dump(mode="json")


def _bytes_of(path: Path) -> bytes | None:
    """None if there is no such file."""
    try:
        with path.open("rb") as file:
            return file.read(MOST_BYTES + 1)
    except (FileNotFoundError, NotADirectoryError):
        return None
