"""Where Melee weapons land. Each tuple of numbers holds one value a frame."""

from math import sin, sqrt, tau

from tools.art.effects.cel import GROUND, Cel, Painter, around, curve, polar
from tools.art.effects.paints import HEAVY, REGULAR, SWIFT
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
    """A lance of light that punches through a ring of air."""
    tail, head = ((-21, 9), (-21, 20), (-13, 21), (-2, 21), (8, 21), (15, 21))[frame]
    width = (2.6, 3.2, 2.4, 1.6, 1.1, 0.6)[frame]
    middle = -6 - 1.5 * frame
    hoop = cel.ring(middle, (5, 6.5, 7.5, 7.5, 7.5, 7.5)[frame], (2, 2, 2, 1, 1, 1)[frame], 2.1)
    hoop &= abs(cel.y) > (0, 0, 0, 4, 9, 13)[frame]
    cel.glow(hoop, REGULAR)
    lance = cel.stroke([tail, head], 0.4, width * 0.5, width * 0.8, width, 0.4)
    if frame < 3:
        lance |= cel.polygon([head + corner for corner in (1, -15 + 6.5j, -12, -15 - 6.5j)])
    cel.glow(lance, REGULAR)
    # The near side of the ring passes in front of the lance.
    cel.glow(hoop & (cel.x < middle), (REGULAR[0], WHITE))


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
        ripple = sin((1.3 * t - 0.2 * frame) * tau) * sqrt(sin(t * tau / 2))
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
    paths = ([FLOOR + corner for corner in crack[: (3, 4, 4, 4, 4, 3)[frame]]] for crack in CRACKS)
    cracks = cel.union(cel.stroke(path, 1.5 if frame < 5 else 0.6, 0.7, 0.55) for path in paths)
    if frame < 4:
        cel.glow(cracks, (PURPLE[1], WHITE if frame < 3 else PURPLE[3]))
    else:
        cel.paint(cracks, INK)
    if frame < 4:
        radius, width = ((15, 6), (19, 5), (20.5, 3), (21, 1))[frame]
        wave = cel.ring(FLOOR, radius, width, GROUND)
        cel.glow(wave & (abs(cel.x) > (-1, -1, 7, 15)[frame]), (PURPLE[1], PURPLE[3], WHITE))
    if frame:
        for index, at in enumerate(thrown(RUBBLE, 1.6 + frame * 0.5, 1.45)):
            cel.stamp(ROCK if index < 3 and frame < 5 else PEBBLE, FLOOR + at - 3j)
    if frame < 2:
        height = (20, 25)[frame]
        side = (5 - 8j, 14 + 3 * frame - 0.65j * height, 10)
        crown = (-1j * height, *side, 4j, *(-corner.conjugate() for corner in reversed(side)))
        cel.glow(cel.polygon([FLOOR + corner for corner in crown]), HEAVY)


def axe(cel: Cel, frame: int) -> None:
    """A falling half-moon that splits the ground."""
    foot = 12j
    if frame > 1:
        gash = [foot + corner for corner in (-15, -7 + 1j, -3 - 1j, 3 + 1j, 8 - 1j, 15)]
        width = (2.4, 2, 1.6, 1)[frame - 2]
        cel.glow(cel.stroke(gash, 0.3, width, 0.3), HEAVY if frame < 4 else (PURPLE[2], INK))
    if frame < 5:
        thickness, top = ((10, -20), (12, -20), (8, -14), (5, -7), (2, 1))[frame]
        blade = cel.disc(-9 - 2j, 20, 0.76)
        moon = blade & ~cel.disc(-9 - thickness - (2 + thickness * 0.08) * 1j, 20, 0.72)
        moon &= (cel.y > top + (11 - cel.x) * 0.1) & (cel.x > -12 + abs(cel.y + 2) * 0.2)
        cel.glow(moon, HEAVY)
    if 0 < frame < 5:
        tips = [polar(14 + 1.6 * frame, angle) for angle in (-0.46, -0.38, -0.04, -0.11)]
        start, width = ((0.2, 2.2), (0.45, 1.9), (0.7, 1.3), (0.88, 0.7))[frame - 1]
        cel.glow(cel.rays(tips, start, width, foot), HEAVY)


STRIKES: dict[str, Painter] = {
    painter.__name__: painter for painter in (sword, spear, dagger, whip, hammer, axe)
}
