"""How the rivals look beside the players."""

from collections.abc import Sequence
from dataclasses import replace

from game.match.rivals import load_rivals
from game.match.tour import Entry
from game.view.cast import CAST, RUNNERS, Character, character_named


def looks_of(entries: Sequence[Entry], players: Sequence[Character]) -> list[Character]:
    """One whose runner a player has taken still matches their portrait, but dresses up."""
    spare_colours = [one for one in RUNNERS if one not in (*CAST, *players)]
    looks = []
    for entry in entries:
        look = character_named(load_rivals()[entry.name].runner)
        if look in players:
            seat = players.index(look)
            outfit = next(one for one in look.outfits if one != players[seat].outfit)
            lender = spare_colours[seat]
            look = replace(look, outfit=outfit, trim=lender.trim, colour=lender.colour)
        looks.append(look)
    return looks
