"""The Tour: a fixed run of events against named rivals, each opened by a medal in the last."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from game.rules.schema import Checked, check, read_toml

MEDALS = {1: "gold", 2: "silver", 3: "bronze"}


@dataclass(frozen=True, slots=True)
class Rival(Checked):
    runner: str
    personality: str


@dataclass(frozen=True, slots=True)
class TourEvent(Checked):
    title: str
    """Progress is saved under it, so it must not change."""
    mode: str
    rivals: dict[str, str]
    """Each one's skill, by name."""
    taunt: str
    map: str | None = None
    variants: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Tour(Checked):
    rivals: dict[str, Rival]
    events: tuple[TourEvent, ...]

    def open_events(self, places: Mapping[str, int]) -> tuple[TourEvent, ...]:
        medalled = [
            n for n, event in enumerate(self.events, 1) if places.get(event.title) in MEDALS
        ]
        return self.events[: max(medalled, default=0) + 1]


@cache
def load_tour() -> Tour:
    path = Path(__file__).with_suffix(".toml")
    return check(Tour, read_toml(path), path)
