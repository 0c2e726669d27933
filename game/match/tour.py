"""The Tour's events, as tour.toml gives them."""

from dataclasses import dataclass, field
from enum import StrEnum
from functools import cache
from pathlib import Path
from typing import Annotated, Any

from pydantic import Field

from game.errors import unknown
from game.match.goals import MEASURES, goal_in_words
from game.rules.schema import Checked, Count, Positive, check, read_toml

MEDALS = {1: "gold", 2: "silver", 3: "bronze"}
STARS_AN_EVENT = 3
RANDOM = "random"
"""In place of a map: the random course of the event's world."""

Terms = dict[str, Count]
"""An amount for each of some MEASURES."""
Goal = Annotated[Terms, Field(min_length=1, max_length=1)]


class Kind(StrEnum):
    """The value is the player's word for it."""

    RACE = "Race"
    ARENA = "Arena"
    DUEL = "Duel"
    HUNT = "Hunt"
    SURVIVAL = "Survival"
    TEAM_UP = "Team-up"
    PUZZLE = "Puzzle"
    SHOWDOWN = "Showdown"


@dataclass(frozen=True, slots=True)
class Entry(Checked):
    """One of the rivals, as they turn out for one event."""

    name: str
    skill: str
    handicap: int = 0
    weapon: str | None = None


@dataclass(frozen=True, slots=True)
class TourEvent(Checked):
    title: str
    """Progress is saved under it, so it must not change."""
    world: str
    kind: Kind
    about: str
    maps: Annotated[tuple[str, ...], Field(min_length=1)]
    """By their paths in maps/. A series takes them in turn."""
    to_pass: Annotated[Terms, Field(min_length=1)]
    """Only in a Survival can a player who goes out still pass."""
    goals: Annotated[tuple[Goal, ...], Field(min_length=STARS_AN_EVENT, max_length=STARS_AN_EVENT)]
    """Each is worth a star, and stars are saved by their place here."""
    rivals: tuple[Entry, ...] = ()
    """The first is the one who speaks. The last makes room for a second player, if need be."""
    ally: Entry | None = None
    """With one, the rivals are a team too. A second player takes the ally's place."""
    wins: Positive = 1
    """With more than one it is a series, which is lost by losing as many rounds."""
    optional: bool = False
    stars_needed: Count = 0
    weapon: str | None = None
    """The players start with it."""
    variants: tuple[str, ...] = ()
    figures: dict[str, Any] = field(default_factory=dict)
    """They go over the variants'."""

    def __post_init__(self) -> None:
        for name, _ in (*self.to_pass.items(), *self.goal_terms):
            if name not in MEASURES:
                raise ValueError(unknown("goal", name, MEASURES))

    @property
    def most_rounds(self) -> int:
        return 2 * self.wins - 1

    @property
    def goal_terms(self) -> list[tuple[str, int]]:
        return [term for goal in self.goals for term in goal.items()]

    @property
    def longest_survival(self) -> int:
        """In seconds. A Survival goes on past its pass mark, for the sake of its stars."""
        terms = (*self.to_pass.items(), *self.goal_terms)
        return max((amount for name, amount in terms if name == "survive"), default=0)

    @property
    def pass_words(self) -> str:
        first, *others = (goal_in_words(*goal) for goal in self.to_pass.items())
        words = ", and ".join([first, *(one[0].lower() + one[1:] for one in others)])
        return words if self.wins == 1 else f"{words} in {self.wins} rounds of {self.most_rounds}"

    @property
    def goal_words(self) -> list[str]:
        return [goal_in_words(*goal) for goal in self.goal_terms]


@dataclass(frozen=True, slots=True)
class Tour(Checked):
    events: tuple[TourEvent, ...]

    @property
    def worlds(self) -> list[str]:
        return list(dict.fromkeys(event.world for event in self.events))

    @property
    def most_stars(self) -> int:
        return STARS_AN_EVENT * len(self.events)

    def events_in(self, world: str) -> list[TourEvent]:
        """The last is its showdown."""
        return [event for event in self.events if event.world == world]


@cache
def load_tour() -> Tour:
    path = Path(__file__).with_suffix(".toml")
    return check(Tour, read_toml(path), path)
