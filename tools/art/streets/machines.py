"""Barriers, vents, bollards and running water, for a tile of either size."""

from functools import partial

import numpy as np

from tools.art.bridge.layout import FRAMES, looped
from tools.art.canvas import Canvas, Point
from tools.art.fittings import fitting_tiles
from tools.art.fittings.movers import HEADINGS
from tools.art.masks import edge, shrunk
from tools.art.palette import BLUE, GOLD, INK, NIGHT, PURPLE, RED, WHITE, faded
from tools.art.patterns import warning_stripes
from tools.art.shading import mould, panel
from tools.art.shapes import box_mask, oval_mask
from tools.art.sheet import Animation, still
from tools.art.streets.colours import IRON, MASONRY, WATER

WIRING = PURPLE
"""The colour that joins a switch to its gates."""
BELT_PITCH = 16


def machine_tiles(size: Point) -> dict[str, Animation]:
    gutters = {
        f"conveyor_{side}": looped(partial(_gutter, size, way), 4) for side, way in HEADINGS.items()
    }
    own = gutters | {
        "wall": still(_barrier(size)),
        "timed": looped(partial(_steam, size), 4),
        "timed_off": still(_vent(size, hot=False)),
        "gate": still(_bollards(size, raised=True)),
        "gate_open": still(_bollards(size, raised=False)),
    }
    return fitting_tiles(size, IRON[2:]) | own


def _barrier(size: Point) -> Canvas:
    """Plain concrete, with no stripes: it stops, and does not hurt."""
    width, height = size
    tile = Canvas(*size).rect(2, height - 4, width - 2, 4, faded(INK, 130))
    x, y = tile.coordinates()
    block, top = box_mask(tile, 0, 0, width, height - 2, 2), height // 3
    face = shrunk(block)
    tile.fill(block, INK).fill(face, MASONRY[3]).fill(face & (y < top), MASONRY[4])
    tile.fill(edge(face, 0, -1) | face & (y == top - 1), WHITE)
    streaks = (y >= top) & (y < top + x * x % 7) & (x % 3 == 0)
    tile.fill(face & (streaks | (y > height - 8) | (x > width - 4)), MASONRY[2])
    tile.fill(face & (y == height - 8), MASONRY[4])
    for left in (width // 5, width * 4 // 5 - 8):
        tile.rect(left, height - 6, 8, 4, INK).rect(left + 2, 2, 4, 2, MASONRY[2])
    crack = [(width // 2 + dx, top + dy) for dx, dy in ((4, -3), (2, 1), (5, 4), (3, 7))]
    return tile.line(crack, MASONRY[1])


def _vent(size: Point, *, hot: bool) -> Canvas:
    tile = Canvas(*size)
    width, height = size
    x, y = tile.coordinates()
    frame = box_mask(tile, 3, 4, width - 6, height - 5, 2)
    warning_stripes(tile.fill(frame, INK), shrunk(frame), GOLD[2] if hot else GOLD[0])
    grate = shrunk(frame, 3)
    panel(tile, grate, IRON[2:])
    slots = shrunk(grate, 2) & (x % 4 < 2) & (y != height // 2 + 1)
    return tile.fill(slots, RED[2] if hot else NIGHT).fill(edge(slots, 0, -1), INK)


def _steam(size: Point, frame: int) -> Canvas:
    """Separate jets, so that the red grate and its stripes show between them."""
    tile, cloud = _vent(size, hot=True), Canvas(*size)
    width, height = size
    foot = height - 7
    for number, x in enumerate(np.linspace(13, width - 14, width // 20 + 1).astype(int)):
        beat = (frame + number) % FRAMES
        top = 5 + number % 2 * (height // 8) + beat % 2
        cloud.polygon([(x - 4, top), (x + 4, top), (x, foot)], WHITE)
        cloud.line([(x + 3, top + 3), (x + 1, foot - 2)], MASONRY[4])
        cloud.rect(x - 1, foot - 2, 3, 3, RED[3])
        rising = [(2 - 4 * (drop % 2), drop - beat) for drop in range(foot - top - 9, 8, -5)]
        for side, drop in (*rising, (-4, 2 - beat % 3), (4, beat // 2), (0, -1)):
            puff = oval_mask(cloud, x + side, top + drop, 3.6 + beat % 2 * 0.6, 3.4)
            mould(cloud, puff, (*MASONRY[3:], WHITE, WHITE), 2)
    return tile.paste(cloud.outlined(RED[0]), 0, 0)


def _bollards(size: Point, *, raised: bool) -> Canvas:
    tile = Canvas(*size)
    width, height = size
    foot = height - 6
    panel(tile, box_mask(tile, 0, foot - 4, width, 10, 1), IRON[1:4])
    tile.rect(2, height - 3, width - 4, 1, WIRING[2])
    tall = foot - 3 if raised else 0
    for bar in (foot - tall + 4, foot - 6) if raised else ():
        panel(tile, box_mask(tile, 2, bar, width - 4, 5), WIRING[1:])
    for x in range(8, width, 16):
        tile.ellipse(x - 0.5, foot, 6, 3.4, INK).rect(x - 6, foot - tall, 12, tall, INK)
        for left, span, colour in ((-5, 10, MASONRY[2]), (-5, 7, MASONRY[4]), (-4, 2, WHITE)):
            tile.rect(x + left, foot - tall, span, tall + 1, colour)
        tile.ellipse(x - 0.5, foot - tall, 6, 3.4, INK)
        tile.ellipse(x - 0.5, foot - tall, 4.8, 2.4, WIRING[3] if raised else IRON[3])
    return tile


def _gutter(size: Point, way: Point, frame: int) -> Canvas:
    """Storm water, whose crests point the way that it runs."""
    tile = Canvas(*size)
    width, height = size
    x, y = tile.coordinates()
    along = x * way[0] + y * way[1]
    if way[0]:
        aside, half, rake, pitch = np.abs(y - (height - 1) / 2), height / 2, 1.0, BELT_PITCH
    else:
        aside, half, rake, pitch = np.abs(x - (width - 1) / 2), width / 2 - 4, 0.4, height // 2
    tile.fill(aside < half, INK).fill(aside < half - 1, MASONRY[2])
    water = aside < half - 2
    crest = (along + aside * rake - frame * pitch / FRAMES) % pitch
    tile.fill(water, BLUE[1]).fill(water & (crest > pitch / 2), WATER[2])
    tile.fill(water & (crest > pitch - 3), WATER[3])
    return tile.fill(water & (crest > pitch - 3) & (aside < half * 0.6), WATER[4])
