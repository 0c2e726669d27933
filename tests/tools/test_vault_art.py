"""What play relies on in the vault's pictures."""

from itertools import pairwise

import numpy as np
import pytest

from tools.art.tilesets import ELEVATIONS, TILESETS
from tools.art.vault import beams, collector, machines
from tools.art.vault.floors import VARIANTS, marble

SIZES = [TILESETS[name].size for name in ("vault", "vault_arena")]


def grey(picture, elevation=1):
    """As it looks on a floor."""
    floor = marble((picture.width, picture.height), elevation, 0)
    return np.array(floor.paste(picture, 0, 0).image().convert("L"), float)


def test_in_grey_every_floor_is_brighter_than_all_those_below_it():
    levels = [
        [grey(marble(SIZES[0], elevation, variant)).mean() for variant in range(VARIANTS)]
        for elevation in ELEVATIONS
    ]
    for lower, higher in pairwise(levels):
        assert min(higher) - max(lower) > 20


@pytest.mark.parametrize("elevation", ELEVATIONS)
@pytest.mark.parametrize("size", SIZES)
def test_in_grey_a_lit_beam_is_a_white_line_and_a_dark_one_is_not(size, elevation):
    def brightest_line(picture):
        return grey(picture, elevation)[:, beams.POST + 2 : -beams.POST - 2].min(axis=1).max()

    tiles = beams.tiles(size)
    dark = brightest_line(tiles["timed_off"].frames[0])
    assert all(brightest_line(frame) > dark + 80 for frame in tiles["timed"].frames)


@pytest.mark.parametrize("size", SIZES)
def test_an_open_gate_leaves_most_of_its_tile_clear(size):
    tiles = machines.tiles(size)
    assert tiles["gate"].frames[0].solid.mean() > 0.8
    assert tiles["gate_open"].frames[0].solid.mean() < 0.3


@pytest.mark.slow
def test_the_collector_closes_every_lane_on_every_frame():
    advancing = collector.advancing(lunging=False)
    just_behind_the_line = advancing.anchor[1] + 12
    assert all(frame.solid[just_behind_the_line].all() for frame in advancing.frames)
