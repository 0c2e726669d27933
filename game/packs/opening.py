"""Opens a pack. It is unzipped once into the user's folder, where its maps are ordinary files."""

import shutil
from contextlib import suppress
from hashlib import sha256
from os import fsdecode, fsencode
from os.path import abspath
from pathlib import Path
from tempfile import TemporaryDirectory

from game.errors import BadInputError
from game.packs.archive import ArchiveError, unzip
from game.packs.contents import INDEX, Contents, read_contents
from game.storage.files import home
from game.tiled.files import stamp
from game.tiled.library import map_files
from game.tiled.map_world import world_place, written_world
from game.tiled.sources import links_in

PACK_SUFFIX = ".zip"
_SOURCE, _STAMP = ".source", ".stamp"
"""Say which zip a folder came from. Being hidden, they cannot come out of the zip itself."""


class PackError(BadInputError):
    def __init__(self, path: Path, cause: str) -> None:
        self.cause = cause
        super().__init__(f"{path}: {cause}")


def is_pack(path: Path) -> bool:
    return path.suffix.lower() == PACK_SUFFIX


def pack_files(folder: Path) -> list[Path]:
    return sorted(path for path in folder.rglob("[!.]*") if is_pack(path) and path.is_file())


def is_unpacked(path: Path) -> bool:
    """Whether it is a file from a pack that is still there."""
    folders = (one for one in path.parents if one.parent == _unpacked_packs())
    return path.is_file() and any(map(_has_its_pack, folders))


def open_pack(path: Path) -> Contents:
    if not path.is_file():
        raise PackError(path, "no such file")
    source = fsencode(path.resolve())
    folder = _unpacked_packs() / sha256(source).hexdigest()[:12]
    saved = repr(stamp(path)).encode()
    try:
        if _note(folder / _STAMP) != saved:
            _forget_lost_packs()
            folder.parent.mkdir(parents=True, exist_ok=True)
            # A pack that is refused leaves nothing behind.
            with TemporaryDirectory(dir=folder.parent, prefix=".") as name:
                draft = Path(name)
                unpack(path, draft)
                (draft / _SOURCE).write_bytes(source)
                (draft / _STAMP).write_bytes(saved)
                shutil.rmtree(folder, ignore_errors=True)
                draft.rename(folder)
    except OSError as error:
        # Another copy of the game may have got there first.
        if _note(folder / _STAMP) != saved:
            raise PackError(path, f"it cannot be unpacked ({error.strerror})") from None
    return _contents(path, folder)


def unpack(path: Path, folder: Path) -> Contents:
    """Into an empty folder, whose name its maps cannot know."""
    try:
        unzip(path, folder)
    except ArchiveError as error:
        raise PackError(path, str(error)) from None
    contents = _contents(path, folder)
    for map_file in map_files(folder):
        world = written_world(map_file)
        if world and not _is_inside(world_place(world, map_file.parent), folder):
            names = f'{map_file.name} names the world "{world}"'
            raise PackError(path, f"{names}, outside the pack; make it with `runaway map pack`")
        # Links come one at a time, so nothing outside is read before it is refused.
        for linked in links_in(map_file):
            if not _is_inside(linked.link.place, folder):
                names = f'{linked.named_by.name} names the {linked.kind} "{linked.link.reference}"'
                raise PackError(path, f"{names}, outside the pack; make it with `runaway map pack`")
    return contents


def _contents(path: Path, folder: Path) -> Contents:
    # A folder that was zipped by hand has its index one level down.
    indexes = [*folder.glob(INDEX), *sorted(folder.glob(f"*/{INDEX}"))]
    top = indexes[0].parent if indexes else folder
    try:
        return read_contents(top, path.stem)
    except BadInputError as error:
        # The place where it was unzipped would mean nothing to the reader.
        raise PackError(path, str(error).removeprefix(str(top)).lstrip(":/\\ ")) from None


def _is_inside(place: Path | None, folder: Path) -> bool:
    # No link came out of the zip, so there is no need to ask the disk where a path leads.
    return place is not None and Path(abspath(place)).is_relative_to(folder.resolve())  # noqa: PTH100


def _unpacked_packs() -> Path:
    return home().resolve() / "unpacked"


def _note(path: Path) -> bytes | None:
    with suppress(OSError):
        return path.read_bytes()
    return None


def _has_its_pack(folder: Path) -> bool:
    return Path(fsdecode(_note(folder / _SOURCE) or b"")).is_file()


def _forget_lost_packs() -> None:
    for note in list(_unpacked_packs().glob(f"*/{_SOURCE}")):
        if not _has_its_pack(note.parent):
            shutil.rmtree(note.parent, ignore_errors=True)
