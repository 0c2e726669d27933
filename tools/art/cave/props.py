"""The small living things that the game loops on top of the scenery."""

import math

import numpy as np

from tools.art.canvas import Canvas
from tools.art.fields import noise
from tools.art.light import glow
from tools.art.palette import BLUE, GOLD, INK, STONE, TEAL, faded
from tools.art.patterns import glint
from tools.art.placing import paste_centred
from tools.art.shading import mould
from tools.art.shapes import oval_mask
from tools.art.sheet import Animation

FALL_HEIGHT = 64
POOL_REACH = 144, 58
LOOP = 8
BAT_FLIGHT_FRAMES = 24
BAT_POSES = (
    """
    ww...........ww
    .www..b.b..www.
    .wwww.bbb.wwww.
    ..wwwwebewwww..
    ...w.wbbbw.w...
    .......b.......
    """,
    """
    ...............
    ......b.b......
    ..www.bbb.www..
    wwwwwwebewwwwww
    w.w.wwbbbww.w.w
    .......b.......
    """,
    """
    ......b.b......
    ......bbb......
    ....wwebeww....
    ...wwwbbbwww...
    ..www..b..www..
    ..w.........w..
    """,
)


def animations() -> dict[str, Animation]:
    phases = [frame / LOOP for frame in range(LOOP)]
    return {
        "flame": Animation([_flame(phase) for phase in phases], (14, 22), ticks=4),
        "pool": Animation([_pool()], POOL_REACH),
        "waterfall": Animation([_waterfall(phase) for phase in phases], (18, 0), ticks=4),
        "ripple": Animation([_ripple(phase) for phase in phases], (12, 5), ticks=10),
        "glint": Animation([_glint(arm) for arm in (1, 2, 4, 3, 1, 0, 0, 0, 0, 0)], (4, 4)),
        "bat": Animation([_bat(frame) for frame in range(BAT_FLIGHT_FRAMES)], (22, 9), ticks=5),
    }


def _pool() -> Canvas:
    """Bright only by the wall, or it would pass for a step up in the floor."""
    across, down = POOL_REACH
    pool = glow((2 * across, 2 * down), GOLD[1], 24)
    return paste_centred(pool, glow((across, down + 10), GOLD[2], 24), across, down)


def _flame(phase: float) -> Canvas:
    fire = Canvas(29, 30)
    x, y = fire.coordinates()
    for radius, alpha in ((13.4, 26), (9.4, 52)):
        size = radius + 0.6 * math.sin(math.tau * phase)
        fire.ellipse(14, 15, size, size, faded(GOLD[1], alpha))
    rise = np.clip((22 - y) / 18, 0, 1)
    sway = 2.2 * rise * np.sin(math.tau * (1.1 * rise - phase))
    half = 5.2 * np.sin(np.pi * (0.25 + 0.75 * rise)) * (1 - 0.35 * rise)
    heat = (half - np.abs(x - 14 - sway)) / 4.6 - 0.12 * rise * np.cos(2 * math.tau * phase)
    fire.shade((heat > 0.05) & (y <= 22) & (rise < 1), heat, GOLD)
    return fire.dot(17 - round(3 * phase), round(9 - 9 * phase), GOLD[2])


def _waterfall(phase: float) -> Canvas:
    fall = Canvas(36, FALL_HEIGHT + 6)
    x, y = fall.coordinates()
    repeat = FALL_HEIGHT // 2
    streaks = noise(fall.width, repeat, 18, 2, seed=6)[
        (y[:, 0] - phase * repeat).astype(int) % repeat
    ]
    sheet = (np.abs(x - 17.5) < 7.5 + 1.5 * y / FALL_HEIGHT + streaks) & (y < FALL_HEIGHT)
    light = 0.1 + 0.7 * streaks - (x - 18) / 60 + 0.3 * (y < 3)
    fall.shade(sheet, light, (TEAL[1], TEAL[1], TEAL[2], TEAL[3]))
    for index, centre in enumerate((7, 28, 12, 23, 18)):
        radius = 3.6 + 1.2 * math.sin(math.tau * (phase + 0.4 * index))
        foam = oval_mask(fall, centre, FALL_HEIGHT - 1 + index // 2, radius + 1, radius)
        mould(fall, foam, (TEAL[2], TEAL[3], BLUE[4]), roundness=1)
    return fall


def _ripple(phase: float) -> Canvas:
    water = Canvas(25, 11)
    radius = 3 + 10 * phase
    ring = oval_mask(water, 12, 5, radius, radius * 0.4) & ~oval_mask(
        water, 12, 5, radius - 1.5, radius * 0.4 - 0.9
    )
    return water.fill(ring, TEAL[2] if phase < 0.6 else TEAL[1])


def _glint(arm: int) -> Canvas:
    star = Canvas(9, 9)
    return paste_centred(star, glint(arm), 4, 4) if arm else star


def _bat(frame: int) -> Canvas:
    """Flaps round a figure of eight."""
    angle = math.tau * frame / BAT_FLIGHT_FRAMES
    pose = BAT_POSES[(0, 1, 2, 1)[frame % 4]]
    bat = Canvas.from_grid(pose, {"w": STONE[2], "b": STONE[3], "e": GOLD[3]})
    x, y = 15 + round(13 * math.sin(angle)), 6 + round(4 * math.sin(2 * angle))
    return Canvas(45, 18).paste(bat, x, y).outlined(INK)
