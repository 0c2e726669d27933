"""The kerb and its railing, and the flooded trench where the pavement has been dug up."""

from tools.art.bridge.layout import TILE_HEIGHT, blank_tile
from tools.art.canvas import Canvas
from tools.art.palette import GOLD, INK, NIGHT, RED, WHITE
from tools.art.patterns import warning_stripes
from tools.art.placing import inked
from tools.art.shapes import box_mask
from tools.art.sheet import Animation, still
from tools.art.streets.colours import MASONRY, PAINTS, ROAD_PAINT, SOIL, TIMBER, WATER, drawn

RAILING_WIDTH, TRENCH_WIDTH = 13, 32
WARNING_WIDTH = 9

_POST = """
    ..wU..
    .UTTt.
    .TTtt.
    ..tt..
    .UTtt.
    .4433.
    .UTtt.
    .UTtt.
    .TTtt.
    UTTttt
"""


def railing_sheet() -> dict[str, Animation]:
    return {
        "railing_left": still(_railing()),
        "railing_right": still(_railing().mirrored()),
        "railing_gap_left": still(_trench()),
        "railing_gap_right": still(_trench().mirrored()),
    }


def gap_tiles() -> dict[str, Animation]:
    tile = blank_tile()
    warning_stripes(tile, box_mask(tile, 0, 0, WARNING_WIDTH, TILE_HEIGHT), GOLD[2])
    tile.rect(WARNING_WIDTH, 0, 1, TILE_HEIGHT, INK)
    for x, y, size in ((12, 4, 4), (19, 9, 2), (13, 15, 5), (24, 18, 2), (11, 20, 2)):
        tile.rect(x, y + 1, size + 1, 2, NIGHT).rect(x, y, size, 2, SOIL[2]).dot(x, y, SOIL[3])
    return {"gap_left": still(tile), "gap_right": still(tile.mirrored())}


def _railing() -> Canvas:
    """Pale and unbroken, so that a missing stretch stands out."""
    canvas = Canvas(RAILING_WIDTH, TILE_HEIGHT)
    rail = INK, PAINTS["teal"][3], PAINTS["teal"][2], INK, NIGHT
    kerb = MASONRY[3], MASONRY[3], MASONRY[2], MASONRY[0], INK, ROAD_PAINT[0]
    for x, colour in enumerate((*rail, *kerb), 2):
        canvas.rect(x, 0, 1, TILE_HEIGHT, colour)
    canvas.rect(7, TILE_HEIGHT - 1, 3, 1, MASONRY[0]).rect(7, 0, 2, 1, MASONRY[4])
    return canvas.paste(inked(drawn(_POST)), 0, 5)


def _trench() -> Canvas:
    canvas = Canvas(TRENCH_WIDTH, TILE_HEIGHT, WATER[0])
    x, y = canvas.coordinates()
    canvas.fill((x > 11) & (x < 27), WATER[1])
    for left, top, length in ((14, 2, 6), (20, 7, 5), (12, 12, 4), (17, 21, 7)):
        canvas.rect(left, top, length, 1, WATER[2]).rect(left + 1, top, 2, 1, WATER[4])
    for offset, colour in enumerate((INK, SOIL[3], SOIL[2], SOIL[1], SOIL[1], SOIL[0], INK, INK)):
        canvas.rect(offset, 0, 1, TILE_HEIGHT, colour)
    canvas.fill((x > 1) & (x < 5) & (y % 6 == 0), SOIL[0])
    canvas.rect(2, 14, 6, 4, INK).rect(2, 14, 5, 3, TIMBER[4]).dot(3, 15, WHITE)
    ragged = TRENCH_WIDTH - 2 - (y * y // 5 % 3)
    return canvas.fill(x >= ragged - 1, INK).fill(x >= ragged, RED[2])
