"""Walls, gates, belts and timed hazards in Orders mode, and the preview of them."""

import pytest

from game.core.command import DOWN, LEFT, RIGHT, UP
from game.core.foresight import Way, foreseen_stops
from game.core.systems.obeying import foreseen_steps
from game.core.terrain import Pulse, is_blocked, pulse_of
from game.rules.outcome import Cause
from tests.core.turns import cave, give, turn
from tests.scenario import HARM, A

ON, OFF, WARNING = Pulse.ON, Pulse.OFF, Pulse.WARNING


@pytest.mark.parametrize(
    ("drawing", "presses", "end", "last_way"),
    [
        (". # . . / . . . . / . A . .", [UP, UP], (1, 1), Way.BLOCKED),
        (". # . . / . A . .", [LEFT, RIGHT], (1, 2), Way.ORDERED),
        (". G . . / . p . . / . A . .", [UP, UP], (1, 2), Way.ORDERED),
        (". ! . . / . . . . / . A . .", [UP, UP], (1, 3), Way.BOOSTED),
        (". > > . / . . . . / . A . .", [UP, UP], (2, 2), Way.CARRIED),
        (". > . . / . A . .", [UP, UP], (1, 2), Way.ORDERED),
        (". d . . / . ! . . / . A . .", [UP, DOWN], (1, 1), Way.CARRIED),
        (". o . . / . A . .", [UP, UP], (1, 1), Way.ORDERED),
    ],
)
def test_a_turn_ends_where_its_preview_said(drawing, presses, end, last_way):
    play = cave(drawing)
    give(play, presses)
    steps = foreseen_steps(play.world, A, play.world.orders[A])
    assert foreseen_stops(play.world, play.cell(A), steps)[-1] == (end, last_way)
    turn(play)
    assert play.cell(A) == end
    assert play.fate(A) == (Cause.FALL if "o" in drawing else None)


def test_a_timed_hazard_is_for_a_whole_turn_as_it_was_shown():
    play = cave("zA . . .")
    timed, turns = play.world.course.tile((0, 0)).timed, []
    for _ in range(4):
        shown, before = pulse_of(play.world, timed), play.lost(A)
        turn(play, [DOWN, DOWN])
        turns.append((shown, play.lost(A) - before))
    assert turns == [(OFF, 0), (WARNING, 0), (ON, HARM), (OFF, 0)]


@pytest.mark.parametrize(("drawing", "harm"), [("zA . . .", 0), ("z . . ./z . . ./A . . .", HARM)])
def test_it_spares_whoever_steps_off_and_hurts_once_whoever_steps_on(drawing, harm):
    play = cave(drawing)
    for presses in ([DOWN, DOWN], [DOWN, DOWN], [UP, UP]):
        turn(play, presses)
    assert play.lost(A) == harm


def test_a_gate_is_open_for_whole_turns():
    play = cave(". . . G / p . . . / A . . .")
    shut = []
    for presses in ([UP, UP], [DOWN, DOWN]):
        turn(play, presses)
        shut.append(is_blocked(play.world, (3, 2)))
    assert shut == [False, True]
