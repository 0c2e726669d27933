"""The six obstacles, on the striped beds that obstacles have everywhere."""

import math

import numpy as np

from tools.art.canvas import Canvas
from tools.art.cave.beds import BOUNCE, FRAMES, ROUND, SQUARE, bed, chevron, stack
from tools.art.cave.layout import CENTRE, TILE_HEIGHT, TILE_WIDTH, blank_tile
from tools.art.masks import edge
from tools.art.palette import BLUE, CLEAR, GOLD, INK, RED, STEEL, STONE, WHITE, Colour
from tools.art.shapes import box_mask, oval_mask
from tools.art.sheet import Animation
from tools.art.vault.floors import Size
from tools.art.vault.furniture import drawn
from tools.art.vault.materials import BRASS, IRON, SILVER, lying, polar, slab, upright

PADDING = (RED[0], RED[1], RED[2], RED[2], RED[3])
MELT = (RED[1], RED[2], GOLD[1], GOLD[2], GOLD[3], WHITE)
TACK = drawn("""
    ....W....
    ....W....
    ....W3...
    ...WW3...
    ...WW3...
    ...W433..
    ...W433..
    ...4433..
    .ppp43RR.
    pWpRRRRRr
    .RRRRrrr.
""")
GOOSE = drawn("""
    ......WWWW.........
    .....W#WWW4........
    .GGGgWW#WW4........
    ...RRWWWWW4........
    .gggo..WW4.......WW
    .......WW4.....WWW4
    .......WW4...WWWW4.
    ......WWWWWWWWWW44.
    .....WWWWWW4WWW443.
    .....WWWWWWW44443..
    .....4WWWWWWWW443..
    ......444444433....
    ........g..g.......
    .......gg.gg.......
""")


def tiles(size: Size) -> dict[str, Animation]:
    """For an arena's narrow tile, each is drawn in the middle of a wide one and cut out."""
    drawings = {
        "tacks": _tacks,
        "shredder": _shredder,
        "crucible": _crucible,
        "buffer": _buffer,
        "blower": _blower,
        "geese": _geese,
    }
    inset, above = (TILE_WIDTH - size[0]) // 2, (size[1] - TILE_HEIGHT) // 2
    return {
        name: Animation(
            [draw(frame, inset).cropped(inset, -above, *size) for frame in range(FRAMES)], ticks=8
        )
        for name, draw in drawings.items()
    }


def _bed(top: int, corner: int, colour: Colour, inset: int) -> Canvas:
    """With its ends drawn in."""
    whole, half = bed(top, corner, colour), TILE_WIDTH // 2
    tile = blank_tile().paste(whole.cropped(0, 0, half - inset, TILE_HEIGHT), inset, 0)
    return tile.paste(whole.cropped(half + inset, 0, half - inset, TILE_HEIGHT), half, 0)


def _tacks(frame: int, inset: int) -> Canvas:
    tile = _bed(11, SQUARE, RED[0], inset)
    for top, first in ((2, 14), (10, 7)):
        for number, x in enumerate(range(first, 66, 14)):
            if inset < x < TILE_WIDTH - inset - 12:
                tile.paste(TACK, x, top + ((number + frame) % FRAMES == 0))
    return tile


def _shredder(frame: int, inset: int) -> Canvas:
    tile = _bed(11, SQUARE, RED[1], inset)
    _, y = tile.coordinates()
    outer = [] if inset else [(18, 12, -1), (61, 12, 1)]
    for middle, radius, way in (*outer, (CENTRE, 16, 1)):
        reach, angle = polar(tile, middle, 17)
        tooth = (way * angle * 10 / math.tau + frame / FRAMES) % 1
        blade = (reach < radius + 0.5 - 4.5 * tooth) & (y < 21)
        saw = blank_tile().shade(blade, 0.7 + 0.28 * np.cos(2 * angle - 1.6), SILVER)
        saw.fill(blade & (np.abs(reach - radius + 7) < 0.6), STEEL[2])
        stack(tile, saw.fill(blade & (reach < 3.6), RED[2]).fill(reach < 1.2, INK))
    return tile


