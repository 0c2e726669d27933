"""The tile size at which a level is played, and how its pictures are brought to another."""

from dataclasses import replace
from functools import cache

from game.levels.level import Art, Level, Tile, with_art
from game.levels.tile_sizes import SMALLEST_TILE, Size, largest_race_tile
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
    if smallest[0] <= size[0] <= largest[0] and smallest[1] <= size[1] <= largest[1]:
        return size
    return ALL_MODES[mode_name].tile_size


def resized(level: Level, size: Size) -> Level:
    if level.tile_size == size:
        return level

    @cache
    def once_each(tile: Tile) -> Tile:
        return resized_tile(tile, level.tile_size, size)

    rows = tuple(tuple(map(once_each, row)) for row in level.rows)
    return replace(level, rows=rows, tile_size=size)


def resized_tile(tile: Tile, old: Size, new: Size) -> Tile:
    if old == new:
        return tile
    art = tuple(_resized_art(one, old, new) for one in tile.art)
    return with_art(tile, art, tile.obstacle_art and _resized_art(tile.obstacle_art, old, new))


def _resized_art(art: Art, old: Size, new: Size) -> Art:
    across, down = new[0] / old[0], new[1] / old[1]
    offset = _limited(art.offset[0] * across), _limited(art.offset[1] * down)
    if round(art.rotation / 90) % 2:
        # It is turned after it is scaled, so its width runs down the screen.
        across, down = down, across
    size = max(1, _limited(art.size[0] * across)), max(1, _limited(art.size[1] * down))
    return replace(art, frames=drawn_for(art.frames, new), size=size, offset=offset)


def _limited(pixels: float) -> int:
    """Tiny tiles would otherwise scale a large picture up beyond all memory."""
    return max(-MOST_ART_SIDE, min(MOST_ART_SIDE, round(pixels)))
