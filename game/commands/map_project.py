"""Puts Tiled's project beside a map, for `map new` and `map edit`."""

from pathlib import Path

from game.errors import BadInputError
from game.storage.files import write_atomically
from game.tiled.project import (
    PROJECT,
    mended_project,
    project_files,
    project_folder,
    uses_retired_files,
)


def prepare_project(map_path: Path) -> Path:
    """Adds only what is missing, since authors edit their tilesets and projects."""
    folder = project_folder(map_path)
    project = folder / PROJECT
    try:
        for path, content in project_files(folder, retired=uses_retired_files(map_path)):
            if not path.exists():
                write_atomically(path, content)
        saved = project.read_bytes()
        if (mended := mended_project(saved)) != saved:
            write_atomically(project, mended)
    except OSError as error:
        raise BadInputError(f"{folder}: cannot write Tiled's project ({error.strerror})") from None
    except (ValueError, AttributeError, TypeError, RecursionError):
        raise BadInputError(f"{project}: it is damaged; delete it to get a new one") from None
    return project
