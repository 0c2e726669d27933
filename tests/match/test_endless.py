"""Endless runs."""

import pytest

from game.match.endless import DOUBLE_SPEED_AFTER, FASTEST, RACES, endless, haste, rows_run
from tests.grounds import round_on
from tests.scenario import RULES, A, race


@pytest.mark.parametrize("mode", RACES)
def test_an_endless_course_has_no_finish(mode):
    assert round_on(mode, "human").world.course.finish_row
    assert round_on(mode, "human", rules=endless(RULES)).world.course.finish_row is None


@pytest.mark.parametrize(("mode", "strides"), [("cave", True), ("truck", False)])
def test_a_clean_runner_hits_their_stride_only_in_the_cave(mode, strides):
    game = round_on(mode, "human", rules=endless(RULES))
    for _ in range(RULES.stride.charge + 10):
        game.step()
    assert bool(game.world.striding) == strides


@pytest.mark.parametrize(("spans", "speed"), [(0, 1), (0.5, 1.5), (1, 2), (100, FASTEST)])
def test_the_pace_rises_steadily_up_to_a_limit(spans, speed):
    world = race("A . . .").world
    world.tick = round(spans * DOUBLE_SPEED_AFTER)
    assert haste(world) == pytest.approx(speed)


@pytest.mark.parametrize(("row", "score"), [(-1, 0), (0, 0), (7, 7)])
def test_the_score_is_the_whole_rows_run(row, score):
    play = race("A . . .")
    play.place(A, (0, row))
    play.wait(1)
    assert rows_run(play.world) == score
