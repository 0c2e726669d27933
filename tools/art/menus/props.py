"""The one large thing on each single-player card."""

from math import cos, sin, tau

from tools.art.canvas import Canvas
from tools.art.palette import BLUE, EARTH, GOLD, INK, NIGHT, RED, STEEL, STONE, WHITE
from tools.art.placing import inked
from tools.art.shading import bevel, mould, panel
from tools.art.shapes import box_mask, oval_mask, polygon_mask

SILVER = (*STONE[2:], WHITE)


def dummy() -> Canvas:
    """Straw on a post, with a target on its chest."""
    canvas = Canvas(34, 48)
    for beam in ((15, 20, 4, 28), (2, 18, 30, 4), (9, 45, 16, 3)):
        bevel(canvas, box_mask(canvas, *beam), EARTH[1:4])
    for x in (0, 30):
        canvas.polygon([(x, 16), (x + 3, 18), (x + 3, 22), (x, 24)], GOLD[2])
    mould(canvas, oval_mask(canvas, 16.5, 27, 9, 12), EARTH[2:], 2)
    canvas.ellipse(16.5, 8, 8, 8.5, INK)
    mould(canvas, oval_mask(canvas, 16.5, 7.5, 7, 7.5), EARTH[3:], 2)
    for radius, colour in ((6, WHITE), (4.4, BLUE[2]), (2, WHITE)):
        canvas.ellipse(16.5, 27, radius, radius, colour)
    canvas.rect(12, 6, 2, 2, INK).rect(18, 6, 2, 2, INK).rect(13, 11, 6, 1, EARTH[1])
    return inked(canvas)


def signpost() -> Canvas:
    canvas = Canvas(36, 66)
    bevel(canvas, box_mask(canvas, 15, 0, 5, 66), EARTH[1:4])
    board = Canvas(36, 15)
    panel(board, polygon_mask(board, [(0, 0), (28, 0), (35, 7), (28, 14), (0, 14)]), EARTH[3:])
    board.rect(6, 6, 16, 3, EARTH[1]).polygon([(21, 3), (26, 7), (21, 11)], EARTH[1])
    return inked(canvas.paste(board, 0, 3).paste(board.mirrored(), -1, 20))


def truck() -> Canvas:
    """Head on, and scowling."""
    # It is drawn past the middle, so that no outline runs down the join.
    half = Canvas(50, 72)
    bevel(half, box_mask(half, 4, 0, 4, 44), SILVER[:3])
    panel(half, box_mask(half, 3, 56, 14, 16, corner=2), (NIGHT, STEEL[0], STEEL[1]))
    panel(half, box_mask(half, 9, 6, 40, 32, corner=3), RED[1:])
    panel(half, box_mask(half, 2, 32, 44, 28, corner=3), RED[1:])
    panel(half, box_mask(half, 13, 13, 25, 16, corner=1), (BLUE[0], BLUE[0], BLUE[1]))
    half.polygon([(19, 19), (32, 23), (31, 25), (21, 25)], GOLD[3]).rect(27, 22, 2, 4, INK)
    panel(half, box_mask(half, 21, 35, 24, 23, corner=2), (STONE[3], NIGHT, STONE[4]))
    for x in (23, 28, 33):
        half.polygon([(x, 37), (x + 4, 37), (x + 2, 44)], WHITE)
        half.polygon([(x, 55), (x + 4, 55), (x + 2, 49)], STONE[4])
    panel(half, box_mask(half, 5, 41, 14, 10, corner=2), (GOLD[2], GOLD[3], WHITE))
    panel(half, box_mask(half, 0, 56, 44, 8, corner=1), SILVER[:3])
    for x in (16, 25, 34):
        half.rect(x, 9, 3, 2, GOLD[2])
    half = half.cropped(0, 0, 38, 72)
    return inked(Canvas(76, 72).paste(half, 0, 0).paste(half.mirrored(), 38, 0))


def calendar() -> Canvas:
    """The game writes today's date on it."""
    canvas = Canvas(48, 52)
    panel(canvas, box_mask(canvas, 2, 8, 46, 44, corner=1), SILVER[:3])
    panel(canvas, box_mask(canvas, 0, 4, 46, 45, corner=1), (STONE[4], WHITE, WHITE))
    panel(canvas, box_mask(canvas, 0, 4, 46, 18, corner=1), BLUE[1:4])
    for x in (5, 36):
        panel(canvas, box_mask(canvas, x, 0, 5, 10, corner=1), GOLD[1:])
    return canvas


def stopwatch() -> Canvas:
    canvas, (x, y) = Canvas(58, 68), (28.5, 39)
    for button in ((25, 4, 8, 10), (21, 0, 16, 7), (46, 11, 9, 9)):
        panel(canvas, box_mask(canvas, *button, corner=1), GOLD[1:])
    mould(canvas, oval_mask(canvas, x, y, 28, 28), GOLD, 2)
    canvas.ellipse(x, y, 23, 23, INK).ellipse(x, y, 22, 22, STONE[4])
    canvas.ellipse(x + 1, y + 1, 20.5, 20.5, WHITE)

    def on_dial(turn: float, reach: float) -> tuple[int, int]:
        return round(x + reach * sin(turn * tau)), round(y - reach * cos(turn * tau))

    canvas.polygon([on_dial(0, 0), *(on_dial(step / 60, 20) for step in range(11))], BLUE[4])
    for hour in range(12):
        canvas.line([on_dial(hour / 12, 17 if hour % 3 else 15), on_dial(hour / 12, 20)], STONE[1])
    canvas.line([on_dial(4 / 6, 5), on_dial(1 / 6, 18)], RED[1], 2)
    return inked(canvas.ellipse(x, y, 2.5, 2.5, INK))