def _crucible(frame: int, inset: int) -> Canvas:
    """A trough of molten gold, boiling over."""
    tile = _bed(7, SQUARE, RED[0], inset)
    pool = tile.painted(RED[0])
    x, y = tile.coordinates()
    swirl = 0.12 * np.sin(x / 4 + y * 1.3 - math.tau * frame / FRAMES)
    tile.shade(pool, 0.9 - np.hypot((x - CENTRE) / 48, (y - 16) / 11) + swirl, MELT)
    for number, root in enumerate((29, 40, 51) if inset else (15, 28, 40, 52, 65)):
        tip = (7, 3, 1, 5)[(frame + 3 * number) % FRAMES]
        spout = blank_tile().polygon([(root - 5, 13), (root, tip), (root + 5, 13)], RED[2])
        spout.polygon([(root - 3, 14), (root, tip + 3), (root + 3, 14)], GOLD[2])
        spout.rect(root, tip + 7, 1, 8 - tip, WHITE)
        tile.paste(spout.outlined().fill(pool & ~spout.solid, CLEAR), 0, 0)
    return tile


def _buffer(frame: int, inset: int) -> Canvas:
    """A leather bolster on springs."""
    tile, top = _bed(12, ROUND, BLUE[0], inset), 3 + BOUNCE[frame]
    for left in (27, 43) if inset else (15, 35, 55):
        for y in range(15, 23, 2):
            tile.rect(left, y, 10, 1, STONE[3]).rect(left + 1, y, 4, 1, WHITE)
    lying(tile, box_mask(tile, 7 + inset, top, 66 - 2 * inset, 13, corner=3), PADDING)
    for left in (6 + inset, 70 - inset):
        lying(tile, box_mask(tile, left, top + 2, 4, 9, corner=1), BRASS)
    for aside in () if inset else (-20, 20):
        chevron(tile, CENTRE + aside, top + 4, 10, WHITE, RED[0])
    return chevron(tile, CENTRE, top + 3, 18, WHITE, RED[0])


def _blower(frame: int, inset: int) -> Canvas:
    """The open ends of pneumatic tubes."""
    tile = _bed(10, ROUND, BLUE[1], inset)
    slab(tile, (10 + inset, 3, 60 - 2 * inset, 5), IRON[2:], corner=1)
    outer = [] if inset else [(CENTRE - 22, 8), (CENTRE + 22, 8)]
    for middle, half in (*outer, (CENTRE, 12)):
        upright(tile, oval_mask(tile, middle, 6, half + 0.4, 5.4), PADDING)
        tile.ellipse(middle, 7, half - 2, 3.2, INK)
        gust = blank_tile()
        for top in (8, 14):
            chevron(gust, middle, top + frame % 2 + frame // 2, 2 * half - 4, WHITE, BLUE[3])
        stack(tile, gust.fill(edge(gust.solid, 0, 1), BLUE[3]))
    return tile


def _geese(frame: int, inset: int) -> Canvas:
    """They peck as well, so they have the bed of the obstacles that hurt."""
    tile = _bed(12, SQUARE, RED[1], inset)
    tile.paste(GOOSE, 6 + inset * 3 // 4, 4 - BOUNCE[frame] * 2)
    tile.paste(GOOSE.mirrored(), 53 - inset * 3 // 4, 4 - BOUNCE[(frame + 2) % FRAMES] * 2)
    if not inset:
        tile.paste(GOOSE.mirrored() if frame // 2 else GOOSE, 30, 0)
    lying(tile, box_mask(tile, 27, 13, 26, 11, corner=2), PADDING)
    return chevron(tile, CENTRE, 15, 18, WHITE, RED[0])
