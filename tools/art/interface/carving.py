"""Turns the display letters into bevelled slabs with stone sides."""

from collections.abc import Sequence

import numpy as np

from tools.art.canvas import Canvas, Mask, Point
from tools.art.interface.block_letters import HEIGHT, letter_masks
from tools.art.masks import edge, moved
from tools.art.palette import BLUE, EARTH, GOLD, GREEN, INK, RED, STONE, WHITE, Ramp
from tools.art.placing import trimmed, with_margin

# From the crack's dark, through the face's four tones, to the lit bevel.
GOLDEN = (EARTH[1], *GOLD, WHITE)
ICY = (BLUE[0], *BLUE[1:], WHITE)
VERDANT = (*GREEN, WHITE)
FIERY = (RED[0], RED[1], RED[2], RED[3], GOLD[2], GOLD[3])

DEPTH = 6
BEVEL = 2
UNDERSIDE_SLOPE = 20
BANDS = ((0.0, 4), (0.2, 3), (0.56, 2))
"""Where each tone starts, as a share of the letter's height."""

Crack = Sequence[Point]


def carved(text: str, ramp: Ramp, cracks: Sequence[Crack] = ()) -> Canvas:
    """Cracks are lines measured from the top left of the word's face."""
    letters = [np.pad(mask, (0, DEPTH)) for mask in letter_masks(text)]
    faces = np.any(letters, axis=0)
    word = Canvas(faces.shape[1], faces.shape[0])
    _draw_sides(word, faces)
    for letter in letters:
        _draw_face(word, letter, ramp)
    for crack in cracks:
        _draw_crack(word, faces, crack, ramp)
    return trimmed(with_margin(word, 2).outlined().outlined())


def _draw_sides(word: Canvas, faces: Mask) -> None:
    undersides = _facing_down(faces)
    for step in range(DEPTH, 0, -1):
        word.fill(moved(faces, step // 2, step), STONE[0])
        word.fill(moved(undersides, step // 2, step), STONE[1 if step > DEPTH - 2 else 2])
    word.fill(moved(faces, 0, 1) | moved(faces, 1, 0) | moved(faces, -1, 0), INK)


def _facing_down(faces: Mask) -> Mask:
    """Judged over a few pixels, so that a slanted edge is not striped by its own steps."""
    nearby = range(-3, 4)
    slope = sum(moved(faces, dx, dy) * (2 * dy - dx) for dx in nearby for dy in nearby)
    return np.asarray(faces & (slope > UNDERSIDE_SLOPE))


def _draw_face(word: Canvas, face: Mask, ramp: Ramp) -> None:
    _, y = word.coordinates()
    for start, tone in BANDS:
        top = round(start * HEIGHT)
        # One thin stripe ahead of each band blends it in without dithering.
        word.fill(face & ((y >= top) | (y == top - 2)), ramp[tone])
    for reach in range(BEVEL, 0, -1):
        word.fill(edge(face, reach, 0), ramp[1])
        word.fill(edge(face, -reach, 0), ramp[4])
        word.fill(edge(face, 0, reach) & edge(face, 1, reach), ramp[1])
        word.fill(edge(face, 0, -reach) & edge(face, 1, -reach), ramp[5])


def _draw_crack(word: Canvas, faces: Mask, crack: Crack, ramp: Ramp) -> None:
    """It is widest where it starts, and its lower lip catches the light."""
    split = Canvas(word.width, word.height).line(crack, INK).line(crack[:2], INK, 2).solid & faces
    word.fill(moved(split, 1, 0) & faces, ramp[4]).fill(split, ramp[0])
