"""Starts the Tiled editor as the author would have, with none of the game's surroundings."""

import ctypes
import subprocess
import sys
from pathlib import Path

from game.tiled import STARTING_ENVIRONMENT
from game.tiled.launcher import is_stand_alone

_LIBRARY_PATH = "LD_LIBRARY_PATH"
"""PyInstaller puts its own folder first in this, and keeps what was there as NAME_ORIG."""
_OUR_PREFIXES = ("_PYI_", "PYGAME_HIDE_SUPPORT_PROMPT")
"""With PyInstaller's variables, the game that F5 starts would take itself for our worker."""


def run_editor(program: str, project: Path, map_path: Path) -> int:
    """Returns its exit status."""
    if sys.platform == "win32" and is_stand_alone():
        # Windows hands on the folder of our libraries by this setting, and not by a variable.
        ctypes.windll.kernel32.SetDllDirectoryW(None)
    words: list[str | Path] = [program, project.absolute(), map_path.absolute()]
    return subprocess.run(words, env=_authors_environment()).returncode


def _authors_environment() -> dict[str, str]:
    environment = {
        name: value
        for name, value in STARTING_ENVIRONMENT.items()
        if not name.startswith(_OUR_PREFIXES)
    }
    if is_stand_alone():
        # Our libraries may be older than those that Tiled needs.
        environment.pop(_LIBRARY_PATH, None)
        if f"{_LIBRARY_PATH}_ORIG" in environment:
            environment[_LIBRARY_PATH] = environment.pop(f"{_LIBRARY_PATH}_ORIG")
    return environment
