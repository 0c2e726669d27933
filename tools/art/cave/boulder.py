"""The chaser: a carved, molten-hearted ball, rendered by wrapping a flat map round a sphere."""

import math
from dataclasses import dataclass

import numpy as np

from tools.art.canvas import Canvas, Field, Mask, Point
from tools.art.fields import blurred, noise, relief
from tools.art.light import wash
from tools.art.masks import borders, grown, symmetrical
from tools.art.palette import EARTH, GOLD, INK, NIGHT, RED, STONE, faded
from tools.art.shapes import oval_mask, polygon_mask
from tools.art.sheet import Animation

WIDTH, HEIGHT = 216, 170
RADIUS = 107
KILL_LINE = 10
FRAMES = 16
REPEATS = 3
"""The carving repeats round the ball, so that each frame turns it little enough to follow."""
MAP_WIDTH, MAP_HEIGHT = round(math.pi * RADIUS), round(math.tau * RADIUS / REPEATS)
PLATES, FACETS = 26, 130
SKIN = (INK, NIGHT, *STONE)
MAGMA = (RED[0], RED[1], RED[2], GOLD[1], GOLD[2], GOLD[3])
EMBER_LIT = (NIGHT, RED[0], RED[0], EARTH[2], EARTH[3], EARTH[4])

