"""saves/NAME-past.json: the games of a campaign that are over."""

from datetime import date
from enum import StrEnum

from pydantic import BaseModel, Field, NonNegativeInt

from game.campaigns.frame import Difficulty, Ending, Player, State, Step, Style
from game.rules.outcome import MOST_RUNNERS
from game.storage.document import Document


class Outcome(StrEnum):
    WON = "won"
    LOST = "lost"
    ABANDONED = "abandoned"


class PastGame(BaseModel):
    day: date
    players: list[Player] = Field(min_length=1, max_length=MOST_RUNNERS)
    style: Style
    difficulty: Difficulty
    outcome: Outcome
    title: str
    text: str
    scenes: NonNegativeInt
    chases: NonNegativeInt | None = None
    seconds: NonNegativeInt | None = None
    """Both are unknown for a game that was begun before they were counted."""


class PastGames(Document):
    games: dict[str, PastGame] = Field(default_factory=dict)
    """Oldest first, each under a checksum of how it ended, so that none is there twice."""
    guide_seen: bool = False
    """Whether someone has been through the guided first turn, or skipped it."""


def past_game(state: State, step: Step, chases: int, seconds: int | None) -> PastGame:
    """A game that stops today, at that step."""
    if isinstance(step, Ending):
        outcome, title, text = Outcome.WON if step.won else Outcome.LOST, step.title, step.text
    else:
        outcome, title = Outcome.ABANDONED, "Left unfinished"
        text = f"A new game took its place. It had got as far as this:\n{step.title}"
    return PastGame(
        day=date.today(),
        players=[player.model_copy() for player in state.players],
        style=state.style,
        difficulty=state.difficulty,
        outcome=outcome,
        title=title,
        text=text,
        scenes=state.scenes,
        chases=None if seconds is None else chases,
        seconds=seconds,
    )
