"""Floors that move a runner: the boost, green as a stride is, and the four belts."""

import numpy as np

from tools.art.canvas import Canvas, Point
from tools.art.masks import edge, grown, moved, shrunk
from tools.art.palette import GREEN, INK, STEEL, STONE, WHITE, Ramp, faded
from tools.art.shading import bevel, panel
from tools.art.shapes import box_mask
from tools.art.sheet import Animation

FRAMES = 4
HEADINGS = {"n": (0, -1), "e": (1, 0), "s": (0, 1), "w": (-1, 0)}
SLAT = 8
"""A belt moves on by one slat in each loop."""
RAIL = 4


def mover_tiles(size: Point, frame: Ramp) -> dict[str, Animation]:
    beats = range(FRAMES)
    belts = {
        f"conveyor_{name}": Animation([_belt(size, frame, way, beat) for beat in beats], ticks=5)
        for name, way in HEADINGS.items()
    }
    return {"boost": Animation([_boost(size, beat) for beat in beats], ticks=4), **belts}


def _boost(size: Point, beat: int) -> Canvas:
    """An arrowhead, with light running up it. Its outline tells it from a vehicle's pad."""
    tile = Canvas(*size)
    x, y = tile.coordinates()
    across = np.abs(x + 0.5 - tile.width / 2)
    reach = min(tile.width // 2 - 4, 31)
    swept = y - across * (tile.height / 3) // reach
    count = 3
    pitch = (tile.height * 2 // 3 - 1) // count
    head = (across < reach) & (swept >= 2) & (swept < 1 + count * pitch)
    tile.fill(grown(grown(head)), faded(GREEN[3], 70)).fill(grown(head), GREEN[0])
    for number in range(count):
        top = 2 + number * pitch
        chevron = head & (swept >= top) & (swept < top + pitch - 1)
        is_lit = (count - 1 - number) == beat
        bevel(tile, chevron, (GREEN[3], GREEN[4], WHITE) if is_lit else GREEN[2:])
    return tile


def _belt(size: Point, frame: Ramp, way: Point, beat: int) -> Canvas:
    """Open at both ends, so that a line of them is one belt."""
    tile = Canvas(*size)
    x, y = tile.coordinates()
    x, y = x + 0.5 - tile.width / 2, y + 0.5 - tile.height / 2
    along, across = x * way[0] + y * way[1], np.abs(x * way[1] + y * way[0])
    half = (tile.height if way[0] else tile.width - 4) / 2
    belt = across < half - RAIL
    slat = (along - beat * SLAT // FRAMES) % SLAT
    tile.fill(belt, STEEL[1]).fill(belt & (slat < 2), STEEL[0])
    tile.fill(belt & (slat > SLAT - 1), STEEL[2])
    rails = (across < half) & ~belt
    panel(tile, rails, frame)
    tile.fill(rails & shrunk(rails) & ((along + beat * 2) % 8 < 1), frame[0])
    for offset in (-20, 20) if tile.width > 60 else (0,):
        _arrow(tile, tile.width // 2 + offset, way)
    return tile


def _arrow(tile: Canvas, middle: int, way: Point) -> None:
    pointing_up = Canvas(16, 16).polygon([(7, 1), (8, 1), (14, 7), (1, 7)], WHITE)
    pointing_up.fill(box_mask(pointing_up, 5, 8, 6, 6), WHITE)
    turned = pointing_up.turned(-list(HEADINGS.values()).index(way))
    arrow = Canvas(tile.width, tile.height).paste(turned, middle - 8, tile.height // 2 - 8).solid
    tile.fill(grown(arrow) | moved(arrow, 1, 1), INK).fill(arrow, WHITE)
    tile.fill(edge(arrow, 0, 1) | edge(arrow, 1, 0), STONE[4])
