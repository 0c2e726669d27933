"""The chaser. Its front is folded up flat, so that face and driver both fit in the top half."""

import math
from collections.abc import Sequence

import numpy as np

from tools.art.bridge.exhaust import draw_stacks
from tools.art.bridge.grids import drawn
from tools.art.bridge.layout import TRACK_WIDTH
from tools.art.bridge.sniper import sniper
from tools.art.canvas import Canvas, Mask, Point
from tools.art.masks import moved, shrunk, symmetrical
from tools.art.palette import EARTH, GOLD, INK, NIGHT, PINK, PURPLE, RED, STEEL, STONE, WHITE, faded
from tools.art.patterns import warning_stripes
from tools.art.placing import inked, paste_standing
from tools.art.shading import panel
from tools.art.shapes import box_mask, oval_mask, polygon_mask
from tools.art.sheet import Animation
from tools.art.tones import darken, lighten

WIDTH, HEIGHT = 208, 170
MIDDLE = WIDTH // 2
BUMPER_Y = 8
FRAMES = 6
SHUDDER = (0, 1, 0, 0, 1, 1)
TREAD_PITCH = 6
SPIKE_PITCH = 22
BEAM_LENGTH = 60
BEAM_STEPS = ((GOLD[1], 26), (EARTH[4], 60), (EARTH[5], 84), (EARTH[5], 124), (GOLD[3], 170))
HEADLIGHT_X = 46
PAINT = RED[:3]
CHROME = (STONE[2], STONE[3], WHITE)

_SPIKE = """
    ....w....
    ....w....
    ...ww3...
    ...ww3...
    ...ww2...
    ..ww432..
    ..w4432..
    .ww44322.
    ww4443221
    w44443211
    .4443211.
    ..43211..
    ...321...
"""


