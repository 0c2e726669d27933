"""The far layer: the river, with the city on its banks and mirrored in it."""

import math
import random
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from tools.art.bridge import landmarks
from tools.art.bridge.buildings import LOW_STYLES, TALL_STYLES, building
from tools.art.bridge.paint import (
    SCREEN_WIDTH,
    SIDE_WIDTH,
    centred,
    darken,
    grid,
    paste_wrapped,
)
from tools.art.canvas import Canvas, Point, noise
from tools.art.palette import BLUE, CLEAR, EARTH, GOLD, INK, NIGHT, PURPLE, STONE
from tools.art.sheet import Animation

HEIGHT = 360
QUAY_WALL = 6
PROMENADE = 9
STREET_PITCH = 30
MOON = (142, 236)
WAVES = [(150, 60), (120, 170), (178, 320), (492, 40), (520, 140), (470, 280)]
NEON = {
    "neon_hotel": (40, 150),
    "neon_cocktail": (58, 296),
    "neon_noodles": (584, 92),
    "neon_jazz": (598, 262),
}
WHEEL_FOOT = (88, 112)
CLOCK_FOOT = (544, 206)


@dataclass(frozen=True)
class Quay:
    top: int
    bottom: int
    reach: int
    """How far it juts out from the side of the screen."""


LEFT_BANK = (
    Quay(0, 60, 92),
    Quay(60, 120, 122),
    Quay(120, 210, 66),
    Quay(210, 270, 106),
    Quay(270, 360, 80),
)
RIGHT_BANK = (
    Quay(0, 60, 112),
    Quay(60, 150, 74),
    Quay(150, 210, 122),
    Quay(210, 300, 68),
    Quay(300, 360, 94),
)

Standing = tuple[Canvas, int, int]
"""A picture, its left edge and the line that it stands on."""

_LAMP = """
    .o.
    oYo
    .o.
    .n.
    .n.
    cnc
"""
_TREE = """
    ..hhg..
    .hhhgg.
    hhhgggn
    hghgggn
    .gggnn.
    ..nan..
"""


