"""Rail overlays. Every tile has one, so only the steel stands out from the floor's colours."""

import math
from collections.abc import Sequence

import numpy as np

from tools.art.canvas import Canvas, Mask
from tools.art.fields import noise
from tools.art.light import tint
from tools.art.masks import edge, moved, shrunk
from tools.art.mine.layout import TILE
from tools.art.mine.slabs import slab
from tools.art.mine.track import bed, heading_along, is_straight, point_along, rail_lines
from tools.art.palette import EARTH, NIGHT, STONE

SLEEPER_OVERHANG = 2
SLEEPER_THICKNESS = 3
SLEEPER_COUNTS = {"ew": 6, "ns": 5}
SLEEPERS_ON_BEND = 4
POLISH, FORK_POLISH = 80, 255
"""The alpha of the shine on a rail."""


def rails(tracks: Sequence[str]) -> Canvas:
    tile = Canvas(*TILE)
    beds = {ends: bed(ends, SLEEPER_OVERHANG) for ends in tracks}
    # Only the steel crosses the tile's edges, so that the floor's joints run on unbroken.
    inlay = _inside_joints(tile)
    _add_ballast(tile, np.any(list(beds.values()), axis=0) & inlay)
    for ends in tracks:
        # Sleepers that cross each other turn to mush, so none lies on another straight.
        taken = [beds[other] for other in tracks if other != ends and is_straight(other)]
        for sleeper in _sleepers(ends):
            if not any((sleeper & other).sum() > sleeper.sum() / 3 for other in taken):
                _add_sleeper(tile, sleeper & inlay)
    straights = [ends for ends in tracks if is_straight(ends)]
    bends = [ends for ends in tracks if not is_straight(ends)]
    # A bend that leaves a straight is where a cart may surprise, so it is on top and brighter.
    for layer, polish in ((straights, POLISH), (bends, FORK_POLISH if straights else POLISH)):
        if layer:
            _add_steel(tile, np.any([rail_lines(ends) for ends in layer], axis=0), polish)
    return tile


def _inside_joints(tile: Canvas) -> Mask:
    top = shrunk(slab(tile, rounding=0))
    return top & ~edge(top, 0, 1)


def _add_ballast(tile: Canvas, ground: Mask) -> None:
    grit = noise(*TILE, 30, 26, seed=3)
    tile.fill(ground, EARTH[1])
    tint(tile, ground, EARTH[2], 80)
    tile.fill(ground & (grit > 0.74), EARTH[2]).fill(ground & (grit < 0.22), EARTH[1])


def _add_sleeper(tile: Canvas, sleeper: Mask) -> None:
    tint(tile, moved(sleeper, 1, 1), EARTH[0], 120)
    tile.fill(sleeper, EARTH[2])
    tint(tile, edge(sleeper, -1, 0) | edge(sleeper, 0, -1), EARTH[3], 170)


def _add_steel(tile: Canvas, tops: Mask, polish: int) -> None:
    tile.fill(moved(tops, 1, 0) | moved(tops, 0, 1), NIGHT).fill(tops, STONE[3])
    tint(tile, tops, STONE[4], polish)


def _sleepers(ends: str) -> list[Mask]:
    x, y = Canvas(*TILE).coordinates()
    count = SLEEPER_COUNTS.get(ends, SLEEPERS_ON_BEND)
    ground = bed(ends, SLEEPER_OVERHANG)
    sleepers = []
    for part in (np.arange(count) + 0.5) / count:
        (cx, cy), heading = point_along(ends, part), heading_along(ends, part)
        along = (x - round(cx)) * math.cos(heading) + (y - round(cy)) * math.sin(heading)
        sleepers.append(ground & (np.abs(along) < SLEEPER_THICKNESS / 2))
    return sleepers
