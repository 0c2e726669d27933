"""How Tiled is to start this installation of the game."""

import sys
from pathlib import Path

import game

CONSOLE_PROGRAM = "runaway"
WINDOWED_PROGRAM = "Play Runaway"
"""The stand-alone build has this one too on Windows, where it opens no console."""


def is_stand_alone() -> bool:
    """Then the executable is the game itself, and not Python."""
    return getattr(sys, "frozen", False)


def launch(arguments: str, python_options: str = "") -> dict[str, str]:
    """The fields of a Tiled command that runs `runaway ARGUMENTS`."""
    # Tiled's PATH need not hold the game.
    program = Path(sys.executable)
    if program.stem == WINDOWED_PROGRAM:
        program = program.with_stem(CONSOLE_PROGRAM)
    if not is_stand_alone():
        arguments = f"{python_options}-m game {arguments}"
    # Python imports from the folder that it starts in, so that is the game's and never a
    # stranger's folder of maps.
    folder = Path(game.__file__).parents[1]
    return {"arguments": arguments, "command": str(program), "workingDirectory": str(folder)}
