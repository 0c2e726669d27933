"""Reads and measures the files that a map is made from."""

import json
import re
import struct
from functools import lru_cache
from operator import attrgetter
from pathlib import Path
from threading import Lock
from typing import NamedTuple
from warnings import catch_warnings
from xml.etree.ElementTree import Element
from xml.parsers.expat import ExpatError

import pygame
from cachetools import LRUCache, cached

from game.paths import MAPS
from game.tiled.limits import BYTES_A_PART, MOST_BYTES, MOST_IMAGE_SIDE, MOST_PARTS, TiledError
from game.tiled.parsing import Document, parse_json, parse_xml
from game.tiled.pytmx_workarounds.from_json import NotTiledError

JSON_SUFFIXES = (".tmj", ".tsj", ".tj", ".json")
TILESETS, TEMPLATES = MAPS / "tilesets", MAPS / "templates"
_PNG_START = b"\x89PNG\r\n\x1a\n"

MALFORMED = (
    ValueError,
    LookupError,
    TypeError,
    AttributeError,
    ArithmeticError,
    RecursionError,
    struct.error,
)
"""The ways in which a file that is well-formed, but not as Tiled writes it, trips its readers."""


class Stamp(NamedTuple):
    """What changes when a file is saved, whether in place or by renaming a new one over it."""

    modified: int
    size: int
    inode: int


def read_document(path: Path, tag: str) -> Element:
    """The file as XML, whichever way Tiled saved it. Callers must not change it."""
    return _document(path, tag).root


def parts_in(path: Path, tag: str) -> int:
    return _document(path, tag).parts


def forget_documents() -> None:
    _shared_files.cache_clear()
    _latest_maps.cache_clear()


def cause_of(error: Exception) -> str:
    """In an author's words, where Python's would be about our code."""
    if isinstance(error, ExpatError | json.JSONDecodeError | NotTiledError):
        return str(error)
    if isinstance(error, UnicodeError):
        return "it is not text"
    if isinstance(error, KeyError) and isinstance(error.args[0], str):
        return f'something in it has no "{error.args[0]:.40}"'
    if number := re.search(
        r"(?:invalid literal for int|convert string to float).*?: '(.*)'", str(error)
    ):
        return f'it has "{number[1]:.40}" where a number should be'
    return "a part of it is not of the kind that Tiled writes there"


def image_size(path: Path) -> tuple[int, int]:
    """The real size, since the one in a tileset goes stale when its picture grows."""
    return _measure(path, _checked_stamp(path))


def stamp(path: Path) -> Stamp:
    status = path.stat()
    return Stamp(status.st_mtime_ns, status.st_size, status.st_ino)


def _checked_stamp(path: Path) -> Stamp:
    if not path.is_file():
        raise TiledError("it is a folder, not a map" if path.is_dir() else "no such file")
    if path.stat().st_size > MOST_BYTES:
        raise TiledError(f"{path.name} is over the limit of {MOST_BYTES // 1_000_000} MB")
    return stamp(path)


def _document(path: Path, tag: str) -> Document:
    parse = _latest_maps if tag == "map" else _shared_files
    return parse(path, tag, _checked_stamp(path))


def _parse(path: Path, tag: str, saved: Stamp) -> Document:
    data = path.read_bytes()
    try:
        is_json = path.suffix.lower() in JSON_SUFFIXES
        document = parse_json(data, tag) if is_json else parse_xml(data)
    except (ExpatError, *MALFORMED) as error:
        cause = cause_of(error)
        raise TiledError(f"{path.name} is cut short, or is not a Tiled {tag} ({cause})") from None
    if document.root.tag != tag:
        raise TiledError(f"{path.name} is a {document.root.tag} file, not a Tiled {tag}")
    # Text takes room too.
    return document._replace(parts=document.parts + len(data) // BYTES_A_PART)


# A map is read several times as it loads, and then no more. Many maps use one tileset.
_latest_maps = lru_cache(maxsize=2)(_parse)
_shared_files = cached(LRUCache(MOST_PARTS, getsizeof=attrgetter("parts")), lock=Lock())(_parse)


@lru_cache(maxsize=256)
def _measure(path: Path, saved: Stamp) -> tuple[int, int]:
    with path.open("rb") as file:
        header = file.read(24).ljust(24, b"\0")
    # A PNG states its size up front, so a huge one is refused without unpacking it.
    is_png = header.startswith(_PNG_START)
    claimed = struct.unpack(">II", header[16:]) if is_png else _claimed_size(path)
    try:
        size = claimed if max(claimed) > MOST_IMAGE_SIDE else pygame.image.load(path).get_size()
    except pygame.error as error:
        raise TiledError(f"its image {path.name} cannot be read ({error})") from None
    if max(size) > MOST_IMAGE_SIDE:
        raise TiledError(
            f"its image {path.name} is over the limit of {MOST_IMAGE_SIDE} pixels a side"
        )
    return size


def _claimed_size(path: Path) -> tuple[int, int]:
    # Few maps need Pillow, and it is slow to import.
    from PIL import Image

    try:
        with catch_warnings(action="ignore"), Image.open(path) as image:
            return image.size
    except Image.DecompressionBombError:
        return MOST_IMAGE_SIDE + 1, MOST_IMAGE_SIDE + 1
    except OSError:
        raise TiledError(f"its image {path.name} cannot be read; save it as a PNG") from None
