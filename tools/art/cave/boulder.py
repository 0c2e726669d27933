"""The chaser: a carved, molten-hearted ball, rendered by wrapping a flat map round a sphere."""

import math
from dataclasses import dataclass

import numpy as np

from tools.art.canvas import Canvas, Field, Mask, Point, noise
from tools.art.cave.brushes import blurred, borders, grown, oval, polygon, relief
from tools.art.palette import EARTH, GOLD, INK, NIGHT, RED, STONE
from tools.art.sheet import Animation

WIDTH, HEIGHT = 216, 170
RADIUS = 107
KILL_LINE = 10
FRAMES = 16
REPEATS = 3
"""The carving repeats round the ball, so that each frame turns it little enough to follow."""
MAP_WIDTH, MAP_HEIGHT = round(math.pi * RADIUS), round(math.tau * RADIUS / REPEATS)
PLATES = 30
SKIN = (INK, NIGHT, *STONE)
MAGMA = (RED[0], RED[1], RED[2], GOLD[1], GOLD[2], GOLD[3])
EMBER_LIT = (NIGHT, RED[0], RED[0], EARTH[2], EARTH[3], EARTH[4])

# The right half of the face, in map pixels from the middle of its top edge.
BROW = ((0, 52), (12, 42), (52, 18), (72, 22), (74, 36), (56, 35), (14, 61), (0, 64))
SOCKET = ((10, 62), (56, 34), (68, 38), (64, 62), (46, 76), (22, 75))
EYE = ((16, 64), (58, 41), (57, 59), (44, 70), (26, 70))
NOSE = ((0, 60), (8, 62), (11, 78), (21, 88), (17, 95), (0, 99))
NOSTRIL = ((6, 90), (15, 87), (14, 93), (7, 95))
CHEEK = ((28, 82), (50, 82), (72, 66), (82, 78), (70, 92), (40, 97))
MOUTH = ((0, 108), (24, 105), (48, 102), (72, 96), (70, 122), (54, 148), (26, 156), (0, 154))
TEETH = (
    ((1, 107), (14, 106), (8, 123)),
    ((16, 106), (30, 104), (23, 121)),
    ((32, 103), (51, 101), (41, 137)),
    ((53, 100), (68, 97), (60, 117)),
    ((0, 155), (8, 155), (0, 139)),
    ((11, 155), (28, 156), (20, 133)),
    ((30, 155), (44, 151), (36, 141)),
    ((46, 151), (62, 138), (53, 123)),
)
CRATERS = ((140, 190, 13), (205, 205, 9), (62, 120, 11), (282, 60, 12), (250, 178, 8))


@dataclass(frozen=True)
class Surface:
    """The unrolled ball: rows go round with the roll, columns run from pole to pole."""

    heights: Field
    paleness: Field
    heat: Field


def rolling() -> Animation:
    surface = _surface()
    frames = [_frame(surface, frame / FRAMES) for frame in range(FRAMES)]
    return Animation(frames, (WIDTH // 2, KILL_LINE), ticks=4)


def _both_sides(points: tuple[Point, ...]) -> Mask:
    half = polygon(Canvas(MAP_WIDTH, MAP_HEIGHT), [(MAP_WIDTH // 2 + x, y) for x, y in points])
    return half | half[:, ::-1]


def _soft(mask: Mask, passes: int) -> Field:
    return blurred(mask.astype(float), passes)


def _plates() -> tuple[Mask, Field]:
    """Break the ball into plates: the seams between them, and each plate's own tilt."""
    random = np.random.RandomState(5)
    x, y = Canvas(MAP_WIDTH, MAP_HEIGHT).coordinates()
    x += 9 * noise(MAP_WIDTH, MAP_HEIGHT, 24, 16, seed=1)
    y += 9 * noise(MAP_WIDTH, MAP_HEIGHT, 24, 16, seed=2)
    girth = np.sin(np.pi * x / MAP_WIDTH)
    distances = [
        np.hypot(x - cx, girth * ((y - cy + MAP_HEIGHT / 2) % MAP_HEIGHT - MAP_HEIGHT / 2))
        for cx, cy in random.rand(PLATES, 2) * (MAP_WIDTH, MAP_HEIGHT)
    ]
    plate = np.argmin(distances, axis=0)
    return grown(borders(plate)), random.uniform(-1, 1, PLATES)[plate]


def _surface() -> Surface:
    chart = Canvas(MAP_WIDTH, MAP_HEIGHT)
    seams, tilt = _plates()
    face = oval(chart, MAP_WIDTH / 2, 92, 78, 72)
    mouth, eyes, socket = map(_both_sides, (MOUTH, EYE, SOCKET))
    teeth = np.any([_both_sides(tooth) for tooth in TEETH], axis=0)
    ridges = _both_sides(BROW) | _both_sides(NOSE)
    hollows = socket | _both_sides(NOSTRIL) | mouth & ~teeth
    seams &= ~(ridges | socket | mouth)

    heights = 2.2 * noise(MAP_WIDTH, MAP_HEIGHT, 30, 20, seed=3)
    heights += 5 * _soft(ridges, 4) + 4 * _soft(_both_sides(CHEEK), 10) + 2 * _soft(teeth, 3)
    heights += 3 * _soft(_soft(mouth, 20) > 0.08, 4) - 4 * _soft(hollows, 2)
    heights -= 6 * _soft(seams & ~face, 5) + 2 * _soft(seams, 1)
    for x, y, radius in CRATERS:
        heights -= 4 * _soft(oval(chart, x, y, radius, radius), 4)

    paleness = 0.06 * tilt * ~face + 0.1 * ridges + 0.4 * teeth - 0.8 * hollows - 0.2 * seams
    embers = noise(MAP_WIDTH, MAP_HEIGHT, 8, 6, seed=4)
    heat = _soft(seams & ~face, 1) * (0.25 + 0.8 * embers)
    heat += _soft(eyes, 5) * eyes * ~_both_sides(((33, 52), (37, 50), (37, 67), (34, 67)))
    throat = _soft(mouth, 60) * _soft(mouth & ~teeth, 6)
    heat += np.clip(1.9 * throat - 0.95, 0, 1) * ~grown(teeth)
    return Surface(heights, paleness, heat)


def _frame(surface: Surface, phase: float) -> Canvas:
    ball = Canvas(WIDTH, HEIGHT)
    x, y = ball.coordinates()
    x, y = (x - (WIDTH - 1) / 2) / RADIUS, (y - RADIUS - 1) / RADIUS
    reach = np.hypot(x, y)
    z = np.sqrt(np.clip(1 - reach**2, 0, 1))
    columns = ((np.arcsin(np.clip(x, -1, 1)) / np.pi + 0.5) * (MAP_WIDTH - 1)).round().astype(int)
    rows = (np.arctan2(y, z) * RADIUS + (phase + 0.6) * MAP_HEIGHT).astype(int) % MAP_HEIGHT

    # Grooves bite into the silhouette as they pass over the horizon.
    body = reach < 1 + np.minimum(surface.heights[rows, columns] - 2, 0) / RADIUS * 0.8
    light = 0.3 + 0.32 * (0.75 * z - 0.5 * x - 0.55 * y) + surface.paleness[rows, columns]
    light += 0.26 * relief(surface.heights)[rows, columns]
    ball.shade(body, light, SKIN)
    glow = blurred(surface.heat, 8)[rows, columns]
    ball.shade(body & (glow > 0.13) & (light < 0.75), light, EMBER_LIT)
    heat = surface.heat[rows, columns]
    return ball.shade(body & (heat > 0.14), heat, MAGMA).outlined()
