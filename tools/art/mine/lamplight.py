"""The light and shade that the game lays over the minecart arena's floor, once a round."""

import numpy as np

from tools.art.canvas import Canvas
from tools.art.light import falloff, tint, wash
from tools.art.mine.layout import MINE_ARENA, TILE_HEIGHT, TILE_WIDTH
from tools.art.mine.lighting import nearness
from tools.art.palette import BLUE, GOLD, NIGHT

NORTH_SHADOW, WEST_SHADOW = 7, 5
POST_SHADOW = 15
POOLS = ((104, 84), (196, 150))
"""Off centre, so that the light does not look like a spotlight."""
POOL_REACH = 125


def lamplight() -> Canvas:
    floor = Canvas(MINE_ARENA.width, MINE_ARENA.height)
    x, y = floor.coordinates()
    # A faint chequer to count tiles by.
    tint(floor, (x // TILE_WIDTH + y // TILE_HEIGHT) % 2 == 0, NIGHT, 60)
    # Light would pale the joints, and the grid with them.
    tops = (x % TILE_WIDTH < TILE_WIDTH - 2) & (y % TILE_HEIGHT < TILE_HEIGHT - 2)
    wash(floor, nearness(floor, POOLS, POOL_REACH) * 1.25 * tops, GOLD[1], 44)
    wash(floor, 0.2 - falloff(floor) * 1.6, BLUE[0], 90)
    _add_wall_shadows(floor)
    return floor


def _add_wall_shadows(floor: Canvas) -> None:
    """Cast down and to the right, which sinks the floor below the timbering."""
    x, y = floor.coordinates()
    posts = ((x - y // 2 + 3) % TILE_WIDTH < 9) & (y < POST_SHADOW)
    tint(floor, np.asarray((y < NORTH_SHADOW) | (x < WEST_SHADOW) | posts), NIGHT, 90)
