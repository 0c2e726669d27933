"""The tiles that an attack covers."""

import pytest

from game.rules.grid import COMPASS, HERE
from game.rules.weapons import Shape, area


@pytest.mark.parametrize(
    ("shape", "reach", "aim", "cells"),
    [
        (Shape.SPOT, 3, (2, 1), [(2, 1)]),
        (Shape.BLAST, 3, (2, 1), [(2, 1), (1, 1), (3, 1), (2, 0), (2, 2)]),
        (Shape.LINE, 2, (-1, 1), [HERE, (-1, 1), (-2, 2)]),
        (Shape.LINE, 2, HERE, [HERE, (0, 1), (0, 2)]),
        (Shape.ARC, 1, (0, 1), [HERE, (-1, 1), (0, 1), (1, 1)]),
        (Shape.RING, 1, (1, 0), [HERE, *COMPASS]),
    ],
)
def test_a_shape_covers_exactly_its_tiles(shape, reach, aim, cells):
    assert sorted(area(shape, reach, aim)) == sorted(cells)
