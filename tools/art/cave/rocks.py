"""What grows in the cave: rock columns, stalagmites, loose stones and crystals."""

import math
from random import Random

import numpy as np

from tools.art.canvas import Canvas, Mask, Point
from tools.art.cave.scenery import ROCK
from tools.art.fields import noise
from tools.art.masks import borders, edge, moved
from tools.art.palette import CLEAR, INK, Ramp
from tools.art.placing import inked
from tools.art.shading import bevel
from tools.art.shapes import polygon_mask

FORESHORTENING = 0.55
PAVED_WIDTH = 44
CRYSTAL_FAN = ((-0.3, 0.75), (0.38, 0.8), (0.0, 1.0), (-0.75, 0.5), (0.85, 0.45), (0.2, 0.32))
"""Each prism's lean in radians and its share of the cluster's height, back to front."""


def _rough_ring(width: int, height: int, corners: int, random: Random) -> list[Point]:
    angles = ((n + random.uniform(-0.3, 0.3)) * math.tau / corners for n in range(corners))
    # A few corners must all reach the rim to look solid; many can afford dents.
    spokes = [(angle, random.uniform(0.82 if corners > 8 else 1, 1)) for angle in angles]
    return [
        (
            round((width - 1) * (1 + reach * math.cos(angle)) / 2),
            round((height - 1) * (1 + reach * math.sin(angle)) / 2),
        )
        for angle, reach in spokes
    ]


def column(width: int, length: int, tone: int, seed: int) -> Canvas:
    """A flat-topped prism whose top is ROCK[tone] and whose sides sink into darkness."""
    random = Random(seed)
    cap_height = round(width * FORESHORTENING)
    rock = Canvas(width, cap_height + length)
    corners = _rough_ring(width, cap_height, 6 + width // 14, random)
    cap = polygon_mask(rock, corners)
    x, y = rock.coordinates()
    depth = np.cumsum(np.logical_or.accumulate(cap) & ~cap, axis=0)
    side = (depth > 0) & (depth <= length)

    creases = sorted(cx for cx, cy in corners if cy > cap_height * 0.7)
    face = np.searchsorted(creases, x)
    tones = tone + 0.2 - 1.7 * face / max(len(creases), 1) - (tone - 2) * depth / length
    tones += 0.7 * (noise(width, rock.height, width // 2, 2, seed) - 0.5)
    rock.shade(side, np.clip(tones, 1, tone - 0.1) / len(ROCK), ROCK)
    for level in range(random.randint(4, 12), length, random.randint(11, 19)):
        joint = side & (depth == level) & (face != random.randint(0, len(creases)))
        rock.shade(joint, np.clip(tones - 1, 0.9, tone - 1.1) / len(ROCK), ROCK)
    rock.fill(edge(side, 1, 0), ROCK[tone > 4])

    rock.fill(cap, ROCK[tone])
    if width > PAVED_WIDTH:
        rock.fill(_fissures(rock, cap_height, random) & cap, ROCK[tone - 1])
    flakes = (noise(width, rock.height, max(width // 7, 2), rock.height // 4, seed) > 0.6) & cap
    rock.fill(edge(flakes, 0, 1) & moved(cap, 0, -2), ROCK[tone - 1])
    rock.fill((edge(cap, 0, 1) | edge(cap, -1, 0)) & (x < width * 0.6) & (y > 1), ROCK[tone + 1])
    return rock.fill(depth > length * (0.7 + 0.3 * np.sin(np.pi * x / width)), CLEAR)


def _fissures(rock: Canvas, depth: int, random: Random) -> Mask:
    """The honeycomb of cracks across a broad top, where many columns have fused."""
    x, y = rock.coordinates()
    distances = [
        np.hypot(x - random.uniform(0, rock.width), (y - random.uniform(0, depth)) / FORESHORTENING)
        for _ in range(rock.width // 5)
    ]
    return borders(np.argmin(distances, axis=0))


def spire(width: int, height: int, ramp: Ramp, seed: int) -> Canvas:
    """A stalagmite, built up in rings."""
    rock = Canvas(width, height)
    x, y = rock.coordinates()
    rings = noise(1, height, 1, max(height // 4, 2), seed)
    half = width / 2 * ((y + 2) / (height + 2)) ** 0.9 * (0.75 + 0.25 * rings)
    across = (x - (width - 1) / 2) / half
    body = (np.abs(across) <= 1) & (y < height - 3 * across**2)
    return rock.shade(body, 0.55 - 0.45 * across + 0.3 * (rings - 0.5) - 0.2 * y / height, ramp)


def stone(width: int, height: int, ramp: Ramp, seed: int) -> Canvas:
    """An outlined lump, `width` by `height` inside its outline, from a ramp of three."""
    lump = Canvas(width, height)
    bevel(lump, polygon_mask(lump, _rough_ring(width, height, 6, Random(seed))), ramp)
    lump.fill(edge(lump.solid, 0, max(height // 3, 1)), ramp[0])
    return inked(lump)


def crystals(height: int, ramp: Ramp, seed: int) -> Canvas:
    """A fan of prisms in a ramp of four, rooted at the bottom centre."""
    random = Random(seed)
    cluster = Canvas(height * 3 // 2, height + 3)
    tilt = random.uniform(-0.22, 0.22)
    for lean, share in CRYSTAL_FAN:
        root = cluster.width / 2 + lean * height / 4
        length = height * share * (1 if share == 1 else random.uniform(0.6, 1.1))
        _prism(cluster, root, lean + tilt + random.uniform(-0.12, 0.12), length, ramp)
    return cluster


def _prism(cluster: Canvas, root: float, lean: float, length: float, ramp: Ramp) -> None:
    x, y = cluster.coordinates()
    x, y = x - root, cluster.height - 3 - y
    along = x * math.sin(lean) + y * math.cos(lean)
    across = x * math.cos(lean) - y * math.sin(lean)
    half = 1.2 + length / 10
    body = (along > -1) & (np.abs(across) < half) & (along < length - 1.4 * np.abs(across))
    facet = np.digitize(across, (-half / 3, half / 3))
    light = 0.85 - 0.2 * facet - 0.3 * (along < length * 0.3 + across)
    light += 0.2 * (along > length - 2 * half)
    prism = Canvas(cluster.width, cluster.height).shade(body, light, ramp)
    cluster.paste(prism.outlined(ramp[0] if length > 8 else INK), 0, 0)
