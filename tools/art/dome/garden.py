"""What lives in the city, or seems to: trees, palms, citizens and their life-clocks."""

import math
from random import Random

from tools.art.canvas import Canvas
from tools.art.dome.colours import AGES, BRASS, FLESH, LEAF, METAL, SHELL
from tools.art.grids import lettered
from tools.art.masks import edge
from tools.art.palette import INK, Ramp
from tools.art.placing import inked
from tools.art.shapes import oval_mask, polygon_mask

FRONDS = (-2.0, -1.1, -2.75, -0.35, 2.75, 0.4, 2.0, 1.1)
"""Their angles, from the back."""
CITIZENS = (
    """
    ..hhh..
    .hhhhh.
    .hfffh.
    ..fff..
    .ccbba.
    fccbbaf
    f.cba.f
    .ccbba.
    .cbbaa.
    ..f.f..
    ..s.s..
    """,
    """
    ..hhh.W
    .hhhhhf
    .hfffhf
    ..fff.f
    .ccbba.
    fccbba.
    f.cba..
    .ccbba.
    .cbbaa.
    ..f.f..
    ..s.s..
    """,
)
"""At rest, and showing the crystal in their palm."""


def tree(radius: int, ramp: Ramp, seed: int) -> Canvas:
    """A clipped ball of leaves, in tufts that each catch the light."""
    crown, random = Canvas(2 * radius + 3, 2 * radius + 3), Random(seed)
    middle = radius + 1
    crown.ellipse(middle, middle, radius, radius - 0.5, ramp[1])
    for _ in range(radius * radius):
        angle, reach = random.uniform(0, math.tau), (radius - 1.5) * math.sqrt(random.random())
        across, down = reach * math.cos(angle), reach * math.sin(angle)
        step = min(4, max(1, round(2.3 - 1.5 * (0.6 * across + down) / radius)))
        tuft = oval_mask(crown, round(middle + across), round(middle + down), 2.1, 1.4)
        crown.fill(tuft, ramp[step]).fill(edge(tuft, 0, 1), ramp[max(1, step - 1)])
    return crown.outlined(ramp[0])


def palm(height: int, reach: int, lean: int) -> Canvas:
    """Its foot is in the middle of the bottom."""
    middle = reach + abs(lean) + 3
    picture = Canvas(2 * middle + 1, height + reach)
    for up in range(height):
        x, y = middle + round(lean * (up / height) ** 2), picture.height - 1 - up
        picture.rect(x - 1, y, 3, 1, BRASS[up % 3 > 0]).dot(x - 1, y, BRASS[1 + (up % 3 > 0)])
    picture = picture.outlined(METAL[1])
    for angle in FRONDS:
        picture.paste(frond(picture, middle + lean, reach, angle, reach, LEAF), 0, 0)
    return picture


def frond(like: Canvas, x: int, y: int, angle: float, length: int, ramp: Ramp) -> Canvas:
    """It arches out from that point, with leaflets hanging from its rib."""
    leaf, rib = Canvas(like.width, like.height), []
    for step in range(length):
        part = step / length
        droop = 0.42 * length * part**2 - 0.2 * step
        at = round(x + step * math.cos(angle)), round(y + 0.62 * step * math.sin(angle) + droop)
        hang = round(length * 0.24 * math.sin(math.pi * part**0.8)) + 1 - 2 * (step % 3 == 0)
        for side in (-1, 1):
            tip = at[0] + round(side * hang * math.sin(angle) * 0.7), at[1] + max(0, hang)
            leaf.line([at, tip], ramp[1 + (step % 3 == 1 or math.cos(angle) < 0)])
        rib.append(at)
    return leaf.line(rib, ramp[3]).line(rib[3 : length // 2], ramp[4]).outlined(ramp[0])


def citizen(age: int, *, waving: bool = False) -> Canvas:
    hair = (BRASS[3], BRASS[0], METAL[2], BRASS[1])[age]
    legend = {"h": hair, "f": FLESH, "s": SHELL[0], **lettered("abcW", AGES[age])}
    return inked(Canvas.from_grid(CITIZENS[waving], legend))


def crystal(width: int, height: int, ramp: Ramp) -> Canvas:
    """A life-clock, cut to a point at each end."""
    gem = Canvas(width + 2, height + 2)
    x, y = gem.coordinates()
    middle, waist = (width + 1) // 2, height * 2 // 5
    body = polygon_mask(gem, [(middle, 1), (width, waist), (middle, height), (1, waist)])
    gem.fill(body, ramp[1]).fill(body & (x > middle) & (y > waist), ramp[0])
    gem.fill(body & (x <= middle) & (y <= waist), ramp[2])
    gem.fill(edge(body, -1, 0) & (y <= waist), ramp[3]).rect(middle, waist, 1, height // 3, ramp[2])
    return gem.outlined(INK)
