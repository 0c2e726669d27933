"""How a replay holds a map's parallax layers."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from typing import Annotated

from pydantic import Field

from game.levels.level import LoosePicture, ParallaxLayer
from game.rules.schema import Checked
from game.storage.replay_art import ArtReader, ArtWriter, LostPictureError, Modest, StoredArt
from game.tiled.parallax import MOST_PARALLAX, MOST_PARALLAX_LAYERS

Distance = Annotated[float, Field(ge=-1_000_000, le=1_000_000)]


@dataclass(frozen=True, slots=True)
class StoredPicture(Checked):
    cell: tuple[Modest, Modest]
    art: StoredArt


@dataclass(frozen=True, slots=True)
class StoredLayer(Checked):
    pictures: tuple[StoredPicture, ...]
    speed: Annotated[float, Field(ge=-MOST_PARALLAX, le=MOST_PARALLAX)]
    aside: Distance
    level_at: Distance
    in_front: bool


StoredLayers = Annotated[tuple[StoredLayer, ...], Field(max_length=MOST_PARALLAX_LAYERS)]


def stored_layers(layers: Iterable[ParallaxLayer], writer: ArtWriter) -> StoredLayers:
    return tuple(_stored(layer, writer) for layer in layers)


def read_layers(layers: StoredLayers, reader: ArtReader) -> tuple[ParallaxLayer, ...]:
    return tuple(_whole_layers(layers, reader))


def _stored(layer: ParallaxLayer, writer: ArtWriter) -> StoredLayer:
    pictures = tuple(StoredPicture(one.cell, writer.stored(one.art)) for one in layer.pictures)
    return StoredLayer(pictures, layer.speed, layer.aside, layer.level_at, layer.in_front)


def _whole_layers(layers: StoredLayers, reader: ArtReader) -> Iterator[ParallaxLayer]:
    """One whose pictures did not all fit in the replay is left out, and not drawn with holes."""
    for layer in layers:
        with suppress(LostPictureError):
            pictures = tuple(LoosePicture(one.cell, reader.art(one.art)) for one in layer.pictures)
            yield ParallaxLayer(pictures, layer.speed, layer.aside, layer.level_at, layer.in_front)
