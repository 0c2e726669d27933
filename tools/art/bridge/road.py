"""Wet asphalt, and the lines that are painted on it."""

import random

import numpy as np

from tools.art.bridge.layout import TILE_HEIGHT, TILE_MIDDLE, TILE_WIDTH, blank_tile
from tools.art.canvas import Canvas, Field, Mask, Point
from tools.art.fields import noise
from tools.art.light import tint
from tools.art.masks import edge, moved, symmetrical
from tools.art.palette import (
    BLUE,
    EARTH,
    GOLD,
    INK,
    NIGHT,
    PURPLE,
    STEEL,
    STONE,
    TEAL,
    WHITE,
    faded,
)
from tools.art.patterns import chequer
from tools.art.shapes import box_mask, oval_mask
from tools.art.sheet import Animation, still
from tools.art.tilesets import TILESETS

ASPHALT = STEEL[1]
FLOOR_VARIANTS = 8
RUT_OFFSET = 19
"""From the middle of a lane to where its wheels run."""
DASH_TOP, DASH_LENGTH = 5, 13
CRACKS: dict[int, list[Point]] = {
    2: [(7, 6), (13, 8), (16, 11), (24, 11), (28, 14), (35, 15)],
    6: [(70, 4), (65, 8), (59, 9), (57, 13), (50, 16)],
}
WET_SPOTS = {1: (24, 12, 17), 4: (55, 10, 19), 7: (42, 15, 13)}
"""The middle of each, and how far it spreads to either side."""
PATCHED, STAINED = 3, 5


def road_tiles() -> dict[str, Animation]:
    pictures = {f"floor_{number}": _floor(number) for number in range(FLOOR_VARIANTS)}
    pictures |= {"start": _start(), "finish": _finish()}
    for name, (kind, properties) in TILESETS["bridge_wide"].tiles.items():
        if kind == "rail":
            pictures[name] = _rail(str(properties["ends"]).split())
    return {name: still(picture) for name, picture in pictures.items()}


def _floor(variant: int) -> Canvas:
    """Each variant is seen half a dozen times at once, so its own detail is kept faint."""
    tile = _asphalt(variant)
    if variant in CRACKS:
        crack = blank_tile().line(CRACKS[variant], INK).solid
        tint(tile, moved(crack, 0, 1), STEEL[2], 110)
        tint(tile, crack, NIGHT, 150)
    elif variant in WET_SPOTS:
        _wet_spot(tile, *WET_SPOTS[variant])
    elif variant == PATCHED:
        _sunken(tile, box_mask(tile, 44, 5, 24, 10, 1) | box_mask(tile, 37, 9, 18, 9, 1))
    elif variant == STAINED:
        oil = oval_mask(tile, 30, 12, 9, 3.4) | oval_mask(tile, 42, 15, 4, 1.7)
        tint(tile, oil, NIGHT, 70)
        tint(tile, edge(oil, 0, 1), PURPLE[2], 45)
    _row_joint(tile)
    _lane_marks(tile)
    return tile


def _asphalt(seed: int) -> Canvas:
    tile = Canvas(TILE_WIDTH, TILE_HEIGHT, ASPHALT)
    x, _ = tile.coordinates()
    chance = random.Random(seed)
    # STONE[1] is as bright as the asphalt, so it adds grain without adding contrast.
    for _ in range(34):
        left, top = chance.randrange(TILE_WIDTH), chance.randrange(TILE_HEIGHT)
        tile.rect(left, top, chance.randint(2, 5), 1, STONE[1])
    ragged = noise(TILE_WIDTH, TILE_HEIGHT, 10, TILE_HEIGHT, seed)
    off_rut = np.abs(np.abs(x + 0.5 - TILE_MIDDLE) - RUT_OFFSET)
    tint(tile, off_rut < 4 + 7 * ragged, NIGHT, 40)
    grit = np.random.RandomState(seed).rand(TILE_HEIGHT, TILE_WIDTH)
    tint(tile, grit < 0.03, NIGHT, 80)
    return tint(tile, grit > 0.98, STEEL[3], 50)


def _wet_spot(tile: Canvas, x: int, y: int, spread: int) -> None:
    columns, rows = tile.coordinates()
    ripple = noise(TILE_WIDTH, TILE_HEIGHT, 8, TILE_HEIGHT, x)
    wetness = 1 - np.hypot((columns - x) / spread, (rows - y) / 6) + 0.6 * (ripple - 0.5)
    tint(tile, wetness > 0, BLUE[1], 70)
    tint(tile, (wetness > 0.3) & (rows % 2 == 0), BLUE[3], 40)
    tint(tile, (wetness > 0.75) & (rows % 2 == 0), BLUE[4], 45)


