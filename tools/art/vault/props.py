"""The small moving things that the game loops on top of the scenery."""

import math
from random import Random

import numpy as np

from tools.art.canvas import Canvas
from tools.art.light import glow
from tools.art.masks import grown
from tools.art.palette import EARTH, GOLD, GREEN, INK, RED, WHITE
from tools.art.patterns import twinkle
from tools.art.placing import paste_centred
from tools.art.shapes import box_mask, oval_mask
from tools.art.sheet import Animation, centred, standing
from tools.art.vault.gallery import TUBE_WINDOW
from tools.art.vault.materials import BRASS, OLD_BRASS, cast, domed, gear, hoop, polar, upright

LOOP = 8
PHASES = [frame / LOOP for frame in range(LOOP)]
POOL = 288, 116
FALL = 22, 84


def animations() -> dict[str, Animation]:
    """Those that both the gallery and the counting room use."""
    arms = (1, 2, 3, 2, 1, *[0] * 7)
    return {
        "alarm": standing([_alarm(phase) for phase in PHASES], ticks=5),
        "capsule": centred([_capsule(step) for step in range(2 * LOOP)], ticks=3),
        "door_wheel": centred([door_wheel(phase) for phase in PHASES], ticks=7),
        "clockwork": centred([_clockwork(phase) for phase in PHASES], ticks=8),
        "coin_fall": Animation([_coin_fall(phase) for phase in PHASES], (FALL[0] // 2, 0), 3),
        "glint": centred([twinkle(arm, GOLD[3]) if arm else Canvas(7, 7) for arm in arms]),
    }


def pool() -> Animation:
    """Faint, or it would pass for a step up in the floor."""
    light = glow(POOL, GREEN[3], 16)
    heart = glow((POOL[0] // 2, POOL[1] // 2), GOLD[3], 20)
    return centred([paste_centred(light, heart, POOL[0] // 2, POOL[1] // 2)])


def _alarm(phase: float) -> Canvas:
    """A beacon, whose mirror goes round inside its glass."""
    lamp = Canvas(27, 18)
    x, _ = lamp.coordinates()
    swing, facing = math.sin(math.tau * phase), math.cos(math.tau * phase) > -0.1
    if abs(swing) > 0.6:
        for spread in (-4, 0, 4):
            ends = [(13 + round(swing * 8), 7 + spread // 2), (13 + round(swing * 13), 7 + spread)]
            lamp.line(ends, RED[3])
    glass = oval_mask(lamp, 13, 6, 5.4, 5) | box_mask(lamp, 8, 6, 11, 7)
    upright(lamp, glass, (RED[0], RED[1], RED[1]))
    if facing:
        lamp.fill(glass & (np.abs(x - 13 - 4 * swing) < 3), RED[3])
        lamp.fill(glass & oval_mask(lamp, 13 + 4 * swing, 7, 1.6, 3), WHITE)
    return upright(lamp, box_mask(lamp, 6, 13, 15, 4), BRASS)


def _capsule(step: int) -> Canvas:
    """It shoots up the glass, and then there is a wait for the next."""
    glass, top = Canvas(6, TUBE_WINDOW), TUBE_WINDOW - 8 * (step + 1)
    glass.rect(1, top + 12, 1, 7, WHITE).rect(4, top + 12, 1, 4, WHITE)
    glass.rect(0, top, 6, 11, EARTH[4]).rect(1, top, 2, 11, WHITE).rect(5, top, 1, 11, EARTH[3])
    return glass.rect(0, top + 1, 6, 2, RED[1]).rect(0, top + 8, 6, 2, RED[1])


def door_wheel(phase: float) -> Canvas:
    wheel = Canvas(31, 31)
    reach, angle = polar(wheel, 15, 15)
    spokes = np.abs(np.sin(3 * angle - math.pi * phase)) * reach / 3 < 1.1
    cast(wheel, spokes & (reach < 14), (GOLD[0], GOLD[1], GOLD[3]))
    return domed(hoop(wheel, 15, 15, (7.5, 10.4), BRASS), reach < 3.5, BRASS)


def _clockwork(phase: float) -> Canvas:
    works = Canvas(50, 32)
    paste_centred(works, gear(13, 12, OLD_BRASS, phase), 15, 15)
    return paste_centred(works, gear(10, 8, BRASS, 0.25 - phase), 37, 18)


def _coin_fall(phase: float) -> Canvas:
    fall, random = Canvas(*FALL), Random(4)
    width, height = FALL
    for number in range(70):
        aside, start = random.triangular(-1, 1), random.random()
        # A third of the way each loop, so each coin takes over from another.
        for third in range(3):
            fallen = ((start + phase) % 1 + third) / 3
            if number % 3 < third:
                continue
            x, y = round(width / 2 + aside * (8 + 3 * fallen)) - 1, round(height * fallen**1.4)
            colour = GOLD[max(0, 3 - number % 2 - round(2.4 * fallen))]
            fall.rect(x, y, 3 - number % 2, 2, colour)
    return fall.fill(grown(fall.solid) & ~fall.solid & (fall.coordinates()[1] > 8), INK)
