"""The runaway cart: one solid model, seen from eight headings."""

import math
from collections.abc import Callable
from random import Random

import numpy as np

from tools.art.canvas import Canvas, Point
from tools.art.mine.voxels import GROUND_SCALE, Model
from tools.art.palette import GOLD, INK, NIGHT, RED, STEEL, STONE, WHITE, faded
from tools.art.sheet import Animation

HEADINGS = ("e", "se", "s", "sw", "w", "nw", "n", "ne")
FRAMES = 4
SIZE, ANCHOR = (60, 60), (30, 38)
LEAN = 0.1

IRON = (STEEL[0], STEEL[1], STEEL[2], STEEL[2])
BRIGHT_IRON = (STEEL[2], STEEL[3], STEEL[3], STONE[4])
BLADE = (STONE[3], STONE[4], WHITE)
SOOT = (INK, NIGHT)
EMBERS = (RED[0], RED[1], RED[2], GOLD[0], GOLD[1], GOLD[2])
COAL = (NIGHT, STONE[0], STONE[1], STONE[2])

NOSE, TAIL = 9, -15
BELLY, BRIM = 5, 16
AXLES, WHEEL_RADIUS = (-9, 3), 5
LAMP_HEIGHT = 15
ORE_LUMPS = (
    (-10, -5, 3.2, EMBERS),
    (-10, 4, 3.4, COAL),
    (-4, 0, 4.4, EMBERS),
    (-3, -6, 2.6, COAL),
    (-3, 6, 2.4, EMBERS),
    (3, 4, 3.0, EMBERS),
    (3, -4, 3.0, COAL),
)
"""How far ahead and aside each lies, its radius and its colours."""


def carts(build: Callable[[int], Model]) -> dict[str, Animation]:
    """`build` gives the model for each frame."""
    models = [build(frame) for frame in range(FRAMES)]
    return {
        f"cart_{name}": Animation(
            [_picture(model, eighth, frame) for frame, model in enumerate(models)], ANCHOR, 3
        )
        for eighth, name in enumerate(HEADINGS)
    }


def ore_cart(frame: int) -> Model:
    model = Model()
    _add_tub(model)
    _add_ore(model)
    _add_wheels(model, frame)
    _add_cowcatcher(model)
    _add_headlamp(model, frame)
    return model


def _add_tub(model: Model) -> None:
    ahead, aside, up = model.ahead, np.abs(model.aside), model.up
    outside = np.maximum(np.maximum(ahead - NOSE, TAIL - ahead), aside - 11)
    model.add((outside < -2) & (up > 3) & (up < BELLY), SOOT)
    model.add((outside < -1) & (up > BELLY) & (up < BRIM - 1), IRON)
    model.paint((up > 10) & (up < 12) & (ahead < NOSE - 3), (RED[1], RED[2], RED[2]))
    bumper = (up > 8) & (up < 13) & (ahead < TAIL + 2)
    model.paint(bumper, (INK,))
    model.paint(bumper & ((aside + up) % 6 < 3), (GOLD[2],))
    model.add((outside < 0) & (outside > -2) & (np.abs(up - BRIM + 1) < 1), BRIGHT_IRON)
    model.paint((outside < -2) & (up > BRIM - 2), (GOLD[1],))


def _add_ore(model: Model) -> None:
    for ahead, aside, radius, ramp in ORE_LUMPS:
        offsets = np.abs(model.ahead - ahead), np.abs(model.aside - aside), np.abs(model.up - BRIM)
        # Part cube and part octahedron: a lump with flat facets.
        cube = np.maximum(np.maximum(offsets[0], offsets[1]), offsets[2] * 0.8) < radius
        model.add(cube & (offsets[0] + offsets[1] + offsets[2] * 0.8 < radius * 1.5), ramp)


