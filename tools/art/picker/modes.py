"""A moving picture for each scenery. The game adds the party's runners, at the marks."""

from collections.abc import Callable

import numpy as np

from tools.art.canvas import Canvas
from tools.art.fields import noise
from tools.art.interface.boulder import boulder
from tools.art.interface.trophy import trophy
from tools.art.light import glow, tint
from tools.art.masks import edge
from tools.art.palette import BLUE, EARTH, GOLD, INK, NIGHT, PINK, PURPLE, STEEL, STONE, TEAL, WHITE
from tools.art.picker.chasers import cart, truck
from tools.art.placing import paste_centred
from tools.art.shading import mould, panel
from tools.art.shapes import box_mask, oval_mask, polygon_mask
from tools.art.sheet import Animation, Sheet

WIDTH, HEIGHT = 144, 84
GROUND = 66
FRAMES, STEP = 6, 4
PERIOD = FRAMES * STEP
"""The ground repeats after so many pixels, so that the frames loop."""
BOUNCES = (0, 2, 3, 3, 2, 0)
RUNNERS = {"runners": [(100, 73), (125, 78)]}


def cards() -> Sheet:
    return {"card_every": Animation([_every()], marks={"runners": []})}


def moving(draw: Callable[[int], Canvas]) -> Animation:
    return Animation([draw(frame) for frame in range(FRAMES)], ticks=3, marks=RUNNERS)


def _passing(frame: int, spacing: int = PERIOD) -> range:
    """Where things on the ground have got to."""
    return range(-frame * STEP - PERIOD, WIDTH + PERIOD, spacing)


def cave(frame: int) -> Canvas:
    card = Canvas(WIDTH, HEIGHT, NIGHT)
    x, y = card.coordinates()
    daylight = 1 - np.hypot(x - 128, (y - 44) * 1.5) / 125
    card.shade(card.solid, daylight, (NIGHT, BLUE[0], *TEAL[:3]), dither=0.5)
    for seed, reach, colour, rim in ((3, 34, TEAL[0], TEAL[1]), (5, 20, NIGHT, STONE[1])):
        teeth = noise(WIDTH, HEIGHT, 26, 1, seed) ** 2 * reach
        rock = (y < teeth + 3) | (y > GROUND - np.roll(teeth, 40, axis=1) * 0.7)
        card.fill(rock, colour).fill(edge(rock, 1, 0) & (x < WIDTH - 1), rim)
    for left, tall in ((74, 12), (79, 19), (85, 9)):
        tip = [(left, GROUND), (left, GROUND - tall + 3), (left + 3, GROUND - tall)]
        shard = polygon_mask(card, [*tip, (left + 6, GROUND - tall + 3), (left + 6, GROUND)])
        panel(card, shard, PURPLE[1:])
    _flagstones(card, frame)
    card.ellipse(34, 77, 28, 4, EARTH[1]).paste(boulder(68, 40), 0, 9 - BOUNCES[frame])
    for number, left in enumerate((22, 12, 2)):
        size = 4 + number + (frame + number) % 3
        mould(card, oval_mask(card, left - frame, 79 - number, size + 2, size), EARTH[3:], 2)
    return card


def _flagstones(card: Canvas, frame: int) -> None:
    card.rect(0, GROUND, WIDTH, HEIGHT, EARTH[3]).rect(0, GROUND - 1, WIDTH, 1, INK)
    for row, top in enumerate((GROUND, GROUND + 8)):
        card.rect(0, top, WIDTH, 1, EARTH[4]).rect(0, top + 7 + 2 * row, WIDTH, 1, EARTH[2])
        for x in _passing(frame):
            card.line([(x + 11 * row + 2, top), (x + 11 * row, top + 8)], EARTH[2])
            card.rect(x + 11 * row + 8, top + 4, 4, 1, EARTH[2])


