"""Arrows from one runner to another, in the first one's colour: who is hitting whom."""

import cmath

import pygame
from pygame import Surface

from game.view.keeper import kept_for_this_screen
from game.view.sprites import Blit
from game.view.style import INK, WHITE, Colour, Point

# In pixels.
CLEAR_OF_BODY = 12
SHORTEST = 15
"""Between runners too close for this, the arrow passes beside them instead."""
ASIDE = 17
HEAD_LENGTH, HEAD_HALF_WIDTH = 13, 9
THIN, THICK = 1.5, 4.0
"""Half the shaft's width."""
COARSENESS = 2
"""Arrows that differ by less share a picture."""
MARGIN = HEAD_HALF_WIDTH + 4


def arrow(
    start: Point, end: Point, colour: Colour, *, landed: bool, part: tuple[float, float] = (0, 1)
) -> Blit:
    """Both points are the middles of bodies. `part` is how much of the way between it covers.

    A blow on its way is thin, and one that has landed is thick, with a white rim.
    """
    tail, tip = _between_bodies(complex(*start), complex(*end))
    whole = tip - tail
    tip = tail + whole * part[1]
    span = whole / abs(whole) * max(SHORTEST, abs(whole) * (part[1] - part[0]))
    coarse = COARSENESS * complex(round(span.real / COARSENESS), round(span.imag / COARSENESS))
    picture, anchor = _picture(coarse, colour, landed)
    return picture, (round(tip.real - anchor.real), round(tip.imag - anchor.imag))


def _between_bodies(start: complex, end: complex) -> tuple[complex, complex]:
    distance, angle = cmath.polar(end - start)
    onward = cmath.rect(1, angle)
    if distance >= SHORTEST + 2 * CLEAR_OF_BODY:
        return start + onward * CLEAR_OF_BODY, end - onward * CLEAR_OF_BODY
    # Of the two sides, the lower on the screen, which hides nothing that is ahead.
    side = onward * (1j if onward.real >= 0 else -1j)
    middle = (start + end) / 2 + side * ASIDE
    return middle - onward * SHORTEST, middle + onward * SHORTEST


@kept_for_this_screen(64)
def _picture(span: complex, colour: Colour, landed: bool) -> tuple[Surface, complex]:
    """And where its tip is in it."""
    size = abs(span.real) + 2 * MARGIN, abs(span.imag) + 2 * MARGIN
    picture, tip = Surface(size, pygame.SRCALPHA), complex(*size) / 2 + span / 2
    length, onward = abs(span), span / abs(span)

    def points(*corners: complex) -> list[tuple[float, float]]:
        places = (tip + corner * onward for corner in corners)
        return [(place.real, place.imag) for place in places]

    shaft, neck = (THICK if landed else THIN) * 1j, -HEAD_LENGTH
    half = [-length + THIN * 1j, neck + shaft, neck - 1 + HEAD_HALF_WIDTH * 1j]
    outline = points(*half, 0, *(corner.conjugate() for corner in reversed(half)))
    for rim, width in ((INK, 2), (WHITE, 1)) if landed else ((INK, 1),):
        for across, down in ((-width, 0), (width, 0), (0, -width), (0, width)):
            pygame.draw.polygon(picture, rim, [(x + across, y + down) for x, y in outline])
    pygame.draw.polygon(picture, colour, outline)
    return picture, tip
