import gc
import weakref

import pytest

from game.screens import tidying
from game.screens.tidying import FRAMES_AFTER_A_LOAD, Tidier


class Knot:
    def __init__(self):
        self.itself = self


@pytest.fixture
def tidier():
    """Only the tidier collects."""
    gc.disable()
    yield Tidier()
    gc.enable()


def test_what_a_closed_screen_leaves_is_freed_a_few_frames_later(tidier):
    knot = weakref.ref(Knot())
    tidier.tidy_soon()
    for _ in range(FRAMES_AFTER_A_LOAD - 1):
        tidier.update()
    assert knot()
    tidier.update()
    assert not knot()


@pytest.mark.parametrize(("longest", "is_looked_at_again"), [(0, False), (3600, True)])
def test_only_what_outlives_a_slow_collection_is_put_out_of_sight(
    tidier, monkeypatch, longest, is_looked_at_again
):
    monkeypatch.setattr(tidying, "LONGEST_COLLECTION", longest)
    survivor = Knot()
    gc.collect()
    assert any(one is survivor for one in gc.get_objects()) == is_looked_at_again