def river_sheet() -> dict[str, Animation]:
    wheel = [landmarks.big_wheel(frame) for frame in range(landmarks.WHEEL_FRAMES)]
    clock = landmarks.clock_tower()
    city = [*_city(LEFT_BANK, False), *_city(RIGHT_BANK, True)]
    city.append((clock, CLOCK_FOOT[0] - clock.width // 2, CLOCK_FOOT[1]))
    city.sort(key=lambda standing: standing[2])

    layer = _water()
    _moonlight(layer)
    for picture, x, ground in (
        *city,
        (wheel[0], WHEEL_FOOT[0] - wheel[0].width // 2, WHEEL_FOOT[1]),
    ):
        paste_wrapped(layer, _reflection(picture), x - 2, ground + QUAY_WALL + 4)
    layer.paste(_bank(LEFT_BANK), 0, 0)
    layer.paste(_bank(RIGHT_BANK).mirrored(), SCREEN_WIDTH - SIDE_WIDTH, 0)
    # The next repeat stands in front of this one, so its roofs show along the bottom.
    for repeat in (0, HEIGHT):
        for picture, x, ground in city:
            layer.paste(picture, x, ground + repeat - picture.height)

    marks: dict[str, list[Point]] = {name: [point] for name, point in NEON.items()}
    marks |= {"big_wheel": [WHEEL_FOOT], "wave": WAVES}
    return {
        "far": Animation([layer], marks=marks),
        "big_wheel": Animation(wheel, (wheel[0].width // 2, wheel[0].height), 12),
        "wave": centred([_wave(frame) for frame in range(6)], 11),
        **{name: centred(frames, 12) for name, frames in landmarks.neon_signs().items()},
    }


def _water() -> Canvas:
    layer = Canvas(SCREEN_WIDTH, HEIGHT, BLUE[0])
    x, _ = layer.coordinates()
    swell = noise(SCREEN_WIDTH, HEIGHT, 12, 9, 1)
    ripple = noise(SCREEN_WIDTH, HEIGHT, 56, 180, 2)
    from_middle = np.abs(x - SCREEN_WIDTH / 2)
    open_water = np.exp(-(((from_middle - 172) / 48) ** 2))
    level = ripple * 0.55 + swell * 0.2 + open_water * 0.25
    return layer.fill(level < 0.27, NIGHT).fill(level > 0.73, BLUE[1]).fill(level > 0.93, BLUE[2])


def _moonlight(layer: Canvas) -> None:
    x, y = layer.coordinates()
    ripple = noise(SCREEN_WIDTH, HEIGHT, 90, 240, 3)
    sheen = np.exp(-(np.hypot((x - MOON[0]) / 22, (y - MOON[1]) / 46) ** 2)) * (0.25 + ripple)
    for level, colour in zip((0.25, 0.55, 0.8, 0.98), BLUE[1:], strict=True):
        layer.fill(sheen > level, colour)


def _reflection(picture: Canvas) -> Canvas:
    upturned = picture.flipped().recoloured({INK: NIGHT})
    darken(upturned, upturned.solid)
    canvas = Canvas(picture.width + 4, picture.height)
    for y in range(picture.height):
        sway = round(2 + 1.6 * math.sin(y * 1.1))
        canvas.pixels[y, sway : sway + picture.width] = upturned.pixels[y]
    _, rows = canvas.coordinates()
    return canvas.fill((rows % 4 == 3) | ((rows > 30) & (rows % 2 == 1)), CLEAR)


def _bank(quays: tuple[Quay, ...]) -> Canvas:
    canvas = Canvas(SIDE_WIDTH, HEIGHT)
    for quay in quays:
        wall = Canvas(quay.reach, QUAY_WALL + 1, STONE[0]).rect(0, 0, quay.reach, 1, STONE[2])
        for x in range(quay.reach - 8, 0, -10):
            wall.rect(x, 3, 5, 4, INK).rect(x + 1, 2, 3, 1, INK)
        paste_wrapped(canvas, wall.rect(0, QUAY_WALL, quay.reach, 1, INK), 0, quay.bottom)
        for y in range(quay.top + 12, quay.bottom, 20):
            paste_wrapped(canvas, _lamp_streak(y), quay.reach + 1, y)
    for quay in quays:
        length = quay.bottom - quay.top
        canvas.rect(0, quay.top, quay.reach, length, STONE[0])
        canvas.rect(0, quay.top, quay.reach - PROMENADE, length - 3, PURPLE[0])
        canvas.rect(0, quay.top, quay.reach, 1, STONE[1])
        canvas.rect(quay.reach - 1, quay.top, 1, length, STONE[2])
        for y in range(quay.top + 12, quay.bottom, 20):
            canvas.ellipse(quay.reach - 5, y, 4.4, 3.4, EARTH[1])
            canvas.paste(grid(_LAMP), quay.reach - 5, y - 5)
            canvas.paste(grid(_TREE), quay.reach - 11, y + 4)
    return canvas


def _lamp_streak(seed: int) -> Canvas:
    chance = random.Random(seed)
    canvas = Canvas(12, 14)
    for y, colour in zip(range(0, 12, 2), (GOLD[1], GOLD[0], GOLD[0], *EARTH[2::-1]), strict=True):
        canvas.rect(chance.randint(0, 3), y, chance.randint(3, 7), 1, colour)
    return canvas


def _city(quays: tuple[Quay, ...], on_right: bool) -> Iterator[Standing]:
    """Streets of buildings that step down from towers inland to houses by the water."""
    chance = random.Random(5 + on_right)
    for quay in quays:
        for street in range(quay.bottom - 4, quay.top, -STREET_PITCH):
            outer = chance.randint(-14, -2)
            while (room := quay.reach - PROMENADE - outer) >= 18:
                width = min(chance.randint(24, 32), room)
                if outer < 34:
                    height, style = chance.randint(46, 78), chance.choice(TALL_STYLES)
                else:
                    height, style = chance.randint(22, 34), chance.choice(LOW_STYLES)
                left = SCREEN_WIDTH - outer - width if on_right else outer
                ground = street - chance.randint(0, 5)
                if not _crowds_landmark(left + width // 2, ground):
                    yield (
                        building(width, height if width > 22 else min(height, 40), style, chance),
                        left,
                        ground,
                    )
                outer += width + chance.randint(-1, 2)


def _crowds_landmark(x: int, ground: int) -> bool:
    return any(
        abs(x - at) < 28 and -40 < ground - foot < 10 for at, foot in (WHEEL_FOOT, CLOCK_FOOT)
    )


def _wave(frame: int) -> Canvas:
    half = (1, 3, 5, 6, 5, 2)[frame]
    canvas = Canvas(18, 3).rect(6 + frame - half, 1, 2 * half, 1, BLUE[2])
    return canvas.rect(8 + frame - half, 0, max(2 * half - 5, 0), 1, BLUE[3])
