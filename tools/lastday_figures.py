"""Plays Lastday at the table by the two policies whose results are known exactly."""

from collections.abc import Callable
from dataclasses import dataclass
from statistics import mean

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


@dataclass(frozen=True)
class Policy:
    choose: Callable[[Lastday, Question], str]
    escapes: float
    scenes: float

    def measured(self, games: int) -> tuple[float, float]:
        states = (CAMPAIGN.new(Style.TABLE, seed + 1, bot_players(1)) for seed in range(games))
        ends = [(play_out(CAMPAIGN, one, SHELF, self.choose).won, one.scenes) for one in states]
        return mean(won for won, _ in ends), mean(scenes for _, scenes in ends)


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
