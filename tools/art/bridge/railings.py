"""The parapet beside the track, and the torn edge where it is missing."""

from tools.art.bridge.layout import TILE_HEIGHT, blank_tile
from tools.art.canvas import Canvas, Point
from tools.art.masks import moved
from tools.art.palette import BLUE, CLEAR, EARTH, GOLD, INK, NIGHT, RED, STEEL, STONE, WHITE
from tools.art.patterns import warning_stripes
from tools.art.shading import panel
from tools.art.shapes import box_mask
from tools.art.sheet import Animation, still

RAILING_WIDTH = 14
TEAR = (1, 1, 2, 3, 3, 2, 1, 0, 0, 0, 1, 2, 4, 4, 3, 3, 1, 0, 0, 1, 2, 2, 1, 0)
"""How far the broken deck sticks out on each line of a row."""
STRIPE_PERIOD = 8
WARNING_WIDTH = 9
WALL = (INK, STONE[2], STONE[4], STONE[4], STONE[3], STONE[3], STONE[3], STONE[2], STONE[1], INK)
CRACKS: tuple[list[Point], ...] = (
    [(10, 5), (15, 6), (18, 9), (24, 9), (28, 11)],
    [(18, 9), (20, 4), (23, 3)],
    [(10, 18), (14, 16), (18, 19), (22, 19)],
)


def railing_sheet(row_height: int) -> dict[str, Animation]:
    return {
        "railing_left": still(_railing(row_height, kerb_x=10, wall_x=0)),
        "railing_right": still(_railing(row_height, kerb_x=0, wall_x=4)),
        "railing_gap_left": still(_torn_edge(row_height)),
        "railing_gap_right": still(_torn_edge(row_height).mirrored()),
    }


def gap_tiles() -> dict[str, Animation]:
    tile = blank_tile()
    for crack in CRACKS:
        tile.line(crack, NIGHT)
    tile.fill(moved(tile.solid, 0, 1) & ~tile.solid, STEEL[2])
    tile.paste(_stripes(0, WARNING_WIDTH, TILE_HEIGHT), 0, 0)
    tile.rect(WARNING_WIDTH, 0, 1, TILE_HEIGHT, INK)
    for x, y in ((14, 12), (25, 15), (13, 1)):
        tile.rect(x, y + 1, 4, 2, NIGHT).rect(x, y, 3, 2, STONE[2]).rect(x, y, 2, 1, STONE[3])
    return {"gap_left": still(tile), "gap_right": still(tile.mirrored())}


def _stripes(left: int, width: int, height: int) -> Canvas:
    """A whole number of stripes fills a row, so that neighbouring rows meet."""
    whole = Canvas(width, height // STRIPE_PERIOD * STRIPE_PERIOD, INK)
    warning_stripes(whole, whole.solid, GOLD[2], phase=left)
    return Canvas.of(whole.pixels[[y * whole.height // height for y in range(height)]])


def _railing(height: int, kerb_x: int, wall_x: int) -> Canvas:
    """Pale and solid, so that a missing stretch stands out."""
    canvas = Canvas(RAILING_WIDTH, height)
    canvas.rect(kerb_x, 0, 4, height, STONE[0]).rect(kerb_x + 1, 0, 2, height - 1, STONE[1])
    canvas.rect(kerb_x + 1, 0, 2, 1, STONE[2])
    for offset, colour in enumerate(WALL):
        canvas.rect(wall_x + offset, 0, 1, height, colour)
    canvas.rect(wall_x + 1, 12, len(WALL) - 2, 2, STONE[2])
    canvas.dot(wall_x + 5, height - 4, STONE[2]).dot(wall_x + 4, height - 3, STONE[2])
    panel(canvas, box_mask(canvas, wall_x, 5, len(WALL), 7), STONE[1:4])
    canvas.rect(wall_x + 4, 8, 2, 2, EARTH[5])
    return panel(canvas, box_mask(canvas, wall_x, 0, len(WALL), 7), (*STONE[3:], WHITE))


def _torn_edge(height: int) -> Canvas:
    """Clear beyond the tear, where the floodlit river shows."""
    canvas = _stripes(-RAILING_WIDTH, RAILING_WIDTH, height)
    for y, reach in enumerate(TEAR[:height]):
        edge = RAILING_WIDTH - reach - 1
        canvas.rect(0, y, edge, 1, CLEAR).dot(edge, y, RED[2]).dot(edge - 1, y, INK)
        canvas.dot(edge - 2, y, BLUE[0])
    for rod in ([(8, 4), (6, 4), (4, 7)], [(7, 13), (5, 13), (3, 11)]):
        canvas.line([(x, y + 1) for x, y in rod], INK).line(rod, STONE[4])
    return canvas
