"""Words that stand on the ground for players to read. The simulation never asks."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import product
from typing import Annotated, Literal, NamedTuple

from pydantic import Field

from game.levels.tile_sizes import ROOM_ACROSS, Size
from game.rules.grid import Cell

MOST_LETTERS = 120
SMALLEST_SIGN, LARGEST_SIGN = (24, 18), (ROOM_ACROSS, 96)
"""In pixels. The smallest holds one line, and the largest keeps near its own row."""

Length = Annotated[int, Field(ge=1, le=ROOM_ACROSS)]
Offset = Annotated[int, Field(ge=-ROOM_ACROSS, le=ROOM_ACROSS)]
Channel = Annotated[int, Field(ge=0, le=255)]
Side = Literal["start", "middle", "end"]


@dataclass(frozen=True, slots=True)
class Sign:
    text: Annotated[str, Field(max_length=MOST_LETTERS)]
    size: tuple[Length, Length]
    """Of the box that it keeps within."""
    offset: tuple[Offset, Offset] = (0, 0)
    """Pixels from the middle of its tile to the middle of its box."""
    colour: tuple[Channel, Channel, Channel] = (0, 0, 0)
    across: Side = "start"
    down: Side = "start"
    """Where in the box the words go."""
    large: bool = False


class Area(NamedTuple):
    """In pixels: across from the left of the map, and down from the top of a sign's row."""

    left: int
    top: int
    width: int
    height: int


def area_of(sign: Sign, column: int, columns: int, tile_size: Size) -> Area:
    """A sign keeps its size when lanes are squeezed, and moves in so as to stay on the map."""
    tile_width, tile_height = tile_size
    room = columns * tile_width
    width, height = min(sign.size[0], room), sign.size[1]
    left = column * tile_width + (tile_width - width) // 2 + sign.offset[0]
    top = (tile_height - height) // 2 + sign.offset[1]
    return Area(max(0, min(left, room - width)), top, width, height)


def cells_under(area: Area, row: int, tile_size: Size) -> Iterator[Cell]:
    """Those of which it may hide more than a margin."""
    columns = _reached(area.left, area.width, tile_size[0])
    return product(
        columns, (row - below for below in _reached(area.top, area.height, tile_size[1]))
    )


def _reached(start: int, length: int, tile: int) -> range:
    margin = tile // 6
    return range((start + margin) // tile, (start + length - margin - 1) // tile + 1)