def _add_wheels(model: Model, frame: int) -> None:
    rim = np.abs(np.abs(model.aside) - 11) < 1
    for axle in AXLES:
        ahead, up = model.ahead - axle, model.up - WHEEL_RADIUS + 0.5
        radius = np.hypot(ahead, up)
        spokes = np.cos(3 * np.arctan2(up, ahead) + frame * math.tau / FRAMES) > 0.4
        model.add(rim & (radius < WHEEL_RADIUS), BRIGHT_IRON)
        model.add(rim & (radius < WHEEL_RADIUS - 1.3), (INK,))
        model.add(rim & (radius < WHEEL_RADIUS - 1.3) & spokes, (STEEL[2],))
        model.add(rim & (radius < 1.3), BLADE)


def _add_cowcatcher(model: Model) -> None:
    ahead, aside, up = model.ahead, np.abs(model.aside), model.up
    plough = (ahead > NOSE - 1) & (ahead < 20 - aside * 0.4 - up * 0.8) & (aside < 14) & (up < 9)
    model.add(plough, (INK,))
    model.add(plough & ((aside + ahead * 0.7 + 1) % 7 < 4), (GOLD[2],))
    for spike_aside, tip in ((0, 25.5), (10, 23.5)):
        thickness = np.minimum((tip - ahead) * 0.3, 1.7)
        model.add((np.hypot(aside - spike_aside, up - 2) < thickness) & (ahead > tip - 7), BLADE)
    # Horns stand clear of the tub, so the front shows even when the cart heads away.
    grown = ((ahead - NOSE + 2) / 10).clip(0)
    off_horn = np.hypot(aside - 10 - 3 * np.sin(grown * 2.2), up - BRIM - 6 * grown**2)
    model.add((off_horn < 2.1 * (1 - grown**1.5)) & (ahead > NOSE - 2), BLADE)


def _add_headlamp(model: Model, frame: int) -> None:
    ahead = model.ahead - NOSE - 1.5
    radius = np.sqrt(ahead**2 + model.aside**2 + (model.up - LAMP_HEIGHT) ** 2)
    model.add((radius < 6) & (ahead < -1) & (ahead > -3), SOOT)
    model.add((radius < 5) & (ahead > -1), (RED[2],))
    for width, colour in ((3.2, RED[3]), (1.6 + frame % 2 * 0.6, WHITE)):
        glare = np.hypot(model.aside, model.up - LAMP_HEIGHT - 1.5) < width
        model.add((radius < 5) & (ahead > 0) & glare, (colour,))


def _picture(model: Model, eighth: int, frame: int) -> Canvas:
    heading = eighth * math.tau / len(HEADINGS)
    # One picture serves both hands of curve, so it leans whichever way shows more of the wheels.
    lean = -LEAN * np.sign(math.cos(heading)) if eighth % 2 else 0
    picture = _shadow(heading)
    picture.paste(model.view(SIZE, ANCHOR, heading, lean), 0, -(frame // 2))
    _throw_sparks(picture, heading, frame)
    return picture


def _shadow(heading: float) -> Canvas:
    picture = Canvas(*SIZE)
    x, y = picture.coordinates()
    x, y = x + 0.5 - ANCHOR[0], (y + 0.5 - ANCHOR[1]) / GROUND_SCALE
    ahead = x * math.cos(heading) + y * math.sin(heading)
    aside = y * math.cos(heading) - x * math.sin(heading)
    return picture.fill((ahead / 19) ** 4 + (aside / 14.5) ** 4 < 1, faded(INK, 130))


def _throw_sparks(picture: Canvas, heading: float, frame: int) -> None:
    dice = Random(frame)
    for side in (-1, 1):
        for _ in range(4):
            fan, start = dice.uniform(-0.2, 0.9), dice.uniform(0, 9)
            head, tail = (
                _on_screen(
                    heading, AXLES[0] - 4 - run, side * (11 + run * fan * 0.6), run * fan * 0.8
                )
                for run in (start, start + dice.uniform(2, 4))
            )
            hidden = picture.pixels[head[1], head[0], 3] == 255
            if not hidden:
                picture.line([head, tail], GOLD[2]).dot(*head, WHITE)


def _on_screen(heading: float, ahead: float, aside: float, up: float) -> Point:
    x = ahead * math.cos(heading) - aside * math.sin(heading)
    y = ahead * math.sin(heading) + aside * math.cos(heading)
    return round(ANCHOR[0] + x), round(ANCHOR[1] + y * GROUND_SCALE - up)
