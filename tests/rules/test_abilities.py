import pytest

from game.rules.abilities import is_last
from game.rules.grid import HALF_TILE, TILE


@pytest.mark.parametrize(
    ("everyone", "last"),
    [
        ([0, HALF_TILE - 1], []),
        ([0, HALF_TILE], [0]),
        ([0, HALF_TILE - 1, TILE], [0, HALF_TILE - 1]),
    ],
)
def test_last_place_is_shared_within_half_a_tile_and_needs_someone_further_ahead(everyone, last):
    assert [distance for distance in everyone if is_last(distance, everyone)] == last
