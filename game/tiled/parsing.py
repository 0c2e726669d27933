"""Bytes to XML, within a limit. In memory, a document is up to fifty times the size of its file."""

import json
from typing import NamedTuple
from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat

from game.tiled.limits import MOST_PARTS, MOST_TAG_BYTES, MOST_TILES, TiledError, at_most
from game.tiled.pytmx_workarounds.from_json import NotTiledError, element_from_json

PARTS = "or more tags and attributes"
_BLOCK = 1 << 16


class Document(NamedTuple):
    root: Element
    parts: int


def parse_json(data: bytes, tag: str) -> Document:
    # JSON spells out defaults that XML leaves unsaid.
    at_most(2 * MOST_PARTS, sum(map(data.count, (b"{", b"[", b":"))), "keys and lists")
    at_most(2 * MOST_TILES, data.count(b","), "values")
    root = element_from_json(tag, json.loads(data))
    return Document(root, sum(1 + len(element.attrib) for element in root.iter()))


def parse_xml(data: bytes) -> Document:
    builder, parser = _Builder(), expat.ParserCreate()
    parser.buffer_text = True
    parser.StartElementHandler, parser.EndElementHandler = builder.start, builder.end
    parser.CharacterDataHandler = builder.text
    parser.EntityDeclHandler = parser.AttlistDeclHandler = _refuse_declaration
    for start in range(0, len(data), _BLOCK):
        # A tag is handed over only once it is whole, which is too late for a huge one.
        if start - parser.CurrentByteIndex > MOST_TAG_BYTES:
            raise TiledError(f"one of its tags is over the limit of {MOST_TAG_BYTES:,} bytes")
        parser.Parse(data[start : start + _BLOCK], False)
    parser.Parse(b"", True)
    return Document(builder.tree.close(), builder.parts)


def _refuse_declaration(*_: object) -> None:
    raise NotTiledError("it declares entities or attributes of its own")


class _Builder:
    """Tiled's oldest layer format has a tag for each tile. Those become CSV as they are read."""

    def __init__(self) -> None:
        self.tree, self.parts = TreeBuilder(), 0
        self._gids: bytearray | None = None
        """Not None while inside such a layer's data."""

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        if self._gids is not None and tag == "tile":
            self._gids += b",%d" % int(attributes.get("gid", 0))
            return
        if tag == "data" and not attributes.get("encoding"):
            attributes["encoding"], self._gids = "csv", bytearray()
        self.parts += 1 + len(attributes)
        at_most(MOST_PARTS, self.parts, PARTS)
        self.tree.start(tag, attributes)

    def text(self, text: str) -> None:
        if self._gids is None:
            self.tree.data(text)

    def end(self, tag: str) -> None:
        if self._gids is not None:
            if tag == "tile":
                return
            self.tree.data(self._gids[1:].decode())
            self._gids = None if tag == "data" else bytearray()
        self.tree.end(tag)
