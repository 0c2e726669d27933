"""How the rivals look beside the players."""

from collections.abc import Sequence

from game.match.tour import Entry
from game.view.cast import Character, rival_named


def looks_of(entries: Sequence[Entry], players: Sequence[Character]) -> list[Character]:
    """No two of them all share a colour."""
    everyone = list(players)
    for entry in entries:
        everyone.append(rival_named(entry.name, everyone))
    return everyone[len(players) :]
