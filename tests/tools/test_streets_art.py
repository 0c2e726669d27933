"""What play relies on in the streets' pictures."""

import numpy as np
import pytest

from tools.art.bridge.layout import WIDE
from tools.art.streets.blocks import near_layer
from tools.art.streets.lighting import LUMA
from tools.art.streets.props import prop_sheet
from tools.art.streets.sweeper import HEADROOM, SIDE_ROOM, sweeper_sheet
from tools.art.streets.tiling import tiles
from tools.art.tilesets import TILESETS

BLACK = 20
MOST_OVERHANG = 12
"""Half a row."""


def test_only_a_pit_is_black_in_the_middle_even_in_grey():
    pictures = tiles()
    floor = pictures["floor_0"].frames[0]
    for name, (kind, _) in TILESETS["streets"].tiles.items():
        middle = floor.copy().paste(pictures[name].frames[0], 0, 0).pixels[11:19, 16:64, :3]
        assert (np.mean(middle @ LUMA < BLACK) > 0.6) == (kind == "pit"), name


@pytest.mark.slow
def test_the_sweeper_never_hides_the_row_ahead():
    sheet = sweeper_sheet()
    for frame in (*sheet["chaser"].frames, *sheet["chaser_lunge"].frames):
        ahead = frame.solid[: HEADROOM - MOST_OVERHANG, SIDE_ROOM : SIDE_ROOM + WIDE.width]
        assert not ahead.any()


@pytest.mark.slow
def test_the_near_layer_is_opaque_or_clear_and_carries_only_props_that_exist():
    near = near_layer()
    assert set(np.unique(near.frames[0].pixels[..., 3])) == {0, 255}
    assert set(near.marks) == {"pool", *prop_sheet()}
