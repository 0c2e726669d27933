"""The campaigns' own people, whom no player can pick."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from game.campaigns.frame import Player
from game.rules.schema import Checked, check, read_toml


@dataclass(frozen=True, slots=True)
class Billing(Checked):
    name: str
    trim: str


@cache
def load_extras() -> dict[str, Billing]:
    path = Path(__file__).with_suffix(".toml")
    return check(dict[str, Billing], read_toml(path), path)


def extra(key: str, beside: Iterable[Player] = ()) -> Player:
    """For a chase's cast or parts, or to join a game's players, who keep their own names."""
    name = load_extras()[key].name
    if any(player.name.casefold() == name.casefold() for player in beside):
        name = f"Other {name}"
    return Player(name=name, runner=key, human=False)
