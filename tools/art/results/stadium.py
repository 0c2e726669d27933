"""Where the cup is given: a full stadium at dusk, with a stage in front of it."""

from random import Random

import numpy as np

from tools.art.canvas import Canvas, Field
from tools.art.fields import noise
from tools.art.light import tint
from tools.art.masks import edge, moved, shrunk
from tools.art.palette import BLUE, EARTH, GOLD, INK, NIGHT, PINK, PURPLE, RED, STONE, WHITE
from tools.art.patterns import twinkle
from tools.art.placing import inked, paste_centred, paste_standing
from tools.art.results.crowd import FLAGS, fan, near_fan
from tools.art.screen import SCREEN
from tools.art.shading import bevel
from tools.art.shapes import box_mask, oval_mask
from tools.art.tones import darken

BEATS = 3
"""The crowd jumps and the bulbs chase in so many pictures."""
WIDTH, HEIGHT = SCREEN
SKY = NIGHT, BLUE[0], PURPLE[0], PURPLE[1], PINK[0], GOLD[0]
TIERS = 7
SHADOW_ALPHA = 76
# From the top of the screen.
HORIZON, WALL, FLOOR, APRON = 150, 203, 221, 246


def stadium(beat: int) -> Canvas:
    scene = Canvas(*SCREEN)
    _add_sky(scene, beat)
    for x in (34, WIDTH - 35):
        _add_floodlight(scene, x)
    _add_stands(scene, beat)
    _add_wall(scene)
    _add_stage(scene, beat)
    _add_bunting(scene, beat)
    dice = Random(4)
    for x in range(8, WIDTH + 20, 36):
        paste_standing(scene, near_fan(dice, beat), x, HEIGHT + dice.randrange(8))
    return scene


def _add_sky(scene: Canvas, beat: int) -> None:
    x, y = scene.coordinates()
    scene.shade(y >= 0, (y / HORIZON) ** 1.25, SKY, dither=0.55)
    clouds = (noise(WIDTH, HEIGHT, 9, 70, 5) > 0.76) & (y > 62) & (y < 112)
    scene.fill(clouds, PURPLE[0])
    scene.fill(moved(clouds, 0, 1) & ~clouds, PINK[0])
    dice = Random(1)
    for number in range(70):
        star = twinkle(int((number + beat) % 9 == 0), STONE[2], dice.choice(STONE[2:]))
        paste_centred(scene, star, dice.randrange(WIDTH), dice.randrange(64))
    for foot, pitch, tone, lit in ((136, 116, PURPLE[0], PURPLE[1]), (146, 74, NIGHT, PURPLE[0])):
        slope = (x + 30) % pitch - pitch / 2
        peak = foot - 26 + abs(slope) * 0.5 + 12 * noise(WIDTH, 1, 40, 1, pitch)
        scene.fill(y > peak, tone).fill((y > peak) & (y < peak + 3) & (slope < 0), lit)


def _add_floodlight(scene: Canvas, x: int) -> None:
    columns, rows = scene.coordinates()
    for radius, rim in ((40, BLUE[0]), (32, BLUE[1]), (25, BLUE[2])):
        halo = oval_mask(scene, x, 42, radius, radius * 0.8)
        scene.fill(halo & ((columns + rows) % 2 == 0), rim).fill(shrunk(halo, 3), rim)
    scene.rect(x - 4, 50, 9, 60, INK).rect(x - 3, 50, 1, 60, STONE[2])
    scene.line([(x + (3 if step % 2 else -3), 52 + 6 * step) for step in range(10)], STONE[1])
    scene.rect(x + 3, 50, 1, 60, STONE[1]).rect(x - 16, 31, 33, 23, INK)
    bevel(scene, box_mask(scene, x - 15, 32, 31, 21), STONE[:3])
    for across in (-9, 0, 9):
        for y in (37, 47):
            scene.ellipse(x + across, y, 4.2, 4.2, GOLD[2]).ellipse(x + across, y, 3, 3, WHITE)


def _tier_line(x: Field, tier: float) -> Field:
    """The bowl is highest and nearest at the sides."""
    sideways = ((x - WIDTH / 2) / (WIDTH / 2)) ** 2
    return WALL + 3 - tier * (8 + 6.5 * sideways)


