"""Obstacles, for a tile of either size. As on the bridge, each stands on a striped kerb.

What hurts is jagged, on a red bed. What only throws back is round, on a blue one.
"""

import math
from functools import partial

import numpy as np

from tools.art.bridge.layout import FRAMES, looped
from tools.art.canvas import Canvas, Point
from tools.art.masks import edge, shrunk
from tools.art.palette import BLUE, GOLD, INK, RED, STONE, WHITE, Ramp
from tools.art.patterns import down_chevron, twinkle, warning_stripes
from tools.art.placing import inked, paste_centred, paste_standing
from tools.art.shading import panel
from tools.art.shapes import box_mask
from tools.art.sheet import Animation
from tools.art.streets import creatures

HURTS, THROWS = RED[:3], BLUE[1:4]


def obstacle_tiles(size: Point) -> dict[str, Animation]:
    pictures = {
        "rats": (_rats, 7),
        "wire": (_wire, 9),
        "braziers": (_braziers, 6),
        "sacks": (_sacks, 8),
        "mattress": (_mattress, 6),
        "dog": (_dog, 7),
    }
    return {name: looped(partial(draw, size), ticks) for name, (draw, ticks) in pictures.items()}


def _is_wide(tile: Canvas) -> bool:
    return tile.width > 2 * tile.height


def _base(size: Point, bed: Ramp) -> Canvas:
    tile = Canvas(*size)
    width, height = size
    corner = 4 if bed == THROWS else 1
    slab = box_mask(tile, 3, 7, width - 6, height - 7, corner)
    top = box_mask(tile, 4, 8, width - 8, height - 13, corner)
    _, y = tile.coordinates()
    warning_stripes(tile.fill(slab, INK), shrunk(slab) & (y > height - 8), GOLD[2])
    tile.recolour(y == height - 2, {GOLD[2]: GOLD[1]})
    return tile.fill(top, bed[2]).fill(shrunk(top), bed[0]).fill(edge(shrunk(top), 0, 1), bed[1])


def _three_places(tile: Canvas) -> list[Point]:
    """Where things stand: in a row on a race's tile, and in a huddle on an arena's."""
    if _is_wide(tile):
        return [(17, 18), (63, 18), (40, 19)]
    return [(24, 20), (14, 33), (34, 34)]


def _throw_back(tile: Canvas, rows: int, frame: int) -> Canvas:
    """One chevron for each row that the runner is thrown back."""
    chevron = inked(down_chevron(15, 3, WHITE))
    for x in (13, tile.width - 14) if _is_wide(tile) else (tile.width // 2,):
        for row in range(rows):
            ground = tile.height - 4 - 4 * rows + 5 * row + (0, 1, 2, 1)[frame]
            paste_standing(tile, chevron, x, ground)
    return tile


def _rats(size: Point, frame: int) -> Canvas:
    tile = _base(size, HURTS)
    for number, (x, ground) in enumerate(_three_places(tile)):
        rat = creatures.RAT.mirrored() if number == 1 else creatures.RAT
        leap = (0, 3, 5, 2)[(frame + number) % FRAMES]
        paste_standing(tile, rat, x + leap // 2 - 1, ground - leap)
    return tile


def _wire(size: Point, frame: int) -> Canvas:
    tile = _base(size, HURTS)
    for middle in (10,) if _is_wide(tile) else (12, 25):
        loops = range(12, tile.width - 9, 8)
        coil = Canvas(*size)
        x, y = coil.coordinates()
        for left in loops:
            ring = np.abs(np.hypot((x - left + (y - middle) / 4) / 5.5, (y - middle) / 7) - 1) < 0.1
            coil.fill(ring, STONE[3]).fill(ring & (x < left + 1), WHITE)
        tile.paste(coil.outlined(), 0, 0)
        for left in loops[::2]:
            paste_centred(tile, creatures.TOOTH, left + 2, middle - 7)
            paste_centred(tile, creatures.TOOTH, left + 6, middle + 4)
        paste_centred(tile, twinkle(3), loops[frame * 3 % len(loops)], middle - 5)
    return tile


def _braziers(size: Point, frame: int) -> Canvas:
    tile = _base(size, HURTS)
    for number, (x, ground) in enumerate(_three_places(tile)):
        paste_standing(tile, _flames(frame + number), x, ground - 3)
        paste_standing(tile, creatures.BRAZIER, x, ground + 1)
    return tile


def _flames(frame: int) -> Canvas:
    flames = Canvas(23, 15)
    for colour, inset in ((RED[2], 0), (GOLD[1], 2), (GOLD[2], 4), (GOLD[3], 7)):
        for number, (x, tallest) in enumerate(((6, 11), (16, 12), (11, 14))):
            phase = math.tau * (frame / FRAMES + number * 0.37)
            tip = x + round(2 * math.sin(phase)), 15 - tallest + inset + round(math.cos(phase))
            half = 5 - inset // 2
            flames.polygon([(x - half, 11), tip, (x + half, 11), (11, 16)], colour)
    return flames.outlined()


def _sacks(size: Point, frame: int) -> Canvas:
    tile = _base(size, THROWS)
    middle = tile.width // 2
    for number, (across, ground) in enumerate(((0, 14), (-10, 19), (10, 19))):
        lowered = 0 if _is_wide(tile) else 4
        sag = (frame + number) % FRAMES == 0
        paste_standing(tile, creatures.SACK, middle + across, ground + lowered + sag)
    return _throw_back(tile, 1, frame)


def _mattress(size: Point, frame: int) -> Canvas:
    """It has been thrown out, and its springs have come through."""
    tile = _base(size, THROWS)
    x, y = tile.coordinates()
    middle, lift = tile.width // 2, (0, 2, 3, 1)[frame]
    for across in (-11, 0, 11):
        coil = [(middle + across + 3 * (-1) ** turn, 18 - 2 * turn) for turn in range(6)]
        tile.line(coil, INK, 3).line(coil, STONE[4])
    pad = box_mask(tile, middle - 18, 3 - lift, 36, 11, 3)
    panel(tile, pad, (STONE[3], WHITE, WHITE), 3)
    tile.fill(shrunk(pad) & (x % 5 < 2) & (y < 10 - lift), BLUE[3])
    return _throw_back(tile, 2, frame)


def _dog(size: Point, frame: int) -> Canvas:
    tile = _base(size, HURTS)
    middle, bark = tile.width // 2, frame % 2
    ground = (20 if _is_wide(tile) else 24) - bark
    paste_standing(tile, creatures.DOG, middle, ground)
    for side in (-1, 1) if bark else ():
        for rise in (-4, 0):
            tile.line([(middle + side * 12, 7 + rise // 2), (middle + side * 16, 6 + rise)], WHITE)
    return _throw_back(tile, 1, frame)
