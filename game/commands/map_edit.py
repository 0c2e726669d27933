"""`runaway map edit`."""

import shutil
from argparse import Namespace

from game.commands.map_project import prepare_first_view, prepare_project
from game.errors import BadInputError
from game.tiled.editor import run_editor

# The installers for macOS and Windows do not put it on the PATH.
PROGRAMS = (
    "tiled",
    "org.mapeditor.Tiled",
    "/Applications/Tiled.app/Contents/MacOS/Tiled",
    r"C:\Program Files\Tiled\tiled.exe",
)
HOW_TO_INSTALL = (
    "Install it from https://www.mapeditor.org or with `sudo apt install tiled`"
    " (pip's `tiled` is something else)"
)


def run(options: Namespace) -> None:
    path = options.file
    if not path.is_file():
        raise BadInputError(f"{path}: no such file; `runaway map new` makes one")
    project = prepare_project(path)
    prepare_first_view(path)
    tiled = next(filter(None, map(shutil.which, PROGRAMS)), None)
    if not tiled:
        raise BadInputError(
            f"{path}: the Tiled editor was not found. {HOW_TO_INSTALL}, or open {project} in it."
        )
    if status := run_editor(tiled, project, path):
        raise BadInputError(f"{path}: {tiled} stopped with status {status}")
