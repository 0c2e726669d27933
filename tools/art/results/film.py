"""The edges of the film that a highlight is shown on."""

from tools.art.canvas import Canvas
from tools.art.palette import EARTH, GOLD, INK, NIGHT, STONE
from tools.art.placing import inked
from tools.art.screen import SCREEN
from tools.art.shading import bevel
from tools.art.shapes import box_mask, polygon_mask

WIDTH = 28
HOLE_PITCH = 24


def strip() -> Canvas:
    """One hole taller than the screen, so that it can roll."""
    canvas = Canvas(WIDTH, SCREEN[1] + HOLE_PITCH, INK)
    for x, colour in ((1, GOLD[0]), (2, NIGHT), (WIDTH - 3, NIGHT), (WIDTH - 2, GOLD[0])):
        canvas.rect(x, 0, 1, canvas.height, colour)
    for y in range(0, canvas.height, HOLE_PITCH):
        bevel(canvas, box_mask(canvas, 7, y, 14, 11, 2), (EARTH[5], EARTH[4], EARTH[2]))
        canvas.rect(12, y + 17, 4, 1, STONE[1])
    return canvas


def rewind() -> Canvas:
    canvas = Canvas(18, 13)
    for x in (0, 9):
        bevel(canvas, polygon_mask(canvas, [(x, 6), (x + 8, 0), (x + 8, 12)]), GOLD[1:])
    return inked(canvas)
