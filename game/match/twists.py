"""What makes one day's challenge unlike another's. twists.toml explains each field."""

from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Any, Literal

from game.core.command import LEFT, RIGHT, SIDEWAYS, Command
from game.match.endless import endless
from game.modes.rulebook import load_rules, rules_as_data, rules_from_data
from game.rules.book import overlaid
from game.rules.figures import Rules
from game.rules.schema import Checked, Count, Positive, check, read_toml

WORLDS = {"cave": "cave", "bridge": "truck", "dome": "cave", "streets": "truck", "vault": "cave"}
"""Those that have a random course, each with its mode."""
EVERY_DAY = {"runner": {"hp": 6}, "race": {"clutter": [55, 100]}}
"""Tighter than an endless run, so that a try is short."""
PATH = Path(__file__).with_suffix(".toml")

Darkness = Literal["lantern", "blackouts"]


@dataclass(frozen=True, slots=True)
class Twist(Checked):
    title: str
    about: str
    goals: dict[str, tuple[Positive, Positive, Positive]]
    worlds: tuple[str, ...] = tuple(WORLDS)
    figures: dict[str, Any] = field(default_factory=dict)
    mirrored: bool = False
    hops: Positive | None = None
    ghosts: Count = 0
    dark: Darkness | None = None

    def suited_worlds(self) -> list[str]:
        return [world for world in self.worlds if WORLDS[world] in self.goals]

    def rules(self, mode: str) -> Rules:
        changes = overlaid(EVERY_DAY, self.figures)
        changes[mode] = changes.pop("race")
        data = overlaid(rules_as_data(endless(load_rules(("no_ghosts",)))), changes)
        return rules_from_data(data, f"{PATH}: {self.title}")

    def obeyed(self, command: Command, hops_made: int) -> Command:
        """What the runner makes of a press."""
        if self.hops and hops_made >= self.hops:
            return command & ~SIDEWAYS
        if self.mirrored and command & SIDEWAYS in (LEFT, RIGHT):
            return command ^ SIDEWAYS
        return command


@cache
def load_twists() -> dict[str, Twist]:
    return check(dict[str, Twist], read_toml(PATH), PATH)
