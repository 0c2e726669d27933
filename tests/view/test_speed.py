"""What makes a race feel fast: the foreground, the dust, and the lamplight that passes."""

import pygame
import pytest

from game.view.backdrop.foreground import SPEED, Foreground
from game.view.backdrop.lamplight import flickers, light_up
from game.view.backdrop.streaks import Streaks
from game.view.style import HEIGHT, MIDDLE
from tests.view.worlds import race_pictures

SCENERIES = ["cave", "bridge"]


def foreground_at(foreground, scroll):
    blits = []
    foreground.add_to(blits, scroll)
    return [image.get_rect(topleft=corner) for image, corner in blits]


def streaks_after(speeds):
    streaks, scroll = Streaks(320), 0
    for age, speed in enumerate(speeds):
        scroll += speed
        blits = []
        streaks.add_to(blits, scroll, age)
    return [image.height for image, _ in blits]


@pytest.mark.parametrize("width", [192, 320, 384])
@pytest.mark.parametrize("scenery", SCENERIES)
def test_the_foreground_passes_on_both_sides_and_never_over_the_lanes(couch, scenery, width):
    foreground, lanes = (
        Foreground(race_pictures(scenery), width),
        (MIDDLE - width // 2, 0, width, HEIGHT),
    )
    boxes = [box for scroll in range(0, 3000, 37) for box in foreground_at(foreground, scroll)]
    assert {box.centerx < MIDDLE for box in boxes} == {True, False}
    assert not any(box.colliderect(lanes) for box in boxes)


@pytest.mark.parametrize("scenery", SCENERIES)
def test_a_silhouette_outruns_the_track_and_is_there_until_it_has_left_the_screen(couch, scenery):
    foreground, step = Foreground(race_pictures(scenery), 320), round(5 * SPEED)
    for scroll in range(0, 2000, 5):
        before, after = (foreground_at(foreground, at) for at in (scroll, scroll + 5))
        assert all(box.move(0, step) in after for box in before if box.top + step < HEIGHT)
        assert all(box.move(0, -step) in before for box in after if box.bottom - step > 0)


def test_dust_streaks_further_at_speed_and_is_gone_when_the_ground_stops():
    assert max(streaks_after([2] * 60)) > max(streaks_after([1] * 60))
    assert streaks_after([2] * 60 + [0] * 60) == []


@pytest.mark.parametrize("scenery", SCENERIES)
def test_lamps_light_the_outer_lanes(couch, scenery):
    track = pygame.Surface((320, 720))
    track.fill((80, 80, 80))
    light_up(track, race_pictures(scenery), 0)
    assert max(track.get_at((8, y)).r for y in range(720)) > 110
    assert max(track.get_at((160, y)).r for y in range(720)) == 80


def test_only_firelight_flickers(couch):
    assert flickers(race_pictures("cave"), 320, 0, 720)
    assert not flickers(race_pictures("bridge"), 320, 0, 720)
