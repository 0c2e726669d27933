"""What is built into the vault's walls: deposit boxes, round doors, clocks, shelves and arches."""

import math
from random import Random

import numpy as np

from tools.art.canvas import Canvas
from tools.art.masks import grown
from tools.art.palette import EARTH, GOLD, INK, NIGHT, STEEL, STONE, Ramp
from tools.art.placing import paste_centred, paste_standing
from tools.art.shading import bevel
from tools.art.shapes import box_mask, oval_mask
from tools.art.vault.furniture import BINDINGS, ingots
from tools.art.vault.materials import (
    BRASS,
    IRON,
    OLD_BRASS,
    domed,
    hoop,
    polar,
    rivet,
    slab,
    upright,
)

BOX = 12, 9


def deposit_boxes(width: int, height: int, seed: int, ramp: Ramp = OLD_BRASS) -> Canvas:
    """A few have been forced."""
    wall, random = Canvas(width, height, NIGHT), Random(seed)
    for top in range(0, height, BOX[1]):
        for left in range(0, width, BOX[0]):
            wall.paste(_deposit_box(ramp, random.randrange(14)), left, top)
    return wall


def _deposit_box(ramp: Ramp, luck: int) -> Canvas:
    box = Canvas(*BOX, NIGHT)
    if luck == 0:
        box.rect(0, 0, 11, 8, INK).rect(4, 6, 6, 2, GOLD[0]).rect(5, 5, 3, 1, GOLD[1])
        return box.rect(0, 0, 3, 9, ramp[2]).rect(2, 1, 1, 8, ramp[3])
    bevel(box, box_mask(box, 0, 0, 11, 8), ramp[1:4] if luck < 4 else ramp[:3])
    return box.rect(3, 2, 5, 1, ramp[3 + (luck < 4)]).rect(5, 4, 1, 2, INK)


def ashlar(width: int, height: int) -> Canvas:
    wall = Canvas(width, height, STONE[1])
    x, y = wall.coordinates()
    wall.fill(y % 10 == 0, STONE[2]).fill(y < 7, STONE[0])
    return wall.fill((y % 10 == 9) | ((x + y // 10 * 9) % 18 == 0), STONE[0])


def shelves(width: int, height: int, seed: int) -> Canvas:
    """Of ledgers."""
    case, random = Canvas(width, height, INK), Random(seed)
    for foot in range(14, height + 14, 17):
        left = 0
        while left < width:
            (dark, light), thick, tall = random.choice(BINDINGS), *random.choice(((3, 10), (4, 12)))
            if random.randrange(9):
                case.rect(left, foot - tall, thick, tall, dark)
                case.rect(left, foot - tall, thick - 1, tall, light)
                case.rect(left, foot - tall + 2, thick - 1, 1, EARTH[3])
            left += thick
        case.rect(0, foot, width, 3, EARTH[1]).rect(0, foot, width, 1, EARTH[2])
    return case


def round_door(radius: int) -> Canvas:
    """With its bolts shot. The wheel on it is a prop."""
    door, middle = Canvas(2 * radius + 3, 2 * radius + 3), radius + 1
    reach, angle = polar(door, middle, middle)
    domed(door, reach < radius - 4, IRON)
    hoop(door, middle, middle, (radius - 6, radius + 0.4), BRASS)
    from_bolt = np.abs(np.sin(6 * angle)) * reach / 6
    bolts = (from_bolt < 1.5) & (reach > radius * 0.5) & (reach < radius - 3)
    bevel(door.fill(grown(bolts), INK), bolts, (STEEL[2], STEEL[3], STONE[4]))
    hoop(door, middle, middle, (radius * 0.5, radius * 0.5 + 3), BRASS)
    for number in range(12):
        turn = (number + 0.5) * math.tau / 12
        x, y = (round(middle + (radius - 10) * way(turn)) for way in (math.cos, math.sin))
        rivet(door, x - 1, y - 1, IRON)
    return door


def clock_face(radius: int) -> Canvas:
    """At five to midnight."""
    face, middle = Canvas(2 * radius + 3, 2 * radius + 3), radius + 1
    reach, angle = polar(face, middle, middle)
    domed(face, reach < radius - 2, (EARTH[3], EARTH[4], EARTH[5], EARTH[5]))
    hours = (np.abs(np.sin(6 * angle)) * reach < 4.5) & (np.abs(reach - radius + 7) < 1.6)
    hoop(face.fill(hours, EARTH[1]), middle, middle, (radius - 3, radius + 0.4), BRASS)
    face.line([(middle, middle), (middle, middle - radius // 2)], INK, 2)
    face.line([(middle + 1, middle + 2), (middle - radius // 3, middle - radius * 2 // 3)], INK)
    return domed(face, reach < 1.5, BRASS)


def cage(width: int, height: int) -> Canvas:
    """A barred arch, with bullion glowing behind it."""
    arch = Canvas(width, height)
    x, y = arch.coordinates()
    middle = (width - 1) / 2
    opening = oval_mask(arch, middle, middle, middle - 3, middle - 3)
    opening |= (y > middle) & (np.abs(x - middle) < middle - 3)
    frame = grown(grown(grown(opening)))
    bevel(arch, frame, STONE[1:4]).fill(grown(opening), INK)
    arch.shade(opening, y / height, (INK, NIGHT, *EARTH[:3]), dither=0.5)
    paste_standing(arch, ingots((width - 10) // 12), width // 2, height)
    arch.fill(opening & (x % 6 == 1), INK).fill(opening & (x % 6 == 0), BRASS[2])
    arch.fill(opening & (np.abs(y - int(middle)) < 1), BRASS[3])
    return paste_centred(arch, slab(Canvas(9, 9), (1, 1, 7, 7), STONE[2:], 1), width // 2, 3)


def column(height: int, width: int = 12, ramp: Ramp = STONE) -> Canvas:
    """Fluted, with a brass capital and foot."""
    pillar = Canvas(width + 6, height)
    x, _ = pillar.coordinates()
    shaft = box_mask(pillar, 3, 4, width, height - 6)
    upright(pillar, shaft, ramp)
    pillar.recolour(shaft & (x % 3 == 2), dict(zip(ramp[1:], ramp, strict=False)))
    for top in (4, height - 7):
        upright(pillar, box_mask(pillar, 2, top, width + 2, 3), OLD_BRASS)
    for top in (1, height - 4):
        slab(pillar, (1, top, width + 4, 3), ramp[1:4])
    return pillar
