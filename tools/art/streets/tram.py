"""The runaway tram: one solid model, seen from eight headings."""

import math

import numpy as np

from tools.art.canvas import Canvas
from tools.art.mine.cart import HEADINGS
from tools.art.mine.voxels import GROUND_SCALE, Model
from tools.art.palette import GOLD, INK, NIGHT, RED, WHITE, faded
from tools.art.patterns import twinkle
from tools.art.placing import paste_centred
from tools.art.sheet import Animation
from tools.art.streets.colours import IRON, LAMPLIGHT, PAINTS, SCREEN_LIGHT

SIZE, ANCHOR = (60, 68), (30, 45)
NOSE, TAIL, HALF_WIDTH = 18, -20, 11
SILL, EAVES, ROOF = 11, 19, 23
POLE_TOP = 29
BODY = (RED[1], RED[2], RED[2], RED[3])
CREAM = PAINTS["cream"][1:]
SPARKS = (2, 5, 0, 3)
"""How far the flash at the top of its pole reaches, frame by frame."""


def trams() -> dict[str, Animation]:
    model = _model()
    sheet = {}
    for eighth, name in enumerate(HEADINGS):
        heading = eighth * math.tau / len(HEADINGS)
        view = model.view(SIZE, ANCHOR, heading, 0)
        frames = [_picture(view, heading, frame) for frame in range(len(SPARKS))]
        sheet[f"cart_{name}"] = Animation(frames, ANCHOR, 4)
    return sheet


def _model() -> Model:
    model = Model()
    ahead, aside, up = model.ahead, np.abs(model.aside), model.up
    beyond_ends = np.maximum(ahead - NOSE, TAIL - ahead)
    outside = np.maximum(
        np.maximum(beyond_ends, aside - HALF_WIDTH), (beyond_ends + aside - 8) / 1.4
    )
    model.add((outside < -2) & (up > 1) & (up < 5), (INK, NIGHT))
    model.add((outside < 0) & (up > 4) & (up < EAVES), BODY)
    model.paint(up > SILL - 1, CREAM)
    model.paint((up > SILL) & (up < EAVES - 1), (INK, NIGHT))
    glazed = (up > SILL + 0.5) & (up < EAVES - 2)
    model.paint(glazed & ((ahead + 2) % 7 < 5) & (beyond_ends < -3), LAMPLIGHT[4:])
    model.paint(glazed & (beyond_ends > -2) & (aside > 0.8) & (aside < 7), LAMPLIGHT[4:])
    model.paint((ahead < TAIL + 2) & (up > 5) & (up < 8), (INK,))
    model.paint((ahead < TAIL + 2) & (up > 5) & (up < 8) & ((aside + up) % 6 < 3), (GOLD[2],))
    model.add((outside < 1 - (up - EAVES)) & (up > EAVES) & (up < ROOF), BODY)
    model.paint((up > EAVES) & (ahead % 8 < 1.4), BODY[:2])
    model.add((outside < -6) & (up > EAVES) & (up < ROOF + 2), CREAM)
    model.add(
        (np.hypot(ahead + (up - ROOF) * 1.2, aside) < 1.2) & (up > ROOF) & (up < POLE_TOP), IRON
    )
    for axle in (-11, 8):
        radius = np.hypot(ahead - axle, up - 3.5)
        model.add((np.abs(aside - 10.5) < 1) & (radius < 3.6), IRON[2:])
        model.add((np.abs(aside - 10.5) < 1) & (radius < 1.6), (INK,))
    fender = (ahead > NOSE - 3) & (ahead < 25 - aside * 0.35 - up * 0.9) & (aside < 13) & (up < 7)
    model.add(fender, (INK,))
    model.add(fender & ((aside + ahead * 0.7 + 1) % 7 < 4), (GOLD[2],))
    model.add(np.sqrt((ahead - NOSE) ** 2 + aside**2 + (up - 8.5) ** 2) < 2.8, (GOLD[3], WHITE))
    # A lamp on the roof shows which end is the front, even as the tram heads away.
    model.add(np.sqrt((ahead - 14) ** 2 + aside**2 + (up - ROOF) ** 2) < 3.2, (GOLD[2], WHITE))
    return model


def _picture(view: Canvas, heading: float, frame: int) -> Canvas:
    picture = Canvas(*SIZE)
    x, y = picture.coordinates()
    x, y = x + 0.5 - ANCHOR[0], (y + 0.5 - ANCHOR[1]) / GROUND_SCALE
    ahead = x * math.cos(heading) + y * math.sin(heading)
    aside = y * math.cos(heading) - x * math.sin(heading)
    picture.fill((ahead / 23) ** 4 + (aside / 14.5) ** 4 < 1, faded(INK, 130))
    picture.paste(view, 0, -(frame // 2))
    behind = (POLE_TOP - ROOF) * 1.2
    tip_x = ANCHOR[0] - behind * math.cos(heading)
    tip_y = ANCHOR[1] - behind * math.sin(heading) * GROUND_SCALE - POLE_TOP
    return paste_centred(picture, twinkle(SPARKS[frame], SCREEN_LIGHT[5]), int(tip_x), int(tip_y))
