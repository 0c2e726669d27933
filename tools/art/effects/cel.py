"""One frame of an effect, and the shapes and paints that effects are made from.

A place is a complex number, x + yj pixels from the anchor with y down the screen, so that turning
and scaling are multiplication. Angles are in turns, clockwise from east.
"""

import cmath
from collections.abc import Callable, Iterable, Sequence
from itertools import pairwise

import numpy as np

from tools.art.canvas import Canvas, Mask, Point
from tools.art.masks import grown, interior
from tools.art.palette import WHITE, Colour, Ramp
from tools.art.placing import paste_centred
from tools.art.sheet import Animation

GROUND = 0.45
"""How much a circle lying on the ground is flattened by the view."""
CURVE_STEPS = 24

Puff = tuple[complex, float]
"""A centre and a radius."""


def polar(radius: float, angle: float, squash: float = 1) -> complex:
    place = cmath.rect(radius, angle * cmath.tau)
    return complex(place.real, place.imag * squash)


def around(count: int, radius: float, start: float = 0, squash: float = 1) -> list[complex]:
    return [polar(radius, start + index / count, squash) for index in range(count)]


def curve(place_at: Callable[[float], complex], start: float, end: float) -> list[complex]:
    return [place_at(start + (end - start) * step / CURVE_STEPS) for step in range(CURVE_STEPS + 1)]


class Cel:
    def __init__(self, size: Point, anchor: Point) -> None:
        self.canvas = Canvas(*size)
        self.anchor = anchor
        x, y = self.canvas.coordinates()
        self.x, self.y = x - anchor[0], y - anchor[1]
        self.places = self.x + self.y * 1j

    def union(self, masks: Iterable[Mask]) -> Mask:
        result = np.zeros(self.x.shape, bool)
        for mask in masks:
            result |= mask
        return result

    def disc(self, at: complex, radius: float, squash: float = 1) -> Mask:
        return np.hypot(self.x - at.real, (self.y - at.imag) / squash) < radius

    def ring(self, at: complex, radius: float, width: float, squash: float = 1) -> Mask:
        outer = self.disc(at, radius, squash)
        return outer & ~(self.disc(at, radius - width, squash) & interior(outer))

    def polygon(self, corners: Sequence[complex]) -> Mask:
        inside = self.union([])
        for a, b in pairwise([*corners, corners[0]]):
            if a.imag != b.imag:
                crossing = a.real + (self.y - a.imag) * (b.real - a.real) / (b.imag - a.imag)
                inside ^= ((a.imag > self.y) != (b.imag > self.y)) & (self.x < crossing)
        return inside

    def star(self, at: complex, points: int, outer: float, inner: float, turn: float = 0) -> Mask:
        """With a point straight up, unless turned."""
        tips = around(points, outer, turn - 0.25)
        notches = around(points, inner, turn - 0.25 + 0.5 / points)
        return self.polygon(
            [at + corner for pair in zip(tips, notches, strict=True) for corner in pair]
        )

    def stroke(self, path: Sequence[complex], *radii: float) -> Mask:
        """A brush stroke whose thickness passes evenly through the radii, from end to end."""
        along = np.linspace(0, 1, 4 * CURVE_STEPS)
        centres = np.interp(along, np.linspace(0, 1, len(path)), path)
        reaches = np.interp(along, np.linspace(0, 1, len(radii)), radii)
        return np.asarray((np.abs(self.places[..., None] - centres) < reaches).any(axis=2))

    def paint(self, mask: Mask, colour: Colour) -> None:
        self.canvas.fill(mask, colour)

    def glow(self, mask: Mask, ramp: Ramp) -> None:
        """Rim the shape with the first colour, and fill it in bands that brighten inward."""
        self.paint(grown(mask), ramp[0])
        for colour in ramp[1:]:
            self.paint(mask, colour)
            mask = interior(mask)

    def cloud(self, puffs: Sequence[Puff], ramp: Ramp, hollow: float = 0) -> None:
        """Lit billows in three colours. `hollow` eats them away from the side facing the anchor."""
        shadow, body, light = ramp
        for at, radius in puffs:
            inward = -at / abs(at) if at else 1j
            bite = self.disc(at + inward * radius * 0.6, radius * hollow * 1.4)
            ball = self.disc(at, radius) & ~bite
            self.paint(ball, shadow)
            self.paint(ball & self.disc(at - radius * (0.15 + 0.25j), radius * 0.95), body)
            self.paint(ball & self.disc(at - radius * (0.3 + 0.4j), radius * 0.6), light)

    def rays(self, tips: Iterable[complex], start: float, width: float, at: complex = 0) -> Mask:
        """Sparks flying outward, each covering the way to its tip from the fraction `start`."""
        paths = ([at + tip * start, at + tip] for tip in tips)
        return self.union(self.stroke(path, 0.5, width, 0.5) for path in paths)

    def twinkle(self, at: complex, reach: int, colour: Colour) -> None:
        across, down = abs(self.x - round(at.real)), abs(self.y - round(at.imag))
        self.paint((across + down <= reach) & (across * down <= (reach > 2)), colour)
        self.paint((across + down <= reach - 1) & (across * down == 0), WHITE)

    def stamp(self, picture: Canvas, at: complex) -> None:
        x, y = self.anchor[0] + round(at.real), self.anchor[1] + round(at.imag)
        paste_centred(self.canvas, picture, x, y)


Painter = Callable[[Cel, int], None]
"""Draws the frame with the given number."""


def animate(
    painter: Painter, size: Point, frames: int, ticks: int = 3, anchor: Point | None = None
) -> Animation:
    anchor = anchor or (size[0] // 2, size[1] // 2)
    cels = [Cel(size, anchor) for _ in range(frames)]
    for frame, cel in enumerate(cels):
        painter(cel, frame)
    return Animation([cel.canvas for cel in cels], anchor, ticks)
