"""The one large thing on each single-player card."""

from math import cos, sin, tau

from tools.art.bridge.cab import SILL_Y, cab
from tools.art.bridge.layout import Track
from tools.art.bridge.truck_face import CHROME, PAINT, both_sides
from tools.art.canvas import Canvas
from tools.art.masks import grown, shrunk, symmetrical
from tools.art.palette import BLUE, EARTH, GOLD, INK, NIGHT, RED, STONE, WHITE
from tools.art.patterns import warning_stripes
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
    """Head on, with the Sniper at the wheel."""
    canvas = Canvas(92, 92)
    middle = canvas.width // 2
    panel(canvas, symmetrical(box_mask(canvas, 2, 70, 17, 22, corner=3)), (INK, NIGHT, STONE[1]))
    for tread in range(84, 91, 3):
        canvas.fill(symmetrical(box_mask(canvas, 4, tread, 13, 1)), STONE[2])
    panel(canvas, symmetrical(box_mask(canvas, 3, 12, 7, 40)), CHROME)
    canvas.fill(both_sides(canvas, [(6, 0), (10, 8), (8, 11), (4, 11), (2, 7)]), GOLD[1])
    canvas.fill(both_sides(canvas, [(6, 5), (8, 11), (4, 11)]), GOLD[3])
    cabin = cab(Track(25, 20), 0)
    canvas.paste(cabin.cropped(0, 0, cabin.width, SILL_Y + 6), middle - cabin.width // 2, 4)
    panel(
        canvas,
        both_sides(canvas, [(6, 46), (middle, 46), (middle, 80), (1, 80), (1, 52)]),
        PAINT,
        3,
    )
    eyes = both_sides(canvas, [(5, 50), (11, 50), (27, 57), (26, 62), (8, 62), (5, 58)])
    canvas.fill(grown(eyes), INK).fill(eyes, GOLD[1]).fill(shrunk(eyes), GOLD[3])
    canvas.fill(shrunk(eyes, 2), WHITE)
    maw = both_sides(canvas, [(12, 66), (middle, 64), (middle, 78), (18, 78)])
    _, y = canvas.coordinates()
    canvas.fill(grown(maw), INK).shade(maw, (y - 66) / 12, (RED[0], RED[2], GOLD[1], GOLD[2]))
    for x in range(14, middle, 8):
        tooth = both_sides(canvas, [(x, 65), (x + 6, 65), (x + 3, 73)])
        canvas.fill(grown(tooth) & maw, INK).fill(tooth, WHITE)
    bar = box_mask(canvas, 0, 78, canvas.width, 7, corner=1)
    warning_stripes(canvas.fill(bar, INK), shrunk(bar), GOLD[2])
    return canvas.outlined()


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
