"""Humans who are out haunt the others."""

import pytest

from game.core.command import ATTACK, DOWN, LEFT, RIGHT, UP
from game.core.events import Happening
from game.modes.rulebook import load_rules
from game.rules.outcome import Cause
from tests.grounds import MODE_NAMES, RACES, round_on
from tests.scenario import RULES, TURN, A, B, C, arena, race, tuned

GHOSTS = RULES.ghosts
IN_THE_CAVE = RULES.modes["cave"].ghost_recharge
IN_THE_MINE = RULES.modes["minecart"].ghost_recharge


def with_ghost(play):
    """A is out, and ready to haunt."""
    play.world.health[A].hp = 0
    play.wait(2)
    if ghost := play.world.ghosts.get(A):
        ghost.ready_at = play.world.tick
    return play


def haunted_race(mode="cave", drawing="A B C .", rules=RULES):
    keeping_pace = {"chaser_speed": 2, "chaser_start": 3}
    return with_ghost(race(drawing, mode, threat=True, rules=tuned(rules, truck=keeping_pace)))


@pytest.mark.parametrize("mode", RACES)
def test_a_ghosts_hazard_is_announced_a_turn_ahead_and_hurts(mode):
    play = haunted_race(mode)
    play.press(A, RIGHT)
    play.press(A, ATTACK)
    assert play.world.strikes
    play.wait(TURN - 1)
    assert not play.lost(B)
    play.wait(1)
    assert (play.lost(B), play.world.health[B].culprit) == (GHOSTS.damage, A)


def test_in_the_arena_a_ghost_sends_an_extra_cart_a_turn_ahead():
    play = with_ghost(arena("B / . / . / . A . C"))
    play.press(A, ATTACK)
    sent = play.world.tick
    victim = play.finish().runners[B]
    assert (victim.cause, victim.culprit) == (Cause.GHOST, A)
    assert play.times(Happening.CART_ENTERED)[0] - sent >= TURN


def test_a_ghost_drops_a_hazard_only_every_few_turns():
    play = haunted_race()
    for _ in range(IN_THE_CAVE):
        play.press(A, ATTACK)
        play.wait(1)
    first, second, *_ = play.times(Happening.HAUNTED)
    assert IN_THE_CAVE <= second - first <= IN_THE_CAVE + 1


@pytest.mark.parametrize(("spare_rows", "drops"), [(0, False), (8, True)])
@pytest.mark.parametrize("mode", RACES)
def test_ghosts_drop_nothing_near_the_finish(mode, spare_rows, drops):
    play = haunted_race(
        mode, "= = = = /" + ". . . . /" * (GHOSTS.finish_margin + spare_rows) + "A B C ."
    )
    play.press(A, ATTACK)
    assert bool(play.world.strikes) == drops


@pytest.mark.parametrize(("stick", "corner"), [(UP | RIGHT, (5, 5)), (DOWN | LEFT, (0, 0))])
def test_a_ghosts_marker_is_steered_and_stays_on_the_floor(stick, corner):
    play = with_ghost(arena("A B C"))
    play.hold(A, stick)
    play.wait(10 * GHOSTS.marker_repeat)
    assert play.world.ghosts[A].marker == corner


@pytest.mark.parametrize("variant", ["no_ghosts", "original"])
def test_ghosts_can_be_switched_off(variant):
    play = haunted_race(rules=load_rules((variant,)))
    play.press(A, ATTACK)
    assert not play.world.strikes


@pytest.mark.parametrize("mode", MODE_NAMES)
def test_only_humans_become_ghosts(mode):
    assert set(round_on(mode, "hard,human,idle,human").world.ghosts) == {1, 3}


def test_a_ghosts_hazard_can_knock_out():
    play = haunted_race()
    play.world.health[B].hp = 1
    play.press(A, RIGHT)
    play.press(A, ATTACK)
    victim = play.finish().runners[B]
    assert (victim.cause, victim.culprit) == (Cause.GHOST, A)


def test_a_hazard_refused_near_the_finish_costs_no_recharge():
    play = haunted_race(drawing="= = = = /" + ". . . . /" * GHOSTS.finish_margin + "A B C .")
    play.press(A, ATTACK)
    assert play.times(Happening.REFUSED, A)
    assert play.world.ghosts[A].ready_at <= play.world.tick


def test_a_ghost_haunts_whichever_seat_it_has():
    play = arena("A B C")
    play.world.health[C].hp = 0
    play.wait(IN_THE_MINE)
    play.press(C, ATTACK)
    assert play.times(Happening.HAUNTED, C)


def test_a_held_marker_takes_one_step_waits_and_then_repeats():
    play, columns = with_ghost(arena("A B C")), []
    play.hold(A, RIGHT)
    for _ in range(4):
        play.wait(GHOSTS.marker_repeat)
        columns.append(play.world.ghosts[A].marker[0])
    assert columns == [1, 1, 2, 3]


def test_in_a_race_the_marker_goes_back_as_far_as_the_row_ahead_of_the_chaser():
    play = haunted_race()
    play.hold(A, DOWN)
    play.wait(10 * GHOSTS.marker_repeat)
    assert play.world.ghosts[A].marker == (0, 1)


def test_a_new_ghost_waits_half_a_recharge():
    play = arena("A B C")
    play.world.health[A].hp = 0
    play.until(lambda: play.world.ghosts[A].marker)
    assert play.world.ghosts[A].ready_at == play.world.tick + IN_THE_MINE // 2


def test_a_ghosts_hazard_covers_a_stretch_of_one_lane_so_that_one_hop_escapes_it():
    play = haunted_race()
    play.press(A, RIGHT)
    play.press(A, ATTACK)
    cells = [strike.cell for strike in play.world.strikes.values()]
    assert (len(cells), {column for column, _ in cells}) == (1 + 2 * GHOSTS.spread, {1})
    play.wait(TURN // 2)
    play.press(B, LEFT)
    play.wait(TURN)
    assert not play.lost(B)
