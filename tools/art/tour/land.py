"""One world's stretch of the Tour's map, in the making."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

import numpy as np

from tools.art.canvas import Canvas, Field, Mask, Point
from tools.art.masks import edge, moved
from tools.art.palette import INK, Ramp
from tools.art.placing import paste_standing
from tools.art.screen import SCREEN, SCREEN_WIDTH
from tools.art.sheet import Animation

BORDER_LEVEL = 232
"""Where the road passes from one world to the next."""
HALF_ROAD = 11
KERB = 5
WAYPOINT_PITCH = 8


class Land:
    """The border between two worlds goes over `back`, and under `front`, which has the road."""

    def __init__(self, *bends: Point) -> None:
        self.back, self.front = Canvas(*SCREEN), Canvas(*SCREEN)
        self.x, self.y = self.back.coordinates()
        self.levels = _eased([(0, BORDER_LEVEL), *bends, (SCREEN_WIDTH, BORDER_LEVEL)])
        self.below: Field = self.y - self.levels[:SCREEN_WIDTH]
        """How far each pixel is below the middle of the road."""
        self.road: Mask = np.abs(self.below) <= HALF_ROAD
        self.props: dict[str, Animation] = {}
        self.marks: defaultdict[str, list[Point]] = defaultdict(list)
        self.marks["road"] = [
            (x, self.level(x)) for x in range(0, SCREEN_WIDTH + 1, WAYPOINT_PITCH)
        ]

    def level(self, x: int) -> int:
        return int(self.levels[min(max(x, 0), SCREEN_WIDTH)])

    def far_side(self, x: int) -> int:
        return self.level(x) - HALF_ROAD

    def stand(self, *things: tuple[Canvas, int, int]) -> None:
        """Behind the road. Each has its x and its foot, and the nearer hide the further."""
        for picture, x, foot in sorted(things, key=lambda thing: thing[2]):
            paste_standing(self.back, picture, x, foot)

    def enliven(self, name: str, prop: Animation, *places: Point) -> None:
        self.props[name] = prop
        self.marks[name] += places

    def shuttle(self, name: str, prop: Animation, start: Point, distance: int) -> None:
        """A prop that goes so far to the right and comes back, over and over."""
        self.enliven(name, replace(prop, marks={"travel": [(distance, 0)]}), start)

    def pave(self, surface: Canvas, kerb: Ramp) -> None:
        """Cuts the road out of a screenful of its surface. The kerb is shade, face and light."""
        side = moved(self.road, 0, KERB) & ~self.road
        road = Canvas(*SCREEN).fill(side, kerb[1]).fill(edge(side, 0, 2), kerb[0])
        road.fill(side & (self.x % 16 == 0), kerb[0])
        road.pixels[self.road] = surface.pixels[self.road]
        road.fill(edge(self.road, 0, 1) | edge(self.road, 0, -1), kerb[2])
        self.front.paste(road.outlined(INK), 0, 0)

    def bent(self, strip: Canvas) -> Canvas:
        """A screenful in which the strip's middle row follows the road."""
        rows = (self.below + strip.height // 2).astype(int) % strip.height
        return Canvas.of(strip.pixels[rows, self.x.astype(int) % strip.width])


def _eased(bends: Sequence[Point]) -> Field:
    """The road's y at each x. It is level at every bend."""
    levels = np.zeros(SCREEN_WIDTH + 1)
    for (left, start), (right, end) in pairwise(bends):
        part = (1 - np.cos(np.linspace(0, np.pi, right - left + 1))) / 2
        levels[left : right + 1] = start + (end - start) * part
    return np.rint(levels)
