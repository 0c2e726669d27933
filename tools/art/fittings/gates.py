"""A gate and its switch. Both are purple and show a key, and nothing else on a track does."""

from tools.art.canvas import Canvas, Point
from tools.art.masks import edge, grown, moved, shrunk
from tools.art.palette import INK, NIGHT, PURPLE, STONE, WHITE, Colour, Ramp, faded
from tools.art.placing import paste_centred
from tools.art.shading import bevel, panel
from tools.art.shapes import box_mask, oval_mask
from tools.art.sheet import Animation, still

POST = 7
BAR_PITCH = 7
KEY = """
    .####..........
    ##..###########
    ##..###########
    ##..##....#..##
    .####.....#..##
"""
KEYHOLE = """
    .###.
    .###.
    ..#..
    ..#..
    .###.
"""


def gate_tiles(size: Point, frame: Ramp) -> dict[str, Animation]:
    return {
        "gate": still(_posts(_bars(_sill(size, frame)), frame, PURPLE[2])),
        "gate_open": still(_posts(_sill(size, frame), frame, WHITE)),
        "switch": still(_switch(size, frame, pressed=False)),
        "switch_down": still(_switch(size, frame, pressed=True)),
    }


def _bar_places(tile: Canvas) -> range:
    spare = (tile.width - 2 * POST - 5) % BAR_PITCH
    return range(POST + 1 + spare // 2, tile.width - POST - 2, BAR_PITCH)


def _sill(size: Point, frame: Ramp) -> Canvas:
    """With the tips of the bars, which sink into it."""
    tile = Canvas(*size)
    top = tile.height - 8
    panel(tile, box_mask(tile, 0, top, tile.width, 7), frame)
    for x in _bar_places(tile):
        tile.rect(x - 1, top + 2, 5, 3, INK).rect(x, top + 2, 3, 2, PURPLE[2])
        tile.dot(x, top + 2, PURPLE[3])
    return tile


def _bars(tile: Canvas) -> Canvas:
    foot = tile.height - 4
    grille = Canvas(tile.width, tile.height)
    for y in (6, foot - 7):
        bevel(grille, box_mask(tile, POST, y, tile.width - 2 * POST, 3), PURPLE[:3])
    for x in _bar_places(tile):
        grille.rect(x, 3, 3, foot - 3, PURPLE[2]).rect(x, 3, 1, foot - 3, PURPLE[3])
        grille.rect(x + 2, 3, 1, foot - 3, PURPLE[1]).rect(x + 1, 1, 1, 3, WHITE)
    middle = tile.width // 2, foot // 2 + 1
    panel(grille, box_mask(tile, middle[0] - 6, middle[1] - 5, 13, 11, 2), (*STONE[3:], WHITE))
    paste_centred(grille, Canvas.from_grid(KEYHOLE, {"#": PURPLE[0]}), *middle)
    shade = Canvas(tile.width, tile.height).rect(0, 4, tile.width, foot - 4, faded(NIGHT, 130))
    return shade.paste(tile, 0, 0).paste(grille.outlined(), 0, 0)


def _posts(tile: Canvas, frame: Ramp, lamp: Colour) -> Canvas:
    for x in (0, tile.width - POST):
        panel(tile, box_mask(tile, x, 0, POST, tile.height, 1), frame)
        for y in range(8, tile.height - 3, 6):
            tile.rect(x + 1, y, POST - 2, 1, frame[0])
        tile.rect(x + 1, 2, 5, 5, PURPLE[0]).rect(x + 2, 3, 3, 3, lamp).dot(x + 2, 3, PURPLE[3])
    return tile


def _switch(size: Point, frame: Ramp, *, pressed: bool) -> Canvas:
    tile = Canvas(*size)
    x, y = (tile.width - 1) / 2, tile.height / 2 + 0.5
    across, down = min(x - 3, 29), min(y - 4, 12.5)
    collar = oval_mask(tile, x, y, across, down)
    bevel(tile, collar | moved(collar, 0, 1), frame)
    button = oval_mask(tile, x, y, across - 5, down - 2.6)
    tile.fill(grown(button), INK)
    top = button if pressed else moved(button, 0, -3)
    side = button | moved(button, 0, -1) | top
    if pressed:
        tile.fill(grown(button), PURPLE[3]).fill(top, PURPLE[1]).fill(edge(top, 0, -2), PURPLE[0])
    else:
        tile.fill(grown(side), INK).fill(side, PURPLE[0]).fill(edge(side, -5, 0), PURPLE[1])
        tile.fill(top, PURPLE[2]).fill(top & ~moved(shrunk(top), 1, 1), PURPLE[3])
    level = round(y) + (0 if pressed else -3)
    for drop, colour in ((1, PURPLE[0]), (0, PURPLE[3] if pressed else WHITE)):
        paste_centred(tile, Canvas.from_grid(KEY, {"#": colour}), tile.width // 2, level + drop)
    return tile.outlined()
