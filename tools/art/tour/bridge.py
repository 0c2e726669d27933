"""The bridge: two towers and their cables, over a river with the city in it."""

from random import Random

import numpy as np

from tools.art.bridge import landmarks
from tools.art.bridge.boats import boat_sheet
from tools.art.bridge.buildings import LOW_STYLES, TALL_STYLES, building
from tools.art.bridge.river import reflection, wave
from tools.art.canvas import Canvas
from tools.art.fields import noise
from tools.art.light import glow
from tools.art.masks import edge
from tools.art.palette import BLUE, EARTH, GOLD, INK, NIGHT, RED, STEEL, STONE, TEAL, WHITE
from tools.art.patterns import twinkle
from tools.art.placing import inked, paste_centred, paste_standing
from tools.art.screen import SCREEN, SCREEN_WIDTH
from tools.art.shading import bevel
from tools.art.shapes import box_mask
from tools.art.sheet import centred, standing
from tools.art.streets.brickwork import bricks
from tools.art.streets.colours import LAMPLIGHT
from tools.art.streets.lighting import reflect
from tools.art.tour.land import HALF_ROAD, KERB, Land
from tools.art.tour.sky import night_sky

QUAY = 164
TOWERS, TOWER_TOP, WATERLINE = (150, 490), 52, 292
MOON = (330, 62)
PAINT = (RED[0], GOLD[0], GOLD[1])


def land() -> Land:
    bridge = Land((320, 212))
    bridge.back.paste(night_sky((NIGHT, BLUE[0], BLUE[0], BLUE[1]), QUAY, MOON), 0, 0)
    _river(bridge)
    _city(bridge)
    _cables(bridge)
    for x in TOWERS:
        _tower(bridge, x)
    _deck(bridge)
    bridge.enliven(
        "wave", centred([wave(n) for n in range(6)], 11), (70, 290), (400, 262), (560, 322)
    )
    bridge.enliven("buoy", boat_sheet()["buoy"], (70, 312), (566, 284))
    bridge.shuttle("ferry", standing([_ferry(n) for n in range(4)], 12), (236, 290), 170)
    return bridge


def _river(bridge: Land) -> None:
    x, y = bridge.x, bridge.y
    ripple = noise(*SCREEN, 46, 180, 2)
    level = 0.2 + ripple * 0.36 + noise(*SCREEN, 8, 9, 1) * 0.2
    bridge.back.shade(y > QUAY, level, (NIGHT, BLUE[0], BLUE[0], BLUE[1], BLUE[1], BLUE[2]))
    sheen = np.exp(-(((x - MOON[0]) / (y / 7 + 1)) ** 2)) * (0.15 + noise(*SCREEN, 60, 200, 3))
    for least, colour in zip((0.3, 0.6, 0.82, 0.98), BLUE[1:], strict=True):
        bridge.back.fill((y > QUAY) & (sheen > least), colour)


