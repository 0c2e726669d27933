"""Rail overlays. Every tile has one, so they are rusted to the floor's own colours."""

import math
from collections.abc import Sequence

import numpy as np

from tools.art.canvas import Canvas, Mask
from tools.art.masks import moved
from tools.art.mine.layout import TILE
from tools.art.mine.track import bed, heading_along, is_straight, point_along, rail_lines
from tools.art.palette import EARTH

SLEEPER_OVERHANG = 2
SLEEPER_THICKNESS = 3
SLEEPER_COUNTS = {"ew": 6, "ns": 5}
SLEEPERS_ON_BEND = 4


def rails(tracks: Sequence[str]) -> Canvas:
    tile = Canvas(*TILE)
    beds = {ends: bed(ends, SLEEPER_OVERHANG) for ends in tracks}
    for ends in tracks:
        # Sleepers that cross each other turn to mush, so none lies on another straight.
        taken = [beds[other] for other in tracks if other != ends and is_straight(other)]
        for sleeper in _sleepers(ends):
            if not any((sleeper & other).sum() > sleeper.sum() / 3 for other in taken):
                tile.fill(sleeper, EARTH[1])
    tops = np.any([rail_lines(ends) for ends in tracks], axis=0)
    tile.fill(moved(tops, 1, 0) | moved(tops, 0, 1), EARTH[0])
    return tile.fill(tops, EARTH[3])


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
