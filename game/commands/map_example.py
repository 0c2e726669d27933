"""`runaway map example`."""

from argparse import Namespace
from pathlib import Path

from game.commands.map_project import prepare_project
from game.errors import BadInputError
from game.packs.contents import read_contents
from game.paths import EXAMPLE
from game.scenery.folder import entries
from game.storage.files import write_atomically


def run(options: Namespace) -> None:
    folder: Path = options.folder
    if folder.is_file() or entries(folder):
        raise BadInputError(f"{folder}: it already exists; choose another name")
    try:
        # Only the bytes are copied, since an installed game's files may be read-only.
        for path in EXAMPLE.rglob("*"):
            if path.is_file():
                write_atomically(folder / path.relative_to(EXAMPLE), path.read_bytes())
    except OSError as error:
        raise BadInputError(f"{folder}: it cannot be written ({error.strerror})") from None
    first = read_contents(folder, EXAMPLE.name).maps[0]
    prepare_project(first)
    print(f"Wrote the example pack's maps, tiles and world to {folder}.")
    print(f'Open it with: runaway map edit "{first}"')
