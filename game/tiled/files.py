"""Opens a map and the files that it names. Maps come from strangers, so everything has a limit."""

import json
import struct
from functools import lru_cache
from pathlib import Path, PureWindowsPath
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

import pygame

from game.paths import MAPS, SPRITES
from game.tiled.from_json import element_from_json

MOST_BYTES = 20_000_000
MOST_IMAGE_SIDE = 4096
JSON_SUFFIXES = (".tmj", ".tsj", ".tj", ".json")
SHIPPED_FOLDERS = (MAPS / "tilesets", MAPS / "templates", SPRITES)
_PNG_START = b"\x89PNG\r\n\x1a\n"


class TiledError(Exception):
    """A file that cannot be read as a map at all. The message is the cause."""


def find(reference: str, beside: Path, what: str) -> Path:
    """Falls back on our own file of that name, so that a map works wherever it is sent."""
    name = PureWindowsPath(reference).name
    for path in (beside.parent / reference, *(folder / name for folder in SHIPPED_FOLDERS)):
        if path.is_file():
            return path.resolve()
    raise TiledError(f'its {what} "{reference}" is missing; put it back, or relink it in Tiled')


def read_document(path: Path, tag: str) -> Element:
    """The file as XML, whichever way Tiled saved it. Callers must not change it."""
    return _parse(path, tag, _stamp(path))


def image_size(path: Path) -> tuple[int, int]:
    """The real size, since the one in a tileset goes stale when its picture grows."""
    return _measure(path, _stamp(path))


def _stamp(path: Path) -> tuple[int, int]:
    if not path.is_file():
        raise TiledError("it is a folder, not a map" if path.is_dir() else "no such file")
    status = path.stat()
    if status.st_size > MOST_BYTES:
        raise TiledError(f"{path.name} is over the limit of {MOST_BYTES // 1_000_000} MB")
    return status.st_mtime_ns, status.st_size


@lru_cache(maxsize=16)
def _parse(path: Path, tag: str, stamp: tuple[int, int]) -> Element:
    data = path.read_bytes()
    try:
        if path.suffix.lower() in JSON_SUFFIXES:
            root = element_from_json(tag, json.loads(data))
        else:
            root = ElementTree.fromstring(data)
    except (ElementTree.ParseError, ValueError, LookupError) as error:
        raise TiledError(f"{path.name} is cut short, or is not a Tiled {tag} ({error})") from None
    if root.tag != tag:
        raise TiledError(f"{path.name} is a {root.tag} file, not a Tiled {tag}")
    return root


@lru_cache(maxsize=64)
def _measure(path: Path, stamp: tuple[int, int]) -> tuple[int, int]:
    with path.open("rb") as file:
        header = file.read(24)
    # A PNG states its size up front, so a huge one is refused without unpacking it.
    claimed = struct.unpack(">II", header[16:]) if header.startswith(_PNG_START) else (0, 0)
    try:
        size = claimed if max(claimed) > MOST_IMAGE_SIDE else pygame.image.load(path).get_size()
    except pygame.error as error:
        raise TiledError(f"its image {path.name} cannot be read ({error})") from None
    if max(size) > MOST_IMAGE_SIDE:
        raise TiledError(f"its image {path.name} is over {MOST_IMAGE_SIDE} pixels on a side")
    return size
