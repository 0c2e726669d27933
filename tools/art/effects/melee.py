"""Where Melee weapons land. Each tuple of numbers holds one value a frame."""

from math import sin, tau

from tools.art.effects.cel import Cel, Painter, around, curve, polar
from tools.art.effects.paints import DUST, HEAVY, REGULAR, SWIFT
from tools.art.effects.pieces import PEBBLE, ROCK, thrown, twinkles
from tools.art.palette import INK, PURPLE, WHITE

FLOOR = 7j
"""Where a blow from above meets the ground."""
CRACKS = (
    (0, 5 - 2j, 9 + 0j, 16 - 3j),
    (0, 4 + 3j, 8 + 3j, 12 + 7j),
    (0, -3 + 3j, -2 + 5j, -6 + 8j),
    (0, -6 + 1j, -10 - 1j, -17 + 2j),
    (0, -3 - 3j, -7 - 4j, -8 - 6j),
)
RUBBLE = (-4.2 - 8j, 3.6 - 9j, -1.8 - 9.6j, 4.4 - 6j, 1.2 - 7j)


def sword(cel: Cel, frame: int) -> None:
    """One broad sweep."""
    tail = (-0.55, -0.52, -0.35, -0.1, 0.1, 0.28)[frame]
    head = (-0.1, 0.2, 0.34, 0.4, 0.43, 0.45)[frame]
    width = (3.5, 5.5, 4.5, 2.8, 1.5, 0.8)[frame]

    def sweep(radius: float) -> list[complex]:
        return curve(lambda angle: polar(radius, angle, 0.72) * polar(1, -0.04), tail, head)

    cel.glow(cel.stroke(sweep(20 - width), 0.4, width * 0.5, width, width * 0.9, 0.5), REGULAR)
    if 0 < frame < 4:
        cel.paint(cel.stroke(sweep(16 - 2 * width)[4:-4], 0.55), WHITE)
    if frame > 2:
        twinkles(cel, (15 - 10j, -4 - 12j, 18 + 8j), 6 - frame, REGULAR)


def spear(cel: Cel, frame: int) -> None:
    """A lance of light that punches through rings of air."""
    heading = polar(1, -0.09)
    tail = (-23, -23, -14, -2, 9, 17)[frame] * heading
    head = (6, 20, 23, 23, 23, 23)[frame] * heading
    width = (2.5, 3, 2.4, 1.6, 1, 0.6)[frame]
    for distance, age in ((-8, frame), (3, frame - 1)):
        if 0 <= age < 5:
            hoop = [
                (distance - age + place * 1j) * heading
                for place in curve(lambda angle: polar(1, angle, 0.35), 0.05 * age, 1 - 0.05 * age)
                for place in [place * (6 + 2 * age)]
            ]
            cel.paint(cel.stroke(hoop, 0.9 - 0.08 * age), REGULAR[1 + (age < 2)])
    lance = cel.stroke([tail, head], 0.4, width * 0.5, width * 0.8, width, 0.4)
    if frame < 3:
        lance |= cel.polygon([head + corner * heading for corner in (0, -13 + 6j, -10, -13 - 6j)])
    cel.glow(lance, REGULAR)


def dagger(cel: Cel, frame: int) -> None:
    """Two quick cuts that cross."""
    for corner, age in ((17 + 14j, frame), (-17 + 14j, frame - 1)):
        if 0 <= age < 5:
            tail, head = ((-1, 0.6), (-1, 1), (-0.7, 1), (0, 1), (0.6, 1))[age]
            width = (3, 3.2, 2, 1.2, 0.8)[age]
            cel.glow(cel.stroke([corner * tail, corner * head], 0.3, width, 0.3), SWIFT)
    if frame > 1:
        twinkles(cel, around(4, 5 + 2 * frame), (3, 3, 2, 1)[frame - 2], SWIFT)


def whip(cel: Cel, frame: int) -> None:
    """A lash that unrolls and cracks."""
    tip = 9 - 3j
    swing = (11, 8, 4, -3, -4, 0)[frame]

    def lash(t: float) -> complex:
        ripple = sin((1.3 * t - 0.2 * frame) * tau) * sin(t * tau / 2) ** 0.5
        return (-20 + 8j) * (1 - t) + tip * t + swing * ripple * (0.3 + 1j)

    if frame < 5:
        width = (2, 2, 1.7, 1.2, 0.7)[frame]
        cel.glow(cel.stroke(curve(lash, 0, (0.99, 0.99, 0.99, 0.8, 0.5)[frame]), width, 0.7), SWIFT)
    if frame < 3:
        reach = (6, 12, 9)[frame]
        cel.glow(cel.star(tip, 7, reach, reach * 0.4, frame / 14), SWIFT)
    else:
        sparks = cel.rays(around(7, 8 + frame * 0.7), 0.15 * frame + 0.1, 0.8, tip)
        cel.paint(sparks, SWIFT[6 - frame])


def hammer(cel: Cel, frame: int) -> None:
    """A shock wave over cracked ground."""
    for crack in CRACKS:
        path = [FLOOR + corner for corner in crack[: (3, 4, 4, 4, 4, 2)[frame]]]
        colours = (PURPLE[1], WHITE) if frame < 2 else (INK, PURPLE[(3, 2, 1, 0)[frame - 2]])
        cel.glow(cel.stroke(path, 1.1, 0.55), colours)
    if frame < 4:
        radius, width = ((12, 6), (17, 5), (20, 3), (21, 1))[frame]
        cel.glow(cel.ring(FLOOR, radius, width, 0.45), (PURPLE[1], PURPLE[3], WHITE))
    if frame < 2:
        height = (24, 15)[frame]
        crown = (-9, -15 - 0.6j * height, -5 - 6j, -1j * height, 5 - 6j, 15 - 0.6j * height, 9, 3j)
        cel.glow(cel.polygon([FLOOR + corner for corner in crown]), HEAVY)
    if frame:
        for index, at in enumerate(thrown(RUBBLE, 0.9 + frame * 0.65, 1.6)):
            cel.stamp(ROCK if index < 3 and frame < 5 else PEBBLE, FLOOR + at - 3j)


def axe(cel: Cel, frame: int) -> None:
    """A falling half-moon that leaves a gash."""
    foot = 12j
    if frame:
        gash = cel.stroke([foot - 15, foot + 15], 0.3, (2.4, 2.2, 1.8, 1.2, 0.7)[frame - 1], 0.3)
        cel.glow(gash, HEAVY if frame < 3 else (PURPLE[2], INK))
    if frame < 5:
        thickness = (8, 12, 8, 4, 2)[frame]
        moon = cel.disc(-5 - 2j, 16) & ~cel.disc(-5 - thickness - 2j - thickness * 0.25j, 16)
        top, bottom = ((-17, 4), (-17, 13), (-14, 13), (-8, 13), (0, 13))[frame]
        cel.glow(moon & (cel.y > top - cel.x * 0.3) & (cel.y < bottom), HEAVY)
    if frame > 1:
        billows = [(foot - 2j + side * (7 + 2 * frame), 6.5 - frame * 0.7) for side in (-1, 1)]
        cel.cloud(billows, DUST, (frame - 2) * 0.2)
    if frame:
        for at in thrown(RUBBLE[:2], 0.8 + frame * 0.7, 1.2):
            cel.stamp(PEBBLE, foot + at)


STRIKES: dict[str, Painter] = {
    painter.__name__: painter for painter in (sword, spear, dagger, whip, hammer, axe)
}