# The right half of the face, in map pixels from the middle of its top edge.
BROW = ((0, 52), (12, 42), (52, 18), (72, 22), (74, 36), (56, 35), (14, 61), (0, 64))
SOCKET = ((10, 62), (56, 34), (68, 38), (64, 62), (46, 76), (22, 75))
EYE = ((16, 64), (58, 41), (57, 59), (44, 70), (26, 70))
PUPIL = ((35, 53), (38, 51), (39, 59), (37, 68), (34, 60))
NOSE = ((0, 60), (8, 62), (11, 78), (21, 88), (17, 95), (0, 99))
NOSTRIL = ((6, 90), (15, 87), (14, 93), (7, 95))
CHEEK = ((28, 82), (50, 82), (72, 66), (82, 78), (70, 92), (40, 97))
MOUTH = ((0, 110), (20, 107), (42, 99), (62, 106), (74, 134), (66, 160), (40, 160), (0, 156))
TEETH = (
    ((1, 110), (12, 108), (7, 123)),
    ((16, 107), (27, 104), (22, 120)),
    ((31, 102), (42, 99), (50, 102), (47, 120), (38, 140)),
    ((54, 104), (63, 109), (57, 124)),
    ((0, 156), (7, 156), (0, 143)),
    ((11, 156), (27, 158), (20, 136)),
    ((31, 159), (44, 160), (38, 148)),
    ((48, 160), (65, 159), (64, 144), (55, 129)),
)
CRATERS = ((140, 190, 13), (205, 205, 9), (62, 120, 11), (282, 60, 12), (250, 178, 8))
HEAT_SIZE, HEAT_REACH = (192, 96), 36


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
    half = polygon_mask(Canvas(MAP_WIDTH, MAP_HEIGHT), [(MAP_WIDTH // 2 + x, y) for x, y in points])
    return symmetrical(half)


def _soft(mask: Mask, passes: int) -> Field:
    return blurred(mask.astype(float), passes)


def _cells(count: int, seed: int) -> tuple[Mask, Field]:
    """Break the ball into cells: the lines between them, and a value from -1 to 1 for each."""
    random = np.random.RandomState(seed)
    x, y = Canvas(MAP_WIDTH, MAP_HEIGHT).coordinates()
    x += 7 * noise(MAP_WIDTH, MAP_HEIGHT, 24, 16, seed=1)
    y += 7 * noise(MAP_WIDTH, MAP_HEIGHT, 24, 16, seed=2)
    girth = np.sin(np.pi * x / MAP_WIDTH)
    # Rows shrink towards the poles, so fewer cells are sown there.
    columns = np.arccos(random.uniform(-1, 1, count)) / np.pi * MAP_WIDTH
    distances = [
        np.hypot(x - cx, girth * ((y - cy + MAP_HEIGHT / 2) % MAP_HEIGHT - MAP_HEIGHT / 2))
        for cx, cy in zip(columns, random.rand(count) * MAP_HEIGHT, strict=True)
    ]
    cell = np.argmin(distances, axis=0)
    return borders(cell), random.uniform(-1, 1, count)[cell]


def _surface() -> Surface:
    chart = Canvas(MAP_WIDTH, MAP_HEIGHT)
    face = oval_mask(chart, MAP_WIDTH / 2, 92, 78, 72)
    mouth, eyes, socket, brow = map(_both_sides, (MOUTH, EYE, SOCKET, BROW))
    teeth = np.any([_both_sides(tooth) for tooth in TEETH], axis=0)
    ridges = brow | _both_sides(NOSE)
    hollows = socket | _both_sides(NOSTRIL) | grown(grown(mouth)) & ~teeth
    seams = grown(_cells(PLATES, seed=5)[0]) & ~(ridges | socket | mouth)
    chips, facets = _cells(FACETS, seed=6)
    pits = noise(MAP_WIDTH, MAP_HEIGHT, 84, 56, seed=7) > 0.93
    patches = noise(MAP_WIDTH, MAP_HEIGHT, 12, 8, seed=4)

    heights = 1.1 * _soft(facets > 0, 1) - 1.4 * _soft((pits | chips & (patches > 0.5)) & ~teeth, 1)
    heights += 6 * _soft(ridges, 4) + 5 * _soft(_both_sides(CHEEK), 4) + 3 * _soft(teeth, 4)
    heights += 4 * _soft(_soft(mouth, 24) > 0.02, 3) - 4 * _soft(hollows, 2)
    heights -= 7 * _soft(seams & ~face, 6) + 2 * _soft(seams, 1)
    for x, y, radius in CRATERS:
        heights += 2 * _soft(oval_mask(chart, x, y, radius + 4, radius + 4), 3)
        heights -= 6 * _soft(oval_mask(chart, x, y, radius, radius), 3)

    paleness = 0.06 * facets * ~teeth + 0.12 * ridges + 0.27 * teeth - 0.8 * hollows - 0.2 * seams
    heat = _soft(seams & ~face, 1) * (0.25 + 0.8 * patches)
    heat += _soft(eyes, 14) ** 1.5 * eyes * ~_both_sides(PUPIL)
    across, down = chart.coordinates()
    throat = 1 - np.hypot((across - MAP_WIDTH / 2) / 84, (down - 133) / 31)
    throat += 0.3 * (noise(MAP_WIDTH, MAP_HEIGHT, 56, 12, seed=8) - 0.5)
    heat += np.maximum(throat, 0) * (mouth & ~grown(teeth))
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
    bitten = reach < 1 + np.clip(surface.heights[rows, columns] - 1, -4, 0) / RADIUS
    body = (_soft(bitten, 2) > 0.5) & (reach < 1)
    light = 0.29 + 0.38 * (0.75 * z - 0.55 * x - 0.55 * y) + surface.paleness[rows, columns]
    light += 0.26 * relief(surface.heights)[rows, columns]
    ball.shade(body, light, SKIN)
    glow = blurred(surface.heat, 8)[rows, columns]
    ball.shade(body & (glow > 0.13) & (light < 0.75), light, EMBER_LIT)
    heat = surface.heat[rows, columns]
    ball.shade(body & (heat > 0.14), heat, MAGMA)
    return ball.outlined()


def heat() -> Animation:
    """Its glow on the ground. The dark band shows that it kills across the whole path."""
    ground = Canvas(*HEAT_SIZE)
    _, y = ground.coordinates()
    wash(ground, np.where(y < HEAT_REACH, y / HEAT_REACH, 0), RED[3], 120)
    ground.rect(0, HEAT_REACH, ground.width, ground.height, faded(RED[0], 190))
    return Animation([ground], (ground.width // 2, HEAT_REACH))
