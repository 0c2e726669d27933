"""Whole seeded games. docs/campaigns/hunted.md has the figures from larger runs."""

import json
from random import Random
from statistics import mean

import pytest

from game.campaigns.autoplay import bot_players, play_out, run_chase
from game.campaigns.frame import ChaseDue, Ending, Style
from game.campaigns.hunted.campaign import CAMPAIGN
from game.campaigns.hunted.state import Hunted, TaskKind
from game.cli import main
from game.tiled.shelf import SHELF

MOST_ROLLS = 500


def random_placing(seed):
    random = Random(seed)

    def policy(state, question):
        if state.task.kind is TaskKind.PLACE:
            return random.choice(question.options).key
        return CAMPAIGN.advise(state, question)

    return policy


def checked(policy):
    def choose(state, question):
        key = policy(state, question)
        assert key in [option.key for option in question.options]
        assert question.player is None or question.player in state.living
        assert state.scenes < MOST_ROLLS
        return key

    return choose


def win_rate(style, games, policy=CAMPAIGN.advise, players=CAMPAIGN.simulated_players):
    states = (CAMPAIGN.new(style, seed, bot_players(players)) for seed in range(1, games + 1))
    return mean(play_out(CAMPAIGN, state, SHELF, checked(policy)).won for state in states)


@pytest.mark.slow
def test_two_thousand_games_end_offer_legal_choices_and_reward_good_placing():
    normal = [win_rate(Style.TABLE, 500, players=players) for players in (1, 2, 3, 4)]
    assert all(0.35 <= rate <= 0.65 for rate in normal)
    assert win_rate(Style.TABLE, 200, random_placing(1)) < min(normal) - 0.25


@pytest.mark.slow
def test_arcade_games_end_and_are_both_won_and_lost():
    assert 0 < win_rate(Style.ARCADE, 8) < 1


@pytest.mark.slow
@pytest.mark.parametrize(("style", "games"), [(Style.TABLE, 60), (Style.ARCADE, 3)])
def test_a_game_of_random_choices_saved_and_loaded_at_every_step_is_the_same_game(style, games):
    for seed in range(games):
        state, random = CAMPAIGN.new(style, seed, bot_players(1 + seed % 4)), Random(seed)
        while not isinstance(step := CAMPAIGN.step(state), Ending):
            loaded = Hunted.model_validate_json(state.model_dump_json())
            assert CAMPAIGN.step(loaded) == step
            key = None if isinstance(step, ChaseDue) else random.choice(step.options).key
            for one in (state, loaded):
                if key is None:
                    CAMPAIGN.chased(one, run_chase(CAMPAIGN.chase(one, SHELF)))
                else:
                    CAMPAIGN.choose(one, key)
            assert loaded == state
        assert Hunted.model_validate_json(state.model_dump_json()) == state


def test_simulate_plays_it(capsys):
    main(["simulate", "--campaign", "hunted", "--style", "table", "--rounds", "3", "--json"])
    assert [json.loads(line)["seed"] for line in capsys.readouterr().out.splitlines()] == [1, 2, 3]
