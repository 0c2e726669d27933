"""The craggy boulder of the logo and the window icon."""

import numpy as np
from numpy.typing import NDArray

from tools.art.canvas import Canvas, Field, noise
from tools.art.interface.masks import edge, inked, moved
from tools.art.palette import EARTH, INK, NIGHT, STONE, WHITE

LIGHT = np.array([-0.5, -0.62, 0.6])
TONES = (NIGHT, *STONE, WHITE)
GOLDEN_ANGLE = np.pi * (3 - np.sqrt(5))
SEED = 8
# In hundredths of the diameter.
FISSURES = (
    ((62, 0), (57, 12), (62, 21), (54, 31), (57, 42), (49, 50), (50, 57)),
    ((54, 31), (44, 32), (39, 27)),
    ((57, 42), (68, 48), (72, 59), (82, 63)),
    ((0, 56), (12, 54), (19, 62), (29, 61), (36, 72), (34, 80)),
    ((19, 62), (17, 72)),
)


def boulder(diameter: int, facet_count: int) -> Canvas:
    rock = Canvas(diameter, diameter)
    x, y = ((axis + 0.5) * 2 / diameter - 1 for axis in rock.coordinates())
    surface = np.dstack([x, y, np.sqrt(np.clip(1 - x * x - y * y, 0, 1))])
    normals = _facet_normals(facet_count)
    facet_at = (surface @ normals.T).argmax(axis=2)
    body = np.hypot(x, y) < 1.02 - 0.09 * noise(diameter, diameter, 9, 9, SEED)
    light = normals[facet_at] @ LIGHT
    light += np.random.RandomState(SEED).uniform(-0.24, 0.24, facet_count)[facet_at]
    tone = _with_ridges(np.clip(2.3 + light * 3, 1, 5).astype(int))
    _split(tone)
    rock.shade(body, (tone + 0.5) / len(TONES), TONES)
    # The gold letters throw a warm light back on the side that is chasing them.
    rock.fill(edge(body, 3, 1) & (tone > 0), EARTH[1]).fill(edge(body, 1, 0) & (x > 0.3), EARTH[3])
    return inked(rock)


def _facet_normals(count: int) -> Field:
    """A sunflower spiral spreads the facets over the near side; jitter hides the pattern."""
    index = np.arange(count)
    depth = 1 - (index + 0.5) / count
    spread, turn = np.sqrt(1 - depth**2), index * GOLDEN_ANGLE
    normals = np.column_stack([spread * np.cos(turn), spread * np.sin(turn), depth])
    normals += np.random.RandomState(SEED).normal(0, 0.15, normals.shape)
    return np.asarray(normals / np.linalg.norm(normals, axis=1, keepdims=True))


def _with_ridges(tone: NDArray[np.int_]) -> NDArray[np.int_]:
    """A facet's upper and left edges catch the light where they meet a darker one."""
    return np.asarray(tone + ((tone > np.roll(tone, 1, 0)) | (tone > np.roll(tone, 1, 1))))


def _split(tone: NDArray[np.int_]) -> None:
    """Sinks fissures into the rock, each with a lit lower lip."""
    scale = len(tone) / 100
    fissures = Canvas(len(tone), len(tone))
    for fissure in FISSURES:
        points = [(round(x * scale), round(y * scale)) for x, y in fissure]
        fissures.line(points, INK).line(points[: len(points) // 2 + 1], INK, round(2.5 * scale))
    tone[moved(fissures.solid, 1, 1) & ~fissures.solid] += 1
    tone[fissures.solid] -= 3
