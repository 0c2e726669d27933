"""Switches and bars."""

from tools.art.canvas import Canvas
from tools.art.palette import BLUE, GOLD, GREEN, INK, NIGHT, PINK, STONE, WHITE
from tools.art.placing import inked
from tools.art.shading import mould, panel
from tools.art.shapes import box_mask, oval_mask

SWITCH = 28, 14
NOTCH = 9, 12


def switch(*, on: bool) -> Canvas:
    """Its knob changes sides, so that colour is not all that tells on from off."""
    canvas = Canvas(*SWITCH)
    groove = (GREEN[3], GREEN[2], GREEN[1]) if on else (STONE[1], STONE[0], NIGHT)
    panel(canvas, box_mask(canvas, 0, 1, canvas.width, canvas.height - 2, corner=2), groove)
    size = canvas.height
    left = canvas.width - size if on else 0
    knob = (STONE[3], WHITE, WHITE) if on else STONE[2:]
    panel(canvas, box_mask(canvas, left, 0, size, size, corner=2), knob)
    for groove_x in (5, 8):
        canvas.rect(left + groove_x, 4, 1, 6, knob[0])
    return canvas


def notch(*, lit: bool) -> Canvas:
    canvas = Canvas(*NOTCH)
    if lit:
        return panel(canvas, box_mask(canvas, 0, 0, *NOTCH, corner=1), GOLD[1:])
    low = box_mask(canvas, 0, 3, canvas.width, 6, corner=1)
    return panel(canvas, low, (STONE[1], STONE[1], STONE[2]))


def gamepad() -> Canvas:
    pad = Canvas(48, 30)
    grips = oval_mask(pad, 9, 17, 9, 12) | oval_mask(pad, 38, 17, 9, 12)
    mould(pad, grips | box_mask(pad, 5, 3, 38, 18, corner=3), (*STONE[2:], WHITE), 2)
    pad.rect(7, 11, 9, 3, INK).rect(10, 8, 3, 9, INK)
    pad.rect(20, 9, 3, 2, STONE[1]).rect(25, 9, 3, 2, STONE[1])
    buttons = {(36, 8): GOLD[2], (32, 12): BLUE[3], (40, 12): PINK[1], (36, 16): GREEN[3]}
    for (x, y), colour in buttons.items():
        pad.ellipse(x, y, 2.6, 2.6, INK).ellipse(x, y, 1.5, 1.5, colour)
    return inked(pad)
