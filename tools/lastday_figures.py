"""Plays Lastday at the table by the two policies whose results are known exactly."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from game.campaigns.autoplay import bot_players, play_out
from game.campaigns.frame import Question, Style
from game.campaigns.lastday.bot import sensible
from game.campaigns.lastday.campaign import CAMPAIGN
from game.campaigns.lastday.scenes import DECLINE
from game.campaigns.lastday.state import Lastday
from game.tiled.shelf import SHELF

GAMES = 20_000


def abstaining(state: Lastday, question: Question) -> str:
    """No asset is added or spent, and no liability is spent."""
    return DECLINE if question.options[-1].key == DECLINE else sensible(state, question)


class Averages(NamedTuple):
    escapes: float
    scenes: float


@dataclass(frozen=True)
class Policy:
    choose: Callable[[Lastday, Question], str]
    escapes: float
    scenes: float

    def measured(self, games: int) -> Averages:
        escapes = scenes = 0
        for seed in range(1, games + 1):
            state = CAMPAIGN.new(Style.TABLE, seed, bot_players(1))
            if play_out(CAMPAIGN, state, SHELF, self.choose).won:
                escapes += 1
            scenes += state.scenes
        return Averages(escapes / games, scenes / games)


POLICIES = {
    "Abstaining": Policy(abstaining, 0.8024, 12.405),
    "Sensible": Policy(sensible, 0.8990, 7.877),
}

if __name__ == "__main__":
    for name, policy in POLICIES.items():
        escapes, scenes = policy.measured(GAMES)
        print(
            f"{name}: {escapes:.4f} reach Sanctuary (exactly {policy.escapes:.4f}), "
            f"in {scenes:.3f} scenes (exactly {policy.scenes})"
        )
