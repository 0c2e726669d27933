"""The chaser. Its front is folded up flat, so that face and driver both fit in the top half."""

import math
from collections.abc import Sequence

import numpy as np

from tools.art.bridge.paint import (
    TRACK_WIDTH,
    box_mask,
    darken,
    lighten,
    oval_mask,
    panel,
    polygon_mask,
    shifted,
    shrunk,
)
from tools.art.bridge.sniper import sniper
from tools.art.canvas import Canvas, Mask, Point, warning_stripes
from tools.art.palette import (
    GOLD,
    INK,
    NIGHT,
    PURPLE,
    RED,
    STEEL,
    STONE,
    WHITE,
    faded,
)
from tools.art.sheet import Animation

WIDTH, HEIGHT = 208, 170
MIDDLE = WIDTH // 2
BUMPER_Y = 8
FRAMES = 6
SHUDDER = (0, 1, 0, 0, 1, 1)
TREAD_PITCH = 12
BEAM_LENGTH = 60
HEADLIGHT_X = 46
PAINT = RED[:3]
CHROME = (STONE[2], STONE[3], WHITE)
PIPE = (
    INK,
    STONE[3],
    WHITE,
    WHITE,
    STONE[4],
    STONE[3],
    STONE[1],
    STONE[0],
    STONE[2],
    STONE[1],
    INK,
)


