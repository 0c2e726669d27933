"""The normal bot trying out a deck in Table style, in a process of its own."""

import multiprocessing
from collections.abc import Callable
from contextlib import suppress
from multiprocessing.connection import wait

from game.campaigns.heist import bot, turn
from game.campaigns.heist.deck import Deck
from game.rules.dice import Dice

GAMES = 200


class DeckTrial:
    """Its seeds are those of `runaway simulate`, so that the two agree."""

    def __init__(self, deck: Deck, games: int = GAMES) -> None:
        self.games = games
        self.played = self.won = 0
        # A forked copy would share the window and the sound threads.
        context = multiprocessing.get_context("spawn")
        self._results, sender = context.Pipe(duplex=False)
        with sender:
            self._worker = context.Process(target=_play, args=(deck, games, sender.send))
            self._worker.daemon = True
            self._worker.start()

    @property
    def finished(self) -> bool:
        return self.played == self.games

    def catch_up(self, patience: float = 0) -> None:
        """Counts the games played so far. Raises EOFError if the bot has stopped short."""
        while not self.finished and wait([self._results, self._worker.sentinel], patience):
            # On Windows the pipe stays open if the worker dies before it has taken its end.
            if not self._results.poll():
                raise EOFError
            if self._results.recv():
                self.won += 1
            self.played += 1

    def close(self) -> None:
        self._worker.terminate()
        self._results.close()


def _play(deck: Deck, games: int, report: Callable[[bool], None]) -> None:
    with suppress(KeyboardInterrupt, BrokenPipeError):
        for seed in range(1, games + 1):
            board = turn.set_up(deck, Dice(seed))
            while not board.over:
                turn.choose(board, bot.advise(board))
            report(board.won)
