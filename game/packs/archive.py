"""Unzips a stranger's pack. Only data comes out, and only into the folder that is given."""

import io
import shutil
import stat
import zlib
from pathlib import Path, PureWindowsPath
from unicodedata import normalize
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from game.tiled.limits import MOST_BYTES

MOST_ENTRIES = 2_000
MOST_PACK_BYTES = 100_000_000
MOST_UNPACKED_BYTES = 200_000_000
_MOST_LISTING_BYTES = 1_000 * MOST_ENTRIES
_ENCRYPTED = 0x1
DATA_SUFFIXES = {
    *(".tmx", ".tmj", ".tsx", ".tsj", ".tx", ".tj", ".json", ".xml", ".toml"),
    *(".png", ".jpg", ".jpeg", ".bmp", ".gif", ".webp", ".tga", ".tif", ".tiff", ".qoi"),
    *(".ogg", ".wav", ".mp3", ".flac", ".opus"),
}
"""Anything else stays in the zip. That includes Tiled projects, which can hold commands."""


class ArchiveError(Exception):
    """The message is the cause."""


class _ModestFile(io.FileIO):
    """zipfile reads its whole list of files at once, and would spend seconds on a huge one."""

    def read(self, size: int | None = -1, /) -> bytes:
        if size and size > _MOST_LISTING_BYTES:
            raise ArchiveError(f"it holds over the limit of {MOST_ENTRIES:,} files")
        return super().read(size)


def unzip(path: Path, folder: Path) -> None:
    if (size := path.stat().st_size) > MOST_PACK_BYTES:
        raise ArchiveError(f"it is {_megabytes(size, MOST_PACK_BYTES)}")
    try:
        with _ModestFile(path) as file, ZipFile(file) as archive:
            for name, entry in _data_entries(archive.infolist()).items():
                target = folder.joinpath(*name.parts)
                target.parent.mkdir(parents=True, exist_ok=True)
                # zipfile stops at the size that the entry claims, which has been checked.
                with archive.open(entry) as packed, target.open("wb") as unpacked:
                    shutil.copyfileobj(packed, unpacked)
    except (BadZipFile, zlib.error, EOFError, NotImplementedError, ValueError) as error:
        raise ArchiveError(f"it is damaged, or is not a zip file ({error})") from None


def _data_entries(entries: list[ZipInfo]) -> dict[PureWindowsPath, ZipInfo]:
    """A Windows path takes either slash and ignores letter case, so a pack works anywhere."""
    if len(entries) > MOST_ENTRIES:
        raise ArchiveError(f"it holds {len(entries):,} files; the limit is {MOST_ENTRIES:,}")
    if (size := sum(entry.file_size for entry in entries)) > MOST_UNPACKED_BYTES:
        raise ArchiveError(f"it unpacks to {_megabytes(size, MOST_UNPACKED_BYTES)}")
    wanted = {}
    for entry in entries:
        name = PureWindowsPath(normalize("NFC", entry.filename))
        if name.anchor or ".." in name.parts:
            raise ArchiveError(f"{entry.filename!r} is a path that leaves the pack")
        if stat.S_ISLNK(entry.external_attr >> 16):
            raise ArchiveError(f"{entry.filename!r} is a link, and a pack holds only files")
        # The suffix comes first, because is_dir raises on an entry with no name.
        if name.suffix.lower() not in DATA_SUFFIXES or entry.is_dir() or _is_hidden(name):
            continue
        if name in wanted:
            raise ArchiveError(f"it holds two files named {entry.filename!r}")
        if fault := _fault_of(entry, name):
            raise ArchiveError(f"{entry.filename!r} {fault}")
        wanted[name] = entry
    return wanted


def _is_hidden(name: PureWindowsPath) -> bool:
    """Such as the notes that macOS adds to a zip."""
    return any(part.startswith(".") or part == "__MACOSX" for part in name.parts)


def _fault_of(entry: ZipInfo, name: PureWindowsPath) -> str | None:
    if entry.file_size > MOST_BYTES:
        return f"is {_megabytes(entry.file_size, MOST_BYTES)}"
    if entry.flag_bits & _ENCRYPTED:
        return "has a password; zip it again without one"
    # The others are unpacked without any limit, whatever size they claim.
    if entry.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
        return "is compressed in an unusual way; zip it again with Deflate"
    if any(map(_is_special_on_windows, name.parts)):
        return "has a name that Windows cannot use; rename it"
    return None


def _is_special_on_windows(part: str) -> bool:
    device = part.partition(".")[0].rstrip(" ").upper()
    is_device = device in ("CON", "PRN", "AUX", "NUL") or (
        len(device) == 4 and device.startswith(("COM", "LPT")) and device[3].isdigit()
    )
    has_mark = any(letter in '<>:"|?*' or letter < " " for letter in part)
    return is_device or has_mark or part.endswith((" ", "."))


def _megabytes(size: int, limit: int) -> str:
    return f"{size / 1_000_000:,.1f} MB; the limit is {limit // 1_000_000} MB"
