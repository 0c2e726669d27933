"""What timed hazards, gates and pits look like as they change."""

import pygame
import pytest

from game.core.command import RIGHT
from game.tiled.stock import in_stock_art
from game.view.camera import Camera
from game.view.exits import PIT_TICKS, Exit
from game.view.layers import Layers
from game.view.machines import Machines
from game.view.sprites import sheet
from game.view.style import SIZE
from tests.scenario import TURN, A, arena, race

pytestmark = pytest.mark.usefixtures("couch")


def drawn(play):
    """In our pictures, since a drawing has none."""
    course = play.world.course
    plain_row = course.row
    course.row = lambda number: [
        in_stock_art(tile, "mine_arena", course.tile_size) for tile in plain_row(number)
    ]
    layers, page = Layers([]), pygame.Surface(SIZE)
    Machines(play.world, Camera(play.world)).draw(layers, age=0)
    course.row = plain_row
    page.fblits(layers.flattened())
    return pygame.image.tobytes(page, "RGB")


def test_a_timed_hazard_looks_different_when_off_warning_and_on():
    play, looks = arena("A z"), []
    for _ in range(4):
        play.wait(TURN // 2)
        looks.append(drawn(play))
        play.wait(TURN // 2)
    assert (len(set(looks)), looks[3] == looks[0]) == (3, True)


def test_a_gates_time_is_seen_to_run_out():
    play = arena("A p . G")
    looks = [drawn(play)]
    play.act(A, RIGHT)
    play.act(A, RIGHT)
    for _ in range(3):
        looks.append(drawn(play))
        play.wait(TURN)
    assert (len(set(looks)), looks[3] == looks[0]) == (3, True)


def test_a_runner_dwindles_into_a_pit():
    play = race("o . . . / A . . .")
    play.finish()
    leaving, heights = Exit(play.world, A, sheet("runner_pip")), []
    for _ in range(PIT_TICKS + 1):
        layers = Layers([])
        leaving.draw(layers, 0, 0)
        heights.append(sum(image.height for image, _ in layers.flattened()))
        leaving.tick()
    assert heights[0] > 2 * heights[PIT_TICKS - 1] > heights[PIT_TICKS] == 0
