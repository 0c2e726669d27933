"""What the game relies on in the cave's pictures."""

from itertools import pairwise

import numpy as np
import pytest

from tools.art.cave import boulder, floors, hurting, throwing

MOST_OVERHANG = 4
THREE_RUNNERS = 66


def brightness(canvas):
    return np.array(canvas.image().convert("L")).mean()


def test_in_grey_every_floor_is_brighter_than_all_those_below_it():
    tiles = floors.tiles()
    levels = [
        [brightness(one.frames[0]) for name, one in tiles.items() if f"floor{level}" in name]
        for level in range(floors.ELEVATIONS)
    ]
    for lower, higher in pairwise(levels):
        assert min(higher) - max(lower) > 20


def test_an_obstacle_is_wider_than_three_runners():
    for name, obstacle in (hurting.tiles() | throwing.tiles()).items():
        for frame in obstacle.frames:
            assert (frame.pixels[..., 3] == 255).any(axis=0).sum() > THREE_RUNNERS + 4, name


@pytest.mark.slow
@pytest.mark.parametrize("build", [boulder.WIDE, boulder.NARROW])
def test_the_boulder_can_lunge_on_any_frame_and_never_hides_the_row_ahead(build):
    rolling, lunging = (boulder.rolling(build, lunging=lunging) for lunging in (False, True))
    assert (len(rolling.frames), rolling.anchor) == (len(lunging.frames), lunging.anchor)
    assert rolling.anchor[1] <= MOST_OVERHANG
    for calm, roaring in zip(rolling.frames, lunging.frames, strict=True):
        assert brightness(roaring) > brightness(calm)
