"""The boots and the bolt of a runner's card, small enough to go under its feet."""

from tools.art.canvas import Canvas
from tools.art.grids import drawn
from tools.art.palette import CLEAR, GOLD, INK, RED, STONE

HOP = """
    WCC..
    CCT..
    CCT..
    CCCCT
    TTTTT
"""
HOP_SPENT = """
    000..
    0.0..
    0.0..
    0.000
    00000
"""
BOLT = """
    ...WY
    ..WY.
    .WY..
    WYYYG
    ..YG.
    .YG..
    YG...
"""
PLATE_SIZE = 23, 9


def plate() -> Canvas:
    width, height = PLATE_SIZE
    canvas = Canvas(width, height, INK)
    for x in (0, width - 1):
        canvas.dot(x, 0, CLEAR).dot(x, height - 1, CLEAR)
    return canvas


def action() -> list[Canvas]:
    """The bolt fills dimly from the bottom, and lights up when the action is back."""
    ready = drawn(BOLT)
    _, y = ready.coordinates()
    empty = ready.copy().fill(ready.solid, STONE[0])
    filling = [
        empty.copy().fill(ready.solid & (y >= ready.height - rows), GOLD[0])
        for rows in range(0, ready.height, 2)
    ]
    return [*filling, ready]


def refusing(spent: Canvas) -> Canvas:
    return spent.recoloured({STONE[0]: RED[3]})
