"""Marks and scenery fit a track of any size."""

import pygame
import pytest

from game.levels.tile_sizes import LARGEST_TILE, SMALLEST_TILE
from game.view.sprites import editable, sheet
from game.view.tile_marks import tile_mark
from game.view.track_pictures import across_track, beside_row, over_tile
from tests.view.worlds import race_pictures


def pixels(image):
    return pygame.image.tobytes(editable(image), "RGBA")


@pytest.mark.parametrize("size", [SMALLEST_TILE, (65, 31), LARGEST_TILE])
@pytest.mark.parametrize("name", ["target", "danger"])
def test_a_mark_fills_its_tile_and_keeps_its_corners_as_drawn(couch, name, size):
    fitted, drawn = (
        editable(mark.frames[0]) for mark in (tile_mark(name, size), sheet("effects")[name])
    )
    assert fitted.size == size
    for corner in ("topleft", "topright", "bottomleft", "bottomright"):
        patches = []
        for image in (fitted, drawn):
            box = pygame.Rect(0, 0, 14, 8).move_to(**{corner: getattr(image.get_rect(), corner)})
            patches.append(pixels(image.subsurface(box)))
        assert patches[0] == patches[1]


@pytest.mark.parametrize("scenery", ["cave", "bridge"])
def test_a_track_of_another_width_stretches_the_nearer_picture(couch, scenery):
    wide, wider = (
        across_track(race_pictures(scenery), "finish_gate", width) for width in (320, 384)
    )
    assert wider.frames[0].width == pytest.approx(1.2 * wide.frames[0].width, abs=1)
    assert wider.anchor == pytest.approx((1.2 * wide.anchor[0], wide.anchor[1]), abs=1)


@pytest.mark.parametrize("scenery", ["cave", "bridge"])
def test_the_wide_and_narrow_tracks_get_their_own_pictures_unstretched(couch, scenery):
    for width, name in ((320, "chaser"), (192, "chaser_narrow")):
        assert (
            across_track(race_pictures(scenery), "chaser", width).frames
            == race_pictures(scenery)[name].frames
        )


def test_cliffs_and_railings_match_their_tiles(couch):
    assert over_tile(race_pictures("cave"), "cliff_north_1", (65, 31)).size == (65, 31)
    assert beside_row(race_pictures("bridge"), "railing_left", 23).height == 23
