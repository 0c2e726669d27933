"""The Sniper's shot, flying scrap, and the splash of a runner going into the river."""

import math

from tools.art.bridge.grids import drawn
from tools.art.canvas import Canvas
from tools.art.masks import shrunk
from tools.art.palette import BLUE, GOLD, INK, RED, STONE, WHITE, Colour, faded
from tools.art.shapes import oval_mask
from tools.art.sheet import Animation, centred

BURST_FRAMES = 6
IMPACT = (24, 42)
TRACER_START = (38, 0)
SPLASH_SIZE = 40
WATERLINE = 33

_SCRAPS = (
    """
    .43..
    4332k
    .21k.
    """,
    """
    ...ed
    .edck
    dck..
    """,
    """
    .w4.
    4k.3
    .32.
    """,
    """
    m..
    wL.
    mLB
    """,
)


def effect_sheet() -> dict[str, Animation]:
    ages = range(BURST_FRAMES)
    return {
        "trap_strike": Animation([_strike(age) for age in ages], IMPACT, 3),
        "splash": Animation([_splash(age) for age in ages], (SPLASH_SIZE // 2, SPLASH_SIZE - 1), 5),
        "debris": centred([drawn(scrap).cropped(0, -1, 5, 5) for scrap in _SCRAPS]),
    }


def _strike(age: int) -> Canvas:
    canvas = Canvas(48, 56)
    x, y = IMPACT
    if age:
        canvas.ellipse(x, y, 7.4, 3.4, faded(INK, 230 - 30 * age))
        ring = oval_mask(canvas, x, y, 11 + 2.4 * age, 4.4 + age)
        if age < 5:
            canvas.fill(ring & ~shrunk(ring, 2 if age < 3 else 1), RED[2])
    tracer = (((RED[2], 5), (GOLD[3], 3), (WHITE, 1)), ((RED[2], 3), (WHITE, 1)), ((RED[3], 1),))
    for colour, width in tracer[age] if age < len(tracer) else ():
        canvas.line([TRACER_START, IMPACT], colour, width)
    if age < 3:
        for colour, scale in ((RED[2], 1), (GOLD[2], 0.75), (WHITE, 0.48)):
            _starburst(canvas, (13, 22, 15)[age] * scale, colour)
        return canvas
    for side in (-1, 0, 1):
        puff_x, puff_y, radius = x + side * 2.4 * age, y - age * (3 - abs(side)), 8.4 - 1.3 * age
        canvas.ellipse(puff_x, puff_y, radius, radius, STONE[2])
        canvas.ellipse(puff_x - 1, puff_y - 1, radius - 1, radius - 1, STONE[4])
    for spread in (-4, -2.4, 1.6, 4):
        spark_y = y - age * (9 - abs(spread)) + age**2 * 0.7
        canvas.rect(round(x + spread * age), round(spark_y), 2, 2, GOLD[6 - age])
    return canvas


def _starburst(canvas: Canvas, radius: float, colour: Colour) -> None:
    points = []
    for corner in range(16):
        angle = math.tau * corner / 16
        reach = radius * (1, 0.4, 0.8, 0.4)[corner % 4]
        squash = 0.5 if math.sin(angle) > 0 else 1
        x, y = reach * math.cos(angle), reach * math.sin(angle) * squash
        points.append((IMPACT[0] + round(x), IMPACT[1] + round(y)))
    canvas.polygon(points, colour)


def _splash(age: int) -> Canvas:
    canvas = Canvas(SPLASH_SIZE, SPLASH_SIZE)
    middle = SPLASH_SIZE // 2
    ring = oval_mask(canvas, middle, WATERLINE, 8.4 + 2.1 * age, 3.4 + age * 0.55)
    canvas.fill(ring & ~shrunk(ring, 2 if age < 4 else 1), BLUE[4 - age // 2])
    tallest = (12, 24, 29, 20, 9, 0)[age]
    for jet in (-2, 2, -1, 1, 0):
        height = round(tallest * (1 - abs(jet) * 0.27))
        root, tip = middle + jet * 3, round(middle + jet * (4 + age))
        top = WATERLINE - height
        if height:
            canvas.polygon([(root - 3, WATERLINE), (tip, top), (root + 3, WATERLINE)], BLUE[3])
            canvas.polygon([(root - 2, WATERLINE), (tip, top), (root, WATERLINE)], WHITE)
        drop_y = WATERLINE - (15, 26, 31, 30, 24, 14)[age] * (1 - abs(jet) * 0.18)
        canvas.ellipse(tip + jet, drop_y, 1.9 - age * 0.15, 1.9 - age * 0.1, BLUE[4])
    return canvas