def _sunken(tile: Canvas, shape: Mask) -> None:
    tint(tile, shape, NIGHT, 45)
    tint(tile, edge(shape, 0, -1) | edge(shape, -1, 0), NIGHT, 90)
    tint(tile, edge(shape, 0, 1) | edge(shape, 1, 0), STEEL[2], 130)


def _row_joint(tile: Canvas) -> None:
    """A toothed seam between slabs. It is what makes rows countable, and the scrolling felt."""
    x, y = tile.coordinates()
    tint(tile, y >= TILE_HEIGHT - 4, NIGHT, 26)
    tint(tile, (y == TILE_HEIGHT - 2) & (x % 4 < 2), NIGHT, 90)
    tint(tile, y == TILE_HEIGHT - 1, NIGHT, 190)
    tint(tile, y == 0, STEEL[2], 190)
    tint(tile, (y == 1) & (x % 4 >= 2), STEEL[2], 80)


def _lane_marks(tile: Canvas) -> None:
    """Half a dash and half a cat's eye at each side, which the next lane completes."""
    for x, paint, glass in ((0, STONE[3], GOLD[1]), (TILE_WIDTH - 1, STONE[4], EARTH[5])):
        tile.rect(x, DASH_TOP, 1, DASH_LENGTH, paint).dot(x, DASH_TOP + DASH_LENGTH, STEEL[0])
        tile.dot(x, TILE_HEIGHT - 1, glass)
    tint(tile, symmetrical(box_mask(tile, 1, DASH_TOP, 1, DASH_LENGTH)), STONE[3], 110)
    tint(tile, symmetrical(box_mask(tile, 1, TILE_HEIGHT - 1, 2, 1)), GOLD[0], 130)


def _start() -> Canvas:
    """A racing grid's box."""
    tile = blank_tile()
    paint = box_mask(tile, 8, 2, 64, 3) | symmetrical(box_mask(tile, 8, 2, 3, 15))
    paint |= symmetrical(box_mask(tile, 8, 19, 3, 2))
    scuffed = noise(TILE_WIDTH, TILE_HEIGHT, 26, 12, 5) > 0.72
    tile.fill(moved(paint, 0, 1), STEEL[0]).fill(paint, STONE[4]).fill(paint & scuffed, STONE[3])
    return tile.fill(edge(paint, 0, -1) & ~scuffed, WHITE)


def _finish() -> Canvas:
    tile = blank_tile()
    chequer(tile, ~tile.solid, 10, 6)
    _, y = tile.coordinates()
    white = tile.painted(WHITE)
    scuffed = noise(TILE_WIDTH, TILE_HEIGHT, 12, TILE_HEIGHT, 2) > 0.8
    tile.fill(white & (scuffed | (y % 6 == 5)), STONE[4])
    return tile.fill(~white & (scuffed | (y % 6 == 0)), STONE[0])


def _rail(routes: list[str]) -> Canvas:
    """A glowing strip, let into the road between two steel lips."""
    tile = blank_tile()
    distance = np.minimum.reduce([_distance_from(route, tile) for route in routes])
    slot = distance < 4
    tile.fill(distance < 8, faded(TEAL[2], 20)).fill(distance < 6, faded(TEAL[2], 40))
    tile.fill(slot, TEAL[1]).fill(distance < 3, TEAL[0]).fill(distance < 1, TEAL[2])
    x, y = tile.coordinates()
    beads = (np.abs(x % 8 - 3.5) < 1) | (np.abs(x - 39.5) < 1)
    return tile.fill((distance < 1) & beads & (np.abs(y % 8 - 3.5) < 1), TEAL[3])


def _distance_from(route: str, tile: Canvas) -> Field:
    """How far each pixel is from a straight or a bend between the middles of two sides."""
    x, y = tile.coordinates()
    x, y = x - (TILE_WIDTH - 1) / 2, y - (TILE_HEIGHT - 1) / 2
    if route in ("ns", "ew"):
        return np.abs(x if route == "ns" else y)
    radius = TILE_HEIGHT / 2
    along = np.minimum((x if "e" in route else -x) - radius, 0)
    across = (y if "s" in route else -y) - radius
    distance: Field = np.abs(np.hypot(along, across) - radius)
    return distance
