"""The flat tiles that mean something. Each keeps the shape and colour that it has in the cave."""

from tools.art.canvas import Canvas
from tools.art.cave import markings as cave
from tools.art.light import tint
from tools.art.masks import shrunk
from tools.art.palette import PURPLE, STONE, WHITE, faded
from tools.art.patterns import down_chevron
from tools.art.placing import paste_centred
from tools.art.shapes import box_mask, oval_mask
from tools.art.sheet import Animation, still
from tools.art.vault.floors import Size
from tools.art.vault.materials import BRASS, GILT, domed, slab, upright


def race_tiles(size: Size) -> dict[str, Animation]:
    theirs = cave.tiles()
    plate = theirs["plate"].frames[0].recoloured(dict(zip(STONE[1:], BRASS[1:], strict=True)))
    sanctuary = theirs["sanctuary"]
    return {
        "plate": still(plate),
        "sanctuary": Animation([_with_posts(one) for one in sanctuary.frames], ticks=10),
        "stash": still(_stash(size)),
        "start": still(_start_line(size)),
        "finish": theirs["finish"],
        "maybe_obstacle": theirs["maybe_obstacle"],
    }


def arena_tiles(size: Size) -> dict[str, Animation]:
    ring = Canvas(*size)
    disc = oval_mask(ring, 23.5, 18.5, 19, 15)
    tint(ring, disc & ~shrunk(disc, 2), BRASS[4], 90)
    return {"start": still(ring), "stash": still(_stash(size))}


def _with_posts(tile: Canvas) -> Canvas:
    """As round a prize exhibit."""
    roped = tile.copy()
    for x in (4, 75):
        upright(roped, box_mask(roped, x - 1, 7, 3, 13), BRASS)
        domed(roped, oval_mask(roped, x, 6, 2.4, 2.4), BRASS)
        slab(roped, (x - 3, 19, 7, 2), BRASS[2:])
    return roped


def _stash(size: Size) -> Canvas:
    """A velvet cushion, for the chest to stand on."""
    tile, half = Canvas(*size), min(size[0] // 2 - 5, 27)
    left, top = size[0] // 2 - half, size[1] // 2 - 7
    slab(tile, (left, top + 8, 2 * half, 11), GILT[1:4], corner=3)
    slab(tile, (left, top, 2 * half, 16), PURPLE[:3], corner=4)
    tile.rect(left + 8, top + 3, 2 * half - 16, 9, PURPLE[0])
    for x in (left + 1, left + 2 * half - 2):
        for y in (top + 2, top + 14):
            domed(tile, oval_mask(tile, x, y, 2, 2), GILT)
    return tile


def _start_line(size: Size) -> Canvas:
    tile = Canvas(*size).rect(0, 2, size[0], 4, BRASS[3]).rect(0, 2, size[0], 1, BRASS[4])
    arrow = down_chevron(18, 3, faded(WHITE, 130)).flipped()
    for y in (12, 19):
        paste_centred(tile, arrow, size[0] // 2, y)
    return tile.rect(0, 6, size[0], 1, BRASS[0])
