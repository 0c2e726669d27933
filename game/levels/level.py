"""A level: rows of tiles that never change during a round."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import Annotated, NamedTuple

from pydantic import Field

from game.levels.signs import Sign
from game.levels.tile_sizes import USUAL_TILE, Size
from game.rules.grid import Cell

MOST_GATES = 64
"""For one switch."""
Turns = Annotated[int, Field(ge=1, le=1000)]
Step = Annotated[int, Field(ge=-1, le=1)]


class Box(NamedTuple):
    x: int
    y: int
    width: int
    height: int


@dataclass(frozen=True, slots=True)
class Picture:
    """A rectangle of an image. The simulation never looks inside."""

    image: str | bytes
    """A file's path, or else just the rectangle's pixels as RGBA, from a replay."""
    box: Box
    milliseconds: int = 0
    clear_colour: str | None = None
    among: frozenset[Box] = field(default=frozenset(), compare=False, repr=False)
    """If the image is too large to keep whole, all the rectangles of it that the map shows."""

    @property
    def size(self) -> tuple[int, int]:
        return self.box.width, self.box.height


Frames = tuple[Picture, ...]


@dataclass(frozen=True, slots=True)
class Art:
    """One painted tile, flipped as Tiled does it: diagonally first."""

    frames: Frames
    size: tuple[int, int]
    layer: int = 0
    offset: tuple[int, int] = (0, 0)
    """Pixels from the middle of its tile to its own middle."""
    opacity: float = 1
    rotation: float = 0
    flip_x: bool = False
    flip_y: bool = False
    flip_diagonal: bool = False
    tint: str | None = None
    """As rrggbb, to multiply by."""
    other: Frames | None = None
    """For a timed hazard when off, a gate when open or a switch when down. Empty, it fades."""
    squeezed: bool = False
    """It was made smaller for its level to fit the screen, and not by its author."""


@dataclass(frozen=True, slots=True)
class LoosePicture:
    cell: Cell
    """It need not be on the map."""
    art: Art


@dataclass(frozen=True, slots=True)
class ParallaxLayer:
    """Decoration that scrolls at a speed of its own."""

    pictures: tuple[LoosePicture, ...]
    speed: float
    """The ground's is 1."""
    aside: float
    """How many columns to the right it is drawn."""
    level_at: float
    """With this row in the middle of the screen, it lines up with the ground."""
    in_front: bool
    """Of the track, or else behind it."""


@dataclass(frozen=True, slots=True)
class Obstacle:
    damage: int
    knockback: int
    art: Art | None = None


@dataclass(frozen=True, slots=True)
class Trap:
    damage: int
    targets: tuple[Cell, ...]
    """Offsets from the plate."""


@dataclass(frozen=True, slots=True)
class Timed:
    """A hazard that is off for some turns and then on for some, over and over."""

    damage: int
    on: Turns
    off: Turns
    phase: int
    """By how many turns it lags behind one with a phase of 0."""


@dataclass(frozen=True, slots=True)
class Switch:
    turns: Turns
    """For how long its gates stay open."""
    gates: Annotated[tuple[Cell, ...], Field(max_length=MOST_GATES)]
    """Offsets from the plate."""


@dataclass(frozen=True, slots=True)
class VehiclePad:
    """Where a vehicle waits."""

    vehicle: str
    track: tuple[Cell, ...] = ()
    """The tiles that it passes, as offsets from the pad."""


@dataclass(frozen=True, slots=True)
class Tile:
    """Each default means that there is no such thing here. Replays and best times count on it."""

    elevation: int = 0
    obstacle: Obstacle | None = None
    trap: Trap | None = None
    sanctuary: bool = False
    stash: bool = False
    pad: VehiclePad | None = None
    rails: tuple[str, ...] = ()
    """Each joins two sides, as in "ns" or "sw"."""
    gap: bool = False
    """No railing stands between this tile and the edge."""
    maybe_obstacle: bool = False
    """In a chunk: a random course may put an obstacle here."""
    wall: bool = False
    pit: bool = False
    boost: bool = False
    conveyor: tuple[Step, Step] | None = None
    """The way that it carries, as an offset."""
    timed: Timed | None = None
    gate: bool = False
    """A wall, except while a switch holds it open."""
    switch: Switch | None = None
    weapon: str | None = None
    """What the stash here always holds."""
    signs: tuple[Sign, ...] = ()
    art: tuple[Art, ...] = ()

    @property
    def obstacle_art(self) -> Art | None:
        return self.obstacle.art if self.obstacle else None

    @property
    def all_art(self) -> tuple[Art, ...]:
        on_top = self.obstacle_art
        return (*self.art, on_top) if on_top else self.art

    @property
    def is_machine(self) -> bool:
        """Whether it needs the systems that modes/machinery.py adds."""
        acts = self.boost or self.conveyor or self.timed or self.switch
        return bool(acts or self.wall or self.gate or self.pit)

    @property
    def harmless(self) -> bool:
        """Whether a runner can always cross it, and unhurt."""
        hurts = self.obstacle or self.trap or self.maybe_obstacle or self.timed or self.pit
        return not (hurts or self.wall or self.gate)


