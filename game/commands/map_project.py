"""Puts Tiled's project beside a map, for `map new` and `map edit`."""

import json
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from xml.etree.ElementTree import ParseError

from game.errors import BadInputError
from game.storage.files import write_atomically
from game.tiled.files import MALFORMED, read_document
from game.tiled.limits import TiledError
from game.tiled.project import (
    PROJECT,
    SESSION,
    json_bytes,
    mended_object_types,
    mended_project,
    object_types_file,
    project_files,
    project_folder,
    uses_retired_files,
)
from game.tiled.session import with_first_view


def prepare_project(map_path: Path) -> Path:
    """Adds only what is missing, since authors edit their tilesets and projects."""
    folder = project_folder(map_path)
    project = folder / PROJECT
    try:
        for path, content in project_files(folder, retired=uses_retired_files(map_path)):
            if not path.exists():
                write_atomically(path, content)
        _mend(project, mended_project)
        _mend(object_types_file(folder), mended_object_types)
    except OSError as error:
        raise BadInputError(f"{folder}: cannot write Tiled's project ({error.strerror})") from None
    return project


def prepare_first_view(map_path: Path) -> None:
    """Tiled copes with a broken map or session, so neither is a reason to keep it shut."""
    session = project_folder(map_path) / SESSION
    with suppress(OSError, TiledError, *MALFORMED):
        saved = session.read_bytes()
        content = with_first_view(saved, session, map_path, read_document(map_path, "map"))
        if content != json.loads(saved):
            write_atomically(session, json_bytes(content))


def _mend(path: Path, mend: Callable[[bytes], bytes]) -> None:
    saved = path.read_bytes()
    try:
        mended = mend(saved)
    except (ParseError, *MALFORMED):
        raise BadInputError(f"{path}: it is damaged; delete it to get a new one") from None
    if mended != saved:
        write_atomically(path, mended)
