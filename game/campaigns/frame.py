"""What every campaign is: a state, what it asks for next, and how answers change it."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from pathlib import Path
from typing import Any, Generic, TypeVar

from pydantic import BaseModel, Field

from game.match.round import Round
from game.match.setup import Setup
from game.match.shelf import Shelf
from game.rules.dice import Dice
from game.rules.outcome import MOST_RUNNERS


class Style(StrEnum):
    ARCADE = "arcade"
    """Tense moments are chases."""
    TABLE = "table"
    """Dice and cards alone."""


class Difficulty(StrEnum):
    EASY = "easy"
    NORMAL = "normal"
    """In Table style, the source's own rules and odds."""
    HARD = "hard"


class Player(BaseModel):
    name: str
    runner: str
    """The character that they look like, and any outfit: "Pip", or "Pip/Miner"."""
    human: bool

    @property
    def runner_name(self) -> str:
        return self.runner.partition("/")[0]


class State(BaseModel):
    """All of a campaign in progress. It holds its dice, so loading it rerolls nothing."""

    style: Style
    difficulty: Difficulty = Difficulty.NORMAL
    dice: Dice
    players: list[Player] = Field(min_length=1, max_length=MOST_RUNNERS)
    scenes: int = Field(default=0, ge=0)

    @classmethod
    def from_format_1(cls, saved: dict[str, Any]) -> dict[str, Any]:
        """A state as saves of format 1 held it, in today's shape. It is checked afterwards."""
        return saved


@dataclass(frozen=True, slots=True)
class Option:
    key: str
    title: str
    about: str = ""
    odds: float | None = None
    """The chance that it succeeds, shown before it is chosen."""


@dataclass(frozen=True, slots=True)
class Question:
    """One with a single option is a beat of the story, waiting to be read."""

    title: str
    text: str
    options: tuple[Option, ...]
    player: int | None = None
    """Whose choice it is, or None for anyone's."""
    by_the_game: bool = False
    """A role that no player has, so the bot answers."""


@dataclass(frozen=True, slots=True)
class ChaseDue:
    """The state must already hold the chase's seed, so that asking twice gives the same one."""

    title: str
    goal: str


@dataclass(frozen=True, slots=True)
class Ending:
    won: bool
    title: str
    text: str


Step = Question | ChaseDue | Ending


@dataclass(frozen=True, slots=True)
class Chase:
    setup: Setup
    """With a bot in each player's seat. The screens put the humans in."""
    cast: tuple[int | Player, ...]
    """For each seat, the number of its player, or else an extra."""
    is_over: Callable[[Round], bool] = lambda game: False
    """For one that can be decided before the round has a result."""
    seconds_left: Callable[[Round], int] | None = None
    """For one against the clock, which is then shown."""
    parts: Mapping[int, Player] = field(default_factory=dict)
    """By the number of a player: the name and look that the story gives them for this chase."""


S = TypeVar("S", bound=State)


class Campaign(ABC, Generic[S]):
    name: str
    state_type: type[S]
    most_players: int
    simulated_players: int = 1
    takes_deck = False

    @abstractmethod
    def new(
        self,
        style: Style,
        seed: int,
        players: Sequence[Player],
        deck: Path | None = None,
        difficulty: Difficulty = Difficulty.NORMAL,
    ) -> S: ...

    @abstractmethod
    def step(self, state: S) -> Step:
        """What comes next. It changes nothing."""

    @abstractmethod
    def choose(self, state: S, key: str) -> None:
        """Answer the question that `step` gives."""

    @abstractmethod
    def advise(self, state: S, question: Question) -> str:
        """The normal bot's answer. It neither rolls the state's dice nor sees what is hidden."""

    @abstractmethod
    def chase(self, state: S, shelf: Shelf) -> Chase:
        """The one that is due. It changes nothing."""

    @abstractmethod
    def chased(self, state: S, game: Round) -> None:
        """Take in how the chase went."""
