"""Holes in the road: the streets' own hazard. Nothing else on the track is black."""

from functools import partial

from tools.art.bridge.layout import looped
from tools.art.canvas import Canvas, Mask, Point
from tools.art.masks import edge, moved, shrunk
from tools.art.palette import GOLD, INK, NIGHT, RED, WHITE
from tools.art.patterns import twinkle, warning_stripes
from tools.art.placing import inked, paste_centred, paste_standing
from tools.art.shapes import box_mask, oval_mask
from tools.art.sheet import Animation
from tools.art.streets.brickwork import bricks
from tools.art.streets.colours import MASONRY, SOIL, drawn

CONE = inked(
    drawn("""
    ...X...
    ..XXo..
    ..ww4..
    ..ww4..
    .XXXoo.
    .wwww4.
    .XXXoo.
    XXXXooo
""")
)
LAMP = inked(
    drawn("""
    .xxx.
    xXxxr
    xxxrr
    .rrr.
    ..4..
    ..4..
    ..4..
    .443.
""")
)
EYES = drawn("RX..RX")


def pit_tiles(size: Point, rail: Canvas) -> dict[str, Animation]:
    """`rail` is laid across one of them, for a track that carries wheels over it."""
    trench = looped(partial(_trench, size), 14)
    spanned = [frame.copy().paste(rail, 0, 0) for frame in trench.frames]
    return {
        "pit": trench,
        "spanned_pit": Animation(spanned, ticks=trench.ticks),
        "manhole": looped(partial(_manhole, size), 14),
    }


def _dig(tile: Canvas, rim: Mask, hole: Mask, lining: Canvas) -> None:
    """Its far wall is seen going down into the dark."""
    warning_stripes(tile.fill(rim, GOLD[2]), shrunk(rim), GOLD[2])
    tile.fill(hole, INK)
    depth = tile.height // 4
    x, y = tile.coordinates()
    wall = shrunk(hole) & ~moved(hole, 0, depth + 1)
    tile.pixels[wall] = lining.pixels[wall]
    deep = wall & moved(hole, 0, depth - 2)
    tile.fill(deep, NIGHT).fill(deep & moved(hole, 0, depth) & ((x + y) % 2 == 0), INK)
    tile.fill(edge(hole, 0, 1), MASONRY[4])


def _trench(size: Point, frame: int) -> Canvas:
    tile = Canvas(*size)
    width, height = size
    x, y = tile.coordinates()
    hole = box_mask(tile, 4, 3, width - 8, height - 6, 1)
    earth = Canvas(*size, SOIL[1]).fill(y + x // 5 % 2 < 6, SOIL[2])
    earth.fill((x * 7 + y * y) % 17 == 0, SOIL[3]).fill(x % 19 < 2, SOIL[0])
    _dig(tile, box_mask(tile, 0, 0, width, height, 1), hole, earth)
    # The rain runs over its lip.
    for number, left in enumerate((width // 4, width * 3 // 4 - 2)):
        tile.rect(left, 5 + (frame + 2 * number) % 4 * (height - 12) // 4, 1, 3, MASONRY[3])
    for number, left in enumerate((5, width - 6)):
        paste_standing(tile, LAMP, left, 12)
        if frame % 2 == number:
            paste_centred(tile.rect(left - 2, 3, 5, 4, RED[2]), twinkle(3, RED[3]), left, 4)
    return tile


def _manhole(size: Point, frame: int) -> Canvas:
    tile = Canvas(*size)
    width, height = size
    middle = (width - 1) / 2, (height - 1) / 2
    hole = oval_mask(tile, *middle, width / 2 - 6, height / 2 - 3)
    rim = oval_mask(tile, *middle, width / 2, height / 2 + 0.4)
    _dig(tile, rim, hole, bricks(width, height, (NIGHT, *SOIL[1:])))
    _, y = tile.coordinates()
    ladder = box_mask(tile, width // 2 - 5, 2, 10, height // 2)
    ladder &= ~box_mask(tile, width // 2 - 4, 0, 8, height) | (y % 3 == 1)
    tile.shade(ladder, 1.2 - y / (height / 2), (*MASONRY[1:], WHITE))
    if frame:
        paste_centred(tile, EYES, width // 2 + width // 6, height * 2 // 3)
    for left in (5, width - 6):
        paste_standing(tile, CONE, left, height - 1)
    return tile
