"""Tiles that look alike in the cave, on the bridge and in the mine, so that they are learnt once.

Each is drawn for any size of tile.
"""

from tools.art.canvas import Point
from tools.art.fittings.gates import gate_tiles
from tools.art.fittings.movers import mover_tiles
from tools.art.palette import Ramp
from tools.art.sheet import Animation


def fitting_tiles(size: Point, frame: Ramp) -> dict[str, Animation]:
    """`frame` is the shadow, body and highlight of what they are built from."""
    return gate_tiles(size, frame) | mover_tiles(size, frame)
