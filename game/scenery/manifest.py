"""The shape of world.toml. Every key may be left out, and so may the file."""

from dataclasses import dataclass, field
from pathlib import PureWindowsPath
from typing import Annotated

from pydantic import AfterValidator, Field, StringConstraints

from game.rules.schema import Checked
from game.scenery.limits import MOST_FRAMES, MOST_SIDE

FILE_NAME = "world.toml"

Name = Annotated[str, StringConstraints(to_lower=True)]
Words = Annotated[str, Field(max_length=40)]
Pixels = Annotated[int, Field(strict=True, ge=-MOST_SIDE, le=MOST_SIDE)]
Place = tuple[Pixels, Pixels]


def _within_the_world(written: str) -> str:
    path = PureWindowsPath(written)
    if path.anchor or ".." in path.parts:
        raise ValueError("it must be a file in the world's folder")
    return written


@dataclass(frozen=True, slots=True)
class PictureTable(Checked):
    frames: Annotated[int, Field(strict=True, ge=1, le=MOST_FRAMES)] = 1
    """Side by side in its file."""
    ticks: Annotated[int, Field(strict=True, ge=1, le=600)] = 6
    """How long each frame shows."""
    anchor: Place | None = None
    track: Annotated[int, Field(strict=True, ge=96, le=640)] | None = None
    """The width of the track that it was drawn for. Without one, it is fitted by its own size."""
    speed: Annotated[float, Field(strict=True, ge=0, le=1)] | None = None
    """A distant layer's, as a share of the track's."""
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
    caught: Words = ""
    """What the chaser did, in place of "flattened"."""
    drop: Words = ""
    """As in "shoved in the river"."""
    mode: Name = ""
    """Whose rules its own courses and its new maps have."""
    tileset: Annotated[str, AfterValidator(_within_the_world)] = ""
    """For its new maps: the name of one of ours, or a file in its folder."""
    without: tuple[Name, ...] = ()
    pictures: dict[Name, PictureTable] = field(default_factory=dict)
    props: dict[Name, dict[Name, tuple[Place, ...]]] = field(default_factory=dict)
    """For each backdrop picture, the pictures that it carries, and where."""


@dataclass(frozen=True, slots=True)
class Manifest(Checked):
    title: Words = ""
    based_on: Name = ""
    """One of ours. Beneath that is always the own world of the mode that is played."""
    race: LookTable = field(default_factory=LookTable)
    arena: LookTable = field(default_factory=LookTable)
