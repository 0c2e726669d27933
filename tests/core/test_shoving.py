"""Shoves, and aiming with the stick."""

import pytest

from game.core.command import ATTACK, CONVERT, DOWN, LEFT, NOTHING, RIGHT, SHOVE, UP
from game.core.events import Happening
from game.core.harm import push
from game.rules.grid import COMPASS, TILE
from game.rules.outcome import Cause
from tests.grounds import RACES, ground, map_names
from tests.scenario import HARM, RULES, A, B, C, D, arena, armed, bridge, race

COMBAT, TIMING = RULES.combat, RULES.timing


@pytest.mark.parametrize("way", COMPASS)
def test_a_shove_pushes_an_adjacent_runner_one_tile_away(way):
    play = arena("B . A / . . . / . . .")
    play.place(B, (2 + way[0], 2 + way[1]))
    play.act(A, SHOVE)
    assert (play.cell(A), play.cell(B)) == ((2, 2), (2 + 2 * way[0], 2 + 2 * way[1]))


@pytest.mark.parametrize("mode", RACES)
def test_runners_shove_in_the_races_too(mode):
    play = race("A B . .", mode)
    play.act(A, SHOVE)
    assert play.lane(B) == 2


def test_a_shove_does_not_reach_two_tiles():
    play = arena("A . B")
    play.act(A, SHOVE)
    assert play.lane(B) == 2
    assert play.times(Happening.WHIFFED)


def test_a_shove_has_a_wind_up_that_can_be_dodged():
    play = arena("A B")
    play.press(A, SHOVE)
    play.act(B, RIGHT)
    assert play.times(Happening.WHIFFED) == [1 + COMBAT.shove_wind_up]


def test_the_landing_tile_takes_effect():
    play = race(". . x . / A B x .")
    play.act(A, SHOVE)
    assert play.lost(B) == HARM


def test_the_victim_stumbles_and_cannot_hop_straight_back():
    play = arena("A B")
    play.act(A, SHOVE)
    landed = play.world.tick
    play.hold(B, LEFT)
    play.until_told(Happening.HOPPED, B)
    assert play.world.tick - landed == COMBAT.stumble


@pytest.mark.parametrize("build", [race, bridge, arena])
def test_walls_and_railings_stop_a_shove(build):
    play = build("B A . .")
    play.act(A, SHOVE)
    assert (play.lane(B), play.fate(B)) == (0, None)
    assert play.times(Happening.BUMPED, B)


@pytest.mark.parametrize("drawing", ["_ . . . / B_ A . .", ". . . _ / . . A B_"])
def test_a_runner_forced_off_the_bridge_is_out(drawing):
    play = bridge(drawing)
    play.act(A, SHOVE)
    result = play.finish()
    assert (result.runners[B].cause, result.runners[B].culprit, result.winner) == (Cause.EDGE, A, A)


def test_a_runner_flying_off_the_bridge_does_not_finish_on_the_way():
    play = bridge("= = = = / B_ . . . / . A . .")
    for body in (play.world.bodies[A], play.world.bodies[B]):
        body.y -= RULES.pace(RULES.runner.moves) * COMBAT.shove_wind_up
    play.act(A, SHOVE)
    assert (play.fate(B), play.finish().winner) == (Cause.EDGE, A)


@pytest.mark.parametrize("name", map_names("truck"))
def test_railings_cover_most_of_the_bridge_but_not_all(name):
    edges = [row[side].gap for row in ground(name).rows for side in (0, -1)]
    assert 0 < sum(edges) < len(edges) / 2


@pytest.mark.parametrize("later", [0, 1, COMBAT.shove_wind_up - 1])
def test_two_runners_who_shove_each_other_both_fly_back(later):
    play = arena(". A B")
    play.hold(A, SHOVE)
    play.wait(later)
    play.act(B, SHOVE)
    assert (play.lane(A), play.lane(B)) == (0, 3)


@pytest.mark.parametrize("seed", range(8))
def test_two_runners_on_one_tile_who_shove_each_other_fly_apart(seed):
    play = arena(". AB / . .", seed=seed)
    play.together({A: SHOVE | RIGHT, B: SHOVE | RIGHT})
    play.settle()
    assert {play.cell(A), play.cell(B)} == {(0, 1), (2, 1)}


def test_a_mutual_shove_against_a_wall_counts_once_each():
    play = arena("A B")
    play.together({A: SHOVE, B: SHOVE})
    play.settle()
    assert len(play.times(Happening.SHOVED, A)) == len(play.times(Happening.SHOVED, B)) == 1


@pytest.mark.parametrize("drawing", ["x . . . / x B A C", ". . . x / B A C x"])
def test_a_neutral_stick_finds_the_best_target(drawing):
    play = race(drawing)
    play.act(A, SHOVE)
    assert (play.lane(B), play.lane(C)) == (0, 3)


