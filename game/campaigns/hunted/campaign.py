"""Hunted, as the frame sees it."""

from collections.abc import Sequence
from pathlib import Path

from game.campaigns.frame import Campaign, Chase, Difficulty, Player, Question, Step, Style
from game.campaigns.hunted import advice, asking, chases, choosing
from game.campaigns.hunted.content import LOCALES
from game.campaigns.hunted.state import Hunted, RunnerState, Task, TaskKind
from game.match.round import Round
from game.match.shelf import Shelf
from game.rules.dice import Dice
from game.rules.outcome import MOST_RUNNERS


class HuntedCampaign(Campaign[Hunted]):
    name = "hunted"
    state_type = Hunted
    most_players = MOST_RUNNERS
    simulated_players = 2
    """A Target and a Protector, as one person and a bot would play."""

    def new(
        self,
        style: Style,
        seed: int,
        players: Sequence[Player],
        deck: Path | None = None,
        difficulty: Difficulty = Difficulty.NORMAL,
    ) -> Hunted:
        dice = Dice(seed)
        return Hunted(
            style=style,
            difficulty=difficulty,
            trail=[dice.pick(list(LOCALES))],
            dice=dice,
            players=list(players),
            runners=[RunnerState() for _ in players],
            agenda=[Task(kind=TaskKind.ROLE, player=number) for number in range(len(players))],
        )

    def step(self, state: Hunted) -> Step:
        return asking.ask(state)

    def choose(self, state: Hunted, key: str) -> None:
        choosing.choose(state, key)

    def advise(self, state: Hunted, question: Question) -> str:
        return advice.advise(state, question)

    def chase(self, state: Hunted, shelf: Shelf) -> Chase:
        return chases.chase(state, shelf)

    def chased(self, state: Hunted, game: Round) -> None:
        chases.chased(state, game)


CAMPAIGN = HuntedCampaign()
