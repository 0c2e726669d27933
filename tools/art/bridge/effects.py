"""The Sniper's shot, flying scrap, and the splash of a runner going into the river."""

import math

from tools.art.bridge.grids import drawn
from tools.art.canvas import Canvas
from tools.art.masks import shrunk
from tools.art.palette import BLUE, GOLD, INK, RED, STONE, WHITE, Colour, faded
from tools.art.shapes import oval_mask
from tools.art.sheet import Animation, centred

BURST_FRAMES = 6
STRIKE_WIDTH, STRIKE_HEIGHT, IMPACT_Y = 68, 64, 48
TRACER_LEAN = 16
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
        "trap_strike": Animation([_strike(age) for age in ages], (STRIKE_WIDTH // 2, IMPACT_Y), 3),
        "splash": Animation([_splash(age) for age in ages], (SPLASH_SIZE // 2, SPLASH_SIZE - 1), 5),
        "debris": centred([drawn(scrap).cropped(0, -1, 5, 5) for scrap in _SCRAPS]),
    }


def _strike(age: int) -> Canvas:
    """A burst of three shots, which all land within even a narrow lane."""
    canvas = Canvas(STRIKE_WIDTH, STRIKE_HEIGHT)
    middle, aside = STRIKE_WIDTH // 2, 19
    if 0 < age < 5:
        spread = 0.6 + 0.1 * age
        ring = oval_mask(canvas, middle, IMPACT_Y, (middle - 1) * spread, 11 * spread)
        canvas.fill(ring & ~shrunk(ring, 2 if age < 3 else 1), RED[2])
    _shot(canvas, middle - aside, age, 0.65)
    if age:
        _shot(canvas, middle + aside, age - 1, 0.65)
    _shot(canvas, middle, age, 1)
    return canvas


def _shot(canvas: Canvas, x: int, age: int, size: float) -> None:
    y = IMPACT_Y
    if age:
        canvas.ellipse(x, y, 7.4 * size, 3.4 * size, faded(INK, 230 - 30 * age))
    tracer = (((RED[2], 5), (GOLD[3], 3), (WHITE, 1)), ((RED[2], 3), (WHITE, 1)), ((RED[3], 1),))
    for colour, width in tracer[age] if age < len(tracer) else ():
        canvas.line([(x + round(TRACER_LEAN * size), 0), (x, y)], colour, width)
    if age < 3:
        for colour, scale in ((RED[2], 1), (GOLD[2], 0.75), (WHITE, 0.48)):
            _starburst(canvas, x, (13, 23, 15)[age] * scale * size, colour)
        return
    for side in (-1, 0, 1):
        puff_x, puff_y = x + side * 2.4 * age * size, y - age * (3 - abs(side))
        radius = 1 + (7.4 - 1.3 * age) * size
        canvas.ellipse(puff_x, puff_y, radius, radius, STONE[2])
        canvas.ellipse(puff_x - 1, puff_y - 1, radius - 1, radius - 1, STONE[4])
    for spread in (-4, -2.4, 1.6, 4):
        spark_y = y - age * (9 - abs(spread)) + age**2 * 0.7
        canvas.rect(round(x + spread * age * size), round(spark_y), 2, 2, GOLD[6 - age])


def _starburst(canvas: Canvas, middle: int, radius: float, colour: Colour) -> None:
    points = []
    for corner in range(16):
        angle = math.tau * corner / 16
        reach = radius * (1, 0.4, 0.8, 0.4)[corner % 4]
        squash = 0.5 if math.sin(angle) > 0 else 1
        x, y = reach * math.cos(angle), reach * math.sin(angle) * squash
        points.append((middle + round(x), IMPACT_Y + round(y)))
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
