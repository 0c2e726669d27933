"""The chaser: the Computer's own eye, come down on a machine that shreds the walkway's width.

Its left half is drawn and mirrored. The eye is near the top, since often no more than that shows.
"""

import math

import numpy as np

from tools.art.canvas import Canvas, Mask
from tools.art.dome.colours import BRASS, EYE, LAMP, METAL, NEON, SHELL
from tools.art.light import tint
from tools.art.masks import edge, grown, moved, shrunk, symmetrical
from tools.art.palette import GOLD, INK, RED, WHITE, Ramp
from tools.art.patterns import warning_stripes
from tools.art.shading import bevel, mould
from tools.art.shapes import box_mask, oval_mask, polygon_mask
from tools.art.sheet import Animation

WIDTH, HEIGHT = 320, 112
KILL_LINE = 4
MIDDLE = (WIDTH - 1) / 2
EYE_Y = 41
GLANCES = (0, 6, 6, 0, -6, -6)
SPIN = 3
"""The frames in which a saw turns by one tooth."""
SAWS = ((24, 25, 23), (71, 26, 25))
"""Each one's x, y and radius."""
TEETH = 10
RAGE = (RED[0], RED[1], RED[2], GOLD[1], GOLD[3])
SHOULDER = ((2, 52), (12, 38), (60, 34), (92, 44), (100, 70), (78, 80), (14, 76), (2, 68))
HAUNCH = ((6, 90), (16, 83), (76, 87), (104, 78), (122, 111), (6, 111))


