"""A place's railings, its finish, its light and what drifts in its air."""

from functools import cache
from random import Random

from tools.art.canvas import Canvas
from tools.art.light import glow
from tools.art.places.recipes import Recipe, piece, tone
from tools.art.sheet import Animation, Sheet, centred, still
from tools.art.streets.railings import railing_sheet

POOL, POOL_ALPHA = (220, 90), 34
MOTES, MOTE_FRAMES, MOTE_BOX = 7, 6, (64, 96)
DRIFTS = {
    "rain": ((-2, 7), (1, 5), 3),
    "fall": ((1, 2), (2, 2), 8),
    "rise": ((0, -3), (1, 2), 6),
    "blow": ((-5, 1), (3, 1), 5),
    "hover": ((0, 0), (2, 2), 12),
}
"""A mote's step each frame, its size, and the ticks of a frame."""


def railings(recipe: Recipe) -> Sheet:
    """A gap is the streets' flooded trench everywhere, so that players know it at once."""
    railing = piece(f"railing/{recipe.trim}")
    return _trenches() | {
        "railing_left": still(railing),
        "railing_right": still(railing.mirrored()),
    }


@cache
def _trenches() -> dict[str, Animation]:
    return railing_sheet()


def finish_gate(recipe: Recipe) -> Animation:
    gate = piece(f"gate/{recipe.trim}", recipe.way_out)
    return Animation([gate], (gate.width // 2, gate.height))


def pool(recipe: Recipe) -> Animation:
    return centred([glow(POOL, tone(recipe.light), POOL_ALPHA)])


def motes(recipe: Recipe) -> Animation:
    """Each shows for all but two frames, and starts again where it began."""
    drift, *tones = recipe.motes.split()
    (across, down), size, ticks = DRIFTS[drift]
    dice, frames = Random(1), [Canvas(*MOTE_BOX) for _ in range(MOTE_FRAMES)]
    for mote in range(MOTES):
        x, y = dice.randrange(16, MOTE_BOX[0] - 6), dice.randrange(10, MOTE_BOX[1] - 26)
        for age in range(MOTE_FRAMES - 2):
            frame = frames[(mote + age) % MOTE_FRAMES]
            frame.rect(x + age * across, y + age * down, *size, tone(tones[mote % len(tones)]))
    return centred(frames, ticks)
