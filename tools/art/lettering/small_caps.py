"""Makes a small capital by cutting out the lines that a capital misses least."""

import numpy as np

from tools.art.canvas import Canvas

ROWS_CUT = 3
BAR_THICKNESS = 2
STEM_THICKNESS = 3


def small_capital(capital: Canvas) -> Canvas:
    """On the same baseline as the capital, and with strokes as thick."""
    letter = capital
    for _ in range(ROWS_CUT):
        letter = _without_row(letter, _cheapest_cut(letter, BAR_THICKNESS))
    sideways = letter.turned(1)
    column = _cheapest_cut(sideways, STEM_THICKNESS)
    if not _thins_stroke(sideways, column, STEM_THICKNESS):
        letter = _without_row(sideways, column).turned(-1)
    return letter.cropped(0, -ROWS_CUT, letter.width, capital.height)


def _without_row(letter: Canvas, row: int) -> Canvas:
    return Canvas.of(np.delete(letter.pixels, row, axis=0))


def _cheapest_cut(letter: Canvas, thickness: int) -> int:
    solid = letter.solid

    def cost(row: int) -> tuple[int, int]:
        above, below = (int((solid[row] != solid[row + step]).sum()) for step in (-1, 1))
        return min(above, below) + _thins_stroke(letter, row, thickness), above + below

    return min((row for row in range(1, letter.height - 1) if solid[row + 1].any()), key=cost)


def _thins_stroke(letter: Canvas, row: int, thickness: int) -> int:
    """How many of the row's pixels belong to a stroke that has none to spare."""
    count = 0
    for line in letter.solid.T[letter.solid[row]]:
        gaps = np.flatnonzero(~np.pad(line, 1)) - 1
        count += gaps[gaps > row].min() - gaps[gaps < row].max() - 1 <= thickness
    return int(count)
