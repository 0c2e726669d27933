"""The far depths of the mine, in flat layers that pale with distance."""

from random import Random

from tools.art.canvas import Canvas
from tools.art.fields import noise
from tools.art.mine.lighting import nearness
from tools.art.palette import BLUE, EARTH, GOLD, NIGHT, TEAL, Colour
from tools.art.screen import SCREEN

GLOWS = ((62, 215), (560, 235))
TRESTLES = ((0, 150, 176), (490, 640, 150))
"""The left end, right end and height of each distant bridge."""


def cavern() -> Canvas:
    depths = Canvas(*SCREEN)
    glow = nearness(depths, GLOWS, 150)
    depths.shade(~depths.solid, glow, (BLUE[0], BLUE[0], TEAL[0], TEAL[0], TEAL[0]), dither=0.5)
    add_spires(depths, BLUE[0], reach=125, seed=3)
    for left, right, y in TRESTLES:
        _add_trestle(depths, left, right, y)
    add_spires(depths, NIGHT, reach=75, seed=8)
    return depths


def add_spires(depths: Canvas, colour: Colour, reach: int, seed: int) -> None:
    """Stalactites from the roof and stalagmites from the floor."""
    _, y = depths.coordinates()
    ledges = noise(*SCREEN, 90, 60, seed) * 14
    for side, gap in enumerate((y - 50, 310 - y)):
        lengths = noise(SCREEN[0], 1, 64, 1, seed + side) ** 2 * reach + reach / 3
        depths.fill(gap + ledges < lengths, colour)


def _add_trestle(depths: Canvas, left: int, right: int, y: int) -> None:
    depths.rect(left, y, right - left, 3, NIGHT).rect(left, y - 5, right - left, 1, NIGHT)
    dice = Random(y)
    for x in range(left, right, 20):
        depths.rect(x, y - 5, 2, SCREEN[1], NIGHT)
        for top in range(y + 2, SCREEN[1], 40):
            depths.line([(x, top), (x + 20, top + 20), (x, top + 20), (x + 20, top)], NIGHT)
        if dice.random() < 0.6:
            depths.ellipse(x, y - 7, 2.5, 2.5, EARTH[1]).rect(x, y - 8, 1, 2, GOLD[1])
