"""What a tile or object can mean.

These models check maps, describe themselves to Tiled, and say what each does to a Tile. For a new
kind of tile, give Tile a field and add a class here, as SanctuaryMarking does.
"""

import re
from dataclasses import replace
from typing import Annotated, ClassVar, Self

from pydantic import Field, field_validator

from game.levels.level import Art, Obstacle, Switch, Tile, Timed, Trap, VehiclePad
from game.modes.rulebook import load_rules
from game.rules.grid import FORWARD, HERE, Cell
from game.tiled.property_model import Properties, one_of

VEHICLES = list(load_rules().vehicles)
ANY_WEAPON = "any"
WEAPONS = [ANY_WEAPON, *(weapon.name for weapon in load_rules().weapons)]
DIRECTIONS: dict[str, Cell] = {"n": (0, 1), "e": (1, 0), "s": (0, -1), "w": (-1, 0)}
NO_WAVE = "none"
UNLINKED_TRAP_TARGETS = (HERE, FORWARD)
ANOTHER_EFFECT = 100
"""An obstacle that does something else differs more than any that does more of the same."""

ObjectId = Annotated[int, Field(ge=0, json_schema_extra={"tiled": "object"})]


class Marking(Properties):
    """One of the classes that authors give to tiles and objects."""

    drawn_in_play: ClassVar[bool] = True
    must_be_seen: ClassVar[bool] = False
    """Then hiding it under the floor gets the author a note."""
    changes_look: ClassVar[bool] = False
    """Whether it has a second picture, as a gate has for when it is open."""
    edition: ClassVar[int] = 1
    """The first edition of maps in which its name means anything."""

    def put_on(self, tile: Tile) -> Tile:
        """The tile with this meaning added."""
        return tile

    def draw_on(self, tile: Tile, art: Art) -> Tile:
        """After `put_on`, the tile with this picture added."""
        return replace(tile, art=(*tile.art, art)) if self.drawn_in_play else tile

    @classmethod
    def found_on(cls, tile: Tile) -> list[Self]:
        """The reverse of `put_on`, by which a tile that has lost its pictures is given ours."""
        return []

    def difference(self, other: Self) -> int:
        """How badly the picture of one would stand in for the other."""
        return 0 if self == other else 1


class Links(Properties):
    """For a marking that can point at other objects."""

    target1: ObjectId = 0
    target2: ObjectId = 0
    target3: ObjectId = 0
    target4: ObjectId = 0

    @property
    def targets(self) -> list[int]:
        return [one for one in (self.target1, self.target2, self.target3, self.target4) if one]


class FloorMarking(Marking):
    elevation: int = Field(0, ge=0, le=3)

    def put_on(self, tile: Tile) -> Tile:
        return replace(tile, elevation=self.elevation)

    def draw_on(self, tile: Tile, art: Art) -> Tile:
        """A level takes a tile's first picture for its floor, whatever was painted beneath."""
        return replace(tile, art=(art, *tile.art))

    @classmethod
    def found_on(cls, tile: Tile) -> list[Self]:
        return [cls(elevation=tile.elevation)]


class ObstacleMarking(Marking):
    must_be_seen = True
    damage: int = Field(0, ge=0, le=10)
    knockback: int = Field(0, ge=0, le=2)

    def put_on(self, tile: Tile) -> Tile:
        return replace(tile, obstacle=Obstacle(self.damage, self.knockback))

    def draw_on(self, tile: Tile, art: Art) -> Tile:
        """An obstacle carries its own picture, since a random course moves it about."""
        return replace(tile, obstacle=Obstacle(self.damage, self.knockback, art))

    @classmethod
    def found_on(cls, tile: Tile) -> list[Self]:
        if not tile.obstacle:
            return []
        return [cls(damage=tile.obstacle.damage, knockback=tile.obstacle.knockback)]

    def difference(self, other: Self) -> int:
        total = 0
        for own, others in ((self.damage, other.damage), (self.knockback, other.knockback)):
            total += abs(own - others)
            if (own > 0) != (others > 0):
                total += ANOTHER_EFFECT
        return total


class TrapMarking(Marking, Links):
    must_be_seen = True
    damage: int = Field(2, ge=1, le=10)

    def put_on(self, tile: Tile) -> Tile:
        return replace(tile, trap=Trap(self.damage, UNLINKED_TRAP_TARGETS))

    @classmethod
    def found_on(cls, tile: Tile) -> list[Self]:
        return [cls(damage=tile.trap.damage)] if tile.trap else []


class RailMarking(Marking):
    ends: str = "ns"

    @field_validator("ends")
    @classmethod
    def _pairs_of_sides(cls, ends: str) -> str:
        pairs = ends.lower().replace(",", " ").split()
        if not pairs or not all(re.fullmatch(r"([nesw])(?!\1)[nesw]", pair) for pair in pairs):
            raise ValueError('write pairs of sides, as in "ns" or "ns ew"')
        return " ".join(pairs)

    @property
    def joins(self) -> frozenset[str]:
        """The same, whichever way round the sides were written."""
        return frozenset("".join(sorted(pair)) for pair in self.ends.split())

    def put_on(self, tile: Tile) -> Tile:
        return replace(tile, rails=tuple(sorted(self.joins.union(tile.rails))))

    @classmethod
    def found_on(cls, tile: Tile) -> list[Self]:
        return [cls(ends=rail) for rail in tile.rails]

    def difference(self, other: Self) -> int:
        return len(self.joins ^ other.joins)


