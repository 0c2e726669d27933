"""The tile size at which a level is played, and how its pictures are brought to another."""

from dataclasses import replace
from functools import cache

from game.levels.level import Art, Level, ParallaxLayer, Tile, with_art
from game.levels.signs import Sign
from game.levels.tile_sizes import SMALLEST_TILE, Size, largest_race_tile, squeezed_to_fit
from game.modes import ALL_MODES
from game.modes.race import RaceMode
from game.modes.rulebook import load_rules
from game.tiled.limits import MOST_ART_SIDE
from game.tiled.stock import drawn_for


def size_range(mode_name: str) -> tuple[Size, Size]:
    """The smallest and largest tiles that are drawn as they are. An arena must fit its walls."""
    mode = ALL_MODES[mode_name]
    if isinstance(mode, RaceMode):
        return SMALLEST_TILE, largest_race_tile(mode.figures(load_rules()).chaser_gap)
    return mode.tile_size, mode.tile_size


def played_size(mode_name: str, size: Size) -> Size:
    """That size if it is playable, or else the mode's."""
    smallest, largest = size_range(mode_name)
    if _is_between(smallest, size, largest):
        return size
    return ALL_MODES[mode_name].tile_size


def fitted(level: Level) -> Level:
    """At a size that can be played, and squeezed if it would reach under the players' cards."""
    shape = level.columns, len(level.rows)
    if fitting_size(level.mode, level.tile_size, *shape) == level.tile_size:
        return level
    level = resized(level, played_size(level.mode, level.tile_size))
    size = _squeezed_size(level.mode, level.tile_size, *shape)
    return resized(level, size, squeezing=True)


def fitting_size(mode_name: str, size: Size, columns: int, rows: int) -> Size:
    """For a level of that shape. Tiles that were made to fit it may be below the usual least."""
    smallest, largest = (
        _squeezed_size(mode_name, one, columns, rows) for one in size_range(mode_name)
    )
    if _is_between(smallest, size, largest):
        return size
    return _squeezed_size(mode_name, played_size(mode_name, size), columns, rows)


def _is_between(smallest: Size, size: Size, largest: Size) -> bool:
    return smallest[0] <= size[0] <= largest[0] and smallest[1] <= size[1] <= largest[1]


def _squeezed_size(mode_name: str, size: Size, columns: int, rows: int) -> Size:
    is_race = isinstance(ALL_MODES[mode_name], RaceMode)
    return squeezed_to_fit(size, columns, 0 if is_race else rows)


def resized(level: Level, size: Size, *, squeezing: bool = False) -> Level:
    if level.tile_size == size:
        return level

    @cache
    def once_each(tile: Tile) -> Tile:
        return resized_tile(tile, level.tile_size, size, squeezing=squeezing)

    rows = tuple(tuple(map(once_each, row)) for row in level.rows)
    parallax = tuple(_resized_layer(one, level.tile_size, size) for one in level.parallax)
    return replace(level, rows=rows, tile_size=size, parallax=parallax)


def resized_tile(tile: Tile, old: Size, new: Size, *, squeezing: bool = False) -> Tile:
    if old == new:
        return tile
    # Words keep their size, so as to stay readable.
    tile = replace(tile, signs=tuple(_moved_sign(sign, old, new) for sign in tile.signs))
    art = tuple(_resized_art(one, old, new, squeezing) for one in tile.art)
    return with_art(
        tile, art, tile.obstacle_art and _resized_art(tile.obstacle_art, old, new, squeezing)
    )


def _moved_sign(sign: Sign, old: Size, new: Size) -> Sign:
    x, y = sign.offset
    return replace(sign, offset=(x * new[0] // old[0], y * new[1] // old[1]))


def _resized_layer(layer: ParallaxLayer, old: Size, new: Size) -> ParallaxLayer:
    pictures = (replace(one, art=_resized_art(one.art, old, new, False)) for one in layer.pictures)
    return replace(layer, pictures=tuple(pictures))


def _resized_art(art: Art, old: Size, new: Size, squeezing: bool) -> Art:
    across, down = new[0] / old[0], new[1] / old[1]
    offset = _limited(art.offset[0] * across), _limited(art.offset[1] * down)
    if round(art.rotation / 90) % 2:
        # It is turned after it is scaled, so its width runs down the screen.
        across, down = down, across
    size = max(1, _limited(art.size[0] * across)), max(1, _limited(art.size[1] * down))
    if squeezing:
        return replace(art, size=size, offset=offset, squeezed=True)
    return replace(art, frames=drawn_for(art.frames, new), size=size, offset=offset)


def _limited(pixels: float) -> int:
    """Tiny tiles would otherwise scale a large picture up beyond all memory."""
    return max(-MOST_ART_SIDE, min(MOST_ART_SIDE, round(pixels)))
