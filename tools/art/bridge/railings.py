"""The parapet beside the track, and the torn edge where it is missing."""

from tools.art.bridge.layout import TILE_HEIGHT, blank_tile
from tools.art.canvas import Canvas
from tools.art.palette import CLEAR, GOLD, INK, NIGHT, RED, STONE
from tools.art.patterns import warning_stripes
from tools.art.shading import panel
from tools.art.shapes import box_mask
from tools.art.sheet import Animation, still

RAILING_WIDTH = 14
TEAR = (1, 1, 2, 3, 3, 2, 1, 0, 0, 0, 1, 2, 4, 4, 3, 1, 0, 0, 0, 1)
"""How far the broken deck sticks out on each line of a row."""
STRIPE_PERIOD = 8
WALL = (INK, STONE[1], STONE[3], STONE[3], STONE[2], STONE[2], STONE[2], STONE[1], STONE[0], INK)


def railing_sheet() -> dict[str, Animation]:
    return {
        "railing_left": still(_railing(kerb_x=10, wall_x=0)),
        "railing_right": still(_railing(kerb_x=0, wall_x=4)),
        "railing_gap_left": still(_torn_edge()),
        "railing_gap_right": still(_torn_edge().mirrored()),
    }


def gap_tiles() -> dict[str, Animation]:
    tile = blank_tile()
    tile.line([(7, 4), (11, 5), (13, 8), (17, 8)], NIGHT).line([(7, 15), (10, 14), (13, 16)], NIGHT)
    tile.paste(_stripes(0, 6), 0, 0).rect(6, 0, 1, TILE_HEIGHT, INK)
    return {"gap_left": still(tile), "gap_right": still(tile.mirrored())}


def _stripes(left: int, width: int) -> Canvas:
    """Stretched, so that a whole number of stripes fills a row and neighbouring rows meet."""
    whole = Canvas(width, 2 * STRIPE_PERIOD, INK)
    warning_stripes(whole, whole.solid, GOLD[2], phase=left)
    return Canvas.of(whole.pixels[[y * whole.height // TILE_HEIGHT for y in range(TILE_HEIGHT)]])


def _railing(kerb_x: int, wall_x: int) -> Canvas:
    """Pale and solid, so that a missing stretch stands out."""
    canvas = Canvas(RAILING_WIDTH, TILE_HEIGHT)
    canvas.rect(kerb_x, 0, 4, TILE_HEIGHT, STONE[0]).rect(
        kerb_x + 1, 0, 2, TILE_HEIGHT - 1, STONE[1]
    )
    for offset, colour in enumerate(WALL):
        canvas.rect(wall_x + offset, 0, 1, TILE_HEIGHT, colour)
    canvas.rect(wall_x + 1, 11, len(WALL) - 2, 2, STONE[1])
    panel(canvas, box_mask(canvas, wall_x, 5, len(WALL), 7), STONE[:3])
    return panel(canvas, box_mask(canvas, wall_x, 1, len(WALL), 7), STONE[2:])


def _torn_edge() -> Canvas:
    canvas = _stripes(-RAILING_WIDTH, RAILING_WIDTH)
    for y, reach in enumerate(TEAR):
        edge = RAILING_WIDTH - reach - 1
        canvas.rect(0, y, edge, 1, CLEAR).dot(edge, y, RED[2]).dot(edge - 1, y, INK)
    return canvas.line([(8, 4), (6, 4), (5, 6)], STONE[3]).line([(7, 13), (5, 12)], STONE[3])
