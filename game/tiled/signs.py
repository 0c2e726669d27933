"""Reads Tiled's text objects as signs."""

import re
from collections.abc import Iterator, Mapping
from typing import NamedTuple
from unicodedata import normalize

from game.levels.level import Level, Tile
from game.levels.signs import (
    LARGEST_SIGN,
    MOST_LETTERS,
    SMALLEST_SIGN,
    Side,
    Sign,
    area_of,
    cells_under,
)
from game.rules.grid import Cell

ADVICE = "advice"
"""The class of a text object that is only for the author, wherever it lies."""
MOST_SIGNS = 200
LARGE_FROM = 20
"""In Tiled's pixel size, which is 16 unless it is set."""
_SIDES: dict[str, Side] = {"center": "middle", "justify": "middle", "right": "end", "bottom": "end"}


class PlacedSign(NamedTuple):
    sign: Sign
    cell: Cell
    layer: str


def sign_of(text: Mapping[str, str], size: tuple[float, float], offset: Cell) -> Sign:
    """From the attributes of a text element, with its words under "text"."""
    width, height = (
        max(least, min(round(side), most))
        for least, side, most in zip(SMALLEST_SIGN, size, LARGEST_SIGN, strict=True)
    )
    return Sign(
        text=words_of(text)[:MOST_LETTERS],
        size=(width, height),
        offset=offset,
        colour=_colour(text.get("color", "")),
        across=_SIDES.get(text.get("halign", ""), "start"),
        down=_SIDES.get(text.get("valign", ""), "start"),
        large=float(text.get("pixelsize", 0)) >= LARGE_FROM,
    )


def words_of(text: Mapping[str, str]) -> str:
    lines = normalize("NFC", text.get("text", "")).strip().splitlines()
    return "\n".join(" ".join(line.split()) for line in lines)


def signs_over_things(level: Level, placed: list[PlacedSign]) -> Iterator[PlacedSign]:
    """Those that may hide something that players need to see."""
    for one in placed:
        column, row = one.cell
        for sign in level.tile(one.cell).signs:
            area = area_of(sign, column, level.columns, level.tile_size)
            under = filter(level.contains, cells_under(area, row, level.tile_size))
            if any(_matters(level.tile(cell)) for cell in under):
                yield one


def _matters(tile: Tile) -> bool:
    helps = tile.sanctuary or tile.stash or tile.pad or tile.boost or tile.switch
    return bool(helps or tile.conveyor or not tile.harmless)


def _colour(written: str) -> tuple[int, int, int]:
    """Tiled writes #rrggbb or #aarrggbb, and nothing for black."""
    found = re.fullmatch("#?(?:[0-9a-f]{2})?([0-9a-f]{6})", written.lower())
    red, green, blue = bytes.fromhex(found[1] if found else "000000")
    return red, green, blue
