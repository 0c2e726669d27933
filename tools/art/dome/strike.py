"""The beam that a trap or a ghost calls down, and the scrap that the chaser throws out."""

from tools.art.canvas import Canvas
from tools.art.dome.colours import BRASS, GLASS, SHELL
from tools.art.palette import GOLD, NIGHT, RED, WHITE, faded
from tools.art.patterns import twinkle
from tools.art.placing import paste_centred
from tools.art.shading import bevel
from tools.art.shapes import oval_mask, polygon_mask
from tools.art.sheet import Animation

SIZE, TARGET = (80, 60), (40, 46)
BEAMS = (1, 13, 9, 4, 1, 0)
"""Its half width, frame by frame."""
SPARKS = ((-9, 9), (-5, 13), (-2, 15), (3, 16), (7, 12), (9, 8))
"""Each one's speed to the right and upward, in pixels a frame."""
SCRAPS = (((1, 1), (5, 2), (2, 5)), ((1, 2), (5, 1), (5, 4), (2, 4)), ((3, 1), (5, 5), (1, 4)))


def trap_strike() -> Animation:
    return Animation([_beam(age, half) for age, half in enumerate(BEAMS)], TARGET, ticks=3)


def _beam(age: int, half: int) -> Canvas:
    frame, (x, y) = Canvas(*SIZE), TARGET
    frame.ellipse(x, y, 20, 5, faded(NIGHT, 150))
    across = min(38, 18 + 7 * age)
    ring = oval_mask(frame, x, y, across, across / 3.4)
    hole = oval_mask(frame, x, y, across - 7 + age, across / 3.4 - 2)
    frame.fill(ring & ~hole, (RED[2], WHITE, GOLD[2], RED[3], RED[2], RED[1])[age])
    if half:
        for width, colour in ((half + 2, RED[2]), (half, GOLD[2]), (half * 2 // 3, WHITE)):
            frame.polygon(
                [(x - width // 2, 0), (x + width // 2, 0), (x + width, y), (x - width, y)], colour
            )
            frame.ellipse(x, y, width + 0.5, width / 3 + 1, colour)
    for right, up in SPARKS if age > 1 else ():
        spark = twinkle(2 - age // 4, GOLD[2])
        paste_centred(frame, spark, x + right * (age - 1), y - up * (age - 1) + 2 * (age - 1) ** 2)
    return frame


def debris() -> Animation:
    frames = []
    for corners, ramp in zip(SCRAPS, (SHELL, GLASS, BRASS), strict=True):
        scrap = Canvas(7, 7)
        frames.append(bevel(scrap, polygon_mask(scrap, corners), ramp[2:]).outlined())
    return Animation(frames, (3, 3))