def truck_sheet() -> dict[str, Animation]:
    return {
        "chaser": Animation([_truck(frame) for frame in range(FRAMES)], (MIDDLE, BUMPER_Y), 3),
        "chaser_light": Animation([_beams()], (TRACK_WIDTH // 2, BEAM_LENGTH)),
    }


def _truck(frame: int) -> Canvas:
    canvas = Canvas(WIDTH, HEIGHT).rect(8, 16, WIDTH - 16, HEIGHT, faded(INK, 150))
    canvas.rect(26, 14, WIDTH - 52, HEIGHT, INK)
    for x in (1, WIDTH - 26):
        for y in (21, 104, 146):
            canvas.paste(_wheel(frame), x, y)
    canvas.paste(_trailer(), 0, SHUDDER[frame - 2])
    body = Canvas(WIDTH, HEIGHT)
    _fenders(body, frame)
    _bonnet(body)
    _grille(body, frame)
    _cab(body, frame)
    _stacks(body, frame)
    canvas.paste(body, 0, SHUDDER[frame])
    _bull_bar(canvas)
    return canvas


def _paired(mask: Mask) -> Mask:
    return mask | mask[:, ::-1]


def _shape(canvas: Canvas, left_half: Sequence[Point]) -> Mask:
    return _paired(polygon_mask(canvas, left_half))


def _wheel(frame: int) -> Canvas:
    canvas = Canvas(25, 44)
    x, y = canvas.coordinates()
    tyre = box_mask(canvas, 0, 0, 25, 44, 4)
    rubber = shrunk(tyre)
    roundness = 0.95 - np.abs(y - 16) / 32 - x / 90
    canvas.fill(tyre, INK).shade(rubber, roundness, (NIGHT, *STONE[:3]))
    tread = (y - np.abs(x - 12) // 2 + frame * TREAD_PITCH // FRAMES * 2) % TREAD_PITCH % 6
    return lighten(canvas, rubber & (tread == 2)).fill(rubber & (tread < 2), INK)


def _fenders(body: Canvas, frame: int) -> None:
    wings = _shape(body, [(27, 15), (70, 15), (70, 70), (16, 70), (16, 56), (21, 48), (21, 22)])
    panel(body, wings, PAINT, 4)
    body.fill(_shape(body, [(25, 39), (58, 44), (58, 45), (25, 40)]), RED[2])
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
        body.fill((shifted(tooth, 1, 0) | shifted(tooth, -1, 0)) & maw, INK).fill(tooth, WHITE)
        body.fill(tooth & ~shifted(tooth, -2, 0), STONE[3])


def _cab(body: Canvas, frame: int) -> None:
    panel(body, _paired(box_mask(body, 22, 72, 14, 34, 3)), STEEL[1:], 3)
    panel(
        body, _shape(body, [(56, 47), (MIDDLE, 47), (MIDDLE, 116), (44, 116), (44, 60)]), PAINT, 4
    )
    surround = _shape(body, [(60, 48), (MIDDLE, 48), (MIDDLE, 86), (50, 86), (50, 62)])
    panel(body, surround, CHROME)
    glass = shrunk(surround, 3)
    x, y = body.coordinates()
    # The cab is lit from within, so that the dark driver shows as a silhouette.
    glow = 1.1 - np.hypot((x - MIDDLE) / 58, (y - 70) / 44)
    body.fill(shrunk(surround, 2), INK).shade(glass, glow, (NIGHT, *PURPLE), 0.3)
    lighten(body, glass & ((np.abs(x + y - 132) < 3) | (x + y == 139)))
    driver = Canvas(WIDTH, HEIGHT).paste(sniper(frame), MIDDLE - 38, 48)
    seen = driver.solid & (y < 84)
    body.pixels[seen] = driver.pixels[seen]
    panel(body, box_mask(body, 46, 86, WIDTH - 92, 8, 2), PAINT, 2)
    for left in range(MIDDLE - 44, MIDDLE + 44, 20):
        panel(body, box_mask(body, left, 87, 8, 6, 1), GOLD[1:])
    for left in range(74, WIDTH - 74, 8):
        body.rect(left + 1, 98, 1, 11, RED[0]).rect(left + 2, 98, 1, 11, RED[2])
    horns = _shape(body, [(54, 96), (64, 96), (61, 101), (61, 112), (57, 112), (57, 101)])
    panel(body, horns, CHROME)


def _stacks(body: Canvas, frame: int) -> None:
    for number, left in enumerate((33, WIDTH - 33 - len(PIPE))):
        for offset, colour in enumerate(PIPE):
            body.rect(left + offset, 62, 1, 46, colour)
        for y in (78, 92, 107):
            body.rect(left, y, len(PIPE), 1, INK)
        middle = left + len(PIPE) // 2
        body.ellipse(middle, 62, 6.4, 3.4, STONE[4]).ellipse(middle, 62, 4.4, 2.2, INK)
        _exhaust(body, middle, frame, 2 * number - 1)


def _exhaust(body: Canvas, x: int, frame: int, outwards: int) -> None:
    """A jet of flame, and smoke that the wind drags back along the side."""
    for puff in reversed(range(5)):
        age = puff + frame / FRAMES
        at, y = x + outwards * (7 + 9 * age**0.5), 55 + age**1.4 * 7
        radius = 3 + 6 * math.sin(math.pi * age / 5.2)
        body.ellipse(at, y, radius, radius, STONE[1])
        body.ellipse(at - 1, y - 1, radius - 1.4, radius - 1.4, STONE[2])
        body.ellipse(at - radius / 3, y - radius / 2.4, radius / 2.6, radius / 3.4, STONE[3])
    length = (13, 18, 15)[frame % 3]
    for colour, half in ((GOLD[0], 5), (GOLD[2], 3), (WHITE, 1)):
        tip = (x + outwards * (frame % 2 + 1), 62 - length * (half + 1) // 6)
        body.polygon(
            [(x - half + 1, 62), (x - half, 58), tip, (x + half, 58), (x + half - 1, 62)], colour
        )


def _trailer() -> Canvas:
    canvas = Canvas(WIDTH, HEIGHT)
    box = box_mask(canvas, 14, 118, WIDTH - 28, HEIGHT, 3)
    panel(canvas, box, STEEL[1:], 4)
    roof = shrunk(box, 5)
    _, y = canvas.coordinates()
    canvas.fill(roof, STEEL[1]).fill(roof & (y % 7 == 0), STEEL[0]).fill(
        roof & (y % 7 == 1), STEEL[2]
    )
    warning_stripes(canvas, box_mask(canvas, 18, 121, WIDTH - 36, 5), GOLD[2])
    sight = oval_mask(canvas, MIDDLE - 0.5, 148.5, 19, 16)
    canvas.fill(sight, NIGHT).fill(sight & ~shrunk(sight, 3), RED[2])
    return canvas.rect(MIDDLE - 1, 129, 2, 40, RED[2]).rect(MIDDLE - 25, 148, 50, 2, RED[2])


def _bull_bar(canvas: Canvas) -> None:
    bar = _shape(canvas, [(12, 8), (MIDDLE, 8), (MIDDLE, 16), (14, 16), (6, 24), (1, 22), (3, 15)])
    panel(canvas, bar, CHROME)
    warning_stripes(canvas, shrunk(bar, 2), GOLD[2])
    for x in range(14, WIDTH - 8, 20):
        spike = polygon_mask(canvas, [(x - 5, 12), (x - 1, 0), (x, 0), (x + 4, 12)])
        columns, rows = canvas.coordinates()
        canvas.fill(spike | shifted(spike, 1, 1) | shifted(spike, -1, 1), INK)
        blade = spike & (rows > 0)
        canvas.fill(blade, WHITE).fill(blade & (columns >= x), STONE[3])
        canvas.fill(blade & (rows < 4), RED[2])


def _beams() -> Canvas:
    canvas = Canvas(TRACK_WIDTH, BEAM_LENGTH)
    x, y = canvas.coordinates()
    ahead = BEAM_LENGTH - y
    off_axis = np.abs(np.abs(x - (TRACK_WIDTH - 1) / 2) - (MIDDLE - HEADLIGHT_X))
    across = off_axis / (17 + ahead * 0.42)
    strength = (1 - ahead / BEAM_LENGTH) * (1 - across**4 * 0.5)
    ramp = [faded(GOLD[3], alpha) for alpha in (14, 32, 54, 80, 112)]
    return canvas.shade((across < 1) & (strength > 0.03), strength, ramp, 0.4)
