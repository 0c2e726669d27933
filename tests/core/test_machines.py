"""Pits, boosts, belts, timed hazards and set stashes, in real time."""

from dataclasses import replace
from itertools import groupby

import pytest

from game.core.command import DOWN, DROP, LEFT, RIGHT, SHOVE
from game.core.events import Happening
from game.core.systems.stashes import offer_stash
from game.core.terrain import Pulse, pulse_of
from game.levels.level import Timed
from game.modes.rulebook import load_rules
from game.rules.outcome import Cause
from tests.scenario import (
    HARM,
    RULES,
    TURN,
    A,
    B,
    Scenario,
    arena,
    armed,
    bridge,
    draw,
    race,
)

FIGURES = RULES.machines


def test_running_into_a_pit_puts_you_out():
    play = race("o . . . / A . . B")
    play.wait(TURN)
    assert (play.fate(A), play.world.fates[A].culprit) == (Cause.FALL, None)


def test_a_pits_lip_forgives_a_hop_that_is_a_moment_late():
    play = race("o . . . / A . . .")
    play.until(lambda: play.cell(A) == (0, 1))
    play.press(A, RIGHT)
    play.wait(TURN)
    assert not play.fate(A)


@pytest.mark.parametrize("drawing", ["A B o", "A B > o"])
def test_the_shover_is_credited_with_a_fall(drawing):
    play = arena(drawing)
    play.act(A, SHOVE)
    play.wait(TURN)
    assert (play.fate(B), play.world.fates[B].culprit) == (Cause.FALL, A)


def test_a_rider_crosses_a_pit_and_loses_what_they_drop_there():
    play = bridge("| . . . / |o . . . / m . . . / A . . .")
    play.give(A, armed())
    play.until(lambda: play.cell(A) == (0, 2))
    play.press(A, DROP)
    play.until_told(Happening.DISMOUNTED)
    assert (play.fate(A), play.item(A), play.world.loot) == (None, None, {})


def test_a_boost_adds_its_speed_for_a_turn():
    play = race("! . . . / A . . B")
    play.wait(2 * TURN)
    gain = play.lead(A) - play.lead(B)
    assert gain == pytest.approx(FIGURES.boost_speed, abs=0.1)


def test_a_boost_in_an_arena_gives_back_both_hops():
    play = arena("A . ! . .")
    for _ in range(4):
        play.act(A, RIGHT)
        play.wait(1)
    assert (play.cell(A), play.world.tick < TURN) == ((4, 0), True)


@pytest.mark.parametrize(("belt", "sign"), [("u", 1), ("d", -1)])
def test_a_belt_along_the_track_changes_your_speed(belt, sign):
    play = race(f"{belt} . . ./" * 5 + f"{belt}A . . .")
    assert play.rows_run(A) == pytest.approx(2 + sign * FIGURES.belt_speed, abs=0.06)


def test_a_belt_never_carries_anyone_back_into_a_wall():
    play = race("dA . . . / # . . .")
    play.hold(A, DOWN)
    play.wait(2 * TURN)
    assert play.cell(A) == (0, 1)


def test_a_row_of_belts_across_the_track_moves_you_one_lane_and_costs_no_hop():
    play = race("> > > > / A . . .")
    play.wait(TURN)
    assert (play.lane(A), play.times(Happening.HOPPED)) == (1, [])


def test_a_press_while_being_carried_is_not_lost():
    play = race("> > > > / A . . .")
    play.until_told(Happening.CARRIED)
    play.press(A, LEFT)
    play.wait(TURN)
    assert play.lane(A) == 0


def test_an_arenas_belt_carries_a_tile_at_a_time_until_a_wall():
    play = arena(">A > > #")
    play.wait(FIGURES.belt_in_arena + RULES.runner.hop)
    assert play.cell(A) == (1, 0)
    play.wait(3 * TURN)
    assert play.cell(A) == (2, 0)


def test_an_arenas_obstacle_throws_you_back_the_way_you_came():
    play = arena(". A K")
    play.act(A, RIGHT)
    assert play.cell(A) == (0, 0)


@pytest.mark.parametrize("timed", [Timed(1, 1, 1, 0), Timed(1, 3, 2, 4), Timed(1, 1, 12, 7)])
def test_a_timed_hazard_warns_each_time_before_it_comes_on(timed):
    world = arena("A").world
    spells = groupby(pulse_of(world, timed, ticks) for ticks in range(60 * TURN))
    lengths = [(pulse, len(list(ticks))) for pulse, ticks in spells]
    first_off = [pulse for pulse, _ in lengths].index(Pulse.OFF, 1)
    assert lengths[first_off : first_off + 3] == [
        (Pulse.OFF, timed.off * TURN - FIGURES.warning),
        (Pulse.WARNING, FIGURES.warning),
        (Pulse.ON, timed.on * TURN),
    ]


def test_a_timed_hazard_hurts_whoever_stands_in_it_once_each_time():
    play = arena("zA")
    play.wait(6 * TURN)
    assert play.times(Happening.HURT) == play.times(Happening.TIMED_ON) == [2 * TURN, 5 * TURN]
    assert (play.lost(A), play.world.health[A].last_blow) == (2 * HARM, Cause.TIMED)


def test_a_band_of_timed_hazards_is_one_mistake():
    play = race("z . . . / z . . . / . . . . / . . . . / . . . . / . . . . / A . . .")
    play.wait(4 * TURN)
    assert play.lost(A) == HARM


def with_a_hammer(rules):
    level = draw("A $ . . . ./" + ". . . . . ./" * 4 + ". . . . . .", "minecart", rails=("ns",))
    rows = tuple(tuple(replace(tile, weapon="hammer") for tile in row) for row in level.rows)
    play = Scenario(replace(level, rows=rows), rules=rules)
    play.act(A, RIGHT)
    return play


def test_an_arenas_stash_gives_its_set_weapon_and_refills_slowly():
    play = with_a_hammer(RULES)
    assert play.item(A).weapon.name == "hammer"
    [stash] = play.world.stashes.values()
    assert stash.full_at == play.world.tick + FIGURES.arena_refill


def test_a_variant_overrules_a_set_weapon():
    rules = replace(load_rules(), stashes=replace(RULES.stashes, kinds=(armed().kind,)))
    assert with_a_hammer(rules).item(A).kind is armed().kind


def test_no_stash_turns_up_where_it_cannot_be_had():
    play = arena("o # o # o #/" * 5 + "A # . # o #")
    for _ in range(200):
        offer_stash(play.world, 100, 9)
    assert [stash.cell for stash in play.world.stashes.values()] == [(2, 0)]
