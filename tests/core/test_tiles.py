"""Obstacles, traps, sanctuaries, ledges, and things lying on the ground."""

import pytest

from game.core.command import ATTACK, DOWN, DROP, LEFT, RIGHT, SHOVE
from game.core.components import Strike
from game.core.events import Happening
from game.rules.outcome import Cause
from game.rules.weapons import Kind
from tests.scenario import HARM, RULES, TURN, A, B, arena, armed, guard, race


@pytest.mark.parametrize(
    ("sign", "damage", "back"), [("x", HARM, 0), ("k", 0, 1), ("K", 0, 2), ("xk", HARM, 1)]
)
def test_an_obstacle_deals_damage_or_throws_back_or_both(sign, damage, back):
    play = race(f"{sign} . . . / A . . . / . . . .")
    play.until(lambda: play.cell(A) == (0, 2))
    play.settle()
    assert (play.lost(A), play.cell(A)) == (damage, (0, 2 - back))


def test_an_obstacle_cannot_hit_the_same_runner_again_straight_away():
    play = race("xK . . . / A . . .")
    play.wait(4 * TURN)
    assert play.lost(A) == HARM
    assert play.cell(A)[1] > 1


def test_a_resting_obstacle_still_hits_others_and_later_the_same_runner():
    play = race("A x B .")
    play.hold(A, DOWN)
    play.hold(B, DOWN)
    play.act(A, RIGHT)
    play.act(B, LEFT)
    play.act(A, LEFT)
    play.wait(RULES.hazards.obstacle_rest)
    play.act(A, RIGHT)
    assert (play.lost(A), play.lost(B)) == (2 * HARM, HARM)


def test_a_runner_is_out_at_0_hp():
    play = race("x . . . / A . . .")
    play.world.health[A].hp = 1
    play.finish()
    assert (play.hp(A), play.fate(A)) == (0, Cause.OBSTACLE)


@pytest.mark.parametrize(
    ("targets", "losses"),
    [
        (((0, 0),), (HARM, 0)),
        (((2, 0),), (0, HARM)),
        (((0, 0), (2, 0)), (HARM, HARM)),
        (((1, 0),), (0, 0)),
    ],
    ids=["its own tile", "another tile", "several", "nobody"],
)
def test_a_trap_fires_at_its_tiles_after_a_warning(targets, losses):
    play = race("A ^ . B", targets=targets)
    play.hold(A, DOWN)
    play.hold(B, DOWN)
    play.act(A, RIGHT)
    assert {strike.cell for strike in play.world.strikes.values()} == {
        (1 + across, 0) for across, _ in targets
    }
    play.wait(RULES.hazards.trap_warning - 1)
    assert play.lost(A) == play.lost(B) == 0
    play.wait(TURN)
    assert (play.lost(A), play.lost(B)) == losses


def test_a_trap_fires_even_at_a_tile_that_a_ghost_has_marked():
    play = race("A ^ . .")
    play.world.strikes[play.world.spawn()] = Strike((1, 0), 1, Cause.GHOST, None, 0, TURN)
    play.hold(A, DOWN)
    play.act(A, RIGHT)
    play.wait(2 * TURN)
    assert play.lost(A) == HARM + 1


@pytest.mark.parametrize("command", [ATTACK, SHOVE, RIGHT], ids=["weapon", "shove", "trap"])
def test_on_a_sanctuary_a_runner_takes_no_damage_and_is_not_moved(command):
    play = race(". B+ A ^", targets=((-2, 0),))
    play.give(A, armed())
    play.hold(A, DOWN)
    play.hold(B, DOWN)
    play.press(A, command)
    play.wait(2 * TURN)
    assert play.times(Happening.SHELTERED, B)
    assert (play.lost(B), play.cell(B)) == (0, (1, 0))


def test_the_chaser_kills_on_a_sanctuary():
    play = race("A+ . . .", threat=True)
    play.hold(A, DOWN)
    assert play.finish().runners[A].cause is Cause.CHASER


@pytest.mark.parametrize("start", range(4))
@pytest.mark.parametrize("end", range(4))
def test_a_forced_move_to_lower_ground_costs_the_drop(start, end):
    play = race(f"A B{start} {end} .")
    play.act(A, SHOVE)
    assert (play.lane(B), play.lost(B)) == (2, max(0, start - end))


def test_being_thrown_back_off_a_ledge_costs_the_drop():
    play = race("k3 . . . / A1 . . .")
    play.until_told(Happening.LANDED)
    assert play.lost(A) == 2


def test_elevation_does_nothing_else():
    play = race("0 3 . . / 3 3 . . / A0 . . .")
    assert play.rows_run(A) == 2
    play.act(A, RIGHT)
    play.act(A, RIGHT)
    assert (play.lane(A), play.lost(A)) == (2, 0)


def test_a_stash_is_taken_on_entry_and_its_contents_vary():
    kinds = set()
    for seed in range(60):
        play = race("$ . . . / A . . .", seed=seed)
        play.until(lambda play=play: play.cell(A) == (0, 1))
        kinds.add(play.item(A).kind)
    assert kinds == set(Kind)


def test_a_runner_holds_at_most_one_item_and_leaves_the_other_there():
    play = race("$ . . . / A . . . / . . . .")
    play.give(A, armed())
    play.wait(TURN)
    [stash] = play.world.stashes.values()
    assert play.item(A) == armed()
    assert stash.full_at <= 0


@pytest.mark.parametrize(("later", "refilled"), [(RULES.stashes.refill, True), (1, False)])
def test_in_a_race_a_stash_refills(later, refilled):
    play = race("A $ B .")
    play.hold(A, DOWN)
    play.hold(B, DOWN)
    play.press(A, RIGHT)
    play.wait(later - 1)
    play.act(B, LEFT)
    assert play.item(A)
    assert bool(play.item(B)) == refilled


def test_dropping_is_free():
    play = arena("A")
    play.give(A, armed())
    play.press(A, DROP)
    play.press(A, SHOVE)
    assert (play.item(A), play.times(Happening.WOUND_UP)) == (None, [2])


@pytest.mark.parametrize("item", [armed(uses=1), guard(Kind.ICE)])
def test_a_dropped_item_stays_on_the_tile_for_whoever_enters(item):
    play = arena("A B")
    play.give(A, item)
    play.press(A, DROP)
    play.act(B, LEFT)
    assert (play.item(A), play.item(B), play.world.loot) == (None, item, {})


def test_what_you_drop_is_not_retaken_until_you_leave_the_tile():
    play = arena("A")
    play.give(A, armed())
    play.press(A, DROP)
    play.wait(TURN)
    play.act(A, RIGHT)
    assert not play.item(A)
    play.act(A, LEFT)
    assert play.item(A) == armed()


def test_a_fatal_fall_is_put_down_to_the_fall_and_the_shover():
    play = race("A B3 0 .")
    play.world.health[B].hp = 1
    play.act(A, SHOVE)
    victim = play.finish().runners[B]
    assert (victim.cause, victim.culprit) == (Cause.FALL, A)


def test_a_trap_sprung_twice_at_once_fires_once():
    play = race("A ^ B .")
    play.hold(A, DOWN)
    play.hold(B, DOWN)
    play.together({A: RIGHT, B: LEFT})
    play.wait(RULES.hazards.trap_warning + TURN)
    assert (play.lost(A), play.lost(B)) == (HARM, HARM)
