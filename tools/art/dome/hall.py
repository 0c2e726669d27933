"""The arena's backdrop: the Hall of Renewal, where the city comes to watch its oldest rise."""

import math
from random import Random

import numpy as np

from tools.art.canvas import Canvas
from tools.art.dome import towers
from tools.art.dome.colours import AGES, BRASS, GLASS, METAL, NEON, SHELL, VELVET, WATER
from tools.art.dome.garden import citizen, crystal
from tools.art.dome.lathe import Band, coved, domed, turn
from tools.art.dome.layers import Layer
from tools.art.light import falloff, tint, wash
from tools.art.masks import edge
from tools.art.mine.layout import MINE_ARENA, TILE_HEIGHT, TILE_WIDTH
from tools.art.palette import INK, NIGHT
from tools.art.placing import paste_centred, paste_standing
from tools.art.screen import SCREEN_HEIGHT
from tools.art.shading import bevel, mould
from tools.art.shapes import box_mask
from tools.art.sheet import Animation

WALL = 26
TIER = 17
STANDS_TOP = 128
ALTAR, ORACLE = 74, 562
"""The middles of the two stages beside the floor."""
STAGE = 250
SEAT = 9


def backdrop() -> Animation:
    scene = Layer(SCREEN_HEIGHT, NIGHT)
    _add_windows(scene.canvas)
    _add_stands(scene)
    _add_altar(scene)
    _add_oracle(scene)
    _add_walls(scene)
    return scene.finished()


def _add_windows(hall: Canvas) -> None:
    """The city at dusk, through the dome's ribs."""
    x, y = hall.coordinates()
    hall.shade(hall.solid, y / STANDS_TOP, (*GLASS[:2], VELVET[2], *NEON[1:3]), dither=0.5)
    for number, left in enumerate(range(-20, hall.width, 26)):
        tower = (towers.flats(7, 7), towers.flats(6, 11), towers.flats(4, 9))[number % 3]
        lit = tower.painted(GLASS[2]) | tower.painted(GLASS[1])
        tower.fill(tower.solid, VELVET[1]).fill(lit & (tower.coordinates()[0] % 4 == 0), BRASS[3])
        hall.paste(tower, left, (66, 84, 96)[number % 3] + number % 2 * 9)
    aside = np.abs(x - 319.5) * (1 + ((STANDS_TOP - y) / 260) ** 2) % 56
    ribs = (aside < 3) | (np.abs(y - 72 - ((x - 320) / 90) ** 2) < 1)
    hall.fill(ribs, GLASS[0]).fill(edge(ribs, -1, 0), SHELL[1])


def _add_stands(scene: Layer) -> None:
    """Tiers curve round the floor, and every seat is taken."""
    hall, random = scene.canvas, Random(6)
    x, y = hall.coordinates()
    crowd = [citizen(age, waving=waving) for age in range(len(AGES)) for waving in (False, True)]
    for top in range(STANDS_TOP - TIER, SCREEN_HEIGHT + TIER, TIER):
        for seat in range(top % SEAT, hall.width, SEAT):
            foot = top + _sweep(seat) + random.randint(2, 4)
            paste_standing(hall, random.choice(crowd), seat, foot)
        below = y - top - np.vectorize(_sweep)(x[0])
        hall.fill(below >= 0, VELVET[1]).fill((below >= 0) & (below < 6), SHELL[1])
        hall.fill(below == 0, SHELL[3]).fill(below == 6, INK)
        hall.fill((below == 3) & (x % 12 < 4), NEON[2])
    gloom = (y > STANDS_TOP - TIER - 12 + np.vectorize(_sweep)(x[0])) * (0.45 + y / 700)
    wash(hall, gloom, NIGHT, 200)


def _sweep(x: int) -> int:
    return round(((x - 320) / 58) ** 2)


def _stage(hall: Canvas, x: int, *top: Band) -> None:
    foot = Band(22, 22, SHELL[:4], coved, 14, SHELL[0]), Band(16, 52, SHELL[:4], domed)
    rim = Band(2, 54, NEON[1:4]), Band(5, 54, SHELL), Band(0, 51, BRASS), Band(0, 47, SHELL)
    turn(hall, x, STAGE + 45, 34, *foot, *rim, *top)


def _add_altar(scene: Layer) -> None:
    """Those whose day has come float up round the great crystal."""
    hall = scene.canvas
    x, y = hall.coordinates()
    _stage(hall, ALTAR, Band(0, 36, VELVET[:4], ribs=16, rib_colour=NEON[2]), Band(0, 0, NEON[:3]))
    beam = (1 - np.abs(x - ALTAR) / (22 + y / 9)) * 2 * (y < STAGE)
    wash(hall, beam.clip(0, 1), NEON[3], 110)
    cup = Band(20, 5, SHELL, coved), Band(12, 19, SHELL, domed, 10, SHELL[1]), Band(2, 20, BRASS)
    turn(hall, ALTAR, STAGE, 18, *cup, Band(0, 17, SHELL), Band(0, 0, NEON))
    paste_centred(hall, crystal(35, 66, AGES[-1]), ALTAR, STAGE - 68)
    scene.mark("rising", ALTAR, STAGE - 92)
    scene.mark("beacon", ALTAR - 6, STAGE - 82)
    for across in (-28, 28):
        scene.mark("citizens", ALTAR + across, STAGE + 14)


