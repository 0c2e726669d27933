"""How a replay holds the pictures on its tiles: ours by name, and an author's own as pixels."""

import base64
from collections.abc import Mapping
from dataclasses import dataclass, fields
from typing import Annotated, Any

from pydantic import Field

from game.levels.level import Art, Box, Frames, Picture
from game.rules.schema import Checked
from game.tiled.limits import MOST_ART_SIDE, MOST_FRAMES
from game.tiled.pixels import is_readable, pixels_of
from game.tiled.stock import frames_named, name_of

MOST_OWN_PIXELS = 1_000_000
"""In all of a replay's own pictures: about 400 of the cave's tiles."""
LEFT_OUT = ""
"""The name of a picture that could not be stored."""
_BYTES_A_PIXEL = len("RGBA")
_PLACING = [field.name for field in fields(Art) if field.name not in ("frames", "other")]

Length = Annotated[int, Field(ge=1, le=MOST_ART_SIDE)]
Offset = Annotated[int, Field(ge=-MOST_ART_SIDE, le=MOST_ART_SIDE)]
Modest = Annotated[int, Field(gt=-(1 << 30), lt=1 << 30)]


@dataclass(frozen=True, slots=True)
class StoredFrame(Checked):
    size: tuple[Length, Length]
    milliseconds: Modest
    rgba: str
    """In base 64. Plain pixels, so that no image decoder ever sees a stranger's replay."""


StoredFrames = Annotated[tuple[StoredFrame, ...], Field(min_length=1, max_length=MOST_FRAMES)]


@dataclass(frozen=True, slots=True)
class StoredArt(Checked):
    """An Art, with a name in place of its frames."""

    picture: str
    """One of ours, as in "cave_wide/lava", or one of the replay's own, as in "own 1"."""
    size: tuple[Length, Length]
    layer: Modest
    offset: tuple[Offset, Offset]
    opacity: Annotated[float, Field(ge=0, le=1)]
    rotation: Annotated[float, Field(ge=-360, le=360)]
    flip_x: bool
    flip_y: bool
    flip_diagonal: bool
    tint: Annotated[str, Field(pattern="^[0-9a-f]{6}$")] | None
    other: str | None = None
    """A name too, which is empty if there is no such picture."""
    squeezed: bool = False


class LostPictureError(Exception):
    """It was left out, or has been removed from our sheets."""


class ArtWriter:
    def __init__(self) -> None:
        self.own_pictures: dict[str, StoredFrames] = {}
        self._names: dict[Frames, str] = {}
        self._pixels_left = MOST_OWN_PIXELS

    def stored(self, art: Art) -> StoredArt:
        other = None if art.other is None else self.name(art.other)
        return StoredArt(picture=self.name(art.frames), other=other, **_placing(art))

    def name(self, frames: Frames) -> str:
        if not frames:
            return LEFT_OUT
        if frames not in self._names:
            self._names[frames] = name_of(frames) or self._add_own(frames)
        return self._names[frames]

    def _add_own(self, frames: Frames) -> str:
        pixels = sum(frame.box.width * frame.box.height for frame in frames)
        if pixels > self._pixels_left or not all(map(is_readable, frames)):
            return LEFT_OUT
        self._pixels_left -= pixels
        name = f"own {len(self.own_pictures) + 1}"
        self.own_pictures[name] = tuple(
            StoredFrame(frame.size, frame.milliseconds, base64.b64encode(pixels_of(frame)).decode())
            for frame in frames
        )
        return name


class ArtReader:
    def __init__(self, own_pictures: Mapping[str, StoredFrames]) -> None:
        """Raises ValueError unless they are as an ArtWriter would have written them."""
        sizes = [frame.size for frames in own_pictures.values() for frame in frames]
        if sum(width * height for width, height in sizes) > MOST_OWN_PIXELS:
            raise ValueError(f"its pictures are over the limit of {MOST_OWN_PIXELS:,} pixels")
        self._own = {name: tuple(map(_picture, frames)) for name, frames in own_pictures.items()}

    def art(self, stored: StoredArt) -> Art:
        frames = self._frames(stored.picture)
        if not frames:
            raise LostPictureError
        other = None if stored.other is None else self._frames(stored.other)
        return Art(frames, other=other, **_placing(stored))

    def _frames(self, name: str) -> Frames:
        return self._own.get(name) or frames_named(name) or ()


def _placing(art: Art | StoredArt) -> dict[str, Any]:
    """The fields that the two have in common."""
    return {name: getattr(art, name) for name in _PLACING}


def _picture(frame: StoredFrame) -> Picture:
    width, height = frame.size
    pixels = base64.b64decode(frame.rgba, validate=True)
    if len(pixels) != width * height * _BYTES_A_PIXEL:
        raise ValueError("a picture is not of the size that it states")
    return Picture(pixels, Box(0, 0, width, height), frame.milliseconds)
