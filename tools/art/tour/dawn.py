"""The ending's pictures: the vault's door, and the sunrise beyond it with the worlds far below."""

from random import Random

import numpy as np

from tools.art.canvas import Canvas
from tools.art.dome.garden import tree
from tools.art.dome.props import race_props
from tools.art.fields import noise
from tools.art.light import glow, tint
from tools.art.masks import edge, shrunk
from tools.art.menus.scenery import rays
from tools.art.palette import (
    BLUE,
    EARTH,
    GOLD,
    GREEN,
    NIGHT,
    PINK,
    PURPLE,
    RED,
    STONE,
    WHITE,
    Colour,
)
from tools.art.placing import paste_centred, paste_standing
from tools.art.screen import SCREEN, SCREEN_HEIGHT, SCREEN_WIDTH
from tools.art.shapes import oval_mask
from tools.art.sheet import Animation, Sheet, centred
from tools.art.streets import furniture
from tools.art.tour.vault import DOOR, DOOR_RADIUS
from tools.art.vault.fixtures import round_door
from tools.art.vault.props import door_wheel

HORIZON, SUN, HILLTOP = 196, (176, 176), 284
SKY = (BLUE[0], BLUE[1], PURPLE[1], PINK[0], PINK[1], RED[3], GOLD[1], GOLD[2])
FAR = PURPLE[0]


