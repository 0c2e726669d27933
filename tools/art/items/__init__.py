"""Weapons, guards, the badges of their kinds, and the chests that they come from."""

from tools.art.items.chest import chests
from tools.art.items.kinds import kinds
from tools.art.items.weapons import weapons
from tools.art.sheet import Sheet


def sheets() -> dict[str, Sheet]:
    return {"items": {**weapons(), **kinds(), **chests()}}
