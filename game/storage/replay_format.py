"""Today's shape of a stored replay, and the way between it and a Replay.

Any field of a Level, a Tile or a weapon's Effects that has its default is left out. So a new kind
of tile or effect changes only the replays in which it appears.
"""

from dataclasses import dataclass, replace
from typing import Annotated, Any

from pydantic import Field

from game.errors import BadInputError, unknown
from game.levels.level import Level, Tile, with_art, without_art
from game.levels.tile_sizes import USUAL_TILE, Size
from game.match.recording import Recording
from game.match.replay import Credit, PackedLevel, RecordedSeat, Replay
from game.match.result import Result
from game.match.stand_ins import vehicle_shown
from game.modes import ALL_MODES, DUEL
from game.modes.rulebook import FIGURE_FILES, rules_as_data, rules_from_data
from game.rules.figures import Rules
from game.rules.outcome import MOST_RUNNERS
from game.rules.schema import Checked, Count, adapter, check
from game.rules.weapons import Effects
from game.scenery.library import scenery_of
from game.storage.replay_art import (
    ArtReader,
    ArtWriter,
    Length,
    LostPictureError,
    StoredArt,
    StoredFrames,
)
from game.storage.replay_parallax import StoredLayers, read_layers, stored_layers
from game.storage.replay_worlds import stored_world, world_from_stored
from game.tiled.resizing import fitting_size, resized_tile
from game.tiled.stock import in_stock_art


@dataclass(frozen=True, slots=True)
class StoredTile(Checked):
    holds: Tile
    """Without any pictures."""
    art: tuple[StoredArt, ...]
    obstacle_art: StoredArt | None


@dataclass(frozen=True, slots=True)
class StoredLevel(Checked):
    """A PackedLevel."""

    level: Level
    """Without its rows or its tile size."""
    tile_size: tuple[Length, Length]
    tiles: tuple[StoredTile, ...]
    rows: tuple[tuple[Count, ...], ...]
    parallax: StoredLayers = ()


@dataclass(frozen=True, slots=True)
class StoredReplay(Checked):
    rules: dict[str, Any]
    ground: StoredLevel
    ring: StoredLevel
    own_pictures: dict[str, StoredFrames]
    seats: Annotated[tuple[RecordedSeat, ...], Field(min_length=1, max_length=MOST_RUNNERS)]
    seed: int
    recording: Recording
    result: Result
    credits: Annotated[tuple[Credit, ...], Field(max_length=MOST_RUNNERS)]


def replay_as_data(replay: Replay) -> dict[str, Any]:
    writer = ArtWriter()
    stored = StoredReplay(
        rules=_stored_rules(replay),
        ground=_stored_level(replay.ground, writer),
        ring=_stored_level(replay.ring, writer),
        own_pictures=writer.own_pictures,
        seats=replay.seats,
        seed=replay.seed,
        recording=replay.recording,
        result=replay.result,
        credits=replay.credits,
    )
    data: dict[str, Any] = adapter(StoredReplay).dump_python(
        stored, mode="json", exclude_defaults=True
    )
    return data


def replay_from_data(data: object, source: object) -> Replay:
    """Raises BadInputError if it does not fit this game's models, or names a mode that it lacks."""
    stored = check(StoredReplay, data, source)
    for mode in (stored.ground.level.mode, stored.ring.level.mode):
        if mode not in ALL_MODES:
            raise BadInputError(f"{source}: {unknown('mode', mode, ALL_MODES)}")
    rules = rules_from_data(stored.rules, source)
    reader = ArtReader(stored.own_pictures)
    return Replay(
        rules=rules,
        ground=_packed_level(stored.ground, reader, rules),
        ring=_packed_level(stored.ring, reader, rules),
        seats=stored.seats,
        seed=stored.seed,
        recording=stored.recording,
        result=stored.result,
        credits=stored.credits,
    )


def _stored_rules(replay: Replay) -> dict[str, Any]:
    """Without the figures of other modes, so that a new mode changes no other's replays."""
    data = rules_as_data(replay.rules)
    played = (ALL_MODES[replay.ground.level.mode], DUEL)
    for name, file in FIGURE_FILES.items():
        if not any(file in mode.figure_files for mode in played):
            data.pop(name, None)
    for weapon, table in zip(replay.rules.weapons, data["weapons"], strict=True):
        table["effects"] = adapter(Effects).dump_python(weapon.effects, exclude_defaults=True)
    return data


def _stored_level(packed: PackedLevel, writer: ArtWriter) -> StoredLevel:
    tiles = []
    for tile in packed.tiles:
        art = tuple(map(writer.stored, tile.art))
        obstacle_art = writer.stored(tile.obstacle_art) if tile.obstacle_art else None
        tiles.append(StoredTile(without_art(tile), art, obstacle_art))
    level = replace(
        packed.level, tile_size=USUAL_TILE, parallax=(), scenery=stored_world(packed.level.scenery)
    )
    parallax = stored_layers(packed.level.parallax, writer)
    return StoredLevel(level, packed.level.tile_size, tuple(tiles), packed.rows, parallax)


def _packed_level(stored: StoredLevel, reader: ArtReader, rules: Rules) -> PackedLevel:
    mode, world = ALL_MODES[stored.level.mode], world_from_stored(stored.level.scenery)
    tileset = scenery_of(world, mode.name).tileset
    columns = max(map(len, stored.rows), default=0)
    size = fitting_size(mode.name, stored.tile_size, columns, len(stored.rows))
    tiles = []
    for tile in stored.tiles:
        holds = tile.holds
        if holds.pad and holds.pad.vehicle not in rules.vehicles:
            raise ValueError(unknown("vehicle", holds.pad.vehicle, rules.vehicles))
        try:
            art = tuple(reader.art(one) for one in tile.art)
            obstacle_art = reader.art(tile.obstacle_art) if tile.obstacle_art else None
            tiles.append(resized_tile(with_art(holds, art, obstacle_art), stored.tile_size, size))
        except LostPictureError:
            tiles.append(_redrawn(holds, tileset, size, rules))
    parallax = read_layers(stored.parallax, reader)
    level = replace(stored.level, tile_size=size, scenery=world, parallax=parallax)
    return PackedLevel(level, tuple(tiles), stored.rows)


def _redrawn(tile: Tile, tileset: str, size: Size, rules: Rules) -> Tile:
    """In our pictures of whatever it holds, where a vehicle may go by another name."""
    pad = tile.pad and replace(tile.pad, vehicle=vehicle_shown(tile.pad.vehicle, rules))
    return replace(in_stock_art(replace(tile, pad=pad), tileset, size), pad=tile.pad)
