"""Clean running wins back ground."""

import pytest

from game.core.command import CONVERT, DOWN, RIGHT, SHOVE
from game.modes.rulebook import load_rules
from tests.scenario import RULES, TURN, A, B, race

STRIDE, CAVE = RULES.stride, RULES.modes["cave"]
STRIDING = RULES.runner.moves + CAVE.stride_speed


def in_stride(drawing="A . . .", **options):
    play = race(drawing, stride=True, **options)
    play.wait(STRIDE.charge + 4)
    return play


def test_it_takes_a_while_to_hit_your_stride():
    play = race("A . . .", stride=True)
    assert play.rows_run(A) == RULES.runner.moves
    assert in_stride().rows_run(A) == STRIDING


def test_it_closes_on_the_leader_but_never_passes():
    play = in_stride(". . . B /" + ". . . . /" * 3 + "A . . .")
    assert (play.rows_run(A), play.rows_run(B)) == (STRIDING, RULES.runner.moves)
    play.wait(10 * TURN)
    assert play.lead(B) - play.lead(A) == pytest.approx(STRIDE.behind, abs=0.1)


def test_even_the_leader_pulls_away_from_a_chaser_that_is_near():
    play = in_stride("A . . B", threat=True)
    play.wait(10 * TURN)
    assert play.lead(A) == play.lead(B) == pytest.approx(CAVE.stride_within, abs=0.1)


@pytest.mark.parametrize("command", [SHOVE, CONVERT, DOWN])
def test_fighting_or_stopping_breaks_it(command):
    play = in_stride()
    play.hold(A, command)
    play.wait(TURN // 2)
    assert A not in play.world.striding


def test_harm_breaks_it():
    play = in_stride("x . . . /" + ". . . . /" * 6 + "A . . .")
    play.until(lambda: play.lost(A))
    assert play.rows_run(A) == RULES.runner.moves


def test_a_hop_keeps_it_but_is_slower_than_a_straight_line():
    play = in_stride()
    play.hold(A, RIGHT)
    assert RULES.runner.moves < play.rows_run(A) < STRIDING
    assert A in play.world.striding


def test_the_original_has_none():
    assert in_stride(rules=load_rules(("original",))).rows_run(A) == RULES.runner.moves