Row = tuple[Tile, ...]


@dataclass(frozen=True, slots=True)
class Level:
    """A whole map, or a chunk of a random course. Row 0 is the bottom one."""

    name: str
    mode: str
    rows: tuple[Row, ...]
    starts: tuple[Cell, ...] = ()
    finish_row: int | None = None
    about: str = ""
    cart_entries: tuple[Cell, ...] = ()
    """The tiles by which carts come in; any on the edge, if none is named."""
    difficulty: int | None = None
    """From 1 to 3 for a chunk, and None for a whole map."""
    tile_size: Size = USUAL_TILE
    """In pixels."""
    parallax: tuple[ParallaxLayer, ...] = ()
    scenery: str = ""
    """The name of one of our worlds, or the path of an author's. With none, it has its mode's."""
    variants: tuple[str, ...] = ()
    chaser_speed: float | None = None
    """In tiles a turn, if it is not the mode's. In an arena it is the carts'."""

    @property
    def columns(self) -> int:
        return len(self.rows[0])

    @property
    def has_machines(self) -> bool:
        # Tiles painted alike are one object, and there are few of those.
        kinds = {id(tile): tile for row in self.rows for tile in row}
        return any(tile.is_machine for tile in kinds.values())

    def contains(self, cell: Cell) -> bool:
        return 0 <= cell[0] < len(self.rows[0]) and 0 <= cell[1] < len(self.rows)

    def tile(self, cell: Cell) -> Tile:
        return self.rows[cell[1]][cell[0]]

    def tiles(self) -> Iterator[tuple[Cell, Tile]]:
        """Each with its cell, as a dict's items are."""
        for row, tiles in enumerate(self.rows):
            for column, tile in enumerate(tiles):
                yield (column, row), tile


def with_art(tile: Tile, art: tuple[Art, ...], obstacle_art: Art | None) -> Tile:
    obstacle = tile.obstacle and replace(tile.obstacle, art=obstacle_art)
    return replace(tile, art=art, obstacle=obstacle)


def without_art(tile: Tile) -> Tile:
    return with_art(tile, (), None)


def bare(row: Row) -> Row:
    """The row's floor with nothing on it."""
    return tuple(Tile(elevation=tile.elevation, art=tile.art[:1]) for tile in row)


def mirrored(row: Row) -> Row:
    return tuple(map(mirrored_tile, reversed(row)))


def mirrored_tile(tile: Tile) -> Tile:
    def across(offsets: tuple[Cell, ...]) -> tuple[Cell, ...]:
        return tuple((-column, row) for column, row in offsets)

    return replace(
        tile,
        trap=tile.trap and replace(tile.trap, targets=across(tile.trap.targets)),
        pad=tile.pad and replace(tile.pad, track=across(tile.pad.track)),
        switch=tile.switch and replace(tile.switch, gates=across(tile.switch.gates)),
        conveyor=tile.conveyor and (-tile.conveyor[0], tile.conveyor[1]),
        rails=tuple(rail.translate(str.maketrans("ew", "we")) for rail in tile.rails),
        signs=tuple(replace(one, offset=(-one.offset[0], one.offset[1])) for one in tile.signs),
        # The floor stays as it is, to keep the light coming from one side.
        art=(*tile.art[:1], *map(_mirrored_art, tile.art[1:])),
    )


def _mirrored_art(art: Art) -> Art:
    x, y = art.offset
    return replace(art, flip_x=not art.flip_x, offset=(-x, y), rotation=-art.rotation)
