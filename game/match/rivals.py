"""The Tour's rivals."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path

from game.rules.figures import Rules
from game.rules.schema import Checked, check, read_toml


@dataclass(frozen=True, slots=True)
class Rival(Checked):
    trim: str
    """The colour of their card, ring and tag."""
    personality: str
    title: str
    habit: str
    """In the player's words, as is its answer."""
    answer: str
    weapon: str | None = None

    def weapon_under(self, rules: Rules) -> str | None:
        """The one that they start with, unless stashes may not hold its kind."""
        allowed = [one.name for one in rules.weapons if one.kind in rules.stashes.kinds]
        return self.weapon if self.weapon in allowed else None


@cache
def load_rivals() -> dict[str, Rival]:
    path = Path(__file__).with_suffix(".toml")
    return check(dict[str, Rival], read_toml(path), path)
