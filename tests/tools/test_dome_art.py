"""What the game relies on in the domed city's pictures."""

from itertools import pairwise

import numpy as np
import pytest

from tests.tools.test_cave_art import brightness
from tools.art.cave.layout import WIDE_TILE
from tools.art.dome import deck
from tools.art.dome.colours import BELTS
from tools.art.dome.walkways import walkways
from tools.art.mine.layout import TILE as ARENA_TILE

ON_SCREEN = {"n": (-1, 0), "s": (1, 0), "e": (1, 1), "w": (-1, 1)}
"""Each way's sign, and the axis of a picture that it runs along."""


def test_in_grey_every_floor_is_brighter_than_all_those_below_it():
    tiles = deck.floors()
    levels = [
        [brightness(one.frames[0]) for name, one in tiles.items() if f"floor{level}" in name]
        for level in range(deck.ELEVATIONS)
    ]
    for lower, higher in pairwise(levels):
        assert min(higher) - max(lower) > 20


@pytest.mark.parametrize("size", [WIDE_TILE, ARENA_TILE])
@pytest.mark.parametrize("way", ON_SCREEN)
def test_a_walkway_is_seen_to_move_the_way_that_it_carries(size, way):
    frames = walkways(size, BELTS)[f"conveyor_{way}"].frames
    arrows = [frame.painted(BELTS[way][2]) for frame in frames]
    sign, axis = ON_SCREEN[way]
    for now, then in pairwise([*arrows, arrows[0]]):
        best = max(range(-5, 6), key=lambda step: (np.roll(now, step, axis) & then).sum())
        assert np.sign(best) == sign
