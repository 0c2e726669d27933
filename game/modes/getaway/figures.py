"""The shape of figures.toml, which explains each figure."""

from dataclasses import dataclass
from pathlib import Path

from game.modes.figure_file import FigureFile
from game.rules.schema import Checked, Count, Positive, Speed, Tiles

CARRIER = 0
"""The seat that has the loot."""


@dataclass(frozen=True, slots=True)
class Errand(Checked):
    """One of the crew leaps ahead to a post, and opens a gate."""

    seat: Positive
    post: tuple[Count, Count]
    gate: tuple[Count, Count]
    means: str
    """The skill that does it, or "attack"."""
    blow: Count = 0
    """The HP that it costs them."""
    floors_guard: bool = False
    """As the guard comes by, unless the blow has put them down."""


@dataclass(frozen=True, slots=True)
class GetawayFigures(Checked):
    loot: str
    errands: tuple[Errand, ...]
    alarm_speed: Speed
    leap_within: Tiles
    leap: Positive
    gate_open: Positive
    rescue_within: Tiles
    rescue: Count
    guard_wind_up: Count
    ambush_within: Tiles
    alarm_row: Count | None = None
    guard_post: tuple[Count, Count] | None = None


GETAWAY = FigureFile("getaway", GetawayFigures, Path(__file__).with_suffix(".toml"))
