"""Arcade style. `python -m tools.lastday_trials` measures the pass rates closely."""

from dataclasses import replace
from itertools import pairwise

import pytest

from game.campaigns.autoplay import play_out, run_chase
from game.campaigns.frame import ChaseDue, Style
from game.campaigns.lastday.campaign import CAMPAIGN
from game.campaigns.lastday.sheet import EntryKind, RunnerFate
from game.campaigns.lastday.state import StoryPhase
from game.campaigns.lastday.terms import MARGINS, RESOURCES, odds_at
from game.campaigns.lastday.trials import load_trials, over_by, stage_trial
from game.match.round import Round
from game.match.setup import IDLE
from game.rules.grid import TICKS_PER_SECOND
from game.tiled.shelf import SHELF
from tests.campaigns.lastday.games import MATERIAL, MENTAL, PHYSICAL, SOCIAL, choose, new, scene
from tools.lastday_trials import passes

TRIALS = load_trials().trials


def arcade(*rolls, **sheet):
    return scene(*rolls, style=Style.ARCADE, **sheet)


def lasted(state, seconds_short):
    """A run among the carts that stopped this far from its end."""
    game = Round(CAMPAIGN.chase(state, SHELF).setup)
    length = TRIALS[state.scene.resource].margins[state.scene.margin].length
    game.chase.tick = (length - seconds_short) * TICKS_PER_SECOND
    CAMPAIGN.chased(state, game)
    return state


def test_the_resource_picks_the_trial():
    setups = [
        CAMPAIGN.chase(arcade(call), SHELF).setup for call in (SOCIAL, PHYSICAL, MENTAL, MATERIAL)
    ]
    grounds = [(setup.ground.mode, len(setup.seats)) for setup in setups]
    assert grounds == [("cave", 4), ("cave", 2), ("minecart", 2), ("truck", 2)]


@pytest.mark.parametrize("resource", RESOURCES)
def test_a_lower_margin_is_harsher_in_ways_that_show(resource):
    for low, high in pairwise(TRIALS[resource].margins[margin] for margin in MARGINS):
        assert low != high
        assert low.length >= high.length and low.crowd_hearts >= high.crowd_hearts
        assert low.hearts <= high.hearts and low.recharge <= high.recharge


@pytest.mark.slow
@pytest.mark.parametrize("resource", RESOURCES)
def test_a_normal_bot_passes_about_as_often_as_the_die(resource):
    runs = 12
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
    assert passes(TRIALS[resource], MARGINS[-1], range(10), IDLE) == []


def test_the_computers_player_attacks_as_a_ghost():
    state = arcade(PHYSICAL, players=3)
    chase = CAMPAIGN.chase(state, SHELF)
    assert (chase.cast, chase.setup.seats[1].ghost) == ((0, 1), True)
    state.runners[2].fate = RunnerFate.HUNTING
    assert CAMPAIGN.chase(state, SHELF).cast == (0, 2)


def test_the_ghost_leaves_its_own_crowd_alone():
    chase = stage_trial(TRIALS["social"], 5, 1, SHELF)
    seats = tuple(seat if seat.ghost else replace(seat, player=IDLE) for seat in chase.setup.seats)
    for seed in range(5):
        game = Round(replace(chase.setup, seats=seats, seed=seed))
        while not game.world.strikes:
            game.step()
        [strike] = game.world.strikes.values()
        assert strike.cell[0] == game.world.footing[0].cell[0]


@pytest.mark.parametrize("resource", ["social", "physical", "material"])
def test_a_trial_has_no_stride(resource):
    game = Round(stage_trial(TRIALS[resource], 5, 1, SHELF).setup)
    for _ in range(2 * game.world.rules.stride.charge):
        game.step()
        assert not game.world.striding


def test_every_ride_can_be_left_to_dodge_the_ghost():
    vehicles = CAMPAIGN.chase(arcade(MATERIAL), SHELF).setup.rules.vehicles
    assert {vehicle.trick for vehicle in vehicles.values()} == {"hop_off"}


def test_asking_twice_gives_the_same_trial_and_the_same_result():
    state = arcade(MATERIAL)
    games = [run_chase(CAMPAIGN.chase(state, SHELF)) for _ in range(2)]
    assert (
        len({(game.chase.checksum(), over_by(TRIALS["material"], 2, game)) for game in games}) == 1
    )


def test_the_trial_decides_and_the_die_is_only_for_the_runners_number():
    state = choose(lasted(arcade(MENTAL, 9, spent=1), 0), "Travel light")
    assert state.scene.passed
    assert state.runner.holding(EntryKind.ASSET)
    assert lasted(arcade(MENTAL, 0), 1).phase is StoryPhase.PENALTY


def test_an_asset_buys_a_retry_on_new_ground():
    state = arcade(MENTAL, assets=1)
    first = CAMPAIGN.chase(state, SHELF).setup.seed
    choose(lasted(state, 10), "Run it again")
    assert isinstance(CAMPAIGN.step(state), ChaseDue)
    assert CAMPAIGN.chase(state, SHELF).setup.seed != first


def test_an_asset_buys_an_easier_margin_which_is_enough_after_a_near_miss():
    assert choose(lasted(arcade(MENTAL, assets=1), 1), "Ease the margin").scene.passed
    assert not choose(lasted(arcade(MENTAL, assets=1), 10), "Ease the margin").scene.passed


@pytest.mark.slow
def test_bots_play_a_whole_game():
    state = new(2, style=Style.ARCADE)
    play_out(CAMPAIGN, state, SHELF)
    assert not state.still_running()
