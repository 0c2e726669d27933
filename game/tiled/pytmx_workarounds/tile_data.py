"""Unpacks a tile layer from any of Tiled's encodings."""

import base64
import struct
import zlib
from collections.abc import Iterator
from typing import NamedTuple
from xml.etree.ElementTree import Element

import zstandard

from game.tiled.limits import TiledError

HEXAGONAL_BIT = 0x10000000
"""A flag that means nothing on our maps, but that pytmx would take for part of the id."""
_ZLIB_OR_GZIP = zlib.MAX_WBITS | 32
_BYTES_A_TILE = 4


class PaintedTile(NamedTuple):
    x: int
    y: int
    gid: int


def blocks(layer: Element) -> list[Element]:
    """The parts that have a width and height: an infinite layer's chunks, or else the layer."""
    return layer.findall("data/chunk") or [layer]


def area(block: Element) -> int:
    return abs(int(block.get("width", 0)) * int(block.get("height", 0)))


def painted_tiles(layer: Element, *, infinite: bool) -> Iterator[PaintedTile]:
    data = layer.find("data")
    if data is None or (infinite and data.find("chunk") is None):
        return
    for block in blocks(layer):
        left, top = (int(block.get("x", 0)), int(block.get("y", 0))) if infinite else (0, 0)
        gids = _unpack(data, data if block is layer else block, area(block))
        if len(gids) != area(block) or min(gids, default=0) < 0:
            name = layer.get("name")
            raise TiledError(f'layer "{name}" does not hold the {area(block)} tiles that it should')
        width = int(block.attrib["width"])
        for index, gid in enumerate(gids):
            if gid:
                yield PaintedTile(left + index % width, top + index // width, gid & ~HEXAGONAL_BIT)


def _unpack(data: Element, holder: Element, count: int) -> list[int]:
    encoding, text = data.get("encoding"), holder.text or ""
    if encoding == "csv":
        return list(map(int, text.split(","))) if text and text.count(",") < count else []
    if encoding != "base64":
        return []
    packed = base64.b64decode(text)
    one_too_many = _BYTES_A_TILE * (count + 1)
    try:
        if data.get("compression") == "zstd":
            packed = zstandard.ZstdDecompressor().stream_reader(packed).read(one_too_many)
        elif data.get("compression"):
            packed = zlib.decompressobj(_ZLIB_OR_GZIP).decompress(packed, one_too_many)
    except (zlib.error, zstandard.ZstdError) as error:
        raise TiledError(f"a layer's compressed tiles are damaged ({error})") from None
    return list(struct.unpack_from(f"<{len(packed) // _BYTES_A_TILE}I", packed))
