"""The user's folder, and safe writing in it."""

import errno
import glob
import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from threading import ThreadError

from fasteners import InterProcessLock
from platformdirs import user_data_path

LOCK_PATIENCE = 2.0
"""Seconds. Another copy of the game holds the lock only for as long as one write takes."""
_LONGEST_DRAFT_STEM = 50
"""Letters, so that a name which only just fits the disk has a draft that fits too."""


def home() -> Path:
    chosen = os.environ.get("RUNAWAY_HOME")
    return Path(chosen).expanduser() if chosen else user_data_path("Runaway", appauthor=False)


@contextmanager
def locked(patience: float = LOCK_PATIENCE) -> Iterator[None]:
    """Keeps other copies of the game from writing in the user's folder. It does not nest."""
    lock = InterProcessLock(home() / ".lock")
    # Some network drives have no locks, and saving without one beats never saving.
    with suppress(ThreadError):
        if not lock.acquire(timeout=patience, delay=0.002, max_delay=0.01):
            raise OSError(errno.EBUSY, "another copy of the game is saving")
    try:
        yield
    finally:
        if lock.acquired:
            lock.release()


def write_atomically(path: Path, data: bytes) -> None:
    """The old file stays whole until the new one is safely on the disk."""
    path = Path(os.path.realpath(path))
    path.parent.mkdir(parents=True, exist_ok=True)
    stem = path.name[:_LONGEST_DRAFT_STEM]
    draft = path.with_name(f".{stem}.{os.getpid()}.part")
    try:
        with draft.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
    # Outside the user's folder, nothing else would clear up after a game that was killed.
    if stem == path.name:
        with suppress(OSError):
            for stale in _drafts(path.parent, f".{glob.escape(stem)}.*.part"):
                stale.unlink()


def write_new(path: Path, data: bytes) -> Path:
    """Under that name, or with a number added if it is taken."""
    with locked():
        path = unused_name(path)
        write_atomically(path, data)
    return path


def unused_name(path: Path) -> Path:
    """The path itself, or with a number added if it is taken."""
    candidate, number = path, 1
    while candidate.exists():
        number += 1
        candidate = path.with_stem(f"{path.stem}-{number}")
    return candidate


def remove_stale_drafts() -> None:
    """Drafts are written under the lock, so any that is still there once we hold it is dead."""
    with suppress(OSError):
        if drafts := _drafts(home(), "**/.*.part"):
            with locked(patience=0):
                for draft in drafts:
                    draft.unlink(missing_ok=True)


def _drafts(folder: Path, pattern: str) -> list[Path]:
    """Ours have a process's number before the ending, unlike a browser's or a person's."""
    return [path for path in folder.glob(pattern) if Path(path.stem).suffix[1:].isdecimal()]
