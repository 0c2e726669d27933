"""Expands `*.tmx`, which Command Prompt and PowerShell leave to the program."""

import os
from glob import glob
from pathlib import Path

from game.errors import BadInputError


def expanded(path: Path) -> list[Path]:
    pattern = str(path)
    if ("*" not in pattern and "?" not in pattern) or os.path.lexists(path):
        return [path]
    # As in Command Prompt, a bracket is only a letter of a name. Path.glob takes no absolute path.
    matches = glob(pattern.replace("[", "[[]"))  # noqa: PTH207
    if not matches:
        raise BadInputError(f"{path}: no file matches")
    return sorted(map(Path, matches))
