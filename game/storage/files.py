"""The user's folder, and safe writing in it."""

import os
from pathlib import Path

from platformdirs import user_data_path


def home() -> Path:
    chosen = os.environ.get("RUNAWAY_HOME")
    return Path(chosen).expanduser() if chosen else user_data_path("Runaway", appauthor=False)


def write_atomically(path: Path, data: bytes) -> None:
    """The old file stays whole until the new one is safely on the disk."""
    path = path.resolve()
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.{os.getpid()}.part")
    try:
        with draft.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def unused_name(path: Path) -> Path:
    """The path itself, or with a number added if it is taken."""
    candidate, number = path, 1
    while candidate.exists():
        number += 1
        candidate = path.with_stem(f"{path.stem}-{number}")
    return candidate