def ending() -> Sheet:
    sunrise, door = _sunrise(), round_door(DOOR_RADIUS)
    side = 2 * DOOR_RADIUS + 1
    doorway = sunrise.cropped(SUN[0] - DOOR_RADIUS, SUN[1] - DOOR_RADIUS - 20, side, side)
    hole = oval_mask(doorway, DOOR_RADIUS, DOOR_RADIUS, DOOR_RADIUS, DOOR_RADIUS)
    doorway.pixels[~hole] = 0
    doorway.fill(hole & ~shrunk(hole, 3), GOLD[3])
    paste_centred(door, door_wheel(0), door.width // 2, door.height // 2)
    return {
        "sunrise": Animation([sunrise], marks={"doves": [(90, 96), (262, 120), (420, 70)]}),
        "doorway": Animation([doorway], (DOOR_RADIUS,) * 2, marks={"place": [DOOR]}),
        "door": centred([door]),
        "doves": race_props()["doves"],
    }


def _sunrise() -> Canvas:
    view = Canvas(*SCREEN)
    x, y = view.coordinates()
    view.shade(y >= 0, y / HORIZON - np.abs(x - SUN[0]) / 2400 + 0.04, SKY, dither=0.7)
    rays(view, SUN, GOLD[3], 20)
    paste_centred(view, glow((200, 170), GOLD[3], 170), *SUN)
    view.ellipse(*SUN, 33, 33, GOLD[3]).ellipse(*SUN, 29, 29, WHITE)
    clouds = (
        noise(*SCREEN, 6, 36, 5) + 0.25 * noise(*SCREEN, 44, 70, 2) - np.abs(y - 84) / 170 > 0.78
    )
    view.fill(clouds, PURPLE[1]).fill(edge(clouds, 0, 3), PINK[1]).fill(edge(clouds, 0, 1), GOLD[3])
    _ridge(view, HORIZON + 2, 26, PINK[0], PINK[1], seed=3)
    ripple = noise(*SCREEN, 50, 170, 2)
    sea = y > HORIZON + 2
    view.shade(sea, 0.62 - (y - HORIZON) / 190 + 0.3 * (ripple - 0.5), SKY)
    view.fill(sea & (np.abs(x - SUN[0]) < (10 + (y - HORIZON) / 2) * ripple**2 * 2), GOLD[3])
    view.paste(_worlds(), 0, 0)
    _hill(view)
    return view


def _ridge(view: Canvas, foot: int, height: int, body: Colour, lit: Colour, seed: int) -> None:
    _, y = view.coordinates()
    peaks = noise(SCREEN_WIDTH, 1, 11, 1, seed) + 0.3 * noise(SCREEN_WIDTH, 1, 50, 1, seed)
    ridge = y > foot - height * peaks
    view.fill(ridge, body).fill(edge(ridge, 0, -1), lit)


def _worlds() -> Canvas:
    """All six along the far shore, against the light."""
    far, random, shore = Canvas(*SCREEN), Random(3), HORIZON + 26
    far.polygon([(0, shore), (0, 150), (22, 138), (50, 168), (70, 176), (104, shore)], FAR)
    far.rect(90, shore - 12, 180, 3, FAR)
    for tower in (134, 220):
        far.rect(tower - 1, shore - 44, 4, 46, FAR)
        for side in (-1, 1):
            cable = [
                (tower + side * n, round(shore - 16 - 27 * (1 - n / 43) ** 2)) for n in range(44)
            ]
            far.line(cable, FAR)
            for across, top in cable[::6]:
                far.rect(across, top, 1, shore - 12 - top, FAR)
    far.polygon([(250, shore), (280, 186), (300, 178), (318, 154), (344, 182), (384, shore)], FAR)
    far.line([(288, 184), (294, 166), (300, 184)], FAR, 2).ellipse(294, 165, 4.4, 4.4, FAR)
    for left in range(476, 590, 10):
        height = random.randint(22, 60)
        far.rect(left, shore - height, 9, height, FAR).rect(left + 4, shore - height - 6, 1, 6, FAR)
    far.polygon([(588, shore), (588, 192), (612, 178), (638, 192), (638, shore)], FAR)
    far.rect(250, shore - 3, SCREEN_WIDTH, 5, FAR)
    x, y = far.coordinates()
    far.fill(edge(shrunk(far.solid), -1, -1) & (x > 250), PINK[0])
    lit = (noise(*SCREEN, 320, 120, 4) > 0.8) & (x % 2 == 0) & (y % 3 == 0)
    far.fill(lit & shrunk(far.solid, 2) & (x > 476) & (x < 586), GOLD[2])
    dome = oval_mask(far, 426, shore - 3, 46, 38) & (y < shore - 3)
    far.fill(dome, BLUE[2]).fill(edge(dome, -2, -2), BLUE[4])
    tint(far, dome & ((y % 9 == 0) | ((x - 426) / (y - 170).clip(1) * 4 % 2 < 0.2)), WHITE, 90)
    far.rect(425, shore - 30, 3, 28, BLUE[1]).ellipse(426, shore - 27, 8, 3, BLUE[1])
    for left in range(594, 634, 7):
        far.rect(left, 196, 3, 22, NIGHT)
    return far.fill(oval_mask(far, 40, shore, 13, 22) & (y < shore), NIGHT)


def _hill(view: Canvas) -> None:
    (x, y), random = view.coordinates(), Random(8)
    hill = y > HILLTOP - 14 + ((x - 200) / 96) ** 2 + 3 * noise(SCREEN_WIDTH, 1, 200, 1, 1)
    tufts = noise(*SCREEN, 110, 70, 6)
    view.shade(hill, 0.95 - (y - HILLTOP + 14) / 120 + 0.3 * (tufts - 0.5), GREEN[:4])
    view.fill(edge(hill, 0, -2), GREEN[4]).fill(edge(hill, 0, -1), GOLD[3])
    for _ in range(90):
        across, down = random.randrange(SCREEN_WIDTH), random.randrange(HILLTOP + 10, SCREEN_HEIGHT)
        view.rect(across, down, 1, 3, GREEN[0])
        view.rect(across - 1, down - 1, 2, 2, random.choice((WHITE, GOLD[2], PINK[2], STONE[4])))
    paste_standing(view, furniture.tree(), 18, HILLTOP + 2)
    for seed, across in enumerate((590, 606, 628)):
        paste_standing(view, tree(7, (EARTH[0], *GREEN[:4]), seed), across, HILLTOP + 14 + 3 * seed)
