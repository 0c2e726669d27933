"""The trials. `python -m tools.lastday_trials` measures their pass rates closely."""

from dataclasses import replace
from itertools import pairwise

import pytest

from game.campaigns.autoplay import play_out, run_chase
from game.campaigns.frame import Style
from game.campaigns.lastday.campaign import CAMPAIGN
from game.campaigns.lastday.judging import Judge
from game.campaigns.lastday.sheet import RunnerFate
from game.campaigns.lastday.terms import MARGINS, RESOURCES, odds_at
from game.campaigns.lastday.trials import RUNNER, load_trials, set_up_trial
from game.campaigns.places import Place
from game.core.harm import put_out
from game.match.round import Round
from game.match.setup import IDLE
from game.rules.outcome import Cause
from game.tiled.shelf import SHELF
from tests.campaigns.lastday.games import MATERIAL, MENTAL, PHYSICAL, SOCIAL, arcade, choose, new
from tools.lastday_trials import passes

TRIALS = load_trials().trials


def chase_of(*rolls, **sheet):
    return CAMPAIGN.chase(choose(arcade(*rolls, **sheet), 0), SHELF)


def test_the_resource_picks_the_trial():
    modes = [chase_of(call).setup.ground.mode for call in (SOCIAL, PHYSICAL, MENTAL, MATERIAL)]
    assert modes == ["cave", "cave", "minecart", "truck"]


def test_each_age_has_its_own_look():
    looks = [chase_of(MENTAL, bubbles=bubbles).setup.ground.scenery for bubbles in range(1, 6)]
    ages = (Place.NURSERY, Place.MAZE, Place.PLEASURE_DOME, Place.CEREMONY, Place.RUINS)
    assert looks == [place.world for place in ages]


@pytest.mark.parametrize("resource", RESOURCES)
def test_a_lower_margin_is_harsher_in_ways_that_show(resource):
    for low, high in pairwise(TRIALS[resource].margins[margin] for margin in MARGINS):
        assert low != high
        assert low.length >= high.length and low.their_hearts >= high.their_hearts
        assert low.hearts <= high.hearts and low.recharge <= high.recharge


@pytest.mark.slow
@pytest.mark.parametrize("resource", RESOURCES)
def test_a_normal_bot_passes_about_as_often_as_the_odds_shown(resource):
    runs = 5
    seconds = [
        time
        for margin in MARGINS
        for time in passes(TRIALS[resource], margin, range(margin * runs, (margin + 1) * runs))
    ]
    expected = sum(map(odds_at, MARGINS)) / len(MARGINS)
    assert len(seconds) / runs / len(MARGINS) == pytest.approx(expected, abs=0.2)
    assert 10 <= sum(seconds) / len(seconds) <= 25


@pytest.mark.slow
@pytest.mark.parametrize("resource", RESOURCES)
def test_nobody_passes_by_doing_nothing(resource):
    assert passes(TRIALS[resource], 5, range(6), IDLE) == []


def test_alone_the_scenes_people_are_on_the_track():
    state = choose(arcade(SOCIAL), 0)
    names = [who.name for who in CAMPAIGN.chase(state, SHELF).cast[1:]]
    assert names == ["Computer", *state.scene.script.people]


@pytest.mark.parametrize("call", [SOCIAL, PHYSICAL, MENTAL, MATERIAL])
@pytest.mark.parametrize("players", [2, 3, 4])
def test_every_player_has_a_part_in_every_trial(call, players):
    chase = chase_of(call, players=players)
    assert chase.cast[:players] == tuple(range(players))
    assert [seat.ghost for seat in chase.setup.seats] == [False, True, False, False]
    assert len({part.name for part in chase.parts.values()}) == players


def test_a_hunter_is_the_ghost_and_one_who_has_left_has_no_part():
    state = choose(arcade(PHYSICAL, players=4), 0)
    state.runners[2].fate, state.runners[3].fate = RunnerFate.HUNTING, RunnerFate.GONE
    chase = CAMPAIGN.chase(state, SHELF)
    assert (chase.cast[:3], chase.parts[2].runner) == ((0, 2, 1), "warden")
    assert 3 not in chase.cast


def test_the_ghost_leaves_its_own_side_alone():
    setup = set_up_trial(TRIALS["social"], 5, 1, SHELF)
    seats = tuple(seat if seat.ghost else replace(seat, player=IDLE) for seat in setup.seats)
    for seed in range(5):
        game = Round(replace(setup, seats=seats, seed=seed))
        while not game.world.strikes:
            game.step()
        [strike] = game.world.strikes.values()
        assert strike.cell[0] == game.world.footing[0].cell[0]


@pytest.mark.parametrize("resource", RESOURCES)
def test_only_the_crowd_can_be_passed_by_outlasting_it(resource):
    game = Round(set_up_trial(TRIALS[resource], 5, 1, SHELF))
    for seat in (2, 3):
        put_out(game.world, seat, Cause.FALL)
    for _ in range(30):
        if not game.result:
            game.step()
    assert Judge(TRIALS[resource], 5).passed(game) == (resource == "social")


@pytest.mark.parametrize("resource", ["social", "physical", "material"])
def test_a_trial_has_no_stride(resource):
    game = Round(set_up_trial(TRIALS[resource], 5, 1, SHELF))
    for _ in range(2 * game.world.rules.stride.charge):
        game.step()
        assert RUNNER not in game.world.striding


def test_every_ride_can_be_left_to_dodge_the_ghost():
    vehicles = chase_of(MATERIAL).setup.rules.vehicles
    assert {vehicle.trick for vehicle in vehicles.values()} == {"hop_off"}


def test_asking_twice_gives_the_same_trial():
    assert len({run_chase(chase_of(MATERIAL)).chase.checksum() for _ in range(2)}) == 1


@pytest.mark.slow
def test_bots_play_a_whole_game():
    state = new(2, style=Style.ARCADE)
    play_out(CAMPAIGN, state, SHELF)
    assert not state.still_running()
