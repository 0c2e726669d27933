"""A replay names its tiles' pictures. Where an author's are missing, ours stand in.

A tint travels as the end of its image's name. The file's shape is then the same with or without
one, and a game that knows no tints takes the picture for missing and still plays the round.
"""

import re
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from game.levels.level import Art, Picture, Tile
from game.match.replay import PackedLevel, Replay
from game.modes import ALL_MODES, DUEL
from game.paths import SPRITES
from game.tiled.files import image_size
from game.tiled.limits import MOST_ART_SIDE, TiledError
from game.tiled.stock import in_stock_art

_TINT = "#tint="


def for_travel(replay: Replay) -> Replay:
    """With no path in it that says where the game is installed, or whose home it is in."""

    def shortened(image: str) -> str:
        path = Path(image)
        if path.parent == SPRITES:
            return path.name
        return (
            f"~/{path.relative_to(Path.home()).as_posix()}"
            if path.is_relative_to(Path.home())
            else image
        )

    def packed(picture: Picture) -> Picture:
        ending = _TINT + picture.tint if picture.tint else ""
        return replace(picture, image=shortened(picture.image) + ending)

    ground, ring = (
        one.with_tiles(lambda tile: _renamed(tile, packed)) for one in (replay.ground, replay.ring)
    )
    return replace(replay, ground=ground, ring=ring)


def for_this_machine(replay: Replay) -> Replay:
    def found(packed: PackedLevel, tileset: str) -> PackedLevel:
        def drawable(tile: Tile) -> Tile:
            tile = _renamed(tile, _located)
            return tile if all(map(_drawable, tile.all_art)) else in_stock_art(tile, tileset)

        return packed.with_tiles(drawable)

    ground = found(replay.ground, ALL_MODES[replay.ground.level.mode].tileset)
    return replace(replay, ground=ground, ring=found(replay.ring, DUEL.tileset))


def _located(picture: Picture) -> Picture:
    tinted = re.fullmatch(f"(.*){_TINT}([0-9a-f]{{6}})", picture.image)
    image, tint = tinted.groups() if tinted else (picture.image, None)
    path = Path.home() / image[2:] if image.startswith("~/") else SPRITES / image
    return replace(picture, image=str(path), tint=tint)


def _renamed(tile: Tile, rename: Callable[[Picture], Picture]) -> Tile:
    def renamed(art: Art) -> Art:
        return replace(art, frames=tuple(map(rename, art.frames)))

    obstacle = tile.obstacle and replace(
        tile.obstacle, art=tile.obstacle.art and renamed(tile.obstacle.art)
    )
    return replace(tile, art=tuple(map(renamed, tile.art)), obstacle=obstacle)


def _drawable(art: Art) -> bool:
    sides = [*art.size, *(side for picture in art.frames for side in picture.box[2:])]
    images = {picture.image for picture in art.frames}
    # A stranger's file must not make the game reach for a network share.
    if not images or any(image.startswith(("//", "\\\\")) for image in images):
        return False
    try:
        return all(image_size(Path(image)) for image in images) and all(
            0 < side <= MOST_ART_SIDE for side in sides
        )
    except (TiledError, OSError):
        return False