def bridge(frame: int) -> Canvas:
    card = Canvas(WIDTH, HEIGHT, NIGHT)
    x, y = card.coordinates()
    card.shade(card.solid, y / 62, (NIGHT, BLUE[0], *PURPLE[:2], PINK[0], PINK[1]), dither=0.5)
    card.ellipse(92, 14, 8, 8, WHITE).ellipse(94, 16, 2, 2, STONE[4]).dot(89, 11, STONE[4])
    dice = np.random.RandomState(2)
    for left in range(0, WIDTH, 11):
        tower = box_mask(card, left, dice.randint(34, 52), 10, HEIGHT)
        lit = (x % 3 == 1) & (y % 4 == 1) & (dice.rand(HEIGHT, WIDTH) < 0.4)
        card.fill(tower, BLUE[0]).fill(tower & lit, GOLD[2])
    cable = 52 - 50 * np.exp(-np.abs(x - 124) / 34)
    card.fill((y > cable) & (x % 8 == 0), STEEL[1]).fill(np.abs(y - cable) < 0.9, STEEL[3])
    panel(card, box_mask(card, 120, -1, 9, GROUND), STEEL[1:])
    card.rect(0, GROUND - 7, WIDTH, 2, STEEL[3]).rect(0, GROUND, WIDTH, HEIGHT, STEEL[1])
    card.rect(0, GROUND - 1, WIDTH, 2, STEEL[2])
    for left in _passing(frame):
        card.rect(left, GROUND - 5, 2, 4, STEEL[2]).rect(left, 80, 12, 2, STONE[4])
    tint(card, polygon_mask(card, [(74, 49), (WIDTH, 40), (WIDTH, 80), (74, 54)]), GOLD[3], 70)
    for puff in range(3):
        age = puff * FRAMES + frame
        mould(card, oval_mask(card, 20 - age, 13 - age // 2, 3 + age / 4, 2 + age / 5), STONE[1:4])
    return card.ellipse(36, 78, 42, 3, STEEL[0]).paste(truck(frame / 3), -1, 17 + frame % 3 // 2)


def mine(frame: int) -> Canvas:
    card = Canvas(WIDTH, HEIGHT, NIGHT)
    x, y = card.coordinates()
    lamplight = 0.85 - np.hypot(x - 88, y - 26) / 110 + (noise(WIDTH, HEIGHT, 18, 16, 4) - 0.5) / 3
    card.shade(card.solid, lamplight, (NIGHT, *EARTH[:4]), dither=0.3)
    card.ellipse(18, 52, 34, 40, EARTH[0]).ellipse(16, 54, 30, 36, INK)
    for left in (50, 128):
        panel(
            card,
            polygon_mask(card, [(left - 16, 8), (left - 10, 8), (left + 4, 24), (left, 28)]),
            EARTH[2:5],
        )
        panel(card, box_mask(card, left, 0, 9, GROUND + 1), EARTH[2:5])
    panel(card, box_mask(card, -1, 2, WIDTH + 2, 9), EARTH[2:5])
    paste_centred(card, glow((56, 56), GOLD[2], 110), 88, 23)
    card.rect(88, 11, 1, 7, INK).rect(85, 16, 7, 2, INK)
    panel(card, box_mask(card, 84, 18, 9, 11, 1), (GOLD[2], GOLD[3], WHITE))
    card.rect(0, GROUND, WIDTH, HEIGHT, STONE[0]).rect(0, GROUND, WIDTH, 1, INK)
    for left in _passing(frame, PERIOD // 2):
        card.polygon([(left + 4, 69), (left + 9, 69), (left + 5, 82), (left - 1, 82)], EARTH[2])
    for top in (70, 78):
        card.rect(0, top, WIDTH, 1, STONE[4]).rect(0, top + 1, WIDTH, 1, STEEL[2])
    tint(card, polygon_mask(card, [(68, 54), (WIDTH, 44), (WIDTH, 80), (68, 60)]), GOLD[3], 50)
    card.paste(cart(frame / 3), 14, 32 - BOUNCES[frame] // 2)
    dice = np.random.RandomState(frame)
    for wheel in (26, 49) * 4:
        back, up = dice.randint(4, 18), dice.randint(0, 10)
        card.line([(wheel - back // 2, 77 - up // 2), (wheel - back, 77 - up)], GOLD[2 + up % 2])
    return card


def _every() -> Canvas:
    """A slanting slice of each, behind the cup."""
    card = Canvas(WIDTH, HEIGHT, INK)
    x, y = card.coordinates()
    slant = x + (y - HEIGHT / 2) / 4
    for number, (draw, shift) in enumerate(((mine, -76), (cave, 36), (bridge, 52))):
        whole = Canvas(WIDTH, HEIGHT, EARTH[0]).paste(draw(0), shift, 0)
        inside = (np.clip(slant // 48, 0, 2) == number) & ((slant % 48 > 2) | (abs(x - 72) > 40))
        card.pixels[inside] = whole.pixels[inside]
    paste_centred(card, glow((70, 64), GOLD[2], 150), 33, 40)
    return paste_centred(card, trophy()[0], 33, 42)