def _add_stands(scene: Canvas, beat: int) -> None:
    x, y = scene.coordinates()
    rim = _tier_line(x, TIERS + 0.7)
    stands = y > rim
    scene.fill(stands, NIGHT).fill(edge(stands, 0, -5), STONE[0])
    scene.fill(edge(stands, 0, -2), STONE[1]).fill(edge(stands, 0, -1), PINK[0])
    dice = Random(2)
    for tier in reversed(range(TIERS)):
        line = _tier_line(x, tier)
        for seat in range(tier % 2 * 5, WIDTH + 5, 10):
            foot = round(line[0, min(seat, WIDTH - 1)])
            paste_standing(scene, fan(dice, beat), seat + dice.randint(-1, 1), foot + 2)
        scene.fill((y >= line - 1) & (y < line + 4), NIGHT).fill(abs(y - line + 1) <= 0.5, STONE[1])
    # The middle is in shadow, so that the runners stand out from it.
    middle = 1 - abs(x - WIDTH / 2) / (WIDTH / 2) + 0.1 * noise(WIDTH, HEIGHT, 60, 30, 3)
    bowl = y > rim + 2
    for start in (0, 0.25, 0.45):
        tint(scene, bowl & (middle > start), BLUE[0], SHADOW_ALPHA)


def _add_wall(scene: Canvas) -> None:
    x, y = scene.coordinates()
    wall = y >= WALL
    joints = ((y - WALL) % 6 == 3) | ((x + (y - WALL + 2) // 6 * 8) % 16 == 0)
    scene.fill(wall, STONE[0]).fill(wall & joints, NIGHT).rect(0, WALL - 1, WIDTH, 1, INK)
    scene.rect(0, WALL, WIDTH, 3, STONE[2]).rect(0, WALL, WIDTH, 1, STONE[3])
    for middle in range(0, WIDTH + 1, 40):
        for radius, colour in ((13, RED[1]), (9, STONE[4]), (6, BLUE[1]), (3, GOLD[1])):
            scene.fill(
                oval_mask(scene, middle, WALL + 3, radius + 2, radius) & (y > WALL + 2), colour
            )


def _add_stage(scene: Canvas, beat: int) -> None:
    x, y = scene.coordinates()
    floor = (y >= FLOOR) & (y < APRON)
    plank = np.floor((x - WIDTH / 2) / (y.clip(FLOOR) - 90) * 7)
    light = 0.85 - abs(x - WIDTH / 2) / 800 - (APRON - y) / 70 + plank % 3 * 0.04
    scene.shade(floor, light, EARTH[1:5], dither=0.4)
    darken(scene, floor & ((plank != np.roll(plank, 1, 1)) | (y < FLOOR + 2)))
    apron = y >= APRON
    folds = 0.5 + 0.3 * np.sin(x / 3.2 + np.sin(x / 17)) - (y - APRON - 30) / 260
    scene.shade(apron, folds, (INK, NIGHT, RED[0], RED[1]), dither=0.5)
    swag = apron & (y < APRON + 24 - ((x % 64 - 32) / 8) ** 2)
    scene.fill(moved(swag, 0, 3), NIGHT).fill(swag, RED[1])
    scene.fill(edge(swag, 0, 6) | edge(swag, 0, 11) & ~edge(swag, 0, 10), RED[0])
    scene.fill(edge(swag, 0, 2), GOLD[0]).fill(edge(swag, 0, 1) & (x % 2 == 0), GOLD[2])
    scene.rect(0, APRON, WIDTH, 7, INK)
    bevel(scene, box_mask(scene, -1, APRON, WIDTH + 2, 6), (EARTH[1], GOLD[0], GOLD[2]))
    for number, bulb in enumerate(range(7, WIDTH, 12)):
        scene.rect(bulb, APRON + 2, 3, 2, WHITE if number % BEATS == beat else GOLD[2])


def _add_bunting(scene: Canvas, beat: int) -> None:
    """From each floodlight up to the middle of the sky."""
    cord = [(x, round(58 - (x - 34) ** 2 / 1000 + (x - 34) * 0.06)) for x in range(39, 310)]
    for points in (cord, [(WIDTH - 1 - x, y) for x, y in cord]):
        for number, (x, y) in enumerate(points[8::15]):
            flutter = (number + beat) % BEATS - 1
            flag = Canvas(9, 10).polygon([(0, 0), (8, 0), (4 + flutter, 9)], FLAGS[number % 6])
            darken(flag, edge(flag.solid, 2, 0))
            scene.paste(inked(flag), x - 5, y - 1)
        scene.line(points, STONE[3])
