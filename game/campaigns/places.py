"""Where a chase is set. A place changes how a ground looks and sounds, and never how it plays."""

from dataclasses import replace
from enum import StrEnum, auto
from typing import overload

from game.levels.level import Level
from game.levels.random_course import ChunkSet
from game.paths import PLACES


class Place(StrEnum):
    """Each is a small world in worlds/places/, for any race and any arena."""

    # Lastday's ages.
    NURSERY = auto()
    MAZE = auto()
    PLEASURE_DOME = auto()
    CEREMONY = auto()
    RUINS = auto()
    # Hunted's locales.
    MOTEL = auto()
    FAIRGROUND = auto()
    DOCKS = auto()
    BRIDGE = auto()
    MARKET = auto()
    DEPOT = auto()
    SERVICES = auto()
    HOSPITAL = auto()
    QUARRY = auto()
    DRAIN = auto()
    ABBEY = auto()
    METRO = auto()
    LIGHTHOUSE = auto()
    FOREST = auto()
    FOUNDRY = auto()
    OBSERVATORY = auto()
    MALL = auto()
    SUBURB = auto()
    DESERT = auto()
    AIRPORT = auto()
    SCHOOL = auto()
    HEDGES = auto()
    CEMETERY = auto()
    SCRAPYARD = auto()
    PIER = auto()
    CAR_PARK = auto()
    POWER_STATION = auto()
    SIDINGS = auto()
    FARM = auto()
    CANAL = auto()
    CINEMA = auto()
    STADIUM = auto()
    GLASSHOUSE = auto()
    DAM = auto()
    CASTLE = auto()
    HOTEL = auto()
    # Heist's jobs, of which Hunted borrows two.
    BANK = auto()
    GALLERY = auto()
    TREASURY = auto()

    @property
    def world(self) -> str:
        """As a Level names it."""
        return f"{PLACES.name}/{self}"


@overload
def set_in(ground: Level, place: Place) -> Level: ...
@overload
def set_in(ground: ChunkSet, place: Place) -> ChunkSet: ...
def set_in(ground: Level | ChunkSet, place: Place) -> Level | ChunkSet:
    """The same map or random course, whichever world's tiles it was painted with."""
    if isinstance(ground, Level):
        return replace(ground, scenery=place.world)
    return replace(ground, ends=set_in(ground.ends, place))
