"""The floor of the duel ring."""

import numpy as np

from tools.art.canvas import Canvas
from tools.art.fields import noise
from tools.art.masks import edge
from tools.art.mine.grids import drawn_row
from tools.art.mine.layout import TILE, TILE_HEIGHT, TILE_WIDTH
from tools.art.mine.slabs import from_border, slab
from tools.art.palette import STONE
from tools.art.placing import paste_centred

CRACKS = drawn_row("""
    .......|1......|.......|.....1.
    .......|.1.....|.11....|....1..
    ..1....|.11....|...1...|..11...
    .......|...1...|.......|.1..1..
    .....1.|...1...|.....11|.....1.
""")
CRACK_PLACES = (
    (37, 32),
    (13, 1),
    (2, 20),
    (30, 1),
)  # The top left quarter of each flagstone's emblem.
CARVINGS = drawn_row("""
    ..........1|..........1|...........|...........
    .........1.|..........1|........111|...........
    ........1..|....1....11|......11...|...........
    .......1..1|.....11....|.....1.....|...........
    ......1..11|.....1..111|....1....11|...........
    .....1.....|.......1...|....1...1..|..........1
    ....1..1..1|......1...1|...1...1...|.........1.
    ...1..11.11|.1111.1..11|...1...1..1|........1..
""")


def flagstone(variant: int) -> Canvas:
    tile = Canvas(*TILE, STONE[2])
    _, y = tile.coordinates()
    across, down = from_border(tile)
    border = np.minimum(across, down)
    weathered = noise(*TILE, 6, 8, variant) - border / 14 > 0.5
    tile.fill(weathered & (y % 2 == 0) & (border > 1), STONE[1])
    tile.fill((border == 5) & (np.maximum(across, down) < 11), STONE[1])
    carving = CARVINGS[variant]
    quarter = carving.width - 1, carving.height - 1
    emblem = Canvas(2 * quarter[0] + 1, 2 * quarter[1] + 1).paste(carving, 0, 0)
    emblem.paste(emblem.mirrored(), 0, 0).paste(emblem.flipped(), 0, 0)
    paste_centred(tile, emblem, TILE_WIDTH // 2 - 1, TILE_HEIGHT // 2 - 1)
    tile.paste(CRACKS[variant], *CRACK_PLACES[variant])
    stone = slab(tile, rounding=1 + variant % 2)
    stone &= (border > 1) | (noise(*TILE, 16, 13, variant) < 0.82)
    tile.fill(edge(stone, 2, 0) | edge(stone, 0, 2), STONE[1])
    tile.fill(edge(stone, 0, -1) | edge(stone, -1, 0), STONE[3])
    return tile.fill(~stone, STONE[0])