def _city(bridge: Land) -> None:
    random, city = Random(7), []
    for x in range(20, SCREEN_WIDTH, 25):
        height = random.randint(26, 52) + abs(x - MOON[0]) // 9
        style = random.choice(TALL_STYLES)
        city.append((building(random.randint(22, 30), height, style, random), x, QUAY - 4 - x % 3))
    for x in range(10, SCREEN_WIDTH, 23):
        low = building(
            random.randint(18, 24), random.randint(14, 24), random.choice(LOW_STYLES), random
        )
        city.append((low, x, QUAY))
    city.append((landmarks.clock_tower(), 398, QUAY + 1))
    for picture, x, _ in city[len(city) // 2 :]:
        bridge.back.paste(reflection(picture), x - picture.width // 2, QUAY + 6)
    bridge.stand(*city)
    bridge.back.rect(0, QUAY, SCREEN_WIDTH, 5, STONE[0]).rect(0, QUAY, SCREEN_WIDTH, 1, STONE[2])
    for x in range(6, SCREEN_WIDTH, 12):
        bridge.back.rect(x, QUAY + 2, 5, 3, INK).dot(x + 8, QUAY - 2, GOLD[3])
    wheel = [landmarks.big_wheel(n) for n in range(landmarks.WHEEL_FRAMES)]
    bridge.enliven("big_wheel", standing(wheel, 12), (252, QUAY))


def _cables(bridge: Land) -> None:
    """Only on the far side, so that nothing crosses a stop."""
    left, right = TOWERS
    top, points = TOWER_TOP + 8, []
    for x in range(SCREEN_WIDTH):
        slack = min(abs(x - left), abs(x - right)) / (170 if left < x < right else left)
        points.append((x, round(top + (bridge.far_side(x) - 14 - top) * (1 - (1 - slack) ** 2))))
    for x, y in points[5::10]:
        bridge.front.rect(x, y, 1, bridge.far_side(x) - y, EARTH[3])
    cable = Canvas(*SCREEN).line(points, PAINT[1], 2)
    bridge.front.paste(cable.fill(edge(cable.solid, 0, -1), PAINT[2]).outlined(), 0, 0)
    for x, y in points[5::20]:
        paste_centred(bridge.front, glow((11, 11), GOLD[2], 110), x, y)
        paste_centred(bridge.front, twinkle(1, GOLD[3]), x, y)


def _tower(bridge: Land, x: int) -> None:
    tower = Canvas(34, WATERLINE - 20 - TOWER_TOP)
    for top in range(14, tower.height, 38):
        tower.line([(6, top + 6), (27, top + 36)], PAINT[0], 2)
        tower.line([(27, top + 6), (6, top + 36)], PAINT[1], 2)
        bevel(tower, box_mask(tower, 4, top, 26, 6), PAINT)
    for left in (1, 25):
        bevel(tower, box_mask(tower, left, 4, 8, tower.height), PAINT)
        bevel(tower, box_mask(tower, left - 1, 3, 10, 4), PAINT).rect(left + 3, 0, 2, 3, PAINT[1])
        for y in range(12, tower.height, 6):
            tower.dot(left + 4, y, PAINT[0])
    pier = bricks(50, 26, STONE[:4], x)
    bevel(pier, box_mask(pier, 0, 0, 50, 5), STONE[1:4])
    reflect(bridge.back, bridge.y > WATERLINE, (x, WATERLINE), (56, 70), LAMPLIGHT)
    bridge.front.ellipse(x, WATERLINE, 32, 4, BLUE[3]).ellipse(x, WATERLINE - 1, 30, 4, NIGHT)
    paste_standing(bridge.front, inked(tower), x, WATERLINE - 19)
    paste_standing(bridge.front, inked(pier), x, WATERLINE)
    blink = [twinkle(arm, RED[3]) for arm in (0, 0, 0, 1, 2, 1)]
    bridge.enliven("beacon", centred(blink, 10), (x - 12, TOWER_TOP - 2), (x + 12, TOWER_TOP - 2))


def _deck(bridge: Land) -> None:
    x, under = bridge.x, bridge.below - HALF_ROAD - KERB
    lattice = np.abs(np.abs(x % 20 - 10) - under) < 1.5
    truss = Canvas(*SCREEN).fill((under > 0) & (under < 11) & lattice, PAINT[1])
    truss.fill(under == 11, PAINT[2]).fill(under == 12, PAINT[0])
    bridge.front.paste(truss.outlined(), 0, 0)
    tarmac = Canvas(*SCREEN, STEEL[1]).fill(noise(*SCREEN, 160, 200, 4) > 0.8, STEEL[0])
    tarmac.fill(np.abs(bridge.below) == HALF_ROAD - 3, STEEL[3])
    bridge.pave(tarmac, PAINT)


def _ferry(frame: int) -> Canvas:
    """It is the same at both ends, and so never has to turn."""
    boat = Canvas(62, 30).polygon([(0, 21), (61, 21), (55, 28), (6, 28)], TEAL[1])
    boat.rect(1, 21, 60, 2, WHITE).rect(28, 1, 6, 8, RED[1]).rect(28, 3, 6, 2, WHITE)
    for left, top, width in ((17, 8, 28), (8, 14, 46)):
        bevel(boat, box_mask(boat, left, top, width, 7), STONE[2:])
        for x in range(left + 3, left + width - 3, 4):
            boat.rect(x, top + 2, 2, 3, GOLD[3])
    afloat = Canvas(70, 36).paste(inked(boat), 3, frame // 2)
    for x in range(frame * 2, 66, 8):
        afloat.rect(x, 30, 5, 1, BLUE[4]).rect(x + 2, 33, 3, 1, GOLD[1] if 12 < x < 54 else BLUE[2])
    return afloat
