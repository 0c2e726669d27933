"""A map as it has been read: what was put where, and how it looks."""

from dataclasses import dataclass, field

from game.levels.level import Art
from game.rules.grid import Cell
from game.tiled.markings import Marking
from game.tiled.signs import PlacedSign


@dataclass(frozen=True, slots=True)
class Placement:
    marking: Marking
    cell: Cell
    layer: str
    art: Art | None
    object_id: int = 0
    y: float = 0
    """An object's, as Tiled shows it, by which objects are drawn in order."""


@dataclass(frozen=True, slots=True)
class Floating:
    """A layer with a parallax factor."""

    name: str
    factors: tuple[float, float]
    placements: list[Placement]


@dataclass(frozen=True, slots=True)
class Fault:
    text: str
    cell: Cell
    layer: str


@dataclass(slots=True)
class Drawing:
    columns: int
    rows: int
    tile_size: tuple[int, int]
    top_left: tuple[int, int]
    """Tiled's own coordinates for that corner, which on an infinite map need not be 0, 0."""
    placements: list[Placement] = field(default_factory=list)
    signs: list[PlacedSign] = field(default_factory=list)
    faults: list[Fault] = field(default_factory=list)
    notes: list[Fault] = field(default_factory=list)
    """For the author to know, though the map can be played."""
    general_notes: list[str] = field(default_factory=list)
    """About a whole tileset or layer."""
    floating: list[Floating] = field(default_factory=list)
    parallax_origin: tuple[float, float] = (0, 0)
    """In tiles, from the top left."""
