"""The faceted boulder of the logo and the window icon."""

import numpy as np

from tools.art.canvas import Canvas
from tools.art.interface.masks import edge, inked
from tools.art.palette import EARTH, NIGHT, STONE, WHITE

LIGHT = np.array([-0.5, -0.62, 0.6])
TONES = (NIGHT, *STONE, WHITE)
GOLDEN_ANGLE = np.pi * (3 - np.sqrt(5))
SEED = 5


def boulder(diameter: int, facet_count: int) -> Canvas:
    rock = Canvas(diameter, diameter)
    x, y = ((axis + 0.5) * 2 / diameter - 1 for axis in rock.coordinates())
    surface = np.dstack([x, y, np.sqrt(np.clip(1 - x * x - y * y, 0, 1))])

    # A sunflower spiral spreads the facets evenly; the jitter hides the pattern.
    index = np.arange(facet_count)
    depth = 1 - (index + 0.5) / facet_count
    spread, turn = np.sqrt(1 - depth**2), index * GOLDEN_ANGLE
    normals = np.column_stack([spread * np.cos(turn), spread * np.sin(turn), depth])
    normals += np.random.RandomState(SEED).normal(0, 0.09, normals.shape)
    normals /= np.linalg.norm(normals, axis=1, keepdims=True)
    facet_at = (surface @ normals.T).argmax(axis=2)

    body = x * x + y * y <= 1
    for angle in np.arange(0.2, 2 * np.pi, 0.53):
        body &= x * np.cos(angle) + y * np.sin(angle) < 0.97
    light = (0.6 * normals[facet_at] + 0.4 * surface) @ LIGHT
    tone = np.clip(2.3 + light * 3.1, 1, 5).astype(int)
    for number in index:
        facet = facet_at == number
        tone[edge(facet, -1, -1) & (light > 0)] += 1
        tone[edge(facet, 1, 0) | edge(facet, 0, 1)] -= 2 if number % 3 else 1
    rock.shade(body, (tone + 0.5) / len(TONES), TONES)
    # The gold letters throw a warm light back on the side that is chasing them.
    rock.fill(edge(body, 2, 1) & (tone > 0), EARTH[2]).fill(edge(body, 1, 0) & (x > 0.5), EARTH[3])
    return inked(rock)
