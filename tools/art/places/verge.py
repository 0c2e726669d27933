"""What stands beside a place's track, and round its arena."""

from functools import cache
from itertools import cycle
from math import ceil
from random import Random

import numpy as np

from game.view.backdrop.arena_fit import DRAWN_BAYS, DRAWN_FLOOR
from game.view.style import HEIGHT, WIDTH
from game.view.track_pictures import WIDE_TRACK
from tools.art.canvas import Canvas, Mask
from tools.art.indexed import with_fewer_colours
from tools.art.light import tint, wash
from tools.art.masks import moved
from tools.art.palette import INK, NIGHT
from tools.art.places.ground import open_ground
from tools.art.places.recipes import Recipe, piece
from tools.art.placing import paste_standing
from tools.art.sheet import Animation
from tools.art.textures import REPEAT

SIDE = (WIDTH - WIDE_TRACK) // 2
CLEAR_OF_RAILING = 148
LEAST_GAP, LEAST_HEIGHT = 10, 480
LITTER_TRIES = 70
SHADOW, SHADOW_ALPHA = (3, 3), 100
DUSK_WIDTH, DUSK_ALPHA = 44, 110
"""The screen's edges are darker, which keeps the eye on the track."""
POOL_REACH = 70
STAGGER = 0.3
"""No simple fraction, so that a landmark that comes twice never faces itself."""
SHADE_ALPHA = 84


def verge(recipe: Recipe) -> Canvas:
    """One side, whose bottom joins its top. The other is the same, part of its length along."""
    rows = [[_landmark(name) for name in row.split()] for row in recipe.rows]
    heights = [max(one.height for one in row) for row in rows]
    height = REPEAT * ceil(max(LEAST_HEIGHT, sum(heights) + LEAST_GAP * len(rows)) / REPEAT)
    gap = (height - sum(heights)) // len(rows)
    things, foot = Canvas(SIDE, height), -gap // 2
    for row, tallest in zip(rows, heights, strict=True):
        foot += gap + tallest
        space = (CLEAR_OF_RAILING - sum(one.width for one in row)) // (len(row) + 1)
        left = (SIDE - CLEAR_OF_RAILING) // 2 + space
        for one in row:
            things.paste(one, left, foot - one.height)
            left += one.width + space
    _strew(things, [piece(name) for name in recipe.litter.split()])
    return _standing_on(open_ground(recipe, SIDE, height), things)


@cache
def _landmark(name: str) -> Canvas:
    """Darker away from the light, which rounds it and sets it back from the track."""
    picture = piece(name).copy()
    x, y = picture.coordinates()
    away = 0.45 * x / picture.width + 0.65 * y / picture.height
    return wash(picture, away * _opaque(picture), NIGHT, SHADE_ALPHA)


def _opaque(things: Canvas) -> Mask:
    """Without their glows."""
    return np.asarray(things.pixels[..., 3] == 255)


def _strew(things: Canvas, litter: list[Canvas]) -> None:
    dice, taken = Random(things.height), _opaque(things)
    for _, one in zip(range(LITTER_TRIES), cycle(litter)):
        x, y = dice.randrange(SIDE - one.width), dice.randrange(things.height - one.height)
        room = taken[max(y - 4, 0) : y + one.height + 4, max(x - 8, 0) : x + one.width + 8]
        if not room.any():
            room[:] = True
            things.paste(one, x, y)


def _standing_on(ground: Canvas, things: Canvas) -> Canvas:
    return tint(ground, moved(_opaque(things), *SHADOW), INK, SHADOW_ALPHA).paste(things, 0, 0)


def _both_sides(side: Canvas, height: int, inset: int) -> Canvas:
    """Each is moved `inset` pixels off the screen, to clear the railings."""
    picture = Canvas(WIDTH, height, INK)
    picture.paste(side, -inset, 0)
    along = Canvas.of(np.roll(side.pixels, int(side.height * STAGGER), axis=0))
    picture.paste(along, WIDTH - SIDE + inset, 0)
    dusk = Canvas(DUSK_WIDTH, height)
    wash(dusk, 1 - dusk.coordinates()[0] / DUSK_WIDTH, INK, DUSK_ALPHA)
    return picture.paste(dusk, 0, 0).paste(dusk.mirrored(), WIDTH - DUSK_WIDTH, 0)


def _motes_down(height: int) -> list[tuple[int, int]]:
    tops = range(REPEAT // 2, height, REPEAT)
    return [(x + y * 7 % 50, y) for x in (SIDE // 3, WIDTH - SIDE * 2 // 3) for y in tops]


def near_layer(side: Canvas) -> Animation:
    near = _both_sides(side, side.height, (SIDE - CLEAR_OF_RAILING) // 2)
    lamps = cycle((SIDE + POOL_REACH, WIDTH - SIDE - POOL_REACH))
    pools = list(zip(lamps, range(0, side.height, side.height // 4), strict=False))
    return Animation(
        [with_fewer_colours(near)], marks={"pool": pools, "motes": _motes_down(side.height)}
    )


def arena_backdrop(recipe: Recipe, side: Canvas) -> Animation:
    floor, bay = DRAWN_FLOOR, DRAWN_FLOOR.width // DRAWN_BAYS
    things, wall = Canvas(WIDTH - 2 * SIDE, HEIGHT), piece(f"arena_wall/{recipe.trim}")
    things.paste(wall, (things.width - wall.width) // 2, floor.centery - wall.height // 2)
    middles = range(floor.left - SIDE + bay // 2, floor.right - SIDE, bay)
    for x, name in zip(middles, cycle(recipe.litter.split())):
        paste_standing(things, piece(name), x, floor.top - 30)
        paste_standing(things, piece(name), things.width - x, HEIGHT - 4)
    middle = _standing_on(open_ground(recipe, things.width, HEIGHT), things)
    backdrop = _both_sides(side, HEIGHT, 0).paste(middle, SIDE, 0)
    return Animation([with_fewer_colours(backdrop)], marks={"motes": _motes_down(HEIGHT)})
