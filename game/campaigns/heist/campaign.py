"""Heist, as the campaigns' frame sees it."""

from collections.abc import Sequence
from pathlib import Path

from game.campaigns.frame import Campaign, Chase, Difficulty, Player, Question, Step, Style
from game.campaigns.heist import arcade, bot, turn, wording
from game.campaigns.heist.deck import STARTERS, Deck, find_deck, starter
from game.campaigns.heist.state import HeistState
from game.match.round import Round
from game.match.shelf import Shelf
from game.rules.dice import Dice

SEEDS = 1_000_000


def deal(
    style: Style,
    seed: int,
    players: Sequence[Player],
    deck: Deck,
    difficulty: Difficulty = Difficulty.NORMAL,
) -> HeistState:
    dice = Dice(seed)
    board = turn.set_up(deck, dice, difficulty)
    return HeistState(
        style=style,
        difficulty=difficulty,
        dice=dice,
        players=list(players),
        deck=deck.name,
        board=board,
    )


class Heist(Campaign[HeistState]):
    name = "heist"
    state_type = HeistState
    most_players = 1
    takes_deck = True

    def new(
        self,
        style: Style,
        seed: int,
        players: Sequence[Player],
        deck: Path | None = None,
        difficulty: Difficulty = Difficulty.NORMAL,
    ) -> HeistState:
        cards = find_deck(deck) if deck else starter(STARTERS[0])
        return deal(style, seed, players, cards, difficulty)

    def step(self, state: HeistState) -> Step:
        board = state.board
        if board.over:
            return wording.ending(board)
        if board.run and board.run.carrier is not None and board.run.took_it is None:
            return wording.chase_due(board)
        return wording.question(board)

    def choose(self, state: HeistState, key: str) -> None:
        if key not in turn.choices(state.board):
            raise ValueError(f"{key} is not on offer")
        chased = key == turn.RUN and state.style is Style.ARCADE
        turn.choose(state.board, key, state.dice.below(SEEDS) if chased else None)
        state.scenes = state.board.turn if state.board.over else state.board.turn - 1

    def advise(self, state: HeistState, question: Question) -> str:
        return bot.advise(state.board, chased=state.style is Style.ARCADE)

    def chase(self, state: HeistState, shelf: Shelf) -> Chase:
        return arcade.chase(state.board, shelf)

    def chased(self, state: HeistState, game: Round) -> None:
        assert state.board.run
        arcade.settle(state.board, state.board.run, game)


CAMPAIGN = Heist()
