"""The small things that move in the scenery."""

import math

from tools.art.canvas import Canvas
from tools.art.dome.colours import AGES, BRASS, EYE, GLASS, LAMP, METAL, NEON, SHELL, WATER
from tools.art.dome.garden import citizen, crystal
from tools.art.dome.lathe import SQUASH
from tools.art.lastday.brushes import ball
from tools.art.light import glow
from tools.art.palette import INK, WHITE, Ramp
from tools.art.patterns import twinkle
from tools.art.placing import paste_centred, paste_standing
from tools.art.shading import mould
from tools.art.shapes import box_mask
from tools.art.sheet import Animation, centred, standing

BOB = (0, 0, -1, -2, -2, -1)
GLANCES = (0, 0, 3, 4, 4, 4, 1, -3, -4, -4, -4, -1)
TUBE_RUN, TUBE_STEP = 200, 10


def shared_props() -> dict[str, Animation]:
    """For the race and the hall alike."""
    return {
        **{f"clock_{age}": clock(ramp) for age, ramp in enumerate(AGES)},
        "citizens": _citizens(),
        "fountain": spray(8, 12, 0),
        "beacon": centred([twinkle(arm, NEON[2]) for arm in (0, 1, 3, 2, 1, 0, 0, 0)], ticks=8),
    }


def race_props() -> dict[str, Animation]:
    return {
        **shared_props(),
        "great_clock": great_clock(),
        "spray": spray(19, 27, 13),
        "watcher": watcher(),
        "tube_car": _tube_car(),
        "sail": _sail(),
        "doves": _doves(),
        "pool": centred([glow((288, 96), GLASS[4], 44)]),
    }


def clock(ramp: Ramp) -> Animation:
    frames = []
    for number, bob in enumerate(BOB):
        frame = paste_centred(Canvas(17, 25), crystal(11, 19, ramp), 8, 13 + bob)
        frames.append(paste_centred(frame, twinkle(number % 3), 6, 8 + bob) if bob else frame)
    return centred(frames, ticks=9)


def great_clock() -> Animation:
    """It blinks, as a clock does on its last day."""
    lit = AGES[-1]
    ramps = ((*lit[1:3], NEON[3], WHITE), lit, (INK, NEON[0], *lit[:2]), lit)
    return centred([crystal(15, 21, ramp) for ramp in ramps], ticks=14)


def watcher() -> Animation:
    """One of the Computer's lesser eyes."""
    frames = []
    for glance in GLANCES:
        eye, x = ball(10, SHELL), 11 + glance
        eye.ellipse(x, 12, 6, 6.4, METAL[1]).ellipse(x, 12, 4.6, 5, EYE[2])
        eye.ellipse(x, 14, 3, 2.4, EYE[3]).rect(x - 1 + glance // 4, 9, 2, 7, INK)
        frames.append(eye.rect(x - 3, 9, 2, 2, WHITE))
    return centred(frames, ticks=12)


def spray(reach: int, height: int, spout: int) -> Animation:
    """Jets that leave a spout so far above the water, and arch down into it."""
    frames, count = [], 4
    for number in range(count):
        frame = Canvas(2 * reach + 5, 2 * height + reach)
        middle, level = frame.width // 2, height + reach // 2 + 4
        for jet in range(6):
            angle = math.tau * jet / 6
            for drop in range(height // 2):
                part = (drop + number / 2) / (height // 2 + 2)
                up = spout * (1 - part) + 3.2 * (height - spout) * part * (1 - part)
                x = round(middle + reach * part * math.cos(angle))
                y = round(level + reach * part * math.sin(angle) * SQUASH - up)
                frame.rect(x, y, 1, 1 + drop % 2, WATER[3 + drop % 2])
        frames.append(frame)
    return Animation(frames, (middle, level), ticks=5)


def _citizens() -> Animation:
    frames = []
    for number in range(4):
        frame = Canvas(34, 17)
        for place, (age, x, foot) in enumerate(((3, 6, 15), (1, 27, 15), (2, 16, 17))):
            waving = (number + place) % 4 < 2
            paste_standing(frame, citizen(age, waving=waving), x, foot - waving)
        frames.append(frame)
    return standing(frames, ticks=13)


def _tube_car() -> Animation:
    car = Canvas(34, 11)
    mould(car, box_mask(car, 1, 1, 32, 9, corner=3), SHELL[1:], roundness=2)
    car.rect(3, 7, 28, 1, NEON[2]).rect(31, 5, 2, 2, LAMP)
    for x in (6, 14, 22):
        car.rect(x, 3, 6, 3, GLASS[0]).rect(x + 2, 4, 2, 2, BRASS[3])
    car = car.outlined(GLASS[0])
    places = range(-car.width, TUBE_RUN, TUBE_STEP)
    frames = [Canvas(TUBE_RUN, car.height).paste(car, x, 0) for x in places]
    return Animation(frames, (TUBE_RUN // 2, 5), ticks=3)


def _doves() -> Animation:
    """Three, evenly spaced on one circle, so that a third of a turn loops."""
    frames, count = [], 12
    for number in range(count):
        frame = Canvas(48, 26)
        for dove in range(3):
            angle = math.tau * (dove + number / count) / 3
            x, y = round(24 + 18 * math.cos(angle)), round(13 + 8 * math.sin(angle))
            tips = y + (-3, -1, 2, -1)[number % 4]
            frame.line(
                [(x - 4, tips), (x - 2, y - 1), (x, y), (x + 2, y - 1), (x + 4, tips)], WHITE
            )
            frame.rect(x, y, 1, 2, SHELL[3])
        frames.append(frame)
    return centred(frames, ticks=6)


def _sail() -> Animation:
    """A pleasure boat, going nowhere."""
    frames, count = [], 16
    for number in range(count):
        angle = math.tau * number / count
        x, y = round(15 + 10 * math.cos(angle)), round(14 + 4 * math.sin(angle))
        frame = Canvas(32, 22).rect(x - 5, y + 2, 11, 1, WATER[1]).rect(x - 4, y, 9, 2, SHELL[2])
        frame.polygon([(x, y - 9), (x + 4, y - 2), (x, y - 2)], SHELL[3])
        frames.append(frame.polygon([(x - 2, y - 6), (x - 2, y - 2), (x - 4, y - 2)], NEON[1]))
    return centred(frames, ticks=20)
