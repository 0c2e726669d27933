"""The maze-car: a finned capsule with one red eye, and nobody in it."""

import numpy as np

from tools.art.dome.colours import EYE, GLASS, METAL, NEON, SHELL
from tools.art.mine.voxels import Model
from tools.art.palette import GOLD, INK, RED, WHITE

WAIST = 7


def maze_car(frame: int) -> Model:
    flicker = frame % 2
    model = Model()
    ahead, aside, up = model.ahead, np.abs(model.aside), model.up
    girth = np.abs((ahead - 1) / 20) ** 2.6 + (aside / 12) ** 2.4
    model.add(girth + np.abs((up - WAIST) / 7) ** 2.4 < 1, (*SHELL[1:], WHITE))
    model.paint(np.abs(up - WAIST) < 1.3, RED[1:3])
    canopy = ((ahead + 1) / 11) ** 2 + (aside / 7.5) ** 2 + ((up - 12) / 7) ** 2 < 1
    model.add(canopy & (up > 12), GLASS)
    model.paint((np.abs(ahead + 3) < 0.9) & (up > 13), SHELL[2:])

    fender = (np.hypot((ahead - 6) / 17, aside / 14) < 1) & (ahead > 11) & (up > 1) & (up < 6)
    model.add(fender, (INK,))
    model.add(fender & ((aside + ahead * 0.7) % 7 < 4), (GOLD[2],))
    eye = np.sqrt((ahead - 15) ** 2 + aside**2 + (up - 11) ** 2)
    model.add((eye < 5.8) & (ahead < 15), METAL[:2])
    model.add(eye < 4.8, RED[2:])
    model.add((eye < 4.8) & (np.hypot(aside, up - 13) < 1.6 + flicker) & (ahead > 15), (WHITE,))

    # Fins stand clear of the hull, so that its tail shows from any side.
    rise = up - WAIST
    fin = (np.abs(aside - 7 - rise * 0.25) < 1.2) & (rise > 0) & (rise < 13)
    model.add(
        fin & (ahead < -6 - rise * 0.9) & (ahead > -16 - rise * 0.3), (RED[1], RED[2], RED[3])
    )
    jet = np.hypot(aside, up - WAIST) < (ahead + 25 - 2 * flicker) * 0.7
    model.add(jet & (ahead < -18), (NEON[3], WHITE) if flicker else EYE[3:])
    return model
