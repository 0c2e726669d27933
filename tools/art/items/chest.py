"""The weapon stash, full and emptied."""

from itertools import pairwise

from tools.art.canvas import Canvas
from tools.art.items.drawings import read
from tools.art.palette import EARTH, GOLD, WHITE
from tools.art.patterns import twinkle
from tools.art.placing import inked, paste_centred
from tools.art.sheet import Sheet, standing

GLINT_TICKS = 9
GLINT_WIDTH = 4
GLINTS = ((7, (4, 3, 2)), (17, (11, 8, 1)), (28, (19, 3, 3)), (99, (19, 3, 1)))
"""For each frame: the diagonal that the gleam has reached, and a twinkle's x, y and reach."""
BRIGHTER = {dull: bright for ramp in ((*GOLD, WHITE), EARTH) for dull, bright in pairwise(ramp)}


def chests() -> Sheet:
    full, emptied = (inked(drawing.picture) for drawing in read("chests")["chest"])
    frames = [
        paste_centred(_gleaming(full, diagonal), twinkle(arm), x, y)
        for diagonal, (x, y, arm) in GLINTS
    ]
    return {"chest": standing(frames, GLINT_TICKS), "chest_open": standing([emptied])}


def _gleaming(chest: Canvas, diagonal: int) -> Canvas:
    x, y = chest.coordinates()
    band = (x + y >= diagonal) & (x + y < diagonal + GLINT_WIDTH)
    return chest.copy().recolour(band, BRIGHTER)
