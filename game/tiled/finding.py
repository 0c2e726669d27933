"""Finds a file whose path was written on another computer."""

# Unlike Path's methods, these do not raise for another user's folder or too long a name.
# ruff: noqa: PTH110, PTH113, PTH208

import os
from contextlib import suppress
from pathlib import Path, PureWindowsPath
from unicodedata import normalize

MOST_FOLDERS = 8
"""Of a lost path, to look for beside the file that names it."""


def in_any_case(path: Path) -> Path | None:
    """As Windows and macOS would find it, whatever its letter case or way of writing accents."""
    if os.path.isfile(path):
        return path
    found = Path(path.anchor)
    for part in path.relative_to(found).parts:
        name = part if os.path.exists(found / part) else _spelt_as_on_disk(part, found)
        if name is None:
            return None
        found /= name
    return found if os.path.isfile(found) else None


def brought_along(written: PureWindowsPath, folder: Path) -> Path | None:
    """For "C:/Levels/art/a.png": the folder's "Levels/art/a.png", "art/a.png" or "a.png"."""
    parts = [part for part in written.parts if part not in (written.anchor, "..")]
    for first in range(max(0, len(parts) - MOST_FOLDERS), len(parts)):
        if found := in_any_case(folder.joinpath(*parts[first:])):
            return found
    return None


def _spelt_as_on_disk(name: str, folder: Path) -> str | None:
    with suppress(OSError, ValueError):
        return min((one for one in os.listdir(folder) if _plain(one) == _plain(name)), default=None)
    return None


def _plain(name: str) -> str:
    return normalize("NFC", name).casefold()
