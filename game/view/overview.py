"""A whole course in miniature, for the picker."""

import pygame
from pygame import Surface

from game.levels.course import Course
from game.levels.level import Tile
from game.view.style import GOLD, GREEN, ICE, INK, PALE, RED, WHITE, Colour, Point

FLOORS: tuple[Colour, ...] = ((44, 37, 71), (67, 59, 99), (97, 90, 132), (138, 134, 168))
TRACK: Colour = (29, 92, 66)
MOST_ROWS = 400


def overview(course: Course, size: Point) -> Surface:
    """The start is at the bottom. A very long course shows only its first stretch."""
    rows = min((course.finish_row or course.arena_rows or course.columns) + 1, MOST_ROWS)
    small = Surface((course.columns, rows))
    small.fill(INK)
    for row in range(rows):
        for column, tile in enumerate(course.row(row)):
            small.set_at(
                (column, rows - 1 - row), WHITE if row == course.finish_row else _colour(tile)
            )
    return pygame.transform.scale(small, size)


def _colour(tile: Tile) -> Colour:
    if tile.pit:
        return INK
    if tile.wall or tile.gate:
        return PALE
    if not tile.harmless:
        return RED
    if tile.pad or tile.boost:
        return GREEN
    if tile.stash:
        return GOLD
    if tile.sanctuary or tile.conveyor or tile.switch:
        return ICE
    return TRACK if tile.rails else FLOORS[tile.elevation]
