"""The mine's obstacles and stash. As in a race, a square bed hurts and a round one throws back."""

import numpy as np

from tools.art.canvas import Canvas
from tools.art.fields import noise
from tools.art.grids import drawn
from tools.art.masks import edge, grown, moved, shrunk
from tools.art.mine.layout import TILE
from tools.art.mine.timber import beam, iron_plate
from tools.art.palette import BLUE, EARTH, GOLD, INK, NIGHT, RED, STEEL, STONE, WHITE, Colour, faded
from tools.art.patterns import twinkle, warning_stripes
from tools.art.placing import inked, paste_centred, paste_standing
from tools.art.shading import bevel, mould
from tools.art.shapes import box_mask, oval_mask
from tools.art.sheet import Animation, still

FRAMES = 4
BOUNCE = (0, 1, 2, 1)
SQUARE, ROUND = 1, 8
MIDDLE = 23.5
NAIL = inked(drawn(".p.\n.R.\n.R.\nW4r\nW43\nW43\n432"))
PICK = inked(
    drawn("""
    .......pRR.......
    ....WWW4443RR....
    ..pW44433332RRr..
    .pRR3..Efe..2RRr.
    pRr....Efe....rRr
    R......Efe......r
    .......Efe.......
    .......Efe.......
    .......Efe.......
    .......Eed.......
    .......Eed.......
    .......Eed.......
    """)
)
COALS = ((14, 21), (24, 19), (34, 21), (18, 28), (29, 28))


def hazard_tiles() -> dict[str, Animation]:
    drawings = {
        "nails": _nails,
        "picks": _picks,
        "coals": _coals,
        "buffer": _buffer,
        "steam": _steam,
        "dynamite": _dynamite,
    }
    obstacles = {
        name: Animation([draw(frame) for frame in range(FRAMES)], ticks=9)
        for name, draw in drawings.items()
    }
    return obstacles | {"stash": still(_stash())}


def _bed(corner: int, colour: Colour) -> Canvas:
    tile = Canvas(*TILE)
    rim = box_mask(tile, 4, 11, 40, 26, corner)
    warning_stripes(tile, rim, GOLD[2]).fill(shrunk(rim, 3), INK).fill(shrunk(rim, 4), colour)
    return Canvas(*TILE).fill(moved(rim, 2, 2), faded(NIGHT, 90)).paste(tile.outlined(), 0, 0)


def _nails(frame: int) -> Canvas:
    tile = _bed(SQUARE, RED[0])
    for top, places in ((17, (13, 23, 33)), (25, (17, 28, 37))):
        tile.paste(beam(34, 7), 7, top)
        for x in places:
            paste_standing(tile, NAIL, x, top + 4)
    return paste_centred(tile, twinkle(BOUNCE[frame]), 23, 13)


def _picks(frame: int) -> Canvas:
    tile = _bed(SQUARE, RED[1])
    for number, (x, ground) in enumerate(((24, 19), (14, 30), (33, 31))):
        paste_standing(tile, PICK, x, ground + BOUNCE[(frame + number) % FRAMES] // 2)
    return tile


def _coals(frame: int) -> Canvas:
    tile = _bed(SQUARE, RED[2])
    embers = tile.painted(RED[2])
    heat = np.roll(noise(*TILE, 8, 8, seed=2), -10 * frame, axis=0)
    tile.shade(embers, heat, (RED[2], GOLD[1], GOLD[2], GOLD[3]))
    for number, (x, y) in enumerate(COALS):
        tip = y - 11 - 2 * BOUNCE[(frame + number) % FRAMES]
        flame = Canvas(*TILE).polygon([(x + frame % 3 - 1, tip), (x + 5, y), (x - 5, y)], RED[2])
        flame.fill(shrunk(flame.solid), GOLD[1]).fill(shrunk(flame.solid, 2), GOLD[3])
        tile.fill(grown(flame.solid) & ~embers, INK).paste(flame, 0, 0)
        lump = oval_mask(tile, x, y + 1, 4.4, 2.4)
        tile.fill(lump, RED[0]).fill(edge(lump, 0, -1), RED[1])
    return tile


def _buffer(frame: int) -> Canvas:
    """A sprung cushion, with one ring for the one tile that it throws."""
    tile = _bed(ROUND, BLUE[1])
    lift = BOUNCE[frame]
    for y in range(27, 18, -3):
        coil = Canvas(*TILE).ellipse(MIDDLE, y, 7, 2.4, STEEL[3])
        tile.paste(coil.fill(edge(coil.solid, 0, 1), STEEL[1]).outlined(), 0, 0)
    cap = Canvas(*TILE)
    top = oval_mask(cap, MIDDLE, 13 - lift, 15, 7.4)
    mould(cap.fill(moved(top, 0, 2), BLUE[1]), top, BLUE[2:])
    ring = oval_mask(cap, MIDDLE, 13 - lift, 9, 4.4)
    return tile.paste(cap.fill(ring & ~shrunk(ring, 2), WHITE).outlined(), 0, 0)


def _steam(frame: int) -> Canvas:
    """A burst main, with two rings."""
    tile = _bed(ROUND, BLUE[2])
    for across, down in ((14, 7.4), (9, 4.4)):
        ring = oval_mask(tile, MIDDLE, 24, across, down)
        tile.fill(ring & ~shrunk(ring), WHITE)
    pipe = bevel(Canvas(*TILE), box_mask(tile, 20, 17, 8, 9), STEEL[1:])
    tile.paste(bevel(pipe, box_mask(tile, 18, 16, 12, 3), STEEL[1:]).outlined(), 0, 0)
    cloud = Canvas(*TILE)
    for number, (x, y) in enumerate(((13, 9), (34, 9), (19, 6), (29, 6), (MIDDLE, 11))):
        swell = 4.2 + BOUNCE[(frame + number) % FRAMES] * 0.6
        mould(cloud, oval_mask(cloud, x, y, swell + 1, swell - 0.5), (BLUE[3], BLUE[4], WHITE), 2)
    return tile.paste(cloud.outlined(BLUE[0]), 0, 0)


def _dynamite(frame: int) -> Canvas:
    tile = _bed(SQUARE, RED[0])
    ring = oval_mask(tile, MIDDLE, 24, 15, 8.4)
    tile.fill(ring & ~shrunk(ring), WHITE)
    for x, top in ((15, 12), (27, 12), (21, 14)):
        stick = bevel(Canvas(*TILE), box_mask(tile, x, top, 6, 15), RED[1:])
        stick.rect(x, top + 6, 6, 3, EARTH[4]).rect(x + 1, top, 4, 2, EARTH[5])
        tile.paste(stick.outlined(), 0, 0)
    fuse = Canvas(*TILE).line([(24, 14), (24, 9), (27, 6), (30, 6)], STONE[4])
    tile.paste(fuse.outlined(), 0, 0)
    return paste_centred(tile, twinkle(1 + BOUNCE[frame], GOLD[2]), 31, 5)


def _stash() -> Canvas:
    """A weighing plate, edged in brass, for the chest to stand on."""
    tile = Canvas(*TILE)
    top = box_mask(tile, 6, 13, 36, 18, corner=3)
    tile.fill(moved(top, 0, 3), STONE[0])
    bevel(bevel(tile, top, GOLD[1:]), shrunk(top, 2), STONE[2:])
    for x in (8, 35):
        for y in (15, 24):
            tile.paste(iron_plate(5), x, y)
    return tile.outlined()
