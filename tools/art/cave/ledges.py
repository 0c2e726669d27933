"""Overlays that turn a change of elevation into a ledge: cliffs below it, lips above."""

import numpy as np

from tools.art.canvas import Canvas, Field
from tools.art.cave.layout import TILE_HEIGHT, TILE_WIDTH, blank_tile
from tools.art.fields import noise
from tools.art.palette import EARTH, INK, NIGHT, faded
from tools.art.sheet import Animation

DROPS = (1, 2, 3)
SHADOW, PENUMBRA = faded(NIGHT, 135), faded(NIGHT, 60)
RIM, RIM_FADE = faded(EARTH[5], 225), faded(EARTH[5], 85)
BUTTRESSES = ((0, 13, 1), (13, 7, -1), (20, 11, 0), (31, 5, 1), (36, 12, -1))
"""Left edge, width and slant. They wrap, so a cliff runs unbroken into the next tile."""


def overlays() -> dict[str, Animation]:
    cliffs = {"north": _north, "west": _west, "east": _east, "south": _south}
    pictures = {
        f"cliff_{side}_{drop}": draw(drop) for side, draw in cliffs.items() for drop in DROPS
    }
    x, y = blank_tile().coordinates()
    pictures |= {
        "lip_north": _lip(y, _wobble_across(1)),
        "lip_south": _lip(TILE_HEIGHT - 1 - y, _wobble_across(2)),
        "lip_west": _lip(x, _wobble_down(3)),
        "lip_east": _lip(TILE_WIDTH - 1 - x, _wobble_down(4)),
    }
    return {name: Animation([picture]) for name, picture in pictures.items()}


def _wobble_across(seed: int) -> Field:
    return np.round(noise(TILE_WIDTH, 1, 10, 1, seed))


def _wobble_down(seed: int) -> Field:
    return np.round(noise(1, TILE_HEIGHT, 1, 6, seed))


def _shadow(distance: Field, length: int) -> Canvas:
    return blank_tile().fill(distance < length + 2, PENUMBRA).fill(distance < length, SHADOW)


def _north(drop: int) -> Canvas:
    height = 3 + 2 * drop
    x, y = blank_tile().coordinates()
    tile = _shadow(y - _wobble_across(5), height + 2 + drop)
    tile.rect(0, 0, TILE_WIDTH, height + 1, INK).rect(0, 0, TILE_WIDTH, height, EARTH[0])
    for left, width, slant in BUTTRESSES:
        along = (x - left + slant * y // 3) % TILE_WIDTH
        rock = (along < width - 1) & (y < height - (along > width * 0.6))
        lit = rock & (along < width * 0.7 * (1 - y / (height + 2)))
        tile.fill(rock, EARTH[1]).fill(lit, EARTH[2]).fill(lit & (y == 0), EARTH[3])
        if drop > 1:
            tile.fill(rock & (y == height // 2 + slant) & (along > 2), EARTH[0])
    return tile


def _west(drop: int) -> Canvas:
    x, y = blank_tile().coordinates()
    reach = x - _wobble_down(6)
    tile = _shadow(reach, 3 + 4 * drop).fill(reach < drop + 2, INK)
    face = reach < drop + 1
    return tile.fill(face, EARTH[0]).fill(face & ((y - x) % 12 < 7), EARTH[1])


def _east(drop: int) -> Canvas:
    x, y = blank_tile().coordinates()
    reach = TILE_WIDTH - 1 - x - _wobble_down(7)
    tile = _shadow(reach, drop + 1).fill(reach < drop + 2, EARTH[0])
    face = reach < drop + 1
    tile.fill(face, EARTH[2]).fill(face & ((y + x) % 12 < 5), EARTH[3])
    return tile.fill(face & ((y + x) % 12 == 11), EARTH[1])


def _south(drop: int) -> Canvas:
    _, y = blank_tile().coordinates()
    reach = TILE_HEIGHT - 1 - y
    return _shadow(reach - _wobble_across(8), drop - 1).fill(reach < 1, INK)


def _lip(distance: Field, wobble: Field) -> Canvas:
    return (
        blank_tile()
        .fill(distance < 2 + wobble, RIM_FADE)
        .fill(distance < 1 + wobble * np.roll(wobble, 3), RIM)
    )