def _add_oracle(scene: Layer) -> None:
    """The Computer presides, from a column in a pool."""
    hall = scene.canvas
    _stage(hall, ORACLE, Band(0, 43, WATER[:2]), Band(0, 0, WATER[:3]))
    shaft = (
        Band(30, 8, SHELL, coved),
        *towers.storey(8),
        *towers.storey(8),
        Band(14, 20, SHELL, domed),
    )
    turn(hall, ORACLE, STAGE, 20, *shaft, Band(3, 21, BRASS), Band(0, 0, METAL))
    scene.mark("oracle", ORACLE, STAGE - 86)
    for angle in (0.45, 2.7):
        scene.mark("fountain", ORACLE + round(35 * math.cos(angle)), STAGE + 9)


def _add_walls(scene: Layer) -> None:
    """In bays a tile long, since the game repeats them round a larger floor."""
    hall, floor = scene.canvas, MINE_ARENA
    left, width = floor.left - WALL, floor.width + 2 * WALL
    hall.rect(left - 1, 0, width + 2, SCREEN_HEIGHT, INK)
    for x in (left, floor.right):
        hall.rect(x, 0, WALL, SCREEN_HEIGHT, SHELL[1])
        mould(hall, box_mask(hall, x + 2, -9, WALL - 4, SCREEN_HEIGHT + 18), SHELL[1:], roundness=2)
        for y in range(floor.top - 2 * TILE_HEIGHT, SCREEN_HEIGHT, TILE_HEIGHT):
            hall.rect(x + 10, y + 8, 6, 26, NEON[1]).rect(x + 12, y + 10, 2, 22, NEON[3])
            bevel(hall, box_mask(hall, x, y - 2, WALL, 4), BRASS[1:4])
    for number, x in enumerate(range(floor.left, floor.right, TILE_WIDTH)):
        hall.paste(_north_bay(), x, 0).paste(_south_bay(number), x, floor.bottom)
        scene.mark(f"clock_{(0, 1, 2, 2, 3, 3)[number]}", x + TILE_WIDTH // 2, 18)


def _north_bay() -> Canvas:
    """A niche for a life-clock, over a wall that a tunnel may pierce."""
    bay = Canvas(TILE_WIDTH, MINE_ARENA.top, SHELL[2])
    x, y = bay.coordinates()
    niche = (np.hypot(x - 24, (y - 18).clip(None, 0)) < 15) & (y < 31)
    bay.fill(np.hypot(x - 24, (y - 18).clip(None, 0)) < 17, SHELL[4])
    bay.shade(niche, 1 - np.hypot(x - 24, y - 22) / 18, VELVET[:4], dither=0.5)
    bay.rect(0, 0, 3, 31, SHELL[3]).rect(TILE_WIDTH - 3, 0, 3, 31, SHELL[1])
    bay.fill(y > 30, SHELL[1]).fill((y > 30) & (x % 8 == 0), SHELL[0]).fill(
        (y > 30) & (x % 8 == 1), SHELL[2]
    )
    bevel(bay, box_mask(bay, -1, 30, TILE_WIDTH + 2, 4), BRASS[1:4])
    return bay.rect(0, 34, TILE_WIDTH, 2, SHELL[0]).fill(y > y.max() - 3, METAL[1])


def _south_bay(number: int) -> Canvas:
    """The wall's top, and the front row beyond it."""
    bay = Canvas(TILE_WIDTH, SCREEN_HEIGHT - MINE_ARENA.bottom, VELVET[1])
    bay.rect(0, 0, TILE_WIDTH, 31, INK)
    bevel(bay, box_mask(bay, 0, 1, TILE_WIDTH, 29), SHELL[1:4])
    bay.rect(8, 12, 32, 6, NEON[1]).rect(10, 14, 28, 2, NEON[3]).rect(0, 31, TILE_WIDTH, 3, NIGHT)
    for seat in range(5):
        guest = citizen((number * 3 + seat * seat) % len(AGES), waving=(number + seat) % 3 == 0)
        paste_standing(bay, guest, 5 + seat * SEAT, 47 + seat % 2 * 2)
    return bevel(bay, box_mask(bay, -1, 47, TILE_WIDTH + 2, 10), SHELL[:3])


def lamplight() -> Canvas:
    """The crystal's light on the floor, with a faint chequer to count tiles by."""
    floor = Canvas(MINE_ARENA.width, MINE_ARENA.height)
    x, y = floor.coordinates()
    tint(floor, (x // TILE_WIDTH + y // TILE_HEIGHT) % 2 == 0, NIGHT, 44)
    wash(floor, falloff(floor) * 1.5, NEON[3], 30)
    wash(floor, 0.1 - falloff(floor) * 1.6, GLASS[0], 80)
    return tint(floor, (y < 6) | (x < 4), NIGHT, 90)
