"""Flat tiles: the trap plate, sanctuary, stash, start and finish, and litter that means nothing."""

from random import Random

import numpy as np

from tools.art.canvas import Canvas, Point
from tools.art.cave.layout import CENTRE, blank_tile
from tools.art.cave.markings import EXCLAMATION, SHIELD
from tools.art.dome.barriers import ankh
from tools.art.dome.colours import AGES, BLOSSOM, BRASS, GLASS, LEAF, METAL, SHELL
from tools.art.dome.lathe import Band, turn
from tools.art.masks import edge, grown, moved, shrunk
from tools.art.palette import GOLD, INK, NIGHT, RED, TEAL, WHITE, Colour, faded
from tools.art.patterns import chequer, down_chevron, warning_stripes
from tools.art.placing import paste_centred
from tools.art.shading import bevel
from tools.art.shapes import box_mask, oval_mask
from tools.art.sheet import Animation, still

SANCTUARY_FRAMES = 4
FAINT = 150
"""The alpha of litter, so that nobody takes it for a hazard."""


def race_markings() -> dict[str, Animation]:
    return {
        "plate": still(_scanner()),
        "sanctuary": Animation([_sanctuary(frame) for frame in range(SANCTUARY_FRAMES)], ticks=10),
        "start": still(_start()),
        "finish": still(_finish()),
    }


def _scanner() -> Canvas:
    """An eye in the floor, which reports whoever treads on it."""
    tile = blank_tile()
    warning_stripes(tile, box_mask(tile, 5, 3, 70, 22, corner=1), GOLD[2]).rect(8, 5, 64, 18, INK)
    bevel(tile.rect(9, 19, 62, 3, SHELL[1]), box_mask(tile, 9, 5, 62, 15), SHELL[2:])
    lids = oval_mask(tile, CENTRE, 3, 17, 15.6) & oval_mask(tile, CENTRE, 21, 17, 15.6)
    tile.fill(lids, INK).fill(shrunk(lids), WHITE).ellipse(CENTRE, 12, 5.6, 5.4, RED[2])
    for x in (14, 60):
        tile.paste(Canvas.from_grid(EXCLAMATION, {"#": RED[2]}), x, 7)
    return tile.rect(39, 8, 2, 9, INK).outlined()


def _sanctuary(frame: int) -> Canvas:
    """It keeps the teal and the shield that it has in every world."""
    tile = blank_tile()
    x, y = tile.coordinates()
    disc = oval_mask(tile, CENTRE, 14.5, 35.5, 12.4)
    tile.fill(grown(grown(disc)), faded(TEAL[3], 70 + 40 * (frame % 2))).fill(grown(disc), TEAL[0])
    bevel(tile, disc, SHELL[2:])
    reach = np.hypot((x - CENTRE) / 32, (y - 14.5) / 10)
    ripple = (reach * 2 - frame / SANCTUARY_FRAMES) % 1 < 0.25
    tile.fill(reach < 1, TEAL[1]).fill((reach < 1) & (ripple | (reach < 0.4)), TEAL[2])
    for drop, colour in ((1, TEAL[0]), (0, WHITE)):
        tile.paste(Canvas.from_grid(SHIELD, {"#": colour}), 33, 9 + drop)
    return tile.paste(ankh(TEAL[3]), 17, 10).paste(ankh(TEAL[3]), 56, 10)


def stash(size: Point) -> Animation:
    """A shop's turntable, for the chest to stand on."""
    steps = (
        Band(3, 21, BRASS),
        Band(0, 19, BRASS),
        Band(0, 13, SHELL),
        Band(0, 0, SHELL[:3], ribs=8, rib_colour=BRASS[3]),
    )
    table = turn(Canvas(*size), size[0] // 2, size[1] // 2 + 2, 21, *steps)
    return still(table.outlined())


def _start() -> Canvas:
    tile = blank_tile().rect(0, 1, 80, 5, METAL[1])
    for x in range(2, 80, 10):
        tile.rect(x, 2, 7, 3, GLASS[4]).rect(x, 2, 7, 1, WHITE)
    arrow = down_chevron(18, 3, faded(GLASS[4], 130)).flipped()
    return tile.paste(arrow, 31, 9).paste(arrow, 31, 16)


def _finish() -> Canvas:
    tile = blank_tile()
    x, y = tile.coordinates()
    light = chequer(tile, y >= 0, 10, 10).painted(WHITE)
    tile.fill(~light & ((x + y) % 20 // 2 == 4), GLASS[1])
    return tile.fill(edge(light, 0, 1) | edge(light, 1, 0), SHELL[3])


def litter(size: Point) -> dict[str, Animation]:
    drawings = (_petals, _confetti, _mask, _spent_clock, _graffito, _leaves, _hatch, _puddle)
    tiles = {}
    for number, draw in enumerate(drawings):
        x = size[0] // 4 + number % 2 * size[0] // 2
        tiles[f"decor_{number}"] = still(paste_centred(Canvas(*size), draw(), x, size[1] // 2))
    return tiles


def _scattered(colours: tuple[Colour, ...], seed: int) -> Canvas:
    patch, random = Canvas(22, 14), Random(seed)
    for _ in range(9):
        x, y = random.randrange(20), random.randrange(12)
        colour = faded(random.choice(colours), FAINT)
        patch.rect(x, y, 2, 1, colour).dot(x + random.randint(0, 1), y + 1, colour)
    return patch


def _petals() -> Canvas:
    return _scattered(BLOSSOM[3:], seed=1)


def _confetti() -> Canvas:
    return _scattered(tuple(age[2] for age in AGES), seed=2)


def _leaves() -> Canvas:
    return _scattered(LEAF[2:4], seed=3)


def _mask() -> Canvas:
    face = Canvas(9, 10).ellipse(4, 4.5, 4.2, 4.8, faded(SHELL[4], FAINT))
    return face.rect(2, 3, 2, 1, NIGHT).rect(5, 3, 2, 1, NIGHT).rect(3, 7, 3, 1, NIGHT)


def _spent_clock() -> Canvas:
    gem = Canvas(11, 7).polygon([(0, 3), (4, 0), (10, 3), (4, 6)], faded(NIGHT, FAINT))
    return gem.line([(1, 3), (4, 1)], faded(SHELL[3], FAINT))


def _graffito() -> Canvas:
    return ankh(faded(SHELL[4], FAINT))


def _hatch() -> Canvas:
    hatch = Canvas(18, 11)
    rim = box_mask(hatch, 0, 0, 18, 10, corner=2)
    rim = rim & ~shrunk(rim) | box_mask(hatch, 6, 4, 6, 1)
    return hatch.fill(moved(rim, 0, 1), faded(WHITE, 40)).fill(rim, faded(NIGHT, 110))


def _puddle() -> Canvas:
    wet = (
        Canvas(22, 9)
        .ellipse(8, 3, 8, 3, faded(GLASS[3], 60))
        .ellipse(14, 5, 7, 3, faded(GLASS[3], 60))
    )
    return wet.rect(5, 2, 4, 1, faded(WHITE, FAINT))
