"""Whole games, in bulk. docs/campaigns/heist.md has the figures from far larger runs."""

import json
from collections import Counter
from itertools import islice

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pydantic import ValidationError

from game.campaigns.frame import Ending, Question, Style
from game.campaigns.heist import bot, turn
from game.campaigns.heist.campaign import CAMPAIGN, deal
from game.campaigns.heist.cards import BOX, CARDS
from game.campaigns.heist.deck import STARTERS, Deck, starter
from game.campaigns.heist.forecast import forecast
from game.campaigns.heist.state import HeistState
from game.campaigns.heist.trial import DeckTrial
from game.rules.dice import Dice
from tests.campaigns.heist.tables import at_random, new_game, steps, table, take

MOST_STEPS = 2000
FIRST_SEED = 50_000


def wins(state, policy=CAMPAIGN.advise):
    *_, last = islice(steps(state, policy), MOST_STEPS)
    assert isinstance(last, Ending)
    return last.won


def census(board):
    return {name: Counter(keys) for name, keys in board.by_deck().items()}


@pytest.mark.slow
@given(st.integers(0, 2**32), st.sampled_from(Style), st.integers(30, 40), st.booleans())
def test_with_any_deck_no_card_is_made_or_lost_and_no_purse_goes_negative(seed, style, size, wise):
    deck = Deck("Any", tuple(Dice(seed).shuffled(list(BOX.yours) * 4)[:size]))
    state = deal(style, seed, new_game().players, deck)
    cards = census(state.board)
    for _ in steps(state, CAMPAIGN.advise if wise else at_random(seed)):
        assert census(state.board) == cards
        assert min(state.board.you.credits, state.board.enemy.credits) >= 0
        assert HeistState.model_validate_json(state.model_dump_json()) == state


@pytest.mark.slow
def test_two_thousand_games_of_random_play_all_end_and_few_are_won():
    assert sum(wins(new_game(seed), at_random(seed)) for seed in range(2000)) < 0.02 * 2000


@pytest.mark.slow
@pytest.mark.parametrize("deck", STARTERS)
@pytest.mark.parametrize(("style", "games", "slack"), [("table", 60, 0.05), ("arcade", 6, 0.2)])
def test_the_normal_bot_wins_about_half(deck, style, games, slack):
    won = sum(wins(new_game(FIRST_SEED + n, Style(style), deck)) for n in range(games))
    assert 0.35 - slack <= won / games <= 0.65 + slack


@pytest.mark.parametrize("style", Style)
def test_resuming_from_the_save_at_every_step_gives_the_same_game(style):
    straight, resumed = new_game(4, style), new_game(4, style)
    for step in steps(straight):
        resumed = HeistState.model_validate_json(resumed.model_dump_json())
        assert resumed == straight
        assert CAMPAIGN.step(resumed) == step
        take(resumed, step)


@pytest.mark.slow
def test_no_question_has_one_answer_but_the_end_of_a_run():
    asked = (step for seed in range(20) for step in steps(new_game(seed)))
    lone = {
        one.options[0].key for one in asked if isinstance(one, Question) and not one.options[1:]
    }
    assert lone == {turn.GO_HOME}


def test_the_bot_and_the_odds_neither_see_hidden_cards_nor_change_anything():
    state = new_game(5)
    for step in steps(state):
        if isinstance(step, Question) and state.board.guards and state.board.guards[-1].hidden:
            other, before = state.model_copy(deep=True).board, state.model_dump_json()
            deck, guard = other.opposition.cards, other.guards[-1]
            deck[:], guard.key = [guard.key, *deck[:0:-1]], deck[0]
            other.you.pile.cards.reverse()
            assert bot.advise(other) == bot.advise(state.board)
            assert state.model_dump_json() == before


def test_the_odds_are_certain_once_every_card_is_face_up():
    for guard, success in (("night-porter", 1), ("time-lock", 0)):
        board = table(guards=[guard])
        for piece in (*board.guards, board.side_card):
            piece.hidden = False
        assert forecast(board, 50).success == success


@pytest.mark.slow
def test_a_trial_agrees_with_playing_the_same_seeds():
    trial = DeckTrial(starter("long-con"), 12)
    trial.catch_up(patience=60)
    trial.close()
    assert trial.finished
    assert trial.won == sum(wins(new_game(seed, deck="long-con")) for seed in range(1, 13))


@pytest.mark.slow
def test_a_trial_whose_worker_dies_while_starting_does_not_wait_for_it(monkeypatch, tmp_path):
    (tmp_path / "sitecustomize.py").write_text("import os; os._exit(1)")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    trial = DeckTrial(starter("long-con"))
    with pytest.raises(EOFError):
        trial.catch_up(patience=60)
    trial.close()


def places_in(node):
    for key in list(node) if isinstance(node, dict) else range(len(node)):
        yield node, key
        if isinstance(node[key], dict | list):
            yield from places_in(node[key])


@pytest.mark.slow
def test_a_tampered_save_is_refused_or_else_plays_to_the_end():
    dice, state, refused = Dice(1), new_game(8), 0
    junk = [None, -1, 0, 3, 99, True, [], "nobody", "run", "end", "down", *list(CARDS)[::9]]
    for text in [state.model_dump_json() for _ in steps(state)] * 15:
        data = json.loads(text)
        node, key = dice.pick([p for p in places_in(data["board"]) if isinstance(p[0], dict)])
        node[key] = dice.pick(junk)
        try:
            wins(HeistState.model_validate(data), at_random(1))
        except ValidationError:
            refused += 1
    assert refused > 300
