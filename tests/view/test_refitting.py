"""Pixel art and arena backdrops are brought to other sizes without harm."""

import pygame
import pytest
from pygame import SRCALPHA, Rect, Surface

from game.levels.tile_sizes import ARENA_TILE, squeezed_to_fit
from game.view.backdrop.arena_fit import DRAWN_FLOOR, ArenaFit
from game.view.refitting import refitted, refitted_tile
from game.view.style import SIZE

RED, BLUE = (200, 0, 0), (0, 0, 200)


def count(image, colour):
    return pygame.mask.from_threshold(image, colour, (1, 1, 1)).count()


@pytest.mark.parametrize("width", [44, 58, 70, 88])
def test_thin_lines_are_neither_lost_nor_doubled(width):
    image = Surface((80, 10), SRCALPHA)
    image.fill(BLUE)
    for x in range(3, 80, 7):
        image.fill(RED, (x, 0, 1, 10))
    [fitted] = refitted([image], (width, 10))
    assert fitted.size == (width, 10)
    assert count(fitted, RED) == count(image, RED)


@pytest.mark.parametrize("left", [2, 25, 48])
def test_a_small_thing_on_a_squeezed_tile_keeps_its_size(left):
    image = Surface((80, 30), SRCALPHA)
    image.fill(RED, (left, 5, 30, 20))
    assert refitted_tile([image], (44, 30))[0].get_bounding_rect().size == (30, 20)


@pytest.mark.parametrize(("columns", "rows"), [(5, 5), (6, 10), (7, 6), (9, 5), (10, 7)])
def test_a_backdrop_fills_the_screen_and_its_walls_meet_the_floor(columns, rows):
    width, height = squeezed_to_fit(ARENA_TILE, columns, rows)
    floor = Rect(0, 0, columns * width, rows * height).move_to(center=DRAWN_FLOOR.center)
    drawn = Surface(SIZE, SRCALPHA)
    drawn.fill(BLUE)
    drawn.fill(RED, DRAWN_FLOOR)
    fitted = ArenaFit(floor, columns, rows).backdrop(drawn)
    assert count(fitted.subsurface(floor), RED) == floor.width * floor.height
    assert count(fitted, BLUE) == SIZE[0] * SIZE[1] - floor.width * floor.height