class VehicleMarking(Marking):
    vehicle: one_of("vehicle", VEHICLES) = VEHICLES[0]  # type: ignore[valid-type]

    def put_on(self, tile: Tile) -> Tile:
        return replace(tile, pad=VehiclePad(self.vehicle))

    @classmethod
    def found_on(cls, tile: Tile) -> list[Self]:
        return [cls(vehicle=tile.pad.vehicle)] if tile.pad else []


class TargetMarking(Marking):
    """Tiles that a trap or a switch can point at."""

    drawn_in_play = False


class SanctuaryMarking(Marking):
    must_be_seen = True

    def put_on(self, tile: Tile) -> Tile:
        return replace(tile, sanctuary=True)

    @classmethod
    def found_on(cls, tile: Tile) -> list[Self]:
        return [cls()] if tile.sanctuary else []


class StashMarking(Marking):
    must_be_seen = True
    weapon: one_of("weapon", WEAPONS) = ANY_WEAPON  # type: ignore[valid-type]

    def put_on(self, tile: Tile) -> Tile:
        return replace(tile, stash=True, weapon=None if self.weapon == ANY_WEAPON else self.weapon)

    @classmethod
    def found_on(cls, tile: Tile) -> list[Self]:
        return [cls()] if tile.stash else []


class StartMarking(Marking):
    """The level lists these, as it does finishes and cart entries. No Tile holds them."""


class FinishMarking(Marking):
    pass


class MaybeObstacleMarking(Marking):
    drawn_in_play = False

    def put_on(self, tile: Tile) -> Tile:
        return replace(tile, maybe_obstacle=True)


class GapMarking(Marking):
    def put_on(self, tile: Tile) -> Tile:
        return replace(tile, gap=True)

    @classmethod
    def found_on(cls, tile: Tile) -> list[Self]:
        return [cls()] if tile.gap else []


class CartEntryMarking(Marking):
    drawn_in_play = False


class WallMarking(Marking):
    must_be_seen = True
    edition = 2

    def put_on(self, tile: Tile) -> Tile:
        return replace(tile, wall=True)

    @classmethod
    def found_on(cls, tile: Tile) -> list[Self]:
        return [cls()] if tile.wall else []


class PitMarking(Marking):
    must_be_seen = True
    edition = 2

    def put_on(self, tile: Tile) -> Tile:
        return replace(tile, pit=True)

    @classmethod
    def found_on(cls, tile: Tile) -> list[Self]:
        return [cls()] if tile.pit else []


class BoostMarking(Marking):
    must_be_seen = True
    edition = 2

    def put_on(self, tile: Tile) -> Tile:
        return replace(tile, boost=True)

    @classmethod
    def found_on(cls, tile: Tile) -> list[Self]:
        return [cls()] if tile.boost else []


class ConveyorMarking(Marking):
    must_be_seen = True
    edition = 2
    direction: one_of("direction", list(DIRECTIONS)) = "n"  # type: ignore[valid-type]

    def put_on(self, tile: Tile) -> Tile:
        return replace(tile, conveyor=DIRECTIONS[self.direction])

    @classmethod
    def found_on(cls, tile: Tile) -> list[Self]:
        return [cls(direction=name) for name, way in DIRECTIONS.items() if way == tile.conveyor]


class TimedMarking(Marking):
    """Its times are in turns."""

    must_be_seen = changes_look = True
    edition = 2
    damage: int = Field(default=2, ge=1, le=10)
    on: int = Field(default=1, ge=1, le=12)
    off: int = Field(default=2, ge=1, le=12)
    phase: int = Field(default=0, ge=0, le=23)
    wave: one_of("wave", [NO_WAVE, *DIRECTIONS]) = NO_WAVE  # type: ignore[valid-type]
    """Each tile further this way comes on a turn later."""

    def put_on(self, tile: Tile) -> Tile:
        return replace(tile, timed=Timed(self.damage, self.on, self.off, self.phase))

    @classmethod
    def found_on(cls, tile: Tile) -> list[Self]:
        return [cls()] if tile.timed else []


class GateMarking(Marking):
    must_be_seen = changes_look = True
    edition = 2
    channel: str = Field(default="", max_length=200)

    def put_on(self, tile: Tile) -> Tile:
        return replace(tile, gate=True)

    @classmethod
    def found_on(cls, tile: Tile) -> list[Self]:
        return [cls()] if tile.gate else []


class SwitchMarking(Marking, Links):
    """Which gates it opens is settled in wiring.py, once they are all known."""

    must_be_seen = changes_look = True
    edition = 2
    channel: str = Field(default="", max_length=200)
    turns: int = Field(default=0, ge=0, le=60)
    """For how long. With 0, long enough to get there."""

    def put_on(self, tile: Tile) -> Tile:
        return replace(tile, switch=Switch(self.turns or 1, ()))

    @classmethod
    def found_on(cls, tile: Tile) -> list[Self]:
        return [cls()] if tile.switch else []


class DecorMarking(Marking):
    """Only a picture."""


CLASSES: dict[str, type[Marking]] = {
    re.sub(r"\B([A-Z])", r"_\1", model.short_name()).lower(): model
    for model in Marking.__subclasses__()
}
"""By the names that authors type: MaybeObstacleMarking is "maybe_obstacle"."""
