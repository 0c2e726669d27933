"""The bullion trolley: a flatbed of gold bars behind a spiked fender, with its alarm going."""

import math

import numpy as np

from tools.art.mine.cart import AXLES, BLADE, FRAMES, WHEEL_RADIUS
from tools.art.mine.voxels import Model
from tools.art.palette import EARTH, GOLD, INK, RED, STEEL
from tools.art.vault.materials import BRASS

NOSE, TAIL, DECK = 12, -15, 9
PAINT = (RED[1], RED[1], RED[2], RED[2])
BAR = 3.4
"""The height of an ingot."""
COURSES = ((-6.4, 0, 6.4), (-3.2, 3.2), (0,))
"""How far aside each line of ingots lies, from the bottom course."""


def trolley(frame: int) -> Model:
    model = Model()
    _add_bed(model)
    _add_wheels(model, frame)
    _add_bullion(model)
    _add_fender(model, frame)
    return model


def _add_bed(model: Model) -> None:
    ahead, aside, up = model.ahead, np.abs(model.aside), model.up
    bed = (ahead > TAIL) & (ahead < NOSE) & (aside < 11) & (up > 4) & (up < DECK)
    model.add(bed, PAINT)
    model.paint(up > DECK - 1, (STEEL[0], STEEL[1]))
    sides = (ahead > TAIL) & (ahead < NOSE) & (np.abs(aside - 11) < 1.1)
    model.add(sides & (up > DECK - 2) & (up < DECK + 4), PAINT)
    behind = np.abs(ahead - TAIL - 1) < 1.1
    uprights = (np.abs(aside - 9) < 1.1) & (up > DECK) & (up < 23)
    model.add(behind & (uprights | (aside < 10) & (np.abs(up - 22) < 1.1)), STEEL[1:])


def _add_wheels(model: Model, frame: int) -> None:
    rim = np.abs(np.abs(model.aside) - 11.5) < 1
    for axle in (AXLES[0], AXLES[1] + 2):
        ahead, up = model.ahead - axle, model.up - WHEEL_RADIUS + 0.5
        radius = np.hypot(ahead, up)
        spokes = np.cos(3 * np.arctan2(up, ahead) + frame * math.tau / FRAMES) > 0.4
        model.add(rim & (radius < WHEEL_RADIUS), BRASS[2:])
        model.add(rim & (radius < WHEEL_RADIUS - 1.3) & (radius > 1.3) & ~spokes, (INK,))


def _add_bullion(model: Model) -> None:
    for course, lines in enumerate(COURSES):
        up = model.up - DECK - course * BAR
        for aside in lines:
            for ahead in (-7.5, 2.5) if course < 2 else (-2.5,):
                ends = np.abs(model.ahead - ahead) < 4.8 - up / 4
                sides = np.abs(model.aside - aside) < 3.1 - up / 4
                ingot = ends & sides & (up > 0) & (up < BAR)
                model.add(ingot, (EARTH[1], GOLD[0], GOLD[0]))
                model.add(ingot & (up > BAR - 0.8), (GOLD[1], GOLD[2], GOLD[2]))


def _add_fender(model: Model, frame: int) -> None:
    ahead, aside, up = model.ahead, np.abs(model.aside), model.up
    fender = (ahead > NOSE - 1) & (ahead < NOSE + 4) & (aside < 14) & (up > 2) & (up < 11)
    model.add(fender, (INK,))
    model.add(fender & ((model.aside + up) % 7 < 3.5), (GOLD[2],))
    for spike in (0, 10):
        thickness = (NOSE + 13 - ahead) * 0.28
        model.add((np.hypot(aside - spike, up - 6) < thickness) & (ahead > NOSE + 4), BLADE)
    lamp = np.sqrt((ahead - NOSE) ** 2 + aside**2 + (up - 15).clip(0) ** 2)
    model.add((lamp < 4) & (up > 11), RED[2:] if frame % 2 else RED[1:3])
