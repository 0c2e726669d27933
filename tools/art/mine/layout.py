"""Where the game puts the two arenas on the screen."""

from typing import NamedTuple

from tools.art.canvas import Canvas, Mask
from tools.art.screen import SCREEN
from tools.art.tilesets import TILESETS

TILE_WIDTH, TILE_HEIGHT = TILE = TILESETS["mine_arena"].size
TUNNEL_DEPTH = 22
"""How far outside the arena the game stops drawing a cart."""


class Box(NamedTuple):
    left: int
    top: int
    right: int
    bottom: int

    @property
    def width(self) -> int:
        return self.right - self.left

    @property
    def height(self) -> int:
        return self.bottom - self.top

    def grown(self, by: int) -> "Box":
        return Box(self.left - by, self.top - by, self.right + by, self.bottom + by)

    def mask(self) -> Mask:
        x, y = Canvas(*SCREEN).coordinates()
        return (x >= self.left) & (x < self.right) & (y >= self.top) & (y < self.bottom)


MINE_ARENA = Box(176, 64, 464, 304)
DUEL_ARENA = Box(224, 104, 416, 264)
