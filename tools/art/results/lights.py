"""Spotlights, fireworks and sparkle for the winners, and weather for the loser."""

from math import cos, sin, tau

import numpy as np

from tools.art.canvas import Canvas
from tools.art.light import falloff, wash
from tools.art.palette import BLUE, GOLD, PINK, STONE, TEAL, WHITE, Ramp
from tools.art.patterns import twinkle
from tools.art.placing import paste_centred
from tools.art.shading import mould

FIREWORK_RAMPS = GOLD[:3], TEAL[1:], PINK
FIREWORK_FRAMES = 9
SPARKS = 14
RAYS = 10
CLOUD_SIZE = 54, 48


def beam() -> Canvas:
    """A cone of light from above the screen."""
    canvas = Canvas(120, 240)
    x, y = canvas.coordinates()
    off_centre = abs(x - 59.5) / (14 + 46 * y / canvas.height)
    return wash(canvas, np.minimum(1.1 - off_centre**4, 1.3 - y / 300), GOLD[3], 64)


def rays() -> list[Canvas]:
    """They turn behind the trophy."""
    frames = []
    for step in range(4):
        canvas = Canvas(104, 104)
        x, y = canvas.coordinates()
        turn = np.arctan2(y - 51.5, x - 51.5) / tau * RAYS - step / 4
        frames.append(
            wash(canvas, falloff(canvas) * np.where(turn % 1 < 0.5, 2, 0.6), GOLD[2], 190)
        )
    return frames


def landing() -> list[Canvas]:
    """Stars that fly out as a prize lands in its slot."""
    frames = []
    for radius, arm in ((16, 2), (23, 3), (28, 3), (32, 2), (34, 1), (35, 0)):
        canvas = Canvas(79, 79)
        if radius < 30:
            x, y = canvas.coordinates()
            canvas.fill(abs(np.hypot(x - 39, y - 39) - radius + 3) < (30 - radius) / 7, GOLD[3])
        for star in range(8):
            angle = tau * (star + 0.5) / 8
            at = round(39 + radius * cos(angle)), round(39 + radius * sin(angle))
            paste_centred(canvas, twinkle(arm, GOLD[2]), *at)
        frames.append(canvas)
    return frames


def firework(ramp: Ramp) -> list[Canvas]:
    frames = []
    for step in range(FIREWORK_FRAMES):
        canvas, age = Canvas(61, 61), (step + 1) / FIREWORK_FRAMES
        reach, droop = 27 * (1 - (1 - age) ** 2.5), 5 * age**2
        for spark in range(2 * SPARKS):
            angle, far = tau * spark / (2 * SPARKS), reach * (0.6 if spark % 2 else 1)
            tail, head = (
                (round(30 + out * cos(angle)), round(27 + out * sin(angle) + droop))
                for out in (far * (0.4 + 0.6 * age), far)
            )
            canvas.line([tail, head], ramp[1 if age < 0.7 else 0])
            canvas.dot(*head, WHITE if age < 0.6 else ramp[2 if age < 0.9 else 0])
        frames.append(canvas)
    return frames


def rain_cloud() -> list[Canvas]:
    cloud = Canvas(*CLOUD_SIZE)
    for x, y, across, down in ((12, 15, 10, 6), (41, 15, 11, 6), (22, 10, 10, 8), (33, 12, 9, 8)):
        cloud.ellipse(x, y, across, down, WHITE)
    cloud = mould(cloud, cloud.solid, STONE[1:]).outlined()
    frames = []
    for step in range(4):
        rain = Canvas(*CLOUD_SIZE)
        for number, x in enumerate(range(7, 48, 4)):
            y = 18 + (number * 11 + step * 6) % 24
            rain.rect(x, y, 1, 6, BLUE[4]).rect(x + 1, y + 2, 1, 4, BLUE[3])
        frames.append(rain.paste(cloud, 0, 0))
    return frames