def truck_sheet() -> dict[str, Animation]:
    return {
        "chaser": Animation([_truck(frame) for frame in range(FRAMES)], (MIDDLE, BUMPER_Y), 3),
        "chaser_light": Animation([_beams()], (TRACK_WIDTH // 2, BEAM_LENGTH)),
    }


def _truck(frame: int) -> Canvas:
    canvas = Canvas(WIDTH, HEIGHT).rect(8, 16, WIDTH - 16, HEIGHT, NIGHT)
    canvas.rect(22, 14, WIDTH - 44, HEIGHT, INK)
    for x in (1, WIDTH - 26):
        for y in (21, 104, 146):
            canvas.paste(_wheel(frame), x, y)
    canvas.paste(_trailer(), 0, SHUDDER[frame - 2])
    body = Canvas(WIDTH, HEIGHT)
    _fenders(body, frame)
    _bonnet(body)
    _grille(body, frame)
    _cab(body, frame)
    draw_stacks(body, frame, FRAMES)
    canvas.paste(body, 0, SHUDDER[frame])
    _bull_bar(canvas)
    return canvas


def _shape(canvas: Canvas, left_half: Sequence[Point]) -> Mask:
    return symmetrical(polygon_mask(canvas, left_half))


def _wheel(frame: int) -> Canvas:
    canvas = Canvas(25, 44)
    x, y = canvas.coordinates()
    tyre = box_mask(canvas, 0, 0, 25, 44, 4)
    rubber = shrunk(tyre)
    roundness = 0.95 - np.abs(y - 16) / 32 - x / 90
    canvas.fill(tyre, INK).shade(rubber, roundness, (NIGHT, NIGHT, STONE[0], STONE[1]))
    tread = (y - np.abs(x - 12) // 2 + frame * 2) % TREAD_PITCH
    canvas.shade(rubber & (tread == 2), roundness, STONE[:4])
    return canvas.fill(rubber & (tread < 2), INK)


def _fenders(body: Canvas, frame: int) -> None:
    wings = _shape(body, [(27, 15), (70, 15), (70, 70), (16, 70), (16, 56), (21, 48), (21, 22)])
    panel(body, wings, PAINT, 4)
    body.fill(_shape(body, [(24, 34), (32, 40), (60, 40), (56, 42), (31, 43), (24, 38)]), RED[2])
    darken(body, wings & _shape(body, [(16, 56), (70, 48), (70, 70), (16, 70)]))
    # The lamps slant down towards the grille, like a scowl.
    eyes = _shape(body, [(26, 18), (35, 18), (63, 28), (63, 37), (34, 37), (26, 30)])
    panel(body, eyes, CHROME)
    body.fill(shrunk(eyes, 2), GOLD[1]).fill(shrunk(eyes, 3), GOLD[2])
    body.fill(shrunk(eyes, 4), GOLD[3]).fill(shrunk(eyes, 6 - frame % 2), WHITE)


def _bonnet(body: Canvas) -> None:
    bonnet = _shape(body, [(66, 30), (MIDDLE, 30), (MIDDLE, 58), (54, 58)])
    panel(body, bonnet, PAINT, 3)
    for x in range(66, 92, 5):
        body.fill(_shape(body, [(x + 1, 43), (x + 2, 43), (x + 1, 47), (x, 47)]), INK)
    panel(body, box_mask(body, MIDDLE - 3, 38, 6, 14), CHROME)


def _grille(body: Canvas, frame: int) -> None:
    surround = box_mask(body, 63, 13, WIDTH - 126, 29, 5)
    panel(body, surround, CHROME)
    maw = shrunk(surround, 3)
    x, y = body.coordinates()
    heat = (
        1 + 0.12 * math.sin(math.tau * frame / FRAMES) - np.hypot((x - MIDDLE) / 44, (y - 28) / 13)
    )
    body.shade(maw, heat, (INK, RED[0], RED[2], GOLD[1], GOLD[3]))
    upper = [(left, 16, 13 if left == 68 else 9) for left in range(68, MIDDLE, 9)]
    lower = [(left, 38, -8) for left in range(72, MIDDLE, 9)]
    for left, gum, length in lower + upper:
        tooth = _shape(body, [(left, gum), (left + 8, gum), (left + 4, gum + length)]) & maw
        body.fill((moved(tooth, 1, 0) | moved(tooth, -1, 0)) & maw, INK).fill(tooth, WHITE)
        body.fill(tooth & ~moved(tooth, -2, 0), STONE[3])


def _cab(body: Canvas, frame: int) -> None:
    panel(body, symmetrical(box_mask(body, 22, 72, 14, 34, 3)), STEEL[1:], 3)
    panel(
        body, _shape(body, [(56, 47), (MIDDLE, 47), (MIDDLE, 116), (44, 116), (44, 60)]), PAINT, 4
    )
    surround = _shape(body, [(60, 48), (MIDDLE, 48), (MIDDLE, 86), (50, 86), (50, 62)])
    panel(body, surround, CHROME)
    glass = shrunk(surround, 3)
    x, y = body.coordinates()
    # The cab is lit from within, so that the dark driver shows as a silhouette.
    glow = 1.15 - np.hypot((x - MIDDLE) / 54, (y - 68) / 36)
    body.fill(shrunk(surround, 2), INK).shade(glass, glow, (NIGHT, *PURPLE, PINK[2]), 0)
    lighten(body, glass & ((np.abs(x + y - 132) < 3) | (x + y == 139)))
    driver = Canvas(WIDTH, HEIGHT).paste(sniper(frame), MIDDLE - 38, 48)
    seen = driver.solid & (y < 84)
    body.pixels[seen] = driver.pixels[seen]
    panel(body, box_mask(body, 46, 86, WIDTH - 92, 8, 2), PAINT, 2)
    for left in range(MIDDLE - 44, MIDDLE + 44, 20):
        panel(body, box_mask(body, left, 87, 8, 6, 1), GOLD[1:])
    for number, left in enumerate(range(68, MIDDLE, 9)):
        tip = (left + 2, (107, 111, 106, 113)[number])
        body.fill(
            _shape(body, [(left, 94), (left + 9, 94), (left + 7, 102), tip, (left + 2, 100)]),
            GOLD[0],
        )
        body.fill(_shape(body, [(left + 3, 94), (left + 7, 94), (left + 5, 102)]), GOLD[2])
    horns = _shape(body, [(54, 96), (64, 96), (61, 101), (61, 112), (57, 112), (57, 101)])
    panel(body, horns, CHROME)


def _trailer() -> Canvas:
    canvas = Canvas(WIDTH, HEIGHT)
    box = box_mask(canvas, 14, 118, WIDTH - 28, HEIGHT, 3)
    panel(canvas, box, STONE[2:], 4)
    roof = box_mask(canvas, 20, 128, WIDTH - 40, HEIGHT)
    x, y = canvas.coordinates()
    for line, colour in enumerate((STONE[1], STONE[4], *[STONE[3]] * 4, STONE[2])):
        canvas.fill(roof & ((y - 128) % 7 == line), colour)
    darken(canvas, roof & (x + y / 2 > 232))
    canvas.fill(symmetrical(box_mask(canvas, 28, 128, 9, HEIGHT)), RED[1])
    warning_stripes(canvas, box_mask(canvas, 18, 121, WIDTH - 36, 5), GOLD[2])
    sight = oval_mask(canvas, MIDDLE - 0.5, 148.5, 22, 18)
    canvas.fill(sight, INK).fill(shrunk(sight, 2) & ~shrunk(sight, 5), RED[2])
    # The Sniper's own eye, as a badge.
    lids = _shape(canvas, [(MIDDLE - 15, 144), (MIDDLE, 145), (MIDDLE, 156), (MIDDLE - 9, 153)])
    canvas.fill(lids, GOLD[3]).ellipse(MIDDLE - 0.5, 148.5, 6, 6.4, RED[2])
    return canvas.rect(MIDDLE - 1, 145, 2, 8, INK).rect(MIDDLE - 12, 140, 24, 5, INK)


def _bull_bar(canvas: Canvas) -> None:
    bar = _shape(canvas, [(10, 8), (MIDDLE, 8), (MIDDLE, 16), (13, 16), (6, 21), (0, 19), (2, 14)])
    panel(canvas, bar, RED[1:])
    warning_stripes(canvas, shrunk(bar, 2), GOLD[2])
    spike = inked(drawn(_SPIKE))
    for x in range(MIDDLE - 4 * SPIKE_PITCH, WIDTH, SPIKE_PITCH):
        paste_standing(canvas, spike, x, spike.height)


def _beams() -> Canvas:
    canvas = Canvas(TRACK_WIDTH, BEAM_LENGTH)
    x, y = canvas.coordinates()
    ahead = BEAM_LENGTH - y
    off_axis = np.abs(np.abs(x - (TRACK_WIDTH - 1) / 2) - (MIDDLE - HEADLIGHT_X))
    across = off_axis / (17 + ahead * 0.42)
    strength = (1 - ahead / BEAM_LENGTH) * (1 - across**4 * 0.5)
    ramp = [faded(colour, alpha) for colour, alpha in BEAM_STEPS]
    return canvas.shade((across < 1) & (strength > 0.03), strength, ramp, 0.4)
