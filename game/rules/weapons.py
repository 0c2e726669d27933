"""Weapons, the items made of them, and the tiles that an attack covers."""

from dataclasses import dataclass, fields, replace
from enum import StrEnum
from functools import cache
from typing import Annotated

from pydantic import Field

from game.rules.grid import COMPASS, HERE, Cell, heading, shifted, steps
from game.rules.schema import Checked, Count, Positive


class Kind(StrEnum):
    RANGED = "ranged"
    REGULAR = "regular"
    SWIFT = "swift"
    HEAVY = "heavy"
    FIRE = "fire"
    WATER = "water"
    ICE = "ice"


class Shape(StrEnum):
    SPOT = "spot"
    """One tile, anywhere in reach."""
    BLAST = "blast"
    """A spot and the four tiles beside it."""
    LINE = "line"
    """Every tile in one direction."""
    ARC = "arc"
    """Every tile in one direction and the two directions beside it."""
    RING = "ring"
    """Every tile in reach."""


@dataclass(frozen=True, slots=True)
class Effects(Checked):
    """What a weapon does to whoever it hits. Its data lists only those that it has."""

    damage: Count = 0
    slow: Count = 0
    """Ticks for which it slows its victim."""

    def times(self, factor: int) -> "Effects":
        return Effects(*(getattr(self, effect.name) * factor for effect in fields(self)))


@dataclass(frozen=True, slots=True)
class Weapon(Checked):
    name: str
    kind: Kind
    shape: Shape
    reach: Annotated[Positive, Field(le=6)]
    wind_up: Positive
    uses: Positive
    effects: Effects


@dataclass(frozen=True, slots=True)
class Item:
    """A weapon, or the guard that it was converted into."""

    weapon: Weapon
    uses: int | None
    """None for one that never wears out."""
    guard: bool = False

    @classmethod
    def new(cls, weapon: Weapon) -> "Item":
        return cls(weapon, weapon.uses)

    @classmethod
    def unbreakable(cls, weapon: Weapon) -> "Item":
        return cls(weapon, None)

    @property
    def kind(self) -> Kind:
        return self.weapon.kind

    @property
    def as_weapon(self) -> Weapon | None:
        """None for a guard, which cannot attack."""
        return None if self.guard else self.weapon

    def converted(self, blocks: int | None) -> "Item":
        return Item(self.weapon, blocks, guard=True)

    def worn(self) -> "Item | None":
        """What is left after one use."""
        if self.uses is None:
            return self
        return replace(self, uses=self.uses - 1) if self.uses > 1 else None


@cache
def area(shape: Shape, reach: int, aim: Cell) -> tuple[Cell, ...]:
    """The offsets from the attacker that an attack aimed at an offset covers."""
    if shape is Shape.SPOT:
        return (aim,)
    if shape is Shape.BLAST:
        return aim, *(shifted(aim, side) for side in COMPASS[::2])
    if shape is Shape.RING:
        span = range(-reach, reach + 1)
        return tuple((across, along) for across in span for along in span)
    middle = 0 if aim == HERE else COMPASS.index(heading(aim))
    turns = (0,) if shape is Shape.LINE else (-1, 0, 1)
    rays = (COMPASS[(middle + turn) % len(COMPASS)] for turn in turns)
    return HERE, *((x * step, y * step) for x, y in rays for step in range(1, reach + 1))


def can_reach(weapon: Weapon, offset: Cell) -> bool:
    return steps(offset) <= weapon.reach and offset in area(weapon.shape, weapon.reach, offset)
