"""The far layer: the river, with the city on its banks and mirrored in it."""

import math

import numpy as np

from tools.art.bridge import landmarks
from tools.art.bridge.city import HEIGHT, QUAY_WALL, WHEEL_FOOT, Standing, banks, skyline
from tools.art.bridge.layout import NARROW
from tools.art.canvas import Canvas
from tools.art.fields import noise
from tools.art.palette import BLUE, CLEAR, INK, NIGHT
from tools.art.placing import paste_standing, paste_wrapped
from tools.art.screen import SCREEN_WIDTH
from tools.art.sheet import Animation, centred
from tools.art.tones import darken

MOON = (146, 322)
PROPS = {
    "big_wheel": [WHEEL_FOOT],
    "wave": [(170, 60), (140, 170), (470, 40), (500, 110), (490, 280)],
    "neon_hotel": [(84, 160)],
    "neon_cocktail": [(82, 290)],
    "neon_noodles": [(524, 92)],
    "neon_jazz": [(522, 272)],
}


def river_sheet() -> dict[str, Animation]:
    wheel = [landmarks.big_wheel(frame) for frame in range(landmarks.WHEEL_FRAMES)]
    return {
        "far": Animation([_layer(wheel[0])], marks=PROPS),
        "big_wheel": Animation(wheel, (wheel[0].width // 2, wheel[0].height), 12),
        "wave": centred([wave(frame) for frame in range(6)], 11),
        **{name: centred(frames, 12) for name, frames in landmarks.neon_signs().items()},
    }


def _layer(wheel: Canvas) -> Canvas:
    layer, city = _water(), skyline()
    _moonlight(layer)
    for picture, x, ground in (Standing(wheel, *WHEEL_FOOT), *city):
        image = reflection(picture)
        paste_wrapped(layer, image, x - image.width // 2, ground + QUAY_WALL + 4)
    layer.paste(banks(), 0, 0)
    # The next repeat stands in front of this one, so its roofs show along the bottom.
    for repeat in (0, HEIGHT):
        for picture, x, ground in city:
            paste_standing(layer, picture, x, ground + repeat)
    return layer


def _water() -> Canvas:
    layer = Canvas(SCREEN_WIDTH, HEIGHT)
    x, _ = layer.coordinates()
    swell = noise(SCREEN_WIDTH, HEIGHT, 12, 9, 1)
    ripple = noise(SCREEN_WIDTH, HEIGHT, 56, 180, 2)
    from_track = np.abs(x - SCREEN_WIDTH / 2) - NARROW.width / 2
    # The water is brightest beside the deck, where it has to show through gaps in the railing.
    floodlight = np.clip(1.5 - from_track / 34, 0, 1)
    level = ripple * 0.4 + swell * 0.16 + floodlight * 0.42 + 0.04
    return layer.shade(~layer.solid, level, (NIGHT, BLUE[0], BLUE[0], BLUE[1], BLUE[1], BLUE[2]))


def _moonlight(layer: Canvas) -> None:
    x, y = layer.coordinates()
    ripple = noise(SCREEN_WIDTH, HEIGHT, 90, 240, 3)
    sheen = np.exp(-(np.hypot((x - MOON[0]) / 20, (y - MOON[1]) / 34) ** 2)) * (0.25 + ripple)
    for level, colour in zip((0.25, 0.55, 0.8, 0.98), BLUE[1:], strict=True):
        layer.fill(sheen > level, colour)


def reflection(picture: Canvas) -> Canvas:
    upturned = picture.flipped().recoloured({INK: NIGHT})
    canvas = Canvas(picture.width + 4, picture.height)
    for y in range(picture.height):
        sway = round(2 + 1.6 * math.sin(y * 1.1))
        canvas.pixels[y, sway : sway + picture.width] = upturned.pixels[y]
    _, rows = canvas.coordinates()
    darken(canvas, rows > 22)
    return canvas.fill((rows % 4 == 3) | ((rows > 30) & (rows % 2 == 1)), CLEAR)


def wave(frame: int) -> Canvas:
    half = (1, 3, 5, 6, 5, 2)[frame]
    canvas = Canvas(18, 3).rect(6 + frame - half, 1, 2 * half, 1, BLUE[2])
    return canvas.rect(8 + frame - half, 0, max(2 * half - 5, 0), 1, BLUE[3])
