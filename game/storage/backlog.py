"""Everything that still has to reach the disk, tried again until it does."""

from collections import deque
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

from game.storage.mending import D
from game.storage.stored import Notify, Stored

SECONDS_BETWEEN_TRIES = 1.0

Write = Callable[[], object]


class Backlog:
    def __init__(self, notify: Notify) -> None:
        self._notify = notify
        self._documents: dict[Path, Stored[Any]] = {}
        self._writes: deque[Write] = deque()
        self._since_try = 0.0

    @property
    def at_risk(self) -> bool:
        """Whether closing the game now would lose something."""
        waiting = (one.at_risk for one in self._documents.values() if one.in_trouble)
        return bool(self._writes) or any(waiting)

    def open(self, path: Path, shape: type[D]) -> Stored[D]:
        """It stays open, so that a change outlives the screen that made it."""
        if path in self._documents:
            self._documents[path].sync()
        else:
            self._documents[path] = Stored(path, shape, self._notify)
        return self._documents[path]

    def write(self, what: str, write: Write) -> bool:
        """Now if it can be done, and otherwise later. Says whether it is done."""
        try:
            write()
        except OSError as error:
            self._writes.append(write)
            self._notify(f"Could not save {what}: {error.strerror}. The game keeps trying.")
            return False
        return True

    def update(self, seconds: float) -> None:
        self._since_try += seconds
        if self._since_try < SECONDS_BETWEEN_TRIES:
            return
        self._since_try = 0
        for document in self._documents.values():
            if document.in_trouble:
                document.sync(patience=0)
        self._try_writes()

    def close(self) -> None:
        """One last try of everything."""
        for document in self._documents.values():
            if document.in_trouble:
                document.sync()
        while self._writes:
            with suppress(OSError):
                self._writes.popleft()()

    def _try_writes(self) -> None:
        """It stops at the first failure, so that a full disk costs one try and not one each."""
        while self._writes:
            try:
                self._writes[0]()
            except OSError:
                self._writes.rotate(-1)
                return
            self._writes.popleft()
