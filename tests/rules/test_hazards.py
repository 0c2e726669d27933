from dataclasses import replace

import pytest

from game.rules.dice import Dice
from game.rules.hazards import roll_obstacle
from tests.scenario import RULES


@pytest.mark.parametrize(
    ("both", "hurting", "hurts", "throws_back"),
    [(100, 0, True, True), (0, 100, True, False), (0, 0, False, True)],
)
def test_a_new_obstacle_does_both_or_exactly_one(both, hurting, hurts, throws_back):
    hazards = replace(RULES.hazards, both_percent=both, hurting_percent=hurting)
    assert roll_obstacle(hazards, Dice(1)) == (hurts, throws_back)
