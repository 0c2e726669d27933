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
from game.match.setup import Seat
from game.tiled.shelf import SHELF
from tools.hunted import KINDS, play, repeated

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


def played(style, count, players=2, seat="normal"):
    states = (CAMPAIGN.new(style, seed, bot_players(players)) for seed in range(count))
    return [play(state, Seat(seat)) for state in states]


@pytest.mark.slow
@pytest.mark.parametrize("players", [1, 2, 3, 4])
def test_table_games_are_close_and_short_and_a_second_is_mostly_new(players):
    games = played(Style.TABLE, 150, players)
    assert 0.35 <= mean(game.won for game in games) <= 0.75
    assert mean(game.state.scenes <= 28 for game in games) >= 0.95
    for kind in KINDS.values():
        assert repeated([game.met for game in games[:40]], [kind]) < 0.3


@pytest.mark.slow
def test_games_offer_legal_choices_and_are_seldom_won_by_placing_dice_at_random():
    assert win_rate(Style.TABLE, 100, random_placing(1)) < 0.2


@pytest.mark.slow
def test_arcade_games_are_won_by_running_well_and_run_no_chase_twice():
    skilled, idle = (played(Style.ARCADE, 3, seat=seat) for seat in ("hard", "idle"))
    assert any(game.won for game in skilled)
    assert not any(game.won for game in idle)
    assert all(len(set(game.chases)) == len(game.chases) for game in (*skilled, *idle))


def test_repeats_are_the_share_of_a_second_game_that_was_in_the_first():
    first = {("locales", "motel"), ("twists", "moped")}
    second = {("locales", "motel"), ("twists", "geese")}
    assert repeated([first, second]) == 0.5
    assert repeated([first, second], ["twists"]) == 0


@pytest.mark.slow
@pytest.mark.parametrize(("style", "games"), [(Style.TABLE, 60), (Style.ARCADE, 2)])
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
