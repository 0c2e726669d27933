"""Every colour of the streets, by what it paints. To dress them as another place, change these.

Ramps run dark to light. Colours that mean something in play, such as the red and the stripes of
whatever hurts, are the same in every world and are not here.
"""

from tools.art.canvas import Canvas
from tools.art.grids import lettered
from tools.art.palette import (
    BLUE,
    EARTH,
    GOLD,
    GREEN,
    INK,
    NIGHT,
    PINK,
    PURPLE,
    RED,
    STEEL,
    STONE,
    TEAL,
    WHITE,
)

ASPHALT = (NIGHT, STONE[0], STONE[1], STONE[2])
PAVING = (NIGHT, STEEL[0], STEEL[1], STEEL[2], STEEL[3])
ROAD_PAINT = (EARTH[3], EARTH[4], EARTH[5])
WATER = (BLUE[0], TEAL[0], TEAL[1], TEAL[2], BLUE[4])
RAIN = (STONE[2], STONE[3])
SOIL = EARTH[:4]

RED_BRICK = (NIGHT, EARTH[0], RED[0], EARTH[2])
BROWN_BRICK = (NIGHT, EARTH[0], EARTH[1], EARTH[2])
PLUM_BRICK = (INK, NIGHT, PURPLE[0], STONE[1])
GREEN_BRICK = (INK, NIGHT, GREEN[0], TEAL[0])
MASONRY = STONE
SLATE = (INK, NIGHT, STEEL[0], STEEL[1])
IRON = (INK, STEEL[0], STEEL[1], STEEL[2], STEEL[3])
TIMBER = EARTH
LEAVES = GREEN[:4]
PAINTS = {
    "red": (EARTH[0], RED[0], RED[1], RED[3]),
    "teal": (NIGHT, TEAL[0], TEAL[1], TEAL[2]),
    "blue": (BLUE[0], BLUE[1], BLUE[2], BLUE[3]),
    "cream": (EARTH[2], EARTH[3], EARTH[4], EARTH[5]),
    "green": (NIGHT, GREEN[0], GREEN[1], GREEN[2]),
}

# A light runs from the dimmest wall that it falls on to its own core.
LAMPLIGHT = (EARTH[0], EARTH[1], EARTH[2], GOLD[0], GOLD[1], GOLD[3])
HOT_NEON = (STONE[0], PURPLE[0], RED[0], PINK[0], PINK[1], PINK[2])
COLD_NEON = (BLUE[0], TEAL[0], TEAL[0], TEAL[1], TEAL[2], TEAL[3])
SCREEN_LIGHT = (BLUE[0], BLUE[0], BLUE[1], BLUE[2], BLUE[3], BLUE[4])

HAZE = (NIGHT, PURPLE[0], PURPLE[1])
FAR_TOWERS = (BLUE[0], STONE[0], STONE[2])
NEAR_TOWERS = (INK, NIGHT, BLUE[0], BLUE[1])

ARMOUR = (INK, NIGHT, STEEL[0], STEEL[1], STEEL[2], STEEL[3])
SEARCHLIGHT = (BLUE[3], BLUE[4], WHITE)

LEGEND = {
    **lettered("#nw", (INK, NIGHT, WHITE)),
    **lettered("01234", MASONRY),
    **lettered("5678", IRON[1:]),
    **lettered("abcdef", TIMBER),
    **lettered("oOY", LAMPLIGHT[3:]),
    **lettered("pPQ", HOT_NEON[3:]),
    **lettered("tTU", COLD_NEON[3:]),
    **lettered("ghGH", LEAVES),
    **lettered("rxRX", RED),
}


def drawn(grid: str) -> Canvas:
    return Canvas.from_grid(grid, LEGEND)
