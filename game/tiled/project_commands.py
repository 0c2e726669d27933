"""Our commands in a Tiled project, among any that its author has added.

They are known by what they run. A name or shortcut is the author's to change, and Tiled drops
any mark of our own when it saves the project.
"""

import re
from pathlib import PureWindowsPath
from typing import Any, NamedTuple

from game.tiled.launcher import CONSOLE_PROGRAM, WINDOWED_PROGRAM, launch

_PYTHON = re.compile(r"(python|pypy)[\d.]*[wt]?|pyw?")
_PYTHON_OPTION = r"-[XW]\s*\S+\s+|-[bBEIOPqsSu]+\s+|-3[\d.]*\s+"
_ARGUMENTS = re.compile(
    rf"\s*(?P<module>(?P<python_options>(?:{_PYTHON_OPTION})*)-m\s*game\s+)?(?P<ours>.*)", re.DOTALL
)
_ON_THE_OPEN_MAP = re.compile(r"((play|simulate)\s+(--.*)?--map[\s=]|map\s+check\s).*%mapfile")
_ANY_JOB = re.compile(r"(play|simulate|rules)\s*(--|$)|replay\s|map\s+(check|edit|list|new)\b")
_LIBRARY_FOLDER = "_internal"
"""Beside the executable of a stand-alone build."""


class _Launcher(NamedTuple):
    """As Windows paths, which understand a project from any system."""

    program: PureWindowsPath
    folder: PureWindowsPath


def new_commands() -> list[dict[str, object]]:
    return [
        _command("Play in Runaway", "F5", "play --watch --map %mapfile"),
        _command("Check for Runaway", "F6", "map check %mapfile"),
    ]


def run_by_this_game(commands: list[Any]) -> list[Any]:
    """The commands, with ours pointed at this installation of the game."""
    launchers = [_launcher(one) for one in commands if _runs_the_game(one, _ON_THE_OPEN_MAP)]
    mended = []
    for command in commands:
        # An author may have copied one of ours, to give the game another job.
        if _runs_the_game(command, _ANY_JOB) and _launcher(command) in launchers:
            parts = _parts(command)
            mended.append(command | launch(parts["ours"], parts["python_options"]))
        else:
            mended.append(command)
    return mended


def _command(name: str, shortcut: str, arguments: str) -> dict[str, object]:
    return {
        "name": name,
        "shortcut": shortcut,
        "enabled": True,
        "saveBeforeExecute": True,
        "showOutput": True,
        **launch(arguments),
    }


def _runs_the_game(command: Any, job: re.Pattern[str]) -> bool:
    if not isinstance(command, dict):
        return False
    parts = _parts(command)
    if not job.match(parts["ours"]):
        return False
    program, folder = _launcher(command)
    name = program.name.lower().removesuffix(".exe")
    if _PYTHON.fullmatch(name):
        return bool(parts["module"])
    # A player may have renamed the executable, but not its libraries.
    is_renamed = folder == program.parent / _LIBRARY_FOLDER
    return is_renamed or name in (CONSOLE_PROGRAM, WINDOWED_PROGRAM.lower())


def _parts(command: dict[str, Any]) -> dict[str, str]:
    found = _ARGUMENTS.match(str(command.get("arguments", "")))
    assert found, "every part of the pattern may be empty"
    return found.groupdict(default="")


def _launcher(command: dict[str, Any]) -> _Launcher:
    program = str(command.get("command", "")).strip(" \"'")
    folder = str(command.get("workingDirectory", ""))
    return _Launcher(PureWindowsPath(program), PureWindowsPath(folder))
