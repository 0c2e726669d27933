"""The weapon stash, full and emptied."""

from itertools import pairwise

from tools.art.canvas import Canvas
from tools.art.items.drawings import read
from tools.art.masks import inked
from tools.art.palette import EARTH, GOLD, WHITE
from tools.art.sheet import Animation, Sheet

GLINT_TICKS = 9
GLINT_WIDTH = 4
GLINTS = ((7, (4, 3, 2)), (17, (11, 8, 1)), (28, (19, 3, 3)), (99, (19, 3, 1)))
"""For each frame: the diagonal that the gleam has reached, and a twinkle's x, y and reach."""
BRIGHTER = {
    dull: bright
    for ramp in ((*GOLD, WHITE), EARTH)
    for dull, bright in reversed(list(pairwise(ramp)))
}
"""Lightest first, so that recolouring lifts each pixel by one step only."""


def chests() -> Sheet:
    full, emptied = (inked(drawing.picture) for drawing in read("chests")["chest"])
    foot = (full.width // 2, full.height - 1)
    frames = [_twinkling(_gleaming(full, diagonal), *twinkle) for diagonal, twinkle in GLINTS]
    return {"chest": Animation(frames, foot, GLINT_TICKS), "chest_open": Animation([emptied], foot)}


def _gleaming(chest: Canvas, diagonal: int) -> Canvas:
    x, y = chest.coordinates()
    band = (x + y >= diagonal) & (x + y < diagonal + GLINT_WIDTH)
    result = chest.copy()
    result.pixels[band] = chest.recoloured(BRIGHTER).pixels[band]
    return result


def _twinkling(chest: Canvas, x: int, y: int, reach: int) -> Canvas:
    return chest.line([(x - reach, y), (x + reach, y)], WHITE).line(
        [(x, y - reach), (x, y + reach)], WHITE
    )
