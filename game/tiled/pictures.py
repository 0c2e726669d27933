"""How a tile that pytmx has read is to be drawn."""

from collections import defaultdict
from dataclasses import replace
from functools import cache
from math import ceil, cos, prod, radians, sin
from pathlib import Path
from typing import Any

from game.levels.level import Art, Box, Frames, Picture
from game.tiled.files import image_size
from game.tiled.layers import UNTINTED
from game.tiled.limits import MOST_ART_SIDE, TiledError
from game.tiled.pytmx_workarounds.prefixes import ours

LARGE_IMAGE = 1_100_000
"""Pixels. Of one that is larger than any of ours, only what the map shows is kept in memory."""
_NO_BOXES: frozenset[Box] = frozenset()


class TilePictures:
    def __init__(self, tmx: Any) -> None:
        self._tmx = tmx
        self._frames = cache(self._read_frames)
        shown: defaultdict[str, set[Box]] = defaultdict(set)
        is_large = cache(lambda image: prod(image_size(Path(image))) > LARGE_IMAGE)
        for gid, found in enumerate(tmx.images):
            if found and is_large(found[0]):
                shown[found[0]].add(_box(tmx, gid))
        self._shown = {image: frozenset(boxes) for image, boxes in shown.items()}

    def art(self, gid: int, layer: Any, height_in_stack: int) -> Art | None:
        """None if no tileset has the tile."""
        tmx, frames = self._tmx, self._frames(gid)
        if not frames:
            return None
        tileset = tmx.get_tileset_from_gid(gid)
        flags = dict(tmx.gidmap[tmx.tiledgidmap[gid]])[gid]
        colour = int(ours(layer.properties, "tint"))
        width, height = frames[0].size
        return Art(
            frames,
            (height, width) if flags.flipped_diagonally else (width, height),
            layer=height_in_stack,
            offset=(int(tileset.offset[0]), int(tileset.offset[1])),
            opacity=ours(layer.properties, "opacity"),
            flip_x=bool(flags.flipped_horizontally),
            flip_y=bool(flags.flipped_vertically),
            flip_diagonal=bool(flags.flipped_diagonally),
            tint=None if colour == UNTINTED else f"{colour:06x}",
        )

    def other_frames(self, gid: int) -> Frames:
        """A tile's second picture. It is empty if there is none."""
        tmx = self._tmx
        properties = tmx.get_tile_properties_by_gid(gid)
        if not properties or not (to_other := int(ours(properties, "to_other"))):
            return ()
        other, _ = tmx.gidmap[tmx.tiledgidmap[gid] + to_other][0]
        return self._frames(other)

    def _read_frames(self, gid: int) -> Frames:
        tmx = self._tmx
        animation = (tmx.get_tile_properties_by_gid(gid) or {}).get("frames") or [(gid, 0)]
        if not all(tmx.images[frame] for frame, _ in animation):
            return ()
        clear = tmx.get_tileset_from_gid(gid).trans or None
        return tuple(self._picture(frame, time, clear) for frame, time in animation)

    def _picture(self, gid: int, milliseconds: int, clear_colour: str | None) -> Picture:
        image, box = self._tmx.images[gid][0], _box(self._tmx, gid)
        if max(abs(box.x), abs(box.y), abs(milliseconds)) >= 1 << 30:
            raise TiledError("a tile's place in its image, or its time on show, makes no sense")
        return Picture(image, box, milliseconds, clear_colour, self._shown.get(image, _NO_BOXES))


def as_object(art: Art, thing: Any, across: float, down: float) -> Art:
    """Moved by so many pixels. Its tileset's offset is stretched and turned along with it."""
    x = art.offset[0] * thing.width / max(1, art.size[0])
    y = art.offset[1] * thing.height / max(1, art.size[1])
    turn = radians(thing.rotation)
    across += x * cos(turn) - y * sin(turn)
    down += x * sin(turn) + y * cos(turn)
    if thing.rotation % 90:
        across, down = round(across), round(down)
    size, opacity = (round(thing.width), round(thing.height)), art.opacity * float(thing.opacity)
    turned = replace(art, size=size, offset=(0, 0), rotation=thing.rotation, opacity=opacity)
    return moved(turned, across, down)


def moved(art: Art, across: float, down: float) -> Art:
    """By so many pixels, and known to be drawable."""
    # A turned object's place is a hair out, which must not cost it a whole pixel.
    offset = ceil(round(art.offset[0] + across, 6)), ceil(round(art.offset[1] + down, 6))
    sides = (*art.size, *(side for frame in art.frames for side in frame.size))
    lengths = (*sides, *map(abs, offset))
    if min(sides) < 1 or max(lengths) > MOST_ART_SIDE:
        raise TiledError(f"a tile's size or offset is past the limit of {MOST_ART_SIDE} pixels")
    return replace(art, offset=offset, opacity=max(0, min(1, art.opacity)))


def _box(tmx: Any, gid: int) -> Box:
    _, box, _ = tmx.images[gid]
    if box is None:
        tile = tmx.get_tile_properties_by_gid(gid)
        box = ours(tile, "x"), ours(tile, "y"), tile["width"], tile["height"]
    return Box(*map(int, box))
