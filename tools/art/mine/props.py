"""The small things that move in the mine's backdrop."""

import math

import numpy as np

from tools.art.canvas import Canvas
from tools.art.masks import edge
from tools.art.mine.grids import drawn, drawn_row
from tools.art.palette import EARTH, GOLD, INK, STEEL, TEAL
from tools.art.placing import inked
from tools.art.sheet import Animation

WHEEL_RADIUS = 22
WHEEL_SPOKES = 6
DRIP_FALL = 44
WATERFALL = (10, 72)

LANTERN = drawn("""
    ...6...
    ..767..
    .77665.
    6ggggg5
    6gGGGg5
    6gGGGg5
    6gGGGg5
    6ggggg5
    .76655.
""")
LANTERN_FLAMES = drawn_row("""
    ..Y..|.....|...Y.|.GYG.
    .YY..|..Y..|..YY.|GYYYG
    .YWY.|.YWY.|.YWY.|GYWYG
    .YWY.|.YWY.|.YWY.|GYWYG
""")
CANARY_POSES = drawn_row("""
    .......|.......|....GG.|.......
    ...GG..|..GG...|G..G#Go|.......
    ..GG#o.|.o#GG..|gG.GGG.|...GG..
    gGGGG..|..GGGGg|.gGGG..|gGGG#G.
    .gGG...|...GGg.|..gG...|.gGGGo.
    ..o....|....o..|.......|..o....
""")
GLINT_FRAMES = drawn_row("""
    .....|.....|..Y..|.....
    .....|..G..|..Y..|..G..
    ..Y..|.GWG.|YYWYY|.GYG.
    .....|..G..|..Y..|..G..
    .....|.....|..Y..|.....
""")
MOTH_WINGS = drawn_row("""
    f.f|...
    .d.|fdf
""")


def props() -> dict[str, Animation]:
    lanterns = [inked(LANTERN.copy().paste(flame, 1, 3)) for flame in LANTERN_FLAMES]
    canaries = [_bird_cage(CANARY_POSES[pose]) for pose in (0, 0, 1, 1, 0, 2, 0, 3, 0, 3)]
    return {
        "lantern": Animation(lanterns, (4, 6), 8),
        "wheel": Animation([_wheel(n / 6) for n in range(6)], (WHEEL_RADIUS + 1,) * 2, 7),
        "canary": Animation(canaries, (7, 0), 14),
        "moths": Animation([_moths(n, 12) for n in range(12)], (14, 12), 5),
        "drip": Animation([_drip(n) for n in range(14)], (3, 0), 5),
        "glint": Animation([*GLINT_FRAMES, *[Canvas(5, 5)] * 10], (2, 2), 6),
        "waterfall": Animation([_waterfall(n / 6) for n in range(6)], (WATERFALL[0], 0), 5),
    }


def _wheel(turned: float) -> Canvas:
    """`turned` runs from 0 to 1 as each spoke takes the place of the next."""
    hub = WHEEL_RADIUS + 1
    wheel = Canvas(2 * hub + 1, 2 * hub + 1)
    x, y = wheel.coordinates()
    radius = np.hypot(x - hub, y - hub)
    for spoke in range(WHEEL_SPOKES):
        angle = (spoke + turned) * math.tau / WHEEL_SPOKES
        tip = hub + round(math.cos(angle) * (hub - 4)), hub + round(math.sin(angle) * (hub - 4))
        wheel.line([(hub, hub), tip], STEEL[2], 2)
    wheel.fill((radius > WHEEL_RADIUS - 4) & (radius < WHEEL_RADIUS + 0.4), STEEL[2])
    wheel.fill(np.abs(radius - WHEEL_RADIUS + 2) < 0.5, STEEL[1])
    wheel.fill(edge(wheel.solid, -1, -1) & (radius > hub - 6), STEEL[3])
    wheel.ellipse(hub, hub, 5.4, 5.4, INK).ellipse(hub, hub, 4.4, 4.4, EARTH[3])
    return wheel.ellipse(hub, hub, 1.5, 1.5, EARTH[0]).outlined()


def _bird_cage(bird: Canvas) -> Canvas:
    cage = Canvas(15, 22).rect(7, 0, 1, 5, STEEL[2]).ellipse(7, 11, 6.5, 6.5, EARTH[3])
    cage.rect(1, 11, 13, 9, EARTH[3]).ellipse(7, 11, 5.5, 5.5, INK).rect(2, 11, 11, 8, INK)
    for x in (4, 7, 10):
        cage.rect(x, 6, 1, 13, EARTH[1])
    cage.rect(3, 16, 9, 1, EARTH[2]).rect(1, 20, 13, 1, GOLD[0])
    return cage.paste(bird, 4, 10).outlined()


def _moths(frame: int, frames: int) -> Canvas:
    air = Canvas(29, 25)
    for moth, (pace, phase) in enumerate(((1, 0.0), (-1, 2.0))):
        angle = pace * frame * math.tau / frames + phase
        x, y = 13 + 11 * math.cos(angle), 11 + 7 * math.sin(angle) + 2 * math.sin(3 * angle)
        air.paste(MOTH_WINGS[(frame + moth) % 2], round(x), round(y))
    return air


def _drip(frame: int) -> Canvas:
    air = Canvas(7, DRIP_FALL + 1)
    y = max(frame - 5, 0) ** 2
    if y < DRIP_FALL:
        return air.rect(3, y, 1, 2, TEAL[2]).dot(3, y + min(frame // 3, 2), TEAL[3])
    spread = frame - 10
    return air.dot(3 - spread, DRIP_FALL - 2, TEAL[3]).dot(3 + spread, DRIP_FALL - 2, TEAL[3])


def _waterfall(fallen: float) -> Canvas:
    width, height = WATERFALL
    water = Canvas(2 * width, height + 4)
    x, y = water.coordinates()
    stream = (np.abs(x - width + 0.5) < 3 + y / height * 2.5) & (y < height)
    streaks = (y / 24 - fallen + (x // 2 * 0.37) % 1) % 1
    water.shade(stream, streaks, (TEAL[1], TEAL[1], TEAL[1], TEAL[2]))
    for bubble in range(5):
        size = 2.4 + math.sin((fallen + bubble * 0.4) * math.tau)
        water.ellipse(3 + bubble * 3.3, height, size, size, TEAL[2 + bubble % 2])
    return water
