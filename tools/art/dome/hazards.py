"""What the Computer leaves in a runner's way. Chevrons count the rows thrown back."""

import math
from random import Random

import numpy as np

from tools.art.canvas import Canvas, Point
from tools.art.cave.beds import BOUNCE, FRAMES, chevron
from tools.art.dome.beds import ROUND, SQUARE, Bed
from tools.art.dome.colours import GLASS, METAL, SHELL
from tools.art.dome.lathe import Band, coved, turn
from tools.art.masks import edge, grown, shrunk
from tools.art.palette import GOLD, INK, RED, WHITE, Colour
from tools.art.shading import mould
from tools.art.shapes import box_mask, oval_mask
from tools.art.sheet import Animation, still

HOT = (RED[1], RED[2], GOLD[1], GOLD[2], GOLD[3])


def hazards(size: Point) -> dict[str, Animation]:
    drawings = (shards, saws, plasma, bumper, blower, sentry, timed)
    return {
        **{
            draw.__name__: Animation([draw(size, frame) for frame in range(FRAMES)], ticks=6)
            for draw in drawings
        },
        "timed_off": still(_emitters(Bed(size, SQUARE, METAL[1], stripe=GOLD[0]), RED[1])),
    }


def shards(size: Point, frame: int) -> Canvas:
    """Of life-clocks that ran out."""
    bed = Bed(size, SQUARE, RED[0])
    _, rows = bed.tile.coordinates()
    for foot in bed.ranks():
        for number, x in enumerate(bed.places(9)):
            tip = x + (-3, 1, -1, 3)[(number + foot) % 4], foot - (12, 18, 10, 16, 14)[number % 5]
            shard = bed.blank().polygon(
                [(x - 4, foot - 4), tip, (x + 4, foot - 5), (x, foot)], RED[2]
            )
            shard.polygon([(x - 4, foot - 4), tip, (x, foot)], RED[3]).fill(
                edge(shard.solid, 1, 0), RED[1]
            )
            shine = (x - 2, foot - 4) if number % FRAMES == frame else (tip[0], tip[1] + 3)
            shard.fill(edge(shard.solid, -1, 0) & (rows < foot - 6), WHITE)
            bed.add(shard.line([tip, shine], WHITE))
    return bed.tile


def saws(size: Point, frame: int) -> Canvas:
    bed = Bed(size, SQUARE, RED[1])
    x, y = bed.tile.coordinates()
    for rank, foot in enumerate(bed.ranks()):
        for middle in bed.places(23):
            middle += (len(bed.ranks()) - 1) * (10 * rank - 5)
            reach, angle = np.hypot(x - middle, y - foot + 6), np.arctan2(y - foot + 6, x - middle)
            blade = (reach < 9 + 5 * ((angle * 8 / math.tau - frame / FRAMES) % 1)) & (y < foot)
            saw = bed.blank().shade(blade, 0.6 + 0.4 * np.cos(2 * angle - 1), SHELL[2:])
            saw.fill(blade & (reach > 10.5), RED[3]).fill(reach < 3.6, INK).fill(
                reach < 2.4, RED[2]
            )
            bed.add(saw)
    return bed.tile


def plasma(size: Point, frame: int) -> Canvas:
    bed, random = Bed(size, SQUARE, RED[0]), Random(frame)
    x, y = bed.tile.coordinates()
    swirl = 0.2 * np.sin(x / 3 + y / 2 + math.tau * frame / FRAMES)
    bed.tile.shade(bed.hollow, 0.9 - np.abs(x - bed.middle) / size[0] * 1.4 + swirl, HOT)
    left, right, level = 11, size[0] - 12, bed.floor - size[1] // 2
    for drop in (0, 6):
        points = [(along, level + drop + random.randint(-4, 3)) for along in range(left, right, 5)]
        bolt = bed.blank().line([(left, level), *points[1:], (right, level)], WHITE)
        bed.tile.paste(bolt.outlined(GOLD[2]).outlined(RED[2]), 0, 0)
    for post in (left, right):
        coil = bed.blank()
        for ring in range(level + 3, bed.floor - 1, 3):
            coil.rect(post - 3, ring, 7, 2, SHELL[3]).rect(post + 2, ring, 2, 2, SHELL[1])
        bed.add(mould(coil, oval_mask(coil, post, level, 4.2, 4.2), HOT[1:], roundness=2))
    return bed.tile


