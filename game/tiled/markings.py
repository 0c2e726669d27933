"""What a tile or object can mean.

These models check maps, describe themselves to Tiled, and say what each does to a Tile. For a new
kind of tile, give Tile a field and add a class here, as SanctuaryMarking does.
"""

import re
from dataclasses import replace
from typing import Annotated, Any, ClassVar, Self

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, field_validator

from game.errors import unknown
from game.levels.level import Art, Obstacle, Tile, Trap, VehiclePad
from game.levels.random_course import HARDEST
from game.modes import DUEL, MODES
from game.modes.race import RaceMode
from game.modes.rulebook import load_rules
from game.rules.grid import FORWARD, HERE

MAP_MODES = {**MODES, DUEL.name: DUEL}
"""Those that a map file can name."""
CHUNKED_MODES = [name for name, mode in MODES.items() if isinstance(mode, RaceMode)]
VEHICLES = list(load_rules().vehicles)
UNLINKED_TRAP_TARGETS = (HERE, FORWARD)
ANOTHER_EFFECT = 100
"""An obstacle that does something else differs more than any that does more of the same."""

ObjectId = Annotated[int, Field(ge=0, json_schema_extra={"tiled": "object"})]


def one_of(what: str, choices: list[str]) -> Any:
    def check(name: str) -> str:
        if name.lower() not in choices:
            raise ValueError(unknown(what, name, choices))
        return name.lower()

    return Annotated[str, AfterValidator(check), Field(json_schema_extra={"enum": list(choices)})]


class Properties(BaseModel):
    """What an author can type in Tiled's Properties panel."""

    model_config = ConfigDict(frozen=True, defer_build=True)

    @classmethod
    def short_name(cls) -> str:
        """Authors' maps and projects hold names made from this, so never rename a subclass."""
        return cls.__name__.removesuffix("Marking")


class MapProperties(Properties):
    mode: one_of("mode", list(MAP_MODES))  # type: ignore[valid-type]
    title: str = Field("", max_length=200)
    about: str = Field("", max_length=2000)
    difficulty: int = Field(0, ge=0, le=HARDEST)
    """Above 0, the map is a chunk for random courses."""


class Marking(Properties):
    """One of the classes that authors give to tiles and objects."""

    drawn_in_play: ClassVar[bool] = True
    must_be_seen: ClassVar[bool] = False
    """Then hiding it under the floor gets the author a note."""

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


class TrapMarking(Marking):
    must_be_seen = True
    damage: int = Field(2, ge=1, le=10)
    target1: ObjectId = 0
    target2: ObjectId = 0
    target3: ObjectId = 0
    target4: ObjectId = 0

    @property
    def targets(self) -> list[int]:
        return [one for one in (self.target1, self.target2, self.target3, self.target4) if one]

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
    """Tiles that a trap can point at."""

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

    def put_on(self, tile: Tile) -> Tile:
        return replace(tile, stash=True)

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


class DecorMarking(Marking):
    """Only a picture."""


CLASSES: dict[str, type[Marking]] = {
    re.sub(r"\B([A-Z])", r"_\1", model.short_name()).lower(): model
    for model in Marking.__subclasses__()
}
"""By the names that authors type: MaybeObstacleMarking is "maybe_obstacle"."""
