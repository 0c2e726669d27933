"""Feats and milestones: what earns each runner and outfit."""

from dataclasses import dataclass
from enum import StrEnum, auto
from functools import cache
from pathlib import Path

from game.core.events import Event, Happening
from game.rules.outcome import End
from game.rules.schema import Checked, Positive, check, read_toml


@dataclass(frozen=True, slots=True)
class Deed(Checked):
    """An event, as one runner's doing."""

    event: Happening
    to_rival: bool = False
    """Whether it is the culprit's doing, and not that of the runner to whom it happens."""
    details: tuple[str, ...] = ()
    """If any are given, the event's must be one of them."""
    after: Happening | None = None
    """What the runner's move before this one must have been."""

    def doer(self, event: Event) -> int | None:
        if event.kind is not self.event or (self.details and event.detail not in self.details):
            return None
        if not self.to_rival:
            return event.runner
        return None if event.culprit == event.runner else event.culprit


@dataclass(frozen=True, slots=True)
class Win(Checked):
    """A round won against a rival."""

    end: End | None = None
    having: Deed | None = None
    without: Deed | None = None
    in_orders: bool = False
    in_a_team: bool = False


@dataclass(frozen=True, slots=True)
class Feat(Checked):
    name: str
    """In profiles, and of its icon."""
    title: str
    task: str
    how: str
    times: Positive
    reward: str
    deed: Deed | None = None
    win: Win | None = None

    def __post_init__(self) -> None:
        if (self.deed is None) == (self.win is None):
            raise ValueError("a feat needs a deed or a win, and not both")


class Tally(StrEnum):
    STARS = auto()
    WINS = auto()
    POINTS = auto()
    TRIAL_MEDALS = auto()


@dataclass(frozen=True, slots=True)
class Milestone(Checked):
    tally: Tally
    times: Positive
    task: str
    reward: str


Prize = Feat | Milestone


@dataclass(frozen=True, slots=True)
class Prizes(Checked):
    feats: tuple[Feat, ...]
    milestones: tuple[Milestone, ...]

    @property
    def by_reward(self) -> dict[str, Prize]:
        prizes: list[Prize] = [*self.feats, *self.milestones]
        return {prize.reward: prize for prize in prizes}


@cache
def load_prizes() -> Prizes:
    path = Path(__file__).with_suffix(".toml")
    return check(Prizes, read_toml(path), path)
