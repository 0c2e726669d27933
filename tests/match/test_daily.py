"""Which challenge each day has, and what its twist does."""

from datetime import date, timedelta
from itertools import pairwise

import pytest

from game.core.command import LEFT, RIGHT, SHOVE
from game.match.daily import BRONZE, GOLD, SILVER, Challenge, challenge_of
from game.match.pacer import MOST_AHEAD, MOST_BEHIND, Pacer
from game.match.trail import Footprint, Trail
from game.match.twists import WORLDS, load_twists
from game.rules.grid import TILE
from game.scenery.ours import modes_of
from game.tiled.library import default_ground, duel_ring
from tests.scenario import A, race
from tools.dailies import days_with, rows_of
from tools.daily_golds import SEARCH, days_in, who_wins_gold

FIRST = date(2027, 1, 1)
TWISTS = load_twists()


def test_every_twist_and_world_comes_round_and_no_twist_twice_running():
    days = [challenge_of(FIRST + timedelta(number)) for number in range(2000)]
    assert all(one.twist_name != other.twist_name for one, other in pairwise(days))
    assert {day.twist_name for day in days[: 2 * len(TWISTS)]} == set(TWISTS)
    assert {day.world for day in days[:60]} == set(WORLDS)
    assert all(modes_of(world)[0] == mode for world, mode in WORLDS.items())


def test_a_date_has_the_same_course_each_time_and_the_next_has_another():
    def setup(day):
        return Challenge(day, "mirror", "cave").setup(default_ground("cave"), duel_ring())

    assert setup(FIRST) == setup(FIRST)
    assert setup(FIRST).seed != setup(FIRST + timedelta(1)).seed


@pytest.mark.parametrize("name", TWISTS)
def test_a_twist_has_sound_rules_rising_goals_and_a_difference_to_make(name):
    twist = TWISTS[name]
    assert twist.figures or twist.mirrored or twist.dark
    for world in twist.suited_worlds():
        bronze, silver, gold = twist.goals[WORLDS[world]]
        assert bronze < silver < gold
        assert twist.rules(WORLDS[world]).modes[WORLDS[world]].endless


@pytest.mark.slow
@pytest.mark.parametrize("name", TWISTS)
def test_doing_nothing_gets_no_further_than_half_way_to_a_medal(name):
    challenge = next(days_with(name, next(iter(TWISTS[name].goals)), FIRST))
    assert rows_of(challenge, "idle") <= challenge.goals[BRONZE] // 2


@pytest.mark.slow
def test_twenty_hops_are_enough_for_gold_in_the_cave_where_they_run_out_soonest():
    assert who_wins_gold(next(days_in("cave", "rationed", FIRST))) == SEARCH


def test_medals_go_by_rows():
    challenge = Challenge(FIRST, "mirror", "cave")
    bronze, _, gold = challenge.goals.values()
    rows = bronze - 1, bronze, gold - 1, gold
    assert list(map(challenge.place_for, rows)) == [None, BRONZE, SILVER, GOLD]
    assert list(map(challenge.next_goal, rows)) == [BRONZE, SILVER, GOLD, None]


def test_a_mirror_swaps_sides_and_a_ration_runs_out():
    mirror, rationed = TWISTS["mirror"], TWISTS["rationed"]
    assert (mirror.obeyed(LEFT | SHOVE, 0), mirror.obeyed(SHOVE, 0)) == (RIGHT | SHOVE, SHOVE)
    assert rationed.obeyed(LEFT, rationed.hops - 1) == LEFT
    assert rationed.obeyed(LEFT | SHOVE, rationed.hops) == SHOVE


@pytest.mark.parametrize("pace", [8, 20, 60])
def test_yesterdays_ghost_stays_in_sight_whatever_its_pace_and_stops_where_it_did(pace):
    yesterday, play = Trail(finish_row=0), race("A . . .")
    yesterday.footprints = [Footprint(0, y, False) for y in range(0, 20 * TILE + 1, pace)]
    pacer, body = Pacer(yesterday), play.world.bodies[A]
    while not pacer.has_stopped:
        pacer.keep_up(play.world)
        assert -MOST_BEHIND - pace <= pacer.trail.footprints[-1].y - body.y <= MOST_AHEAD + pace
        body.y += 20
    assert pacer.trail.footprints[-1].y == 20 * TILE
