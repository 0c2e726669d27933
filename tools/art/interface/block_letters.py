"""The outlines of the big display letters, and their forward lean."""

from itertools import pairwise

import numpy as np

from tools.art.canvas import Canvas, Mask

HEIGHT = 48
LEAN = 0.25
"""With diagonals drawn at the same slope, every edge lands on a clean pixel staircase."""
GAP = 2
KERNING = {"AW": -11, "WA": -11, "AY": -10, "L!": -1}

# Corners as "x,y". Where two loops overlap, they make a hole.
OUTLINES = {
    "A": (
        "12,0 28,0 40,48 27,48 25,40 15,40 13,48 0,48",
        "19.5,14 20.5,14 23.5,30 16.5,30",
    ),
    "D": ("0,0 24,0 34,10 34,38 24,48 0,48", "13,11 18,11 21,14 21,34 18,37 13,37"),
    "E": ("0,0 30,0 30,11 13,11 13,19 26,19 26,29 13,29 13,37 30,37 30,48 0,48",),
    "F": ("0,0 30,0 30,11 13,11 13,20 26,20 26,31 13,31 13,48 0,48",),
    "G": (
        "8,0 28,0 34,6 34,16 22,16 22,11 15,11 13,13 13,35 15,37 22,37 22,31 18,31 18,22 "
        "34,22 34,48 8,48 0,40 0,8",
    ),
    "H": ("0,0 13,0 13,18 21,18 21,0 34,0 34,48 21,48 21,30 13,30 13,48 0,48",),
    "I": ("0,0 14,0 14,48 0,48",),
    "L": ("0,0 13,0 13,36 29,36 29,48 0,48",),
    "N": ("0,0 13,0 24,22 24,0 36,0 36,48 23,48 12,26 12,48 0,48",),
    "R": (
        "0,0 26,0 34,8 34,21 28,27 35,48 21,48 16,31 13,31 13,48 0,48",
        "13,10 19,10 22,13 22,18 19,21 13,21",
    ),
    "S": (
        "7,0 33,0 33,11 13,11 13,18 26,18 33,25 33,41 26,48 0,48 0,37 20,37 20,29 7,29 0,22 0,7",
    ),
    "T": ("0,0 34,0 34,12 24,12 24,48 10,48 10,12 0,12",),
    "U": ("0,0 13,0 13,34 15,36 18,36 20,34 20,0 33,0 33,40 25,48 8,48 0,40",),
    "V": ("0,0 13,0 19,30 25,0 38,0 26,48 12,48",),
    "W": ("0,0 13,0 19,24 24,4 34,4 39,24 45,0 58,0 46,48 34,48 29,28 24,48 12,48",),
    "Y": ("0,0 14,0 20,17 26,0 40,0 27,29 27,48 13,48 13,29",),
    "!": ("0,0 15,0 13,31 2,31", "1,36 14,36 14,48 1,48"),
    "1": ("12,0 25,0 25,37 33,37 33,48 2,48 2,37 11,37 11,15 2,17 2,7",),
    "2": (
        "7,0 28,0 35,7 35,21 15,34 15,37 35,37 35,48 0,48 0,31 22,17 22,13 20,11 14,11 "
        "12,13 12,16 0,16 0,7",
    ),
    "3": (
        "7,0 28,0 35,7 35,19 30,23 35,28 35,41 28,48 7,48 0,41 0,33 12,33 12,36 14,38 20,38 "
        "22,36 22,30 20,28 12,28 12,19 20,19 22,17 22,12 20,10 14,10 12,12 12,15 0,15 0,7",
    ),
}


def letter_masks(text: str) -> list[Mask]:
    """One mask a letter, each the size of the whole word."""
    starts = [0.0]
    for letter, following in pairwise(text):
        starts.append(starts[-1] + _width(letter) + GAP + KERNING.get(letter + following, 0))
    width = starts[-1] + _width(text[-1]) + HEIGHT * LEAN
    x, y = (axis + 0.5 for axis in Canvas(round(width), HEIGHT).coordinates())
    x -= (HEIGHT - y) * LEAN
    masks = []
    for letter, start in zip(text, starts, strict=True):
        inside = np.zeros(x.shape, bool)
        for loop in _loops(letter):
            for (x0, y0), (x1, y1) in pairwise([*loop, loop[0]]):
                if y0 != y1:
                    crossing = start + x0 + (y - y0) * (x1 - x0) / (y1 - y0)
                    inside ^= ((y0 > y) != (y1 > y)) & (x < crossing)
        masks.append(inside)
    return masks


def _loops(letter: str) -> list[list[tuple[float, ...]]]:
    return [
        [tuple(map(float, corner.split(","))) for corner in loop.split()]
        for loop in OUTLINES[letter]
    ]


def _width(letter: str) -> float:
    return max(x for loop in _loops(letter) for x, _ in loop)
