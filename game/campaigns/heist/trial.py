"""The normal bot trying out a deck in Table style, one choice at a time."""

from game.campaigns.heist import bot, turn
from game.campaigns.heist.deck import Deck
from game.rules.dice import Dice

GAMES = 200


class Trial:
    """Its seeds are those of `runaway simulate`, so that the two agree."""

    def __init__(self, deck: Deck, games: int = GAMES) -> None:
        self.deck, self.games = deck, games
        self.played = self.won = 0
        self._board = turn.set_up(deck, Dice(1))

    @property
    def finished(self) -> bool:
        return self.played == self.games

    def step(self) -> None:
        turn.choose(self._board, bot.advise(self._board))
        if self._board.over:
            self.played += 1
            self.won += self._board.won
            self._board = turn.set_up(self.deck, Dice(1 + self.played))
