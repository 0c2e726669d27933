"""The truck's cab, with the Sniper at the wheel."""

import numpy as np

from tools.art.bridge.layout import Track
from tools.art.bridge.sniper import sniper
from tools.art.bridge.truck_face import CHROME, PAINT, both_sides, cab_reach
from tools.art.canvas import Canvas
from tools.art.masks import shrunk
from tools.art.palette import GOLD, INK, NIGHT, PINK, PURPLE
from tools.art.shading import panel
from tools.art.shapes import box_mask
from tools.art.tones import lighten

LENGTH = 68
SILL_Y = 38
"""Where the windscreen ends and the roof begins."""


def cab(track: Track, frame: int) -> Canvas:
    canvas = Canvas(2 * cab_reach(track) + 12, LENGTH)
    middle, end = canvas.width // 2, LENGTH - 1
    shell = both_sides(canvas, [(14, 8), (middle, 8), (middle, end), (0, end), (0, 32)])
    panel(canvas, shell, PAINT, 4)
    _windscreen(canvas, frame)
    _roof(canvas)
    return canvas


def _windscreen(canvas: Canvas, frame: int) -> None:
    middle = canvas.width // 2
    corners = [(14, 6), (middle, 6), (middle, SILL_Y), (5, SILL_Y), (5, 24)]
    surround = both_sides(canvas, corners)
    panel(canvas, surround, CHROME)
    glass = shrunk(surround, 3)
    x, y = canvas.coordinates()
    # The cab is lit from within, so that the dark driver shows as a silhouette.
    glow = 1.25 - np.hypot((x - middle) / middle, (y - 18) / 36)
    canvas.fill(shrunk(surround, 2), INK).shade(glass, glow, (NIGHT, *PURPLE, PINK[2]))
    lighten(canvas, glass & ((np.abs(x + y - 38) < 3) | (x + y == 45)))
    canvas.paste(sniper(frame), middle - 37, 0)


def _roof(canvas: Canvas) -> None:
    middle, top = canvas.width // 2, SILL_Y + 6
    for number, left in enumerate(range(middle - 9, 20, -9)):
        tip = (left + 2, top + (19, 12, 17, 13)[number % 4])
        lick = [(left, top), (left + 9, top), (left + 7, top + 8), tip, (left + 2, top + 6)]
        canvas.fill(both_sides(canvas, lick), GOLD[0])
        core = [(left + 3, top), (left + 7, top), (left + 5, top + 8)]
        canvas.fill(both_sides(canvas, core), GOLD[2])
    panel(canvas, box_mask(canvas, 2, SILL_Y - 2, canvas.width - 4, 8, 2), PAINT, 2)
    for left in range((middle - 4) % 20, canvas.width - 8, 20):
        panel(canvas, box_mask(canvas, left, SILL_Y - 1, 8, 6, 1), GOLD[1:])
    horn = [(8, 46), (18, 46), (15, 51), (15, 62), (11, 62), (11, 51)]
    panel(canvas, both_sides(canvas, horn), CHROME)
