"""The glaring boulder of the logo and the window icon."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from tools.art.canvas import Canvas, Field, Mask, Point
from tools.art.fields import noise
from tools.art.masks import edge, moved
from tools.art.palette import EARTH, GOLD, INK, NIGHT, RED, STONE, WHITE
from tools.art.placing import inked

LIGHT = np.array([-0.5, -0.62, 0.6])
TONES = (NIGHT, *STONE, WHITE)
GOLDEN_ANGLE = np.pi * (3 - np.sqrt(5))
SEED = 8

# Shapes are measured in hundredths of the diameter. The face is turned towards its prey.
Shape = tuple[Point, ...]
FISSURES = (
    ((54, 0), (49, 9), (55, 16), (52, 24), (56, 31)),
    ((0, 52), (10, 50), (15, 58), (23, 59)),
    ((18, 12), (24, 20), (22, 26)),
)
BROWS = (((24, 25), (36, 24), (57, 37), (55, 42)), ((64, 37), (82, 24), (90, 27), (66, 42)))
SOCKETS = (
    ((27, 29), (56, 41), (52, 50), (37, 51), (29, 43)),
    ((66, 41), (89, 29), (89, 42), (83, 50), (69, 50)),
)
EYES = (
    ((32, 35), (52, 43), (50, 47), (38, 47), (33, 42)),
    ((69, 43), (86, 35), (86, 41), (81, 47), (71, 47)),
)
PUPILS = (((46, 39), (46, 45)), ((80, 38), (80, 45)))
MOUTH = ((30, 64), (39, 59), (60, 63), (79, 59), (86, 62), (81, 76), (70, 83), (48, 84), (35, 77))
THROAT_GLOW = ((70, RED[0]), (75, RED[1]), (79, GOLD[0]))
TEETH = (
    ((37, 62), (46, 62), (42, 72)),
    ((49, 63), (58, 65), (54, 71)),
    ((61, 65), (69, 63), (65, 71)),
    ((72, 62), (81, 61), (77, 71)),
    ((43, 80), (52, 83), (48, 74)),
    ((56, 83), (64, 83), (60, 77)),
    ((67, 82), (75, 78), (71, 73)),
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
    tone = _with_ridges(np.clip(2.4 + light * 2.8, 1, 5).astype(int))
    rock.shade(body, (tone + 0.5) / len(TONES), TONES)
    # The gold letters throw a warm light back on the side that is chasing them.
    rock.fill(edge(body, 3, 1) & (tone > 0), EARTH[1]).fill(edge(body, 1, 0) & (x > 0.3), EARTH[3])
    _draw_face(rock)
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


def _stencil(size: int, shapes: Sequence[Shape], line_width: int = 0) -> Mask:
    """The shapes filled in, or drawn as lines if given a width."""
    stencil = Canvas(size, size)
    for shape in shapes:
        points = [(round(x * size / 100), round(y * size / 100)) for x, y in shape]
        if line_width:
            stencil.line(points, INK, line_width)
        else:
            stencil.polygon(points, INK)
    return stencil.solid


def _draw_face(rock: Canvas) -> None:
    size = rock.width
    stroke = round(size / 40)
    _, y = rock.coordinates()
    brows, sockets, eyes, mouth, teeth = (
        _stencil(size, shapes) for shapes in (BROWS, SOCKETS, EYES, [MOUTH], TEETH)
    )
    fissures = _stencil(size, FISSURES, 1) & rock.solid
    rock.fill(moved(fissures, 1, 0), RED[0]).fill(fissures, RED[3])
    rock.fill(moved(brows, 0, -1), STONE[4]).fill(moved(brows, 0, stroke - 1), STONE[3])
    rock.fill(moved(sockets | mouth, 0, stroke), STONE[1]).fill(sockets | mouth, INK)
    rock.fill(eyes, GOLD[3]).fill(edge(eyes, 0, 1), GOLD[1])
    rock.fill(_stencil(size, PUPILS, stroke), INK)
    throat = mouth & ~edge(mouth, 0, stroke)
    for depth, glow in THROAT_GLOW:
        rock.fill(throat & (y > depth * size / 100), glow)
    rock.fill(teeth, WHITE).fill(edge(teeth, 1, 0), STONE[3])
