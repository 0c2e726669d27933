"""The sky over the worlds that have one."""

from random import Random

import numpy as np

from tools.art.canvas import Canvas, Point
from tools.art.fields import noise
from tools.art.light import glow
from tools.art.masks import edge
from tools.art.palette import BLUE, STONE, WHITE, Ramp
from tools.art.patterns import twinkle
from tools.art.placing import paste_centred
from tools.art.screen import SCREEN, SCREEN_WIDTH


def night_sky(ramp: Ramp, horizon: int, moon: Point | None = None) -> Canvas:
    sky, random = Canvas(*SCREEN), Random(horizon)
    _, y = sky.coordinates()
    sky.shade(y >= 0, y / horizon, ramp, dither=0.6)
    for number in range(130):
        x, height = random.randrange(SCREEN_WIDTH), random.randrange(horizon * 3 // 4)
        star = twinkle(
            int(number % 16 == 0), STONE[3], random.choice((STONE[2], STONE[3], BLUE[4]))
        )
        paste_centred(sky, star, x, height)
    if moon:
        _add_moon(sky, *moon)
    clouds = noise(*SCREEN, 6, 40, horizon) + 0.25 * noise(*SCREEN, 40, 80, 1)
    cloud = clouds - np.abs(y - horizon / 2) / horizon > 0.8
    return sky.fill(cloud, ramp[-1]).fill(edge(cloud, 0, -1), STONE[2])


def _add_moon(sky: Canvas, x: int, y: int) -> None:
    paste_centred(sky, glow((110, 110), BLUE[3], 70), x, y)
    sky.ellipse(x, y, 21.4, 21.4, BLUE[4]).ellipse(x - 2, y - 2, 18.6, 18.6, WHITE)
    for across, down, radius in ((-8, -6, 4.4), (6, 5, 5.4), (4, -11, 2.4), (-7, 9, 2.4)):
        sky.ellipse(x + across, y + down, radius, radius * 0.85, BLUE[4])
