"""What the game relies on in the bridge's pictures."""

from itertools import combinations

import pygame
import pytest

from game.view.cast import RUNNERS
from game.view.sprites import editable
from tests.view.worlds import race_pictures
from tools.art.bridge.hazards import hazard_tiles
from tools.art.bridge.pads import pad_tiles

MOST_OVERHANG = 4
THREE_RUNNERS = 66
RIDES = {"skateboard": "ride_stand", "motorbike": "ride_sit", "taxi": "ride_sit"}


def solid(frame):
    return pygame.mask.from_surface(editable(frame), 254)


@pytest.mark.parametrize(("name", "pose"), RIDES.items())
def test_half_of_a_vehicle_is_seen_under_any_rider(couch, name, pose):
    vehicle = race_pictures("bridge")[name]
    body = solid(vehicle.frames[0])
    for character in RUNNERS:
        riding = character.sprites[pose]
        for frame in range(len(riding.frames)):
            rider, corner = riding.frame_at(*vehicle.marks["seat"][0], frame)
            assert body.overlap_area(solid(rider), corner) <= body.count() / 2, character.name


@pytest.mark.parametrize(("suffix", "width"), [("", 320), ("_narrow", 192)])
def test_the_truck_can_lunge_on_any_frame_and_never_hides_the_row_ahead(couch, suffix, width):
    driving, lunging = (
        race_pictures("bridge")[name + suffix] for name in ("chaser", "chaser_lunge")
    )
    assert (len(driving.frames), driving.anchor) == (len(lunging.frames), lunging.anchor)
    middle, front = driving.anchor
    lanes_ahead = pygame.Mask((width, front - MOST_OVERHANG), fill=True)
    for frame in (*driving.frames, *lunging.frames):
        assert not solid(frame).overlap(lanes_ahead, (middle - width // 2, 0))


@pytest.mark.parametrize("layer", ["far", "mid", "near"])
def test_scenery_has_no_translucent_pixels_since_it_is_drawn_with_a_colour_key(couch, layer):
    picture = editable(race_pictures("bridge")[layer].frames[0])
    assert pygame.mask.from_surface(picture, 0).count() == solid(picture).count()


def test_lamplight_is_still_translucent_when_loaded_from_a_palette(couch):
    pool = race_pictures("bridge")["pool"].frames[0]
    assert 0 < pool.get_at(pool.get_rect().center).a < 255


def test_an_obstacle_is_wider_than_three_runners():
    for name, obstacle in hazard_tiles().items():
        assert obstacle.frames[0].solid.any(axis=0).sum() > THREE_RUNNERS + 4, name


def test_pads_differ_in_outline():
    for one, other in combinations(pad_tiles().values(), 2):
        assert (one.frames[0].solid != other.frames[0].solid).sum() > 50
