"""Overlays that turn a change of elevation into a ledge: cliffs below it, lips above."""

from random import Random

import numpy as np

from tools.art.canvas import Canvas, Field
from tools.art.fields import noise
from tools.art.masks import edge
from tools.art.palette import EARTH, INK, NIGHT, faded
from tools.art.sheet import Animation

DROPS = (1, 2, 3)
SHADOW, PENUMBRA = faded(NIGHT, 125), faded(NIGHT, 55)
RIM, RIM_FADE = faded(EARTH[5], 225), faded(EARTH[5], 85)


def overlays(size: tuple[int, int]) -> dict[str, Animation]:
    """For tiles of that size."""
    cliffs = {"north": _north, "west": _west, "east": _east, "south": _south}
    pictures = {
        f"cliff_{side}_{drop}": draw(Canvas(*size), drop)
        for side, draw in cliffs.items()
        for drop in DROPS
    }
    tile = Canvas(*size)
    x, y = tile.coordinates()
    pictures |= {
        "lip_north": _lip(tile, y, _wobble_across(tile, 1)),
        "lip_south": _lip(tile, tile.height - 1 - y, _wobble_across(tile, 2)),
        "lip_west": _lip(tile, x, _wobble_down(tile, 3)),
        "lip_east": _lip(tile, tile.width - 1 - x, _wobble_down(tile, 4)),
    }
    return {name: Animation([picture]) for name, picture in pictures.items()}


def _wobble_across(tile: Canvas, seed: int) -> Field:
    return np.round(noise(tile.width, 1, tile.width // 5, 1, seed))


def _wobble_down(tile: Canvas, seed: int) -> Field:
    return np.round(noise(1, tile.height, 1, tile.height // 4, seed))


def _shadow(tile: Canvas, distance: Field, length: int) -> Canvas:
    return tile.fill(distance < length + 2, PENUMBRA).fill(distance < length, SHADOW)


def _north(tile: Canvas, drop: int) -> Canvas:
    """A face of broken buttresses. They wrap, so a cliff runs unbroken into the next tile."""
    height = tile.height // 6 + 2 * drop
    x, y = tile.coordinates()
    _shadow(tile, y - _wobble_across(tile, 5), height + 3 + drop)
    tile.rect(0, 0, tile.width, height + 1, INK).rect(0, 0, tile.width, height, EARTH[0])
    random, left = Random(3), 0
    while left < tile.width:
        width, slant = random.randint(7, 15), random.randint(-1, 1)
        along = (x - left + slant * y // 4) % tile.width
        rock = (along < width - 1) & (y < height - (along > width * 0.6))
        lit = rock & (along < width * 0.9 * (1 - y / (height + 5)))
        tile.fill(rock, EARTH[1]).fill(lit, EARTH[2]).fill(edge(lit, -1, 0) & (y < 4), EARTH[3])
        for bed in range(4 + slant, height - 2, 4):
            tile.fill(rock & (y == bed) & (along > 2), EARTH[0])
        left += width
    return tile.fill(y == 0, EARTH[3])


def _side_width(tile: Canvas, drop: int) -> int:
    return tile.width // 26 + drop


def _west(tile: Canvas, drop: int) -> Canvas:
    x, y = tile.coordinates()
    width, block = _side_width(tile, drop), tile.height // 3
    reach = x - _wobble_down(tile, 6)
    _shadow(tile, reach, width + 2 + drop * tile.width // 16).fill(reach < width + 1, INK)
    face, along = reach < width, (y - x) % block
    tile.fill(face, EARTH[0]).fill(face & (along < block - 3), EARTH[1])
    return tile.fill(face & (along == 0), EARTH[2])


def _east(tile: Canvas, drop: int) -> Canvas:
    x, y = tile.coordinates()
    width, block = _side_width(tile, drop), tile.height // 3
    reach = tile.width - 1 - x - _wobble_down(tile, 7)
    _shadow(tile, reach, width + 1).fill(reach < width + 1, EARTH[0])
    face, along = reach < width, (y + x) % block
    tile.fill(face, EARTH[2]).fill(face & (along < block // 2), EARTH[3])
    return tile.fill(face & (along == 0), EARTH[4]).fill(face & (along == block - 1), EARTH[1])


def _south(tile: Canvas, drop: int) -> Canvas:
    _, y = tile.coordinates()
    reach = tile.height - 1 - y
    return _shadow(tile, reach - _wobble_across(tile, 8), drop + 1).fill(reach < 1, INK)


def _lip(tile: Canvas, distance: Field, wobble: Field) -> Canvas:
    lip = tile.copy().fill(distance < 2 + wobble, RIM_FADE)
    return lip.fill(distance < 1 + wobble * np.roll(wobble, 3), RIM)
