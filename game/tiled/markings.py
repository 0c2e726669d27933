"""What a tile or object can mean. These models check maps, and describe themselves to Tiled."""

import re
from typing import Annotated, Any

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, field_validator

from game.errors import unknown
from game.levels.random_course import HARDEST
from game.modes import DUEL, MODES
from game.modes.race import RaceMode
from game.modes.rulebook import load_rules

ALL_MODES = {**MODES, DUEL.name: DUEL}
CHUNKED_MODES = [name for name, mode in MODES.items() if isinstance(mode, RaceMode)]

ObjectId = Annotated[int, Field(ge=0, json_schema_extra={"tiled": "object"})]


def one_of(what: str, choices: list[str]) -> Any:
    def check(name: str) -> str:
        if name.lower() not in choices:
            raise ValueError(unknown(what, name, choices))
        return name.lower()

    return Annotated[str, AfterValidator(check), Field(json_schema_extra={"enum": list(choices)})]


class Marking(BaseModel):
    model_config = ConfigDict(frozen=True, defer_build=True)


class MapProperties(Marking):
    mode: one_of("mode", list(ALL_MODES))  # type: ignore[valid-type]
    title: str = Field("", max_length=200)
    about: str = Field("", max_length=2000)
    difficulty: int = Field(0, ge=0, le=HARDEST)
    """Above 0, the map is a chunk for random courses."""


class Floor(Marking):
    elevation: int = Field(0, ge=0, le=3)


class Obstacle(Marking):
    damage: int = Field(0, ge=0, le=10)
    knockback: int = Field(0, ge=0, le=2)


class Trap(Marking):
    damage: int = Field(2, ge=1, le=10)
    target1: ObjectId = 0
    target2: ObjectId = 0
    target3: ObjectId = 0
    target4: ObjectId = 0

    @property
    def targets(self) -> list[int]:
        return [one for one in (self.target1, self.target2, self.target3, self.target4) if one]


class Rail(Marking):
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


class Vehicle(Marking):
    vehicle: one_of("vehicle", list(load_rules().vehicles)) = "skateboard"  # type: ignore[valid-type]


class Target(Marking):
    """Tiles that a trap can point at."""


class Sanctuary(Marking):
    pass


class Stash(Marking):
    pass


class Start(Marking):
    pass


class Finish(Marking):
    pass


class MaybeObstacle(Marking):
    pass


class Gap(Marking):
    pass


class CartEntry(Marking):
    pass


class Decor(Marking):
    pass


CLASSES: dict[str, type[Marking]] = {
    re.sub(r"\B([A-Z])", r"_\1", model.__name__).lower(): model
    for model in Marking.__subclasses__()
    if model is not MapProperties
}
