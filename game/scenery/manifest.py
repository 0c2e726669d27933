"""The shape of world.toml. Every key may be left out, and so may the file."""

from dataclasses import dataclass, field
from typing import Annotated

from pydantic import Field

from game.rules.schema import Checked
from game.scenery.limits import MOST_FRAMES, MOST_SIDE

FILE_NAME = "world.toml"

Words = Annotated[str, Field(max_length=40)]
Pixels = Annotated[int, Field(strict=True, ge=-MOST_SIDE, le=MOST_SIDE)]
Place = tuple[Pixels, Pixels]


@dataclass(frozen=True, slots=True)
class PictureTable(Checked):
    frames: Annotated[int, Field(strict=True, ge=1, le=MOST_FRAMES)] = 1
    """Side by side in its file."""
    ticks: Annotated[int, Field(strict=True, ge=1, le=600)] = 6
    """How long each frame shows."""
    anchor: Place | None = None
    track: Annotated[int, Field(strict=True, ge=96, le=640)] | None = None
    """The width of the track that it was drawn for. Without one, it is fitted by its own size."""
    seat: Place | None = None
    """Where a vehicle's rider goes."""
    runners: Annotated[tuple[Place, ...], Field(max_length=4)] = ()
    """Where the picker stands the party on a card."""


@dataclass(frozen=True, slots=True)
class LookTable(Checked):
    title: Words = ""
    about: Annotated[str, Field(max_length=120)] = ""
    chaser: Words = ""
    """As in "the boulder flattened Pip", or "a cart ran Pip over"."""
    drop: Words = ""
    """As in "shoved in the river"."""
    mode: str = ""
    """Whose rules its own courses and its new maps have."""
    tileset: str = ""
    without: tuple[str, ...] = ()
    pictures: dict[str, PictureTable] = field(default_factory=dict)
    props: dict[str, dict[str, tuple[Place, ...]]] = field(default_factory=dict)
    """For each backdrop picture, the pictures that it carries, and where."""


@dataclass(frozen=True, slots=True)
class Manifest(Checked):
    title: Words = ""
    based_on: str = ""
    """One of ours. Beneath that is always the own world of the mode that is played."""
    race: LookTable = field(default_factory=LookTable)
    arena: LookTable = field(default_factory=LookTable)
