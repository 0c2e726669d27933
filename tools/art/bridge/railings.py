"""The parapet beside the track, and the torn edge where it is missing."""

from tools.art.bridge.paint import TILE_HEIGHT, blank_tile, box_mask, panel, still
from tools.art.canvas import Canvas, warning_stripes
from tools.art.palette import EARTH, GOLD, INK, NIGHT, RED, STONE
from tools.art.sheet import Animation

RAILING_WIDTH = 14
TEAR = (3, 3, 4, 5, 5, 4, 2, 2, 2, 3, 3, 5, 6, 6, 5, 3, 2, 2, 3, 3)
"""How far the broken deck sticks out on each line of a row."""
STRIPE_PERIOD = 8


def railing_sheet() -> dict[str, Animation]:
    return {
        "railing_left": still(_railing(kerb_x=10, wall_x=1)),
        "railing_right": still(_railing(kerb_x=0, wall_x=4)),
        "railing_gap_left": still(_torn_edge()),
        "railing_gap_right": still(_torn_edge().mirrored()),
    }


def gap_tiles() -> dict[str, Animation]:
    tile = blank_tile()
    tile.line([(7, 4), (11, 5), (13, 8), (17, 8)], NIGHT).line([(7, 15), (10, 14), (13, 16)], NIGHT)
    _stripe(tile, 0, 6).rect(6, 0, 1, TILE_HEIGHT, RED[2]).rect(7, 0, 1, TILE_HEIGHT, INK)
    return {"gap_left": still(tile), "gap_right": still(tile.mirrored())}


def _stripe(canvas: Canvas, x: int, width: int) -> Canvas:
    """A row is not a whole number of stripes tall, so two rows' stripes are squeezed to meet."""
    whole = Canvas(canvas.width, 2 * STRIPE_PERIOD)
    warning_stripes(whole, box_mask(whole, x, 0, width, whole.height), GOLD[2])
    lines = [y * whole.height // TILE_HEIGHT for y in range(TILE_HEIGHT)]
    return canvas.paste(Canvas.of(whole.pixels[lines]), 0, 0)


def _railing(kerb_x: int, wall_x: int) -> Canvas:
    canvas = Canvas(RAILING_WIDTH, TILE_HEIGHT)
    canvas.rect(kerb_x, 0, 4, TILE_HEIGHT, INK).rect(kerb_x + 1, 0, 2, TILE_HEIGHT - 1, STONE[2])
    for offset, colour in enumerate((INK, STONE[1], INK, STONE[3], STONE[2], INK, STONE[0])):
        canvas.rect(wall_x + offset, 0, 3, TILE_HEIGHT, colour)
    panel(canvas, box_mask(canvas, wall_x, 5, 9, 7), STONE[:3])
    return panel(canvas, box_mask(canvas, wall_x, 2, 9, 6, 1), STONE[2:])


def _torn_edge() -> Canvas:
    canvas = Canvas(RAILING_WIDTH, TILE_HEIGHT)
    canvas.line([(10, 4), (6, 4), (4, 6)], EARTH[3]).line([(9, 13), (5, 12), (4, 10)], EARTH[2])
    _stripe(canvas, RAILING_WIDTH - 2, 2)
    for y, reach in enumerate(TEAR):
        edge = RAILING_WIDTH - reach - 1
        canvas.rect(edge, y, reach - 1, 1, STONE[2]).dot(edge, y, RED[2]).dot(edge - 1, y, INK)
    return canvas
