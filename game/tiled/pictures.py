"""How a tile that pytmx has read is to be drawn."""

from dataclasses import replace
from math import ceil, cos, radians, sin
from typing import Any

from game.levels.level import Art, Box, Frames, Picture
from game.tiled.layers import UNTINTED
from game.tiled.limits import MOST_ART_SIDE, TiledError
from game.tiled.pytmx_workarounds.prefixes import ours


def tile_art(tmx: Any, gid: int, layer: Any, height_in_stack: int) -> Art | None:
    """None if no tileset has the tile."""
    frames = _frames(tmx, gid)
    if not frames:
        return None
    tileset = tmx.get_tileset_from_gid(gid)
    flags = dict(tmx.gidmap[tmx.tiledgidmap[gid]])[gid]
    colour = int(ours(layer.properties, "tint"))
    tint = None if colour == UNTINTED else f"{colour:06x}"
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
        tint=tint,
    )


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


def other_frames(tmx: Any, gid: int) -> Frames:
    """A tile's second picture. It is empty if there is none."""
    properties = tmx.get_tile_properties_by_gid(gid)
    if not properties or not (to_other := int(ours(properties, "to_other"))):
        return ()
    other, _ = tmx.gidmap[tmx.tiledgidmap[gid] + to_other][0]
    return _frames(tmx, other)


def _frames(tmx: Any, gid: int) -> Frames:
    animation = (tmx.get_tile_properties_by_gid(gid) or {}).get("frames") or [(gid, 0)]
    if not all(tmx.images[frame] for frame, _ in animation):
        return ()
    tileset = tmx.get_tileset_from_gid(gid)
    return tuple(_picture(tmx, frame, tileset, time) for frame, time in animation)


def moved(art: Art, across: float, down: float) -> Art:
    """By so many pixels, and known to be drawable."""
    # A turned object's place is a hair out, which must not cost it a whole pixel.
    offset = ceil(round(art.offset[0] + across, 6)), ceil(round(art.offset[1] + down, 6))
    sides = (*art.size, *(side for frame in art.frames for side in frame.size))
    lengths = (*sides, *map(abs, offset))
    if min(sides) < 1 or max(lengths) > MOST_ART_SIDE:
        raise TiledError(f"a tile's size or offset is past the limit of {MOST_ART_SIDE} pixels")
    return replace(art, offset=offset, opacity=max(0, min(1, art.opacity)))


def _picture(tmx: Any, gid: int, tileset: Any, milliseconds: int) -> Picture:
    image, box, _ = tmx.images[gid]
    if box is None:
        tile = tmx.get_tile_properties_by_gid(gid)
        box = ours(tile, "x"), ours(tile, "y"), tile["width"], tile["height"]
    x, y, width, height = map(int, box)
    if max(abs(x), abs(y), abs(milliseconds)) >= 1 << 30:
        raise TiledError("a tile's place in its image, or its time on show, makes no sense")
    return Picture(image, Box(x, y, width, height), milliseconds, tileset.trans or None)