def hunting() -> Animation:
    frames = [_frame(number, glance, lunging=False) for number, glance in enumerate(GLANCES)]
    return Animation(frames, (WIDTH // 2, KILL_LINE), ticks=5)


def lunging() -> Animation:
    frames = [_frame(number, number % 2, lunging=True) for number in range(SPIN)]
    return Animation(frames, (WIDTH // 2, KILL_LINE), ticks=3)


def _frame(number: int, glance: int, *, lunging: bool) -> Canvas:
    glow = RAGE if lunging else EYE
    machine = Canvas(WIDTH, HEIGHT)
    _add_chassis(machine, number)
    for place in SAWS:
        machine.paste(saw(*place, number, hot=lunging), 0, 0)
    _add_armour(machine, number, glow)
    machine.paste(machine.cropped(0, 0, WIDTH // 2, HEIGHT).mirrored(), WIDTH // 2, 0)
    _add_head(machine, glow)
    _add_eye(machine, number, glance, glow, gape=24 if lunging else 18)
    return machine


def _add_chassis(machine: Canvas, number: int) -> None:
    """Dark works, in which cables pulse."""
    x, y = machine.coordinates()
    body = box_mask(machine, 6, 26, WIDTH, HEIGHT, corner=10)
    machine.fill(body, METAL[1]).fill(body & (x % 6 < 2), INK)
    for cable in range(3):
        along = np.abs(y - 78 - 4 * cable + 5 * np.sin(x / 22)) < 1.5
        machine.fill(body & along, METAL[2]).fill(
            body & along & ((x - 5 * number) % 15 < 3), NEON[2]
        )


def saw(middle_x: int, middle_y: int, radius: int, number: int, *, hot: bool) -> Canvas:
    disc = Canvas(WIDTH // 2, HEIGHT)
    x, y = disc.coordinates()
    reach, angle = np.hypot(x - middle_x, y - middle_y), np.arctan2(y - middle_y, x - middle_x)
    tooth = (angle * TEETH / math.tau - number / SPIN) % 1
    blade = reach < radius - 7 * (1 - tooth)
    disc.shade(blade, 0.55 + 0.4 * np.cos(2 * angle - 1.2), (*METAL[3:], *SHELL[3:]))
    disc.fill(blade & (reach > radius - 5), GOLD[2] if hot else RED[2])
    disc.fill(blade & ~shrunk(blade) & (tooth > 0.5), WHITE if hot else RED[3])
    disc.fill(np.abs(reach - radius + 11) < 0.6, METAL[2])
    disc.fill(
        (np.abs(reach - radius + 11) < 1.4) & ((angle * 3 / math.tau - number / SPIN) % 1 < 0.3),
        INK,
    )
    return disc.outlined()


def _plate(machine: Canvas, shape: Mask, ramp: Ramp, roundness: int) -> None:
    tint(machine, moved(shape, 0, 3) & machine.solid, INK, 150)
    mould(machine.fill(grown(shape), INK), shape, ramp, roundness)


def _add_armour(machine: Canvas, number: int, glow: Ramp) -> None:
    x, y = machine.coordinates()
    _plate(machine, polygon_mask(machine, HAUNCH), SHELL[:4], 4)
    for left in range(20, 90, 9):
        machine.rect(left, 95, 5, 17, INK).rect(
            left + 1, 99 + (left // 9 + number) % SPIN, 3, 13, glow[1]
        )
    shoulder = polygon_mask(machine, SHOULDER)
    _plate(machine, shoulder, (*SHELL[:4], *SHELL[3:]), 5)
    machine.recolour(shoulder & (y > 70 - np.abs(x - 50) / 14), {SHELL[3]: SHELL[2]})
    machine.fill(shrunk(shoulder) & (np.abs(x - 84 - (y - 44) / 5) < 0.6), SHELL[0])
    for rivet_x, rivet_y in ((8, 57), (8, 66), (91, 54), (93, 65), (20, 74), (48, 75), (74, 75)):
        machine.rect(rivet_x, rivet_y, 2, 2, SHELL[0]).dot(rivet_x, rivet_y, WHITE)
    brim = shoulder & ~moved(shoulder, 0, 7) & (y < 56) & (x < 94)
    warning_stripes(machine.fill(moved(brim, 0, 1) & shoulder, INK), brim, GOLD[2])
    for saw_x, saw_y, _ in SAWS:
        _plate(machine, box_mask(machine, saw_x - 4, saw_y, 9, 22, corner=2), METAL[1:], 2)
        _plate(machine, oval_mask(machine, saw_x, saw_y, 6.4, 6.4), METAL[1:], 3)
        machine.ellipse(saw_x, saw_y, 2.4, 2.4, glow[2]).dot(saw_x - 1, saw_y - 1, glow[4])
    bevel(machine, box_mask(machine, 16, 54, 66, 16, corner=3), (SHELL[4], INK, SHELL[1]))
    for lamp in range(20):
        on = (lamp * 7 + number // 2 * 3) % 5 < 2
        colour = (glow[3], NEON[2], LAMP)[lamp % 3] if on else METAL[2]
        machine.rect(20 + lamp % 10 * 6, 57 + lamp // 10 * 6, 4, 4, colour)


def _add_head(machine: Canvas, glow: Ramp) -> None:
    x, y = machine.coordinates()
    mandible = polygon_mask(machine, [(92, 50), (90, 24), (99, 8), (116, 0), (107, 14), (112, 40)])
    _plate(machine, symmetrical(mandible), (*METAL[2:], *SHELL[3:]), 3)
    collar = oval_mask(machine, MIDDLE, 60, 70, 56)
    spokes = np.arctan2(y - 60, x - MIDDLE) * 36 / math.tau % 1 < 0.3
    _plate(machine, collar, METAL[1:], 3)
    machine.fill(shrunk(collar, 2) & spokes, glow[1])
    skull = oval_mask(machine, MIDDLE, 55, 63, 52)
    light = 1.3 - np.hypot((x - MIDDLE + 18) / 88, (y - 30) / 80)
    machine.fill(grown(skull), INK).shade(skull, light, (METAL[1], *SHELL), dither=0.3)
    seam = oval_mask(machine, MIDDLE, 42, 60, 40)
    machine.fill(edge(seam, 0, 1) & skull, SHELL[0])
    for spoke in (22, 40):
        joint = np.abs(np.abs(x - MIDDLE) - spoke - (y - 70) / 3) < 0.6
        machine.fill(joint & shrunk(skull) & seam & (y > EYE_Y), SHELL[0])
    for across in range(-24, 25, 8):
        slot = box_mask(machine, WIDTH // 2 + across - 2, 86, 4, 15 - abs(across) // 4, corner=1)
        machine.fill(grown(slot), INK).fill(slot, glow[1]).fill(edge(slot, 0, -3), glow[2])


def _add_eye(machine: Canvas, number: int, glance: int, glow: Ramp, gape: int) -> None:
    x, y = machine.coordinates()
    aside = np.abs(x - MIDDLE)
    socket = oval_mask(machine, MIDDLE, EYE_Y, 47, 30)
    _plate(machine, grown(grown(grown(socket))), BRASS[:4], 2)
    machine.fill(socket, INK)
    across, down = x - MIDDLE - glance, y - EYE_Y + 1
    reach, angle = np.hypot(across, down), np.arctan2(down, across)
    machine.fill(shrunk(socket) & (np.sin(angle * 14 + np.sin(reach / 2)) > 0.85), RED[1])
    fibres = 0.1 * np.sin(angle * 22) + 0.06 * np.sin(angle * 5 + number * math.tau / SPIN)
    machine.shade(socket & (reach < 28), 1.3 - reach / 25 + fibres + down / 130, glow)
    machine.fill(socket & (np.abs(reach - 28) < 0.8), glow[2])
    pupil = np.abs(across) < (30 - gape) / 2 * (1 - (down / 21) ** 2)
    machine.fill(grown(pupil), glow[4]).fill(pupil, INK)
    machine.ellipse(MIDDLE + glance - 13, EYE_Y - 6, 3, 2.4, WHITE)
    # The shutters slope down to the middle, which is what makes it scowl.
    upper = socket & (y < EYE_Y - gape - 0.3 * aside + 4)
    lower = socket & (y > EYE_Y + gape + 5 - aside**2 / 190)
    for lid, way in ((upper, 1), (lower, -1)):
        tint(machine, moved(lid, 0, 3 * way) & socket, INK, 130)
        machine.fill(moved(lid, 0, way) & socket, INK).fill(lid, METAL[2])
        machine.fill(lid & (aside % 9 < 1), METAL[1]).fill(edge(lid, 0, 2 * way), METAL[4])
