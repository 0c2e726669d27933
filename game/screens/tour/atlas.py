"""The painted map: a screenful for each world, side by side, and the things that move on it."""

import math

from pygame import Surface

from game.match.tour import load_tour
from game.view.sprites import Animation, Blit, read_sheet
from game.view.style import WIDTH, Point

TICKS_A_PIXEL = 7
"""For a prop that shuttles: its whole round trip takes this long for each pixel of the way."""
TICKS_APART = 11
"""Between copies of a prop, so that they do not move as one."""
FOLLOW = 0.28
"""How much of a step within a world the camera follows, so that the world stays framed."""


class Atlas:
    """Places are in pixels from the map's left edge. Only the worlds in view are in memory."""

    def __init__(self) -> None:
        self._worlds = load_tour().worlds
        self._sheets: dict[int, dict[str, Animation]] = {}
        self.width = WIDTH * len(self._worlds)

    def free(self) -> None:
        self._sheets = {}

    def camera_for(self, x: float) -> float:
        left = x // WIDTH * WIDTH
        return min(max(left + (x - left - WIDTH / 2) * FOLLOW, 0), self.width - WIDTH)

    def on_road(self, x: float, camera: int) -> Point:
        """Where the middle of the road is on the screen. Beyond the screen, it is level."""
        number, across = divmod(min(max(round(x), camera), camera + WIDTH - 1), WIDTH)
        road = self._sheet(number)["land"].marks["road"]
        index, part = divmod(across / WIDTH * (len(road) - 1), 1)
        (_, start), (_, end) = road[int(index) : int(index) + 2]
        return round(x) - camera, round(start + (end - start) * part)

    def draw(self, target: Surface, camera: int, age: int) -> None:
        in_view = {camera // WIDTH, (camera + WIDTH - 1) // WIDTH}
        self._sheets = {number: self._sheet(number) for number in sorted(in_view)}
        for number, pictures in self._sheets.items():
            target.blit(*pictures["land"].at(number * WIDTH - camera, 0))
        for number, pictures in self._sheets.items():
            target.fblits(_prop_blits(pictures, number * WIDTH - camera, age))

    def _sheet(self, number: int) -> dict[str, Animation]:
        if number not in self._sheets:
            self._sheets[number] = read_sheet(f"tour_{self._worlds[number]}")
        return self._sheets[number]


def _prop_blits(pictures: dict[str, Animation], left: int, age: int) -> list[Blit]:
    blits = []
    for name, places in pictures["land"].marks.items():
        if prop := pictures.get(name):
            start = left + _travelled(prop, age)
            for number, (x, y) in enumerate(places):
                blits.append(prop.at(start + x, y, age + number * TICKS_APART))
    return blits


def _travelled(prop: Animation, age: int) -> int:
    if "travel" not in prop.marks:
        return 0
    [(distance, _)] = prop.marks["travel"]
    return round(distance * (1 - math.cos(math.tau * age / (distance * TICKS_A_PIXEL))) / 2)