@pytest.mark.parametrize("button", [SHOVE, ATTACK])
@pytest.mark.parametrize(("side", "victim"), [(LEFT, B), (RIGHT, C)])
@pytest.mark.parametrize("stick_lag", [-TIMING.chord, 0, TIMING.chord])
def test_a_direction_with_the_button_picks_the_target_and_does_not_move_you(
    button, side, victim, stick_lag
):
    play = arena(". B A C")
    play.give(A, armed())
    play.hold(A, button if stick_lag > 0 else side)
    play.wait(abs(stick_lag))
    play.hold(A, button | side)
    play.wait(RULES.runner.aim_hold + 1 - TIMING.chord)
    play.hold(A, NOTHING)
    play.settle()
    struck = {
        runner for runner in (B, C) if play.lost(runner) or play.times(Happening.SHOVED, runner)
    }
    assert (struck, play.world.bodies[A].x) == ({victim}, 2 * TILE)


@pytest.mark.parametrize("button", [SHOVE, ATTACK])
@pytest.mark.parametrize("early", range(TIMING.early_press + 1))
def test_aiming_a_press_that_comes_early_does_not_move_you_either(button, early):
    play = arena(". B A", truce=True)
    play.give(A, armed())
    play.wait(TIMING.truce - early - 1)
    play.hold(A, button | LEFT)
    play.until_told(Happening.WOUND_UP)
    play.until(lambda: not play.world.wind_ups)
    play.hold(A, NOTHING)
    play.settle()
    assert play.cell(A) == (2, 0)
    assert play.lost(B) or play.lane(B) == 0


def test_a_direction_with_a_refused_button_still_moves_you():
    play = arena("A", truce=True)
    play.act(A, SHOVE | UP)
    assert play.cell(A) == (0, 1)


@pytest.mark.parametrize(("drawing", "row"), [("A / B", 0), ("B / A / . / . / . / .", 5)])
def test_the_arenas_top_and_bottom_walls_stop_a_shove(drawing, row):
    play = arena(drawing)
    play.act(A, SHOVE)
    assert (play.cell(B), play.fate(B)) == ((0, row), None)
    assert play.times(Happening.BUMPED, B)


def test_a_shove_cuts_a_hop_short():
    play = arena("A B")
    play.press(B, UP)
    push(play.world, A, B, (1, 0))
    play.settle()
    assert (play.cell(B), len(play.times(Happening.LANDED, B))) == ((2, 0), 1)


def test_a_shove_misses_whoever_is_stumbling_by_the_time_it_lands():
    play = arena("A B")
    play.press(A, SHOVE)
    play.world.stumbling[B] = 2 * COMBAT.shove_wind_up
    play.settle()
    assert play.lane(B) == 1
    assert play.times(Happening.WHIFFED, A)


def test_two_separate_shoves_at_once_both_land():
    play = arena("C D / . . / . . / A B")
    play.together({A: SHOVE, C: SHOVE})
    play.settle()
    assert (play.lane(B), play.lane(D)) == (2, 2)


def test_a_direction_still_held_after_aiming_moves_you_again():
    play = arena("B / A")
    play.hold(A, SHOVE | UP)
    play.wait(RULES.runner.aim_hold)
    assert not play.times(Happening.HOPPED)
    play.wait(2)
    assert play.times(Happening.HOPPED)


def test_a_runner_who_has_stopped_stays_stopped_while_shoving():
    play = race("A B . .")
    play.hold(A, DOWN)
    play.wait(1)
    play.act(A, SHOVE)
    assert play.world.bodies[A].y == 0


def test_a_hop_taken_back_for_aiming_costs_no_move():
    play = arena("A B")
    play.press(A, RIGHT)
    play.press(A, RIGHT | SHOVE)
    ready = [at <= play.world.tick for at in play.world.stamina[A].hops_at]
    assert ready == [True] * RULES.runner.moves


def test_a_shove_calls_off_its_victims_attack():
    play = arena("A B")
    play.give(B, armed(reach=3, wind_up=3 * COMBAT.shove_wind_up))
    play.together({A: SHOVE, B: ATTACK})
    play.settle()
    assert (play.lane(B), play.times(Happening.ATTACKED)) == (2, [])


def test_a_stumbling_runner_cannot_act():
    play = arena("A")
    play.world.stumbling[A] = 5
    play.press(A, SHOVE)
    assert not play.world.wind_ups


def test_two_runners_in_a_column_who_shove_each_other_both_fly_back():
    play = arena("B / A / .")
    play.hold(A, SHOVE)
    play.wait(1)
    play.act(B, SHOVE)
    assert (play.cell(A), play.cell(B)) == ((0, 0), (0, 3))


def test_a_shove_goes_away_from_the_shover_even_if_its_victim_has_moved():
    play = arena("A B")
    play.press(A, SHOVE)
    play.place(B, (0, 1))
    play.settle()
    assert play.cell(B) == (0, 2)


def test_runners_shoved_at_once_fly_for_the_same_set_time():
    play = arena("C D / . . / . . / A B")
    play.together({A: SHOVE, C: SHOVE})
    play.until_told(Happening.SHOVED)
    shoved = play.world.tick
    play.settle()
    assert play.times(Happening.LANDED) == [shoved + COMBAT.shove_flight - 1] * 2


@pytest.mark.parametrize("button", [ATTACK, CONVERT])
def test_an_early_press_that_aims_nothing_leaves_the_stick_to_move_you(button):
    play = arena("A", truce=True)
    play.wait(TIMING.truce - 2)
    play.act(A, button | UP)
    assert play.cell(A) == (0, 1)