def bumper(size: Point, frame: int) -> Canvas:
    bed, swell = Bed(size, ROUND, METAL[1]), BOUNCE[frame]
    cushion, (width, height) = bed.blank(), size
    top = height // 6 - swell
    shape = box_mask(cushion, 8, top, width - 16, bed.floor - top, corner=3)
    shape &= oval_mask(cushion, bed.middle, bed.floor - 6, width / 2 - 7, bed.floor - 5.5 - top)
    mould(cushion, shape, RED, roundness=4).fill(edge(shape, 0, 3), SHELL[3])
    cushion.fill(edge(shape, 0, 1), SHELL[1])
    return bed.add(chevron(cushion, bed.middle, (top + bed.floor) // 2 - 5, 20, WHITE, RED[0]))


def blower(size: Point, frame: int) -> Canvas:
    bed = Bed(size, ROUND, GLASS[1])
    x, y = bed.tile.coordinates()
    bed.tile.fill(bed.hollow & (x % 5 == 0) & ((y - 2 * frame + x) % 8 < 4), GLASS[4])
    duct = bed.blank()
    reach = np.hypot((x - bed.middle) / 17, (y - bed.floor / 2 - 1) / (bed.floor / 2))
    blades = (
        np.arctan2(y - bed.floor / 2 - 1, x - bed.middle) * 4 / math.tau + frame / FRAMES
    ) % 1 < 0.5
    mould(duct, reach < 1, SHELL[1:], roundness=2).fill(reach < 0.8, GLASS[0])
    duct.fill((reach < 0.74) & blades, GLASS[1])
    for drop in (-6, 0):
        chevron(duct, bed.middle, bed.floor // 2 + drop + 1, 16, WHITE, INK)
    return bed.add(duct)


def sentry(size: Point, frame: int) -> Canvas:
    bed = Bed(size, SQUARE, RED[0])
    x, y = bed.tile.coordinates()
    for number, middle in enumerate(bed.places(23)):
        radius = 5 if abs(middle - bed.middle) > 1 else size[1] // 4 + 1
        level = bed.floor - radius - 1 - BOUNCE[(frame + number) % FRAMES]
        reach, angle = np.hypot(x - middle, y - level), np.arctan2(y - level, x - middle)
        spines = reach < radius + 5.4 - 16 * np.abs((angle * 8 / math.tau + 0.5) % 1 - 0.5)
        drone = bed.blank().fill(spines, WHITE).fill(reach < radius + 1.4, INK)
        mould(drone, reach < radius + 0.4, RED, roundness=3)
        if radius > 5:
            chevron(drone, middle, level - 2, 13, WHITE, RED[0])
        else:
            drone.rect(middle - 1, level - 1, 3, 3, GOLD[3]).rect(middle, level - 1, 1, 3, INK)
        bed.add(drone)
    return bed.tile


def timed(size: Point, frame: int) -> Canvas:
    """A fence of lasers."""
    bed = Bed(size, SQUARE, RED[2])
    _emitters(bed, WHITE)
    for foot in bed.ranks():
        for number, x in enumerate(bed.places(11)):
            top = foot - 21 + BOUNCE[(frame + number) % FRAMES]
            beam = box_mask(bed.tile, x - 1, top, 3, foot - top - 4, corner=1)
            bed.tile.fill(grown(beam), RED[2]).fill(beam, GOLD[2]).fill(shrunk(beam), WHITE)
    return bed.tile


def _emitters(bed: Bed, lens: Colour) -> Canvas:
    for foot in bed.ranks():
        for x in bed.places(11):
            turn(bed.tile, x, foot - 3, 4, Band(2, 3, (INK, *METAL[2:]), coved))
            bed.tile.rect(x - 1, foot - 6, 3, 2, lens)
    return bed.tile
