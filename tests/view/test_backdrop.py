import pygame
import pytest

from game.rules.grid import TILE
from game.view.backdrop.props import Prop
from game.view.backdrop.race import RaceBackdrop
from game.view.backdrop.scrolling import ScrollingPicture, Slice
from game.view.camera import MOST_SHAKE, Camera
from game.view.sprites import Animation
from game.view.style import HEIGHT, SIZE
from tests.view.worlds import race_pictures
from tools.couch import setup_of

UNPAINTED = (1, 2, 3)


def drawn(blits):
    picture = pygame.Surface(SIZE)
    picture.fill(UNPAINTED)
    picture.fblits(blits)
    return picture


def count(picture, colour):
    return pygame.mask.from_threshold(picture, colour, (1, 1, 1)).count()


@pytest.fixture(params=["cave", "truck"])
def race(couch, request):
    game = couch.play(setup_of(request.param)).game
    return game.world, Camera(game.world), race_pictures(game.mode.scenery)


@pytest.mark.slow
@pytest.mark.parametrize("plain", [False, True])
def test_scenery_leaves_no_hole_however_the_track_scrolls_and_shakes(race, plain):
    world, camera, scenery = race
    backdrop = RaceBackdrop(world, camera, scenery, plain=plain)
    for step in range(44):
        world.bodies[next(iter(world.chasers))].y += TILE * 7 // 5
        camera.aim(1, (step % (2 * MOST_SHAKE + 1) - MOST_SHAKE, step % 3 - 1))
        picture = drawn(backdrop.blits(step))
        assert count(picture, UNPAINTED) == count(picture, (255, 0, 255)) == 0


def test_a_track_that_has_scrolled_looks_like_one_drawn_afresh(race):
    world, camera, scenery = race
    backdrop = RaceBackdrop(world, camera, scenery, plain=False)
    for _ in range(60):
        world.bodies[next(iter(world.chasers))].y += TILE // 3
        camera.aim(1, (0, 0))
        scrolled = backdrop.blits(9)
    fresh = RaceBackdrop(world, camera, scenery, plain=False).blits(9)
    assert drawn(scrolled).get_buffer().raw == drawn(fresh).get_buffer().raw


def test_a_sprite_shows_whenever_any_of_it_is_on_the_screen_though_its_slice_is_not():
    tall, blank = pygame.Surface((4, 80)), pygame.Surface((1, 1))
    prop = Prop(Animation((tall,), (0, 40), 1, {}), x=0, y=10)
    picture = ScrollingPicture(60, lambda number: Slice(blank, [prop] if number == 0 else []))
    for top in range(-49, HEIGHT + 30):
        blits = []
        picture.add_to(blits, 0, top, 0)
        assert (tall, (0, top - 30)) in blits
