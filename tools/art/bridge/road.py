"""Asphalt, and the harmless things that are painted or dropped on it."""

import random

import numpy as np

from tools.art.bridge.grids import drawn
from tools.art.bridge.layout import TILE_HEIGHT, TILE_WIDTH, blank_tile
from tools.art.canvas import Canvas, Field, Point
from tools.art.masks import moved
from tools.art.palette import BLUE, NIGHT, STEEL, STONE, TEAL, faded
from tools.art.patterns import chequer
from tools.art.placing import paste_standing
from tools.art.shapes import box_mask, oval_mask
from tools.art.sheet import Animation, still
from tools.art.tilesets import TILESETS

ASPHALT = STEEL[1]
FLOOR_VARIANTS = 8
CRACKS: dict[int, list[Point]] = {
    3: [(9, 6), (13, 7), (15, 9), (20, 9), (22, 11)],
    6: [(39, 5), (35, 7), (34, 10), (30, 12)],
}

_PAPERS = """
    ....2333........................
    ..2333333.......................
    2332223332...............23.....
    .2333322333.............2332....
    ..233333325..............55.....
    ...233255.......................
    ....555..........cdd............
    .................bcc5...........
"""
_CAN = """
    ..........uu..
    .8uuTu7.......
    .7ttuu75....7.
    ..555555......
"""
_DRAIN = """
    55555555555555555
    57777777777777776
    57n7n7n7n7n7n7n75
    57n6n6n6n6n6n6n75
    57n6n6n6n6n6n6n75
    57777777777777775
    .5555555555555555
"""


def road_tiles() -> dict[str, Animation]:
    decor = (
        _manhole(),
        _skid_marks(),
        _puddle(),
        paste_standing(blank_tile(), drawn(_PAPERS), 24, 14),
        paste_standing(blank_tile(), drawn(_DRAIN), 16, 14),
        _patch(),
        paste_standing(blank_tile(), drawn(_CAN), 30, 13),
        _skid_marks().mirrored(),
    )
    pictures = {f"floor_{number}": _floor(number) for number in range(FLOOR_VARIANTS)}
    pictures |= {f"decor_{number}": picture for number, picture in enumerate(decor)}
    pictures |= {"start": _start(), "finish": _finish()}
    for name, (kind, properties) in TILESETS["bridge_wide"].tiles.items():
        if kind == "rail":
            pictures[name] = _rail(str(properties["ends"]).split())
    return {name: still(picture) for name, picture in pictures.items()}


def _floor(variant: int) -> Canvas:
    chance = random.Random(variant)
    tile = Canvas(TILE_WIDTH, TILE_HEIGHT, ASPHALT)
    # STONE[1] is as bright as the asphalt, so it adds grain without adding contrast.
    for _ in range(22):
        x, y = chance.randrange(2, 43), chance.randrange(1, 18)
        tile.rect(x, y, chance.randint(2, 4), 1, STONE[1])
    for colour in (STEEL[2], STEEL[0], STEEL[0]):
        tile.dot(chance.randrange(4, 44), chance.randrange(2, 17), colour)
    if variant in CRACKS:
        tile.line(CRACKS[variant], STEEL[0])
    for x in range(1, TILE_WIDTH, 8):
        tile.rect(x, TILE_HEIGHT - 1, 6, 1, STEEL[0])
    return tile.rect(0, 5, 1, 9, STONE[2]).rect(TILE_WIDTH - 1, 5, 1, 9, STONE[3])


def _start() -> Canvas:
    tile = blank_tile().rect(5, 2, 38, 2, STONE[4]).rect(5, 4, 38, 1, STEEL[0])
    return tile.rect(5, 4, 2, 8, STONE[3]).rect(41, 4, 2, 8, STONE[3])


def _finish() -> Canvas:
    tile = blank_tile()
    return chequer(tile, box_mask(tile, 0, 0, TILE_WIDTH, TILE_HEIGHT), 8, 5)


def _rail(routes: list[str]) -> Canvas:
    tile = blank_tile()
    distance = np.minimum.reduce([_distance_from(route, tile) for route in routes])
    tile.fill(distance < 5, faded(TEAL[2], 40)).fill(distance < 3, TEAL[1])
    return tile.fill(distance < 1, TEAL[2])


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


def _manhole() -> Canvas:
    tile = blank_tile().ellipse(24, 10, 11.4, 6.4, STEEL[2]).ellipse(24, 9, 11.4, 6.4, STEEL[0])
    x, y = tile.coordinates()
    tile.ellipse(24, 9, 9.4, 5.2, STONE[1])
    studs = (y % 2 == 0) & ((x + y) % 4 < 2)
    return tile.fill(oval_mask(tile, 24, 9, 8, 4.2) & studs, STEEL[2])


def _skid_marks() -> Canvas:
    tile = blank_tile()
    for left in (11, 26):
        for y in range(1, 19):
            x = left + (19 - y) ** 2 // 45
            tile.rect(x, y, 4, 1, faded(NIGHT, 150 if y < 12 else 80))
            tile.dot(x + 2, y, faded(NIGHT, 50))
    return tile


def _puddle() -> Canvas:
    tile = blank_tile()
    water = oval_mask(tile, 20, 9, 12.4, 4.4) | oval_mask(tile, 30, 12, 9.4, 3.4)
    tile.fill(moved(water, 0, 1), STEEL[2]).fill(water, STEEL[0])
    tile.fill(water & moved(water, 0, 1), BLUE[0])
    return tile.rect(15, 8, 7, 1, STONE[3]).rect(17, 10, 4, 1, STONE[2]).rect(28, 12, 6, 1, BLUE[1])


def _patch() -> Canvas:
    tile = blank_tile()
    tile.fill(box_mask(tile, 12, 4, 20, 9, 1) | box_mask(tile, 22, 8, 15, 8, 1), STEEL[0])
    return tile.fill(box_mask(tile, 13, 5, 18, 7) | box_mask(tile, 23, 9, 13, 6), ASPHALT)
