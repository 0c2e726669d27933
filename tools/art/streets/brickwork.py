"""What tenements are built from: walls, windows, fire escapes and roofs."""

from random import Random

import numpy as np

from tools.art.canvas import Canvas
from tools.art.palette import CLEAR, INK, NIGHT, Ramp
from tools.art.placing import paste_standing
from tools.art.streets.colours import (
    HOT_NEON,
    IRON,
    LAMPLIGHT,
    LEAVES,
    MASONRY,
    SCREEN_LIGHT,
    SLATE,
    drawn,
)
from tools.art.tones import darken

STOREY = 26
BAY = 21
"""From one window to the next."""
ROOF_DEPTH = 16
CORNICE = 7
WINDOW = 11, 15

_LODGERS = (
    """
    ..###..
    ..###..
    ...#...
    .#####.
    #######
    #######
    """,
    """
    #.#....
    ###....
    ###...#
    .###..#
    .####.#
    .#####.
    """,
    """
    .#...#.
    #.#.#..
    ..##.##
    ...#...
    ..###..
    ..###..
    """,
)
"""Seen against the light: a neighbour, a cat and a pot plant."""


def bricks(width: int, height: int, brick: Ramp, seed: int = 0) -> Canvas:
    wall = Canvas(width, height, brick[2])
    x, y = wall.coordinates()
    course = (y // 3).astype(int)
    along = (x + course % 2 * 3).astype(int)
    luck = np.random.RandomState(seed).rand(height, width)[course, along // 7]
    wall.fill(luck < 0.16, brick[1]).fill((luck > 0.88) & (y % 3 == 0), brick[3])
    return wall.fill((y % 3 == 2) & (luck < 0.8) | (along % 7 == 0), brick[1])


def window(chance: Random, lit: float) -> Canvas:
    """A sash under a stone lintel. No two rooms behind them are quite alike."""
    width, height = WINDOW
    glass = Canvas(width - 2, height - 2, NIGHT)
    if chance.random() < lit:
        _furnish(glass, chance)
    else:
        glass.line([(1, 5), (5, 1)], SLATE[3]).line([(3, 11), (8, 6)], SLATE[2])
    frame = Canvas(width + 4, height + 7).rect(2, 3, width, height, INK).paste(glass, 3, 4)
    frame.rect(3, 9, width - 2, 1, INK)
    frame.rect(1, 0, width + 2, 3, MASONRY[1]).rect(1, 0, width + 2, 1, MASONRY[2])
    frame.rect(6, 0, 3, 3, MASONRY[2]).rect(1, height + 5, width + 3, 1, NIGHT)
    frame.rect(0, height + 3, width + 4, 2, MASONRY[1])
    frame.rect(0, height + 3, width + 4, 1, MASONRY[3])
    extra = chance.random()
    if extra < 0.14:
        frame.rect(3, 13, 9, 7, INK).rect(3, 13, 8, 6, IRON[3]).rect(3, 13, 8, 1, IRON[4])
        frame.rect(4, 15, 4, 1, IRON[1]).rect(4, 17, 4, 1, IRON[1])
    elif extra < 0.3:
        for x in range(2, 13):
            frame.rect(x, 15 + x * x % 3, 1, 4, LEAVES[1 + x % 2])
        frame.dot(4, 15, HOT_NEON[4]).dot(10, 15, HOT_NEON[4])
    return frame


def _furnish(glass: Canvas, chance: Random) -> None:
    light = chance.choice((LAMPLIGHT, LAMPLIGHT, LAMPLIGHT, SCREEN_LIGHT, HOT_NEON))
    x, y = glass.coordinates()
    glass.shade(glass.solid, 0.75 - np.hypot(x - 3, y - 3) / 15, light[3:], 0.6)
    dressing = chance.randrange(len(_LODGERS) + 2)
    if dressing < len(_LODGERS):
        paste_standing(glass, drawn(_LODGERS[dressing]), 4, glass.height)
    elif dressing == len(_LODGERS):
        glass.fill((y % 2 == 0) & (y < 9), light[2])
    else:
        glass.fill(np.abs(x - 4) > 0.5 + np.minimum(y, 8) / 3, light[2])


def tenement(width: int, storeys: int, brick: Ramp, seed: int, lit: float = 0.5) -> Canvas:
    """From its flat roof down to the top of its ground floor."""
    top = ROOF_DEPTH + CORNICE
    house = Canvas(width, top + storeys * STOREY + 3)
    house.paste(bricks(width, house.height, brick, seed), 0, top)
    x, y = house.coordinates()
    darken(house, (y < top + 3) | (x > width - 4))
    chance, bays = Random(seed), (width - 6) // BAY
    for storey in range(storeys):
        for bay in range(bays):
            middle = width // 2 + BAY * (2 * bay + 1 - bays) // 2
            paste_standing(house, window(chance, lit), middle, top + (storey + 1) * STOREY + 1)
    house.rect(1, top, 2, house.height, IRON[2]).rect(1, top, 1, house.height, IRON[3])
    house.rect(0, top, 1, house.height, INK).rect(width - 1, top, 1, house.height, INK)
    return house.paste(_roof(width, seed), 0, 0)


def _roof(width: int, seed: int) -> Canvas:
    roof = Canvas(width, ROOF_DEPTH + CORNICE, INK)
    x, y = roof.coordinates()
    roof.rect(1, 1, width - 2, ROOF_DEPTH, MASONRY[1]).rect(1, 1, width - 2, 1, MASONRY[2])
    felt = (x > 3) & (x < width - 4) & (y > 2) & (y < ROOF_DEPTH - 1)
    roof.fill(felt, SLATE[2]).fill(felt & ((x + seed) % 17 == 0), SLATE[3])
    roof.fill(felt & ((y < 6) | (x < 6)), SLATE[1])
    for offset, tone in enumerate((3, 2, 1, 0, 1, 0)):
        roof.rect(0, ROOF_DEPTH + offset, width, 1, MASONRY[tone])
    return roof.fill((y >= ROOF_DEPTH + 3) & (y < ROOF_DEPTH + 6) & (x % 5 < 2), MASONRY[2])


def fire_escape(storeys: int) -> Canvas:
    """A landing at each storey, with stairs between them and a ladder below."""
    width = 2 * BAY + 2
    iron = Canvas(width, storeys * STOREY + 14)
    for storey in range(storeys):
        deck = (storey + 1) * STOREY - 2
        if storey:
            ends = (10, width - 12) if storey % 2 else (width - 12, 10)
            flight = [(ends[0], deck - STOREY + 2), (ends[1], deck)]
            iron.line(flight, INK, 4).line([(x, y - 7) for x, y in flight], IRON[3])
            for x, y in np.linspace(flight[0], flight[1], 8).astype(int):
                iron.rect(x - 2, y, 4, 1, IRON[4])
        for x in range(0, width, 4):
            iron.rect(x, deck - 8, 1, 8, INK)
        iron.rect(0, deck - 9, width, 2, INK).rect(0, deck - 9, width, 1, IRON[4])
        iron.rect(0, deck, width, 3, INK).rect(0, deck, width, 1, IRON[3])
        iron.rect(width - 1, deck - 8, 1, 8, INK)
    foot = storeys * STOREY
    iron.rect(4, foot, 7, 14, IRON[3])
    for y in range(foot + 1, iron.height, 3):
        iron.rect(5, y, 5, 2, CLEAR)
    return iron
