"""Dark shapes that jut from the screen's left edge, so near that only their rims catch light."""

import math
from collections.abc import Sequence
from random import Random

import numpy as np

from tools.art.canvas import Canvas, Mask, Point
from tools.art.cave import rocks
from tools.art.fields import noise
from tools.art.masks import edge, grown, moved, shrunk
from tools.art.palette import EARTH, INK, NIGHT, PURPLE, STONE, TEAL, Colour
from tools.art.shapes import box_mask, oval_mask, polygon_mask
from tools.art.sheet import Animation

WIDTH, HEIGHT = 90, 140
COLD_RIM, WARM_RIM = (TEAL[0], TEAL[2]), (EARTH[1], EARTH[4])
"""The crystals' light on their tops, and the torches' on the side that faces the track."""
STALACTITES = ((8, 36, 130), (33, 27, 104), (54, 21, 84), (69, 13, 62), (21, 14, 88))
"""Each one's middle, width and tip."""
LEDGE = (
    (0, 82), (30, 84), (58, 90), (66, 97), (48, 106), (40, 120), (30, 113), (18, 134), (10, 124),
    (0, 135),
)  # fmt: skip
ROOTS = ((24, 0.25, 62, 24), (48, 0.8, 56, 19), (76, 1.1, 38, 13))
"""Where each leaves the edge, its heading below the level, its length and its girth."""


def silhouettes() -> Animation:
    return Animation([draw() for draw in (_stalactites, _chains, _roots, _crystals)])


def _blank() -> Canvas:
    return Canvas(WIDTH, HEIGHT)


def _rimmed(shape: Mask) -> Canvas:
    """Its rims stop at the screen's edge, where the shape goes on."""
    wide = np.pad(shape, ((0, 0), (4, 0)), mode="edge")
    piece = Canvas(WIDTH + 4, HEIGHT).fill(wide, INK)
    grain = noise(piece.width, HEIGHT, 12, 28, seed=2)
    piece.fill(edge(wide, 4, -5) & (grain > 0.4), NIGHT)
    piece.fill(edge(wide & (grain > 0.72), 0, -1), NIGHT)
    for (soft, bright), (dx, dy) in ((WARM_RIM, (1, 0)), (COLD_RIM, (0, -1))):
        thick = moved(wide, dx, dy) & moved(wide, 2 * dx, 2 * dy)
        piece.fill(edge(wide, 2 * dx, 2 * dy) & thick, soft)
        piece.fill(edge(wide, dx, dy), soft).fill(edge(wide, dx, dy) & (grain > 0.25), bright)
    return piece.cropped(4, 0, WIDTH, HEIGHT).outlined().outlined()


def _crag(outline: Sequence[Point]) -> Mask:
    """Roughened, since nothing so near is straight."""
    shape = polygon_mask(_blank(), outline)
    bumps = np.round(3 * noise(WIDTH, 1, 15, 1, seed=len(outline)))[0].astype(int)
    return np.stack([np.roll(shape[:, x], bumps[x]) for x in range(WIDTH)], axis=1)


def _stalactites() -> Canvas:
    shape = _crag([(0, 2), (20, 6), (38, 15), (62, 19), (80, 28), (74, 38), (40, 48), (0, 58)])
    piece = _blank()
    for middle, width, tip in reversed(STALACTITES):
        cone = rocks.spire(width, tip - 30, (INK,), seed=tip).flipped()
        hanging = _blank().paste(cone, middle - width // 2, 30).solid
        piece.paste(_rimmed(hanging | shape), 0, 0).rect(middle, tip + 5, 1, 3, TEAL[2])
    return piece


def _chains() -> Canvas:
    """A gibbet: a cage on a beam, and a loose chain."""
    iron = _blank()
    _chain(iron, [(60, y) for y in range(22, 62, 8)])
    _chain(iron, [(18, y) for y in range(40, 130, 8)])
    x, y = iron.coordinates()
    cage = oval_mask(iron, 60, 80, 17, 22) | box_mask(iron, 43, 80, 35, 32)
    bars = ((x - 43) % 8 < 3) | (y < 66) | (np.abs(y - 82) < 2) | (y > 106)
    beam = _crag([(0, 6), (76, 9), (82, 12), (77, 15), (84, 20), (0, 22)])
    beam |= _blank().line([(-4, 58), (40, 18)], INK, width=9).solid
    ember = _blank().fill(cage, TEAL[0]).fill(cage & oval_mask(iron, 60, 100, 14, 20), TEAL[1])
    ember.paste(rocks.crystals(24, TEAL, 3), 42, 83)
    return (
        ember.fill(cage & bars, INK)
        .paste(_rimmed(iron.solid | cage & ~shrunk(cage, 4)), 0, 0)
        .paste(_rimmed(beam), 0, 0)
    )


def _chain(iron: Canvas, links: list[Point]) -> None:
    """Every other link is seen edge on."""
    for index, (x, y) in enumerate(links):
        if index % 2:
            iron.rect(x - 1, y - 5, 3, 11, INK)
        else:
            iron.fill(oval_mask(iron, x, y, 4.6, 6.4) & ~oval_mask(iron, x, y, 2.2, 4), INK)


def _roots() -> Canvas:
    piece, random = _blank(), Random(7)
    for y, heading, length, girth in reversed(ROOTS):
        wood = _blank()
        _grow(wood, (-3, y), heading, length, girth, random)
        piece.paste(_rimmed(wood.solid), 0, 0)
    for x, ramp in ((8, TEAL), (19, TEAL), (38, PURPLE)):
        _glow_cap(piece, x, int(piece.solid[:, x].argmax()) + 2, ramp[2], ramp[3])
    return piece


def _grow(
    wood: Canvas,
    start: tuple[float, float],
    heading: float,
    length: int,
    girth: float,
    random: Random,
) -> None:
    """A root that tapers, winds, droops and forks."""
    (x, y), steps, wind = start, round(length * 1.6), random.uniform(0, math.tau)
    for step in range(steps):
        radius = 0.7 + girth / 2 * (1 - step / steps)
        wood.ellipse(x, y, radius, radius, INK)
        heading += (math.pi / 2 - heading) * 0.014
        sway = heading + 0.5 * math.sin(wind + step / 7)
        x, y = x + math.cos(sway), y + math.sin(sway)
        if girth > 6 and step % 24 == 20:
            fork = heading + random.choice((-0.9, 0.9))
            _grow(wood, (x, y), fork, random.randint(12, 20), min(radius, 5), random)


def _glow_cap(piece: Canvas, x: int, foot: int, body: Colour, shine: Colour) -> None:
    cap = oval_mask(piece, x, foot - 4, 4.4, 3.4) & (piece.coordinates()[1] <= foot - 4)
    piece.rect(x, foot - 4, 2, 5, STONE[2]).fill(grown(cap), INK)
    piece.fill(cap, body).fill(edge(cap, -1, -1), shine)


def _crystals() -> Canvas:
    cluster = rocks.crystals(84, (INK, INK, NIGHT, PURPLE[0]), seed=4)
    piece = _blank().paste(cluster, -44, 10)
    facets = piece.solid & ~piece.painted(INK)
    piece.fill(edge(facets, -1, 0) & moved(facets, -2, 0) | edge(piece.solid, 1, 0), PURPLE[1])
    piece.fill(edge(piece.solid, 0, -1), PURPLE[3])
    return piece.outlined().paste(_rimmed(_crag(LEDGE)), 0, 0)
