"""A medal for each feat and each kind of milestone, and a dull one for before it is earned."""

import numpy as np

from tools.art.canvas import Canvas
from tools.art.feats.emblems import FAMILIES
from tools.art.grids import LEGEND, lettered
from tools.art.masks import shrunk
from tools.art.palette import GOLD, GREEN, NIGHT, PURPLE, SKIN, STONE, Ramp
from tools.art.placing import inked, paste_centred
from tools.art.shading import bevel
from tools.art.sheet import Sheet, centred

SIZE = 22
COLOURS = LEGEND | lettered("vVl", GREEN[2:]) | lettered("sS", SKIN) | lettered("uU", PURPLE[2:])


def sheets() -> dict[str, Sheet]:
    sheet = {}
    for field, emblems in FAMILIES:
        for name, grid in emblems.items():
            emblem = Canvas.from_grid("\n".join(grid.split()), COLOURS)
            sheet[name] = centred([_medal(emblem, GOLD[1:], field)])
            sheet[f"{name}_unearned"] = centred(
                [_medal(_dull(emblem), STONE[1:4], (NIGHT, field[0]))]
            )
    return {"feats": sheet}


def _medal(emblem: Canvas, metal: Ramp, field: Ramp) -> Canvas:
    canvas = Canvas(SIZE, SIZE)
    x, y = (axis - (SIZE - 1) / 2 for axis in canvas.coordinates())
    disc = np.hypot(x, y) <= SIZE / 2
    bevel(canvas, disc, metal)
    face = np.hypot(x, y) <= SIZE / 2 - 1.8
    canvas.fill(face, field[0]).fill(shrunk(face) & (x + y > -9), field[1])
    return inked(paste_centred(canvas, inked(emblem), SIZE // 2, SIZE // 2))


def _dull(emblem: Canvas) -> Canvas:
    light = emblem.pixels[..., :3] @ np.array((0.3, 0.6, 0.1)) / 255
    return emblem.copy().shade(emblem.solid, light, STONE)
