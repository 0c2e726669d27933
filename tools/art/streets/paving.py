"""The ground beside the track: flagstones, cobbled side streets, and the arches under them."""

import numpy as np

from tools.art.canvas import Canvas
from tools.art.palette import CLEAR, INK, NIGHT, Ramp
from tools.art.shapes import box_mask, oval_mask
from tools.art.streets.brickwork import bricks
from tools.art.streets.colours import ASPHALT, BROWN_BRICK, IRON, MASONRY, PAVING
from tools.art.streets.layout import PAVEMENT
from tools.art.tones import darken

STREET_DEPTH = 50
FOOTWAY = 15
ARCHES_DEPTH, ARCH_SPAN = 44, 37


def stones(size: tuple[int, int], stone: tuple[int, int], ramp: Ramp, seed: int) -> Canvas:
    """Laid in courses. The ramp is the joint, a dull stone, a plain one and a wet gleam."""
    ground = Canvas(*size, ramp[2])
    x, y = ground.coordinates()
    course = (y // stone[1]).astype(int)
    along = (x + course % 2 * (stone[0] // 2)).astype(int)
    luck = np.random.RandomState(seed).rand(size[1], size[0])[course, along // stone[0]]
    across, down = along % stone[0], y % stone[1]
    ground.fill(luck < 0.25, ramp[1])
    ground.fill((down == 0) & (across < stone[0] * (luck - 0.3)), ramp[3])
    ground.fill((across == stone[0] - 1) | (down == stone[1] - 1), ramp[1])
    return ground.fill((across > stone[0] - 3) & (down > stone[1] - 2), ramp[0])


def pavement(height: int) -> Canvas:
    """On the left of the track."""
    flags = stones((PAVEMENT, height), (14, 9), PAVING, 1)
    for offset, colour in enumerate((INK, MASONRY[2], MASONRY[1], NIGHT)):
        flags.rect(offset, 0, 1, height, colour)
    return flags


def terrace(width: int, seed: int) -> Canvas:
    """A side street, from the foot of its houses to the arches that carry it."""
    street = Canvas(width, STREET_DEPTH + ARCHES_DEPTH)
    street.paste(stones((width, STREET_DEPTH), (6, 4), (INK, *ASPHALT[:3]), seed), 0, 0)
    street.paste(stones((width, FOOTWAY), (14, 7), PAVING, seed), 0, 0)
    street.rect(0, FOOTWAY, width, 1, MASONRY[2]).rect(0, FOOTWAY + 1, width, 2, MASONRY[0])
    street.rect(0, FOOTWAY + 3, width, 1, INK).paste(_arches(width, seed), 0, STREET_DEPTH)
    for x in range(2, width, 5):
        street.rect(x, STREET_DEPTH - 4, 1, 4, IRON[3])
    return street.rect(0, STREET_DEPTH - 5, width, 1, IRON[4])


def _arches(width: int, seed: int) -> Canvas:
    """They sink into the dark, because what lies behind them scrolls apart."""
    wall = bricks(width, ARCHES_DEPTH, BROWN_BRICK, seed)
    x, y = wall.coordinates()
    for middle in range(width - ARCH_SPAN // 2 - 3, -ARCH_SPAN, -ARCH_SPAN):
        ring = oval_mask(wall, middle, 23, 17, 17) & (y < 24)
        joints = np.arctan2(y - 23, x - middle) * 4.1 % 1 < 0.25
        wall.fill(ring, MASONRY[1]).fill(ring & joints, MASONRY[0])
        for radius, colour in ((14, INK), (12.6, CLEAR)):
            opening = (np.hypot(x - middle, np.minimum(y - 23, 0)) < radius) & wall.solid
            wall.fill(opening, colour)
    for depth in (17, 27):
        darken(wall, y + (x + y) % 2 * 2 > depth)
    wall.fill((y > ARCHES_DEPTH - 8) & (y % 2 == 1), CLEAR)
    wall.fill(box_mask(wall, 0, 0, width, 4), MASONRY[1]).rect(0, 0, width, 1, MASONRY[3])
    return wall.rect(0, 4, width, 1, INK)
