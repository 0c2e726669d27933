"""Reads and measures the files that a map is made from."""

import json
import re
import struct
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

import pygame

from game.paths import MAPS
from game.tiled.limits import MOST_BYTES, MOST_IMAGE_SIDE, TiledError
from game.tiled.pytmx_workarounds.from_json import NotTiledError, element_from_json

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
    return _parse(path, tag, _checked_stamp(path))


def cause_of(error: Exception) -> str:
    """In an author's words, where Python's would be about our code."""
    if isinstance(error, ElementTree.ParseError | json.JSONDecodeError | NotTiledError):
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


@lru_cache(maxsize=32)
def _parse(path: Path, tag: str, saved: Stamp) -> Element:
    data = path.read_bytes()
    try:
        if path.suffix.lower() in JSON_SUFFIXES:
            root = element_from_json(tag, json.loads(data))
        else:
            root = ElementTree.fromstring(data)
    except (ElementTree.ParseError, *MALFORMED) as error:
        cause = cause_of(error)
        raise TiledError(f"{path.name} is cut short, or is not a Tiled {tag} ({cause})") from None
    if root.tag != tag:
        raise TiledError(f"{path.name} is a {root.tag} file, not a Tiled {tag}")
    return root


@lru_cache(maxsize=256)
def _measure(path: Path, saved: Stamp) -> tuple[int, int]:
    with path.open("rb") as file:
        header = file.read(24).ljust(24, b"\0")
    # A PNG states its size up front, so a huge one is refused without unpacking it.
    claimed = struct.unpack(">II", header[16:]) if header.startswith(_PNG_START) else (0, 0)
    try:
        size = claimed if max(claimed) > MOST_IMAGE_SIDE else pygame.image.load(path).get_size()
    except pygame.error as error:
        raise TiledError(f"its image {path.name} cannot be read ({error})") from None
    if max(size) > MOST_IMAGE_SIDE:
        raise TiledError(
            f"its image {path.name} is over the limit of {MOST_IMAGE_SIDE} pixels a side"
        )
    return size
