"""One line round all the tiles that an attack will cover, with its maker's shape on each."""

from functools import lru_cache

from pygame import Rect

from game.core.store import Entity
from game.rules.grid import Cell, shifted
from game.view.badge import seat_shape
from game.view.cast import Character
from game.view.sprites import Animation
from game.view.style import INK, Point
from game.view.surfaces import encoded, keyed

LINE_WIDTH = 2
SHAPE_PLACES = (-0.38, 0.38, -0.24, 0.24)
"""By seat, in tiles from the middle: clear of whoever stands there, and of each other."""


@lru_cache(maxsize=8)
def area_mark(
    offsets: frozenset[Cell], tile_size: Point, character: Character, seat: Entity
) -> Animation:
    """It is anchored on the tile that the offsets count from."""
    width, height = tile_size
    tiles = {
        (column, row): Rect(column * width - width // 2, -row * height - height // 2, width, height)
        for column, row in offsets
    }
    first, *others = tiles.values()
    whole = first.unionall(others).inflate(2, 2)
    picture, lines = keyed(whole.size), []
    for cell, tile in tiles.items():
        tile.move_ip(-whole.x, -whole.y)
        lines += [line for way, line in _sides(tile).items() if shifted(cell, way) not in offsets]
        x = tile.centerx + round(SHAPE_PLACES[seat] * width)
        picture.blit(*seat_shape(character.trim, seat).at(x, tile.centery))
    for line in lines:
        picture.fill(INK, line.inflate(2, 2))
    for line in lines:
        picture.fill(character.colour, line)
    return Animation((encoded(picture),), (-whole.x, -whole.y), 1, {})


def _sides(tile: Rect) -> dict[Cell, Rect]:
    """By the way to the tile beyond each."""
    return {
        (0, 1): Rect(tile.left, tile.top, tile.width, LINE_WIDTH),
        (0, -1): Rect(tile.left, tile.bottom - LINE_WIDTH, tile.width, LINE_WIDTH),
        (-1, 0): Rect(tile.left, tile.top, LINE_WIDTH, tile.height),
        (1, 0): Rect(tile.right - LINE_WIDTH, tile.top, LINE_WIDTH, tile.height),
    }
