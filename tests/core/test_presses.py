"""Every press acts, is remembered, or is visibly refused."""

from random import Random

import pytest

from game.core.command import ABILITY, ATTACK, CONVERT, DROP, LEFT, NOTHING, RIGHT, SHOVE, UP
from game.core.events import Happening
from game.core.harm import push
from tests.scenario import RULES, TURN, A, B, arena, armed, bridge, race

CHORD = RULES.timing.chord


@pytest.mark.parametrize("build", [race, arena])
@pytest.mark.parametrize("button", [SHOVE, ATTACK])
@pytest.mark.parametrize("lag", range(-CHORD, CHORD + 1))
@pytest.mark.parametrize("drawing", [". A . .", "B A . ."])
def test_a_direction_that_points_at_nobody_moves_you_even_with_a_blow(build, button, lag, drawing):
    play = build(drawing)
    play.give(A, armed())
    play.hold(A, button if lag > 0 else RIGHT)
    play.wait(abs(lag))
    play.hold(A, button | RIGHT)
    play.wait(RULES.runner.hop)
    assert (play.lane(A), len(play.times(Happening.WOUND_UP))) == (2, 1)


def test_a_held_direction_goes_on_moving_you_through_a_blow_at_nobody():
    play = race("A . . .")
    play.hold(A, RIGHT)
    play.wait(RULES.runner.hop + 2)
    play.act(A, SHOVE)
    assert play.times(Happening.HOPPED) == [1, 1 + RULES.runner.hop_repeat]


def test_a_third_quick_hop_is_refused_at_once():
    play = arena("A")
    play.act(A, RIGHT)
    play.act(A, RIGHT)
    play.press(A, UP)
    [(at, refusal)] = [one for one in play.log if one[1].kind is Happening.REFUSED]
    assert (at, refusal.cells) == (play.world.tick, ((0, 1),))


@pytest.mark.parametrize("held_for", [1, 5])
def test_a_hop_pressed_while_flying_is_made_on_recovering(held_for):
    play = arena("B A")
    push(play.world, B, A, (1, 0))
    play.wait(1)
    play.hold(A, UP)
    play.wait(held_for)
    play.hold(A, NOTHING)
    play.wait(TURN)
    assert play.cell(A) == (2, 1)


def test_a_blow_does_not_forget_a_remembered_hop():
    play = race("A . . .")
    play.press(A, RIGHT)
    play.wait(CHORD + 1)
    play.press(A, RIGHT)
    play.act(A, SHOVE)
    assert play.lane(A) == 2


def test_a_hop_off_a_motorbike_is_refused_at_once():
    play = bridge("| . . . /" * 8 + "m . . . / A . . .")
    play.until_told(Happening.MOUNTED)
    play.press(A, RIGHT)
    assert play.times(Happening.REFUSED) == [play.world.tick]


ANSWERS = {
    Happening.HOPPED,
    Happening.BUMPED,
    Happening.REFUSED,
    Happening.WOUND_UP,
    Happening.RAISED_GUARD,
    Happening.FEINTED,
    Happening.DROPPED,
    Happening.USED_ABILITY,
}


@pytest.mark.parametrize("build", [race, bridge, arena])
@pytest.mark.parametrize("seed", range(4))
def test_each_of_a_mashers_presses_gets_exactly_one_answer(build, seed):
    play, random, presses = build(". A . ."), Random(seed), 150
    play.give(A, armed())
    for _ in range(presses):
        play.hold(
            A, random.choice((LEFT, RIGHT, LEFT, RIGHT, SHOVE, ATTACK, CONVERT, ABILITY, DROP))
        )
        play.wait(random.randint(1, 6))
        play.hold(A, NOTHING)
        play.wait(random.randint(1, 12))
    play.wait(TURN)
    assert len([event for _, event in play.log if event.kind in ANSWERS]) == presses


def test_a_direction_pressed_once_the_button_is_up_moves_you_even_toward_a_rival():
    play = race(". A B .")
    play.press(A, SHOVE)
    play.press(A, RIGHT)
    assert play.times(Happening.HOPPED, A)
