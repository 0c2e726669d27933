"""What blocks, drops and carries, drawn to fit a tile of either size.

Gates and the plates that open them share one blue, which nothing else on the track has.
"""

import numpy as np

from tools.art.canvas import Canvas
from tools.art.light import tint
from tools.art.masks import edge, grown
from tools.art.palette import BLUE, EARTH, GOLD, GREEN, INK, NIGHT, STEEL, STONE, WHITE
from tools.art.patterns import down_chevron, warning_stripes
from tools.art.placing import inked, paste_centred
from tools.art.shapes import box_mask
from tools.art.sheet import Animation, still
from tools.art.vault.fixtures import deposit_boxes
from tools.art.vault.floors import Size
from tools.art.vault.furniture import drawn, heap
from tools.art.vault.materials import BRASS, IRON, SILVER, lying, slab, upright

FRAMES = 4
QUARTER_TURNS = {"s": 0, "e": 1, "n": 2, "w": 3}
PADLOCK = drawn("""
    ...LLLLL...
    ..LB###LB..
    ..LB###LB..
    LWWLLLLLLLB
    LBBBB#BBBBb
    LBBB###BBBb
    LBBBB#BBBBb
    LBBBB#BBBBb
    Bbbbbbbbbbb
""")
KEY = drawn("""
    .WWWW.............
    WW##WW............
    W####WWWWWWWWWWWWW
    W####WLLLLLWWLLWWL
    WW##WL.....WL..WL.
    .LLLL......WL..WL.
""")


def tiles(size: Size) -> dict[str, Animation]:
    belts = {
        f"conveyor_{way}": Animation([_belt(size, way, frame) for frame in range(FRAMES)], ticks=4)
        for way in QUARTER_TURNS
    }
    return {
        "wall": still(_wall(size)),
        "pit": still(_pit(size)),
        "gate": still(_gate(size, shut=True)),
        "gate_open": still(_gate(size, shut=False)),
        "switch": still(_switch(size, down=False)),
        "switch_down": still(_switch(size, down=True)),
        "boost": Animation([_boost(size, frame) for frame in range(FRAMES)], ticks=4),
        **belts,
    }


def _wall(size: Size) -> Canvas:
    """A bank of deposit boxes, with a marble top."""
    tile, (width, height) = Canvas(*size, INK), size
    front = height - 20
    tile.paste(
        deposit_boxes((width - 2) // 12 * 12, 18, 8, BRASS), (width - 2) % 12 // 2 + 2, front
    )
    for left in (1, width - 4):
        slab(tile, (left, front, 3, 19), STONE[1:4])
    slab(tile, (1, 1, width - 2, front - 2), (STONE[3], STONE[4], WHITE))
    for left in range(9, width - 12, 23):
        tile.line([(left, 2), (left + 4, 4), (left + 9, 5), (left + 12, front - 3)], STONE[3])
    return tile


def _pit(size: Size) -> Canvas:
    """A trapdoor's shaft, with the treasury far below."""
    tile, (width, height) = Canvas(*size), size
    x, y = tile.coordinates()
    warning_stripes(tile, box_mask(tile, 1, 1, width - 2, height - 3), GOLD[2])
    shaft = Canvas(width - 8, height - 8, INK)
    for left in range(-6, width, 22):
        gold = heap(30, 9, (INK, INK, NIGHT, EARTH[0], EARTH[1]), left + 6)
        shaft.paste(gold, left, shaft.height - 7)
    tile.paste(shaft, 4, 3)
    lining = box_mask(tile, 4, 3, width - 8, 10)
    tile.shade(lining, (13 - y) / 11 - 0.3 * (x % 12 == 3), (INK, NIGHT, *STEEL[:2]), dither=0.5)
    return tile.outlined()


def _gate(size: Size, *, shut: bool) -> Canvas:
    """Its bars sink into the floor."""
    tile, (width, height) = Canvas(*size), size
    foot = height - 6
    slab(tile, (1, foot, width - 2, 4), IRON[1:4])
    if shut:
        tint(tile, box_mask(tile, 0, 2, width, foot - 3), INK, 150)
    for left in range(7, width - 7, 6):
        if shut:
            upright(tile, box_mask(tile, left, 1, 3, foot), SILVER)
        else:
            tile.rect(left, foot + 1, 3, 2, INK)
    if shut:
        for top in (5, foot - 6):
            lying(tile, box_mask(tile, 3, top, width - 6, 3), BLUE[1:])
        paste_centred(tile, PADLOCK, width // 2, height // 2 - 2)
    for left in (1, width - 5):
        top = 1 if shut else foot - 7
        upright(tile, box_mask(tile, left, top, 4, foot + 3 - top), BLUE[1:])
        tile.rect(left, top, 4, 3, WHITE if shut else GREEN[3])
    return tile


def _switch(size: Size, *, down: bool) -> Canvas:
    tile, (width, height) = Canvas(*size), size
    top, half = height // 2 - 7, min(width // 2 - 3, 29)
    left = width // 2 - half
    slab(tile, (left, top, 2 * half, 18), BRASS[1:4], corner=5)
    slab(tile, (left + 4, top + 2, 2 * half - 8, 13), (BLUE[0], BLUE[1], BLUE[0]), corner=3)
    if down:
        lit = KEY.recoloured({WHITE: GREEN[4], BLUE[4]: GREEN[3]})
        return paste_centred(tile, lit, width // 2, top + 9)
    slab(tile, (left + 4, top - 3, 2 * half - 8, 14), BLUE[1:4], corner=3)
    return paste_centred(tile, KEY, width // 2, top + 4)


def _boost(size: Size, frame: int) -> Canvas:
    """A grille that blows from behind."""
    tile, (width, height) = Canvas(*size), size
    slab(tile, (5, 2, width - 10, height - 6), BRASS[2:], corner=4)
    vent = box_mask(tile, 8, 4, width - 16, height - 10, corner=3)
    x, _ = tile.coordinates()
    tile.fill(grown(vent), INK).fill(vent, GREEN[1]).fill(vent & (x % 3 == 0), GREEN[0])
    arrows = Canvas(*size)
    for top in range(-12 - 3 * frame, height, 12):
        arrow = down_chevron(min(40, width - 20), 6, GREEN[3]).flipped()
        paste_centred(arrows, arrow.fill(edge(arrow.solid, 0, -2), WHITE), width // 2, top + 12)
    tile.pixels[arrows.solid & vent] = arrows.pixels[arrows.solid & vent]
    return tile


def _belt(size: Size, way: str, frame: int) -> Canvas:
    """Drawn running down, and turned."""
    quarters = QUARTER_TURNS[way]
    width, length = size[::-1] if quarters % 2 else size
    belt = Canvas(width, length, STEEL[0])
    _, y = belt.coordinates()
    pitch = length // round(length / 16)
    travelled = frame * pitch // FRAMES
    belt.fill(np.isin((y - travelled) % pitch, (0, pitch // 2)), STEEL[1])
    arrow = inked(down_chevron(16, 3, STONE[4]))
    for x in (width // 2,) if width < 60 else (width // 2 - 18, width // 2 + 18):
        for top in range(travelled - pitch, length + pitch, pitch):
            paste_centred(belt, arrow, x, top)
    for left in (0, width - 4):
        belt.rect(left, 0, 4, length, INK).rect(left + 1, 0, 2, length, BRASS[2])
        belt.rect(left + 1, 0, 1, length, BRASS[3])
    return belt.turned(quarters)
