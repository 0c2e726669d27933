"""Arcade style's own rules. `python -m tools.lastday_choices` measures what choices are worth."""

from random import Random

import pytest

from game.campaigns.frame import ChaseDue, Ending, Style
from game.campaigns.lastday.arcade import approaches, judge_of
from game.campaigns.lastday.campaign import CAMPAIGN
from game.campaigns.lastday.sheet import EntryKind, RunnerFate
from game.campaigns.lastday.state import StoryPhase
from game.campaigns.lastday.terms import BUBBLES
from game.core.harm import blame, put_out
from game.match.round import Round
from game.rules.dice import Dice
from game.rules.grid import TICKS_PER_SECOND
from game.rules.outcome import Cause
from game.tiled.shelf import SHELF
from tests.campaigns.lastday.games import (
    MENTAL,
    SOCIAL,
    arcade,
    choose,
    made,
    new,
    settle_by_odds,
)
from tools.lastday_choices import POLICIES, as_runner

SOCIAL_ASSET, MENTAL_ASSET = "Asset 0", "Asset 6"


def lasted(state, seconds_short, caught_by=None):
    """A run among the carts that stopped this far from its end."""
    game, judge = Round(CAMPAIGN.chase(state, SHELF).setup), judge_of(state)
    game.chase.tick = (judge.seconds_left(game) - seconds_short) * TICKS_PER_SECOND
    if seconds_short:
        blame(game.chase, 0, caught_by)
        put_out(game.chase, 0, Cause.CART)
    CAMPAIGN.chased(state, game)
    return state


def on_the_rails(*rolls, **sheet):
    return choose(arcade(MENTAL, *rolls, **sheet), 0)


def nap_gas(**sheet):
    """Its bold way is Material, the runner's worst, with a daring of 2."""
    state = arcade(3, **sheet)
    state.scene.title = "Nap Gas"
    return state


def odds(state):
    return {option.title: option.odds for option in CAMPAIGN.step(state).options}


def test_a_scene_has_two_approaches_with_different_risks():
    state = nap_gas()
    terms = [(one.resource, one.margin, one.cost) for one in approaches(state)]
    assert terms == [("physical", 4, 2), ("material", 4, 5)]
    assert CAMPAIGN.chase(choose(state, 1), SHELF).setup.ground.mode == "truck"


def test_a_liability_lowers_the_odds_of_both_before_the_runner_chooses():
    assert list(odds(choose(nap_gas(liabilities=1), "Liability 0")).values()) == [0.4, 0.4]


@pytest.mark.parametrize(("approach", "room"), [(0, 10), (1, 7)])
def test_a_failure_takes_the_cells_that_its_approach_risked(approach, room):
    state = choose(nap_gas(), approach)
    CAMPAIGN.chased(state, Round(CAMPAIGN.chase(state, SHELF).setup))
    telling = (state.scene.script, state.scene.script.bold)[approach]
    assert CAMPAIGN.step(state).text == telling.failure
    [liability] = choose(state, 0).runner.holding(EntryKind.LIABILITY).values()
    assert (liability.words, state.runner.room) == (telling.liability, room)


@pytest.mark.parametrize(("spent", "fatal"), [(9, False), (10, True)])
def test_a_failure_that_needs_the_last_cell_is_death_and_says_so_first(spent, fatal):
    state = arcade(MENTAL, spent=spent)
    assert ("death" in CAMPAIGN.step(state).options[0].about) == fatal
    assert (lasted(choose(state, 0), 10).phase is StoryPhase.DEATH) == fatal


def test_the_trial_decides_and_the_die_is_only_for_the_runners_number():
    state = choose(lasted(on_the_rails(9, spent=1), 0), "Travel light")
    assert state.scene.passed
    assert state.runner.holding(EntryKind.ASSET)
    assert lasted(on_the_rails(0), 1).phase is StoryPhase.PENALTY


@pytest.mark.parametrize(("asset", "margin"), [(MENTAL_ASSET, 5), (SOCIAL_ASSET, 1)])
def test_an_asset_buys_a_retry_on_new_ground_at_the_odds_that_it_showed(asset, margin):
    state = on_the_rails(assets=7)
    first = CAMPAIGN.chase(state, SHELF).setup.seed
    assert odds(lasted(state, 10))[asset] == (margin + 1) / 10
    assert isinstance(CAMPAIGN.step(choose(state, asset)), ChaseDue)
    assert (state.scene.margin, state.scene.passed) == (margin, False)
    assert CAMPAIGN.chase(state, SHELF).setup.seed != first


@pytest.mark.parametrize("asset", [MENTAL_ASSET, SOCIAL_ASSET])
def test_only_an_asset_that_suits_turns_a_near_miss_into_a_pass(asset):
    assert choose(lasted(on_the_rails(assets=7), 1), asset).scene.passed == (asset == MENTAL_ASSET)


@pytest.mark.parametrize(("short", "culprit", "best"), [(0, None, 0), (9, 1, 1), (9, 2, 2)])
def test_whoever_did_best_in_a_trial_is_named_and_wins_a_star(short, culprit, best):
    state = on_the_rails(players=3)
    state.runners[best].name = "Best"
    assert lasted(state, short, culprit).scene.praise.startswith("Best-9 ")
    assert [runner.stars for runner in state.runners] == [seat == best for seat in range(3)]


def ended(safe, stars, style=Style.ARCADE):
    state = made(len(safe), style=style)
    for seat, runner in enumerate(state.runners):
        runner.name, runner.stars = "ABCD"[seat], stars[seat]
        runner.fate = RunnerFate.SAFE if safe[seat] else RunnerFate.GONE
        runner.bubbles = len(BUBBLES) if safe[seat] else 1
    state.phase = StoryPhase.OVER
    return CAMPAIGN.step(state)


@pytest.mark.parametrize(
    ("safe", "won"), [((1, 0), True), ((1, 0, 0), False), ((1, 1, 0), True), ((1, 0, 0, 0), False)]
)
def test_half_of_a_party_must_get_out_though_at_the_table_one_is_enough(safe, won):
    assert ended(safe, safe).won == won
    assert ended(safe, safe, Style.TABLE).won


def test_the_ending_names_the_best_of_those_who_got_out():
    assert "B-9 did best, with 7 stars." in ended((1, 1, 0), (6, 7, 12)).text
    assert "A-9 and B-9 did best" in ended((1, 1, 0), (6, 6, 12)).text


def test_a_party_is_watched():
    alone, watched = (arcade(SOCIAL, players=players).scene.margin for players in (1, 2))
    assert watched == alone - 1


def test_careful_choices_beat_first_and_random_ones_by_20_points():
    def share_won(policy, games=200):
        won = 0
        for seed in range(games):
            state, whim = new(seed=seed, style=Style.ARCADE), Dice(games + seed)
            chooser = as_runner(POLICIES[policy], Random(seed))
            while not isinstance(step := CAMPAIGN.step(state), Ending):
                if isinstance(step, ChaseDue):
                    settle_by_odds(state, whim)
                else:
                    CAMPAIGN.choose(state, chooser(state, step))
            won += step.won
        return won / games

    assert share_won("careful") >= max(share_won("first"), share_won("random")) + 0.2
