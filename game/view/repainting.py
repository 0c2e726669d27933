"""Makes any of our maps look as if it had been painted for the campaign's place that it is set in.

The place brings a floor and an obstacle or two, and names a tileset for the other things. Each is
chosen by what the tile does, so nothing is shown that is not there.
"""

from collections.abc import Iterator
from dataclasses import replace

from pygame import Surface

from game.levels.level import Art, Obstacle, Tile
from game.levels.tile_sizes import Size, difference
from game.rules.grid import Cell
from game.tiled.markings import ObstacleMarking
from game.tiled.pixels import cut_out
from game.tiled.stock import frames_named, name_of, stock_art
from game.view.refitting import refitted
from game.view.scenery_pictures import SceneryPictures, kept_with_the_scenery
from game.view.surfaces import editable

FLOORS = ("floor", "floor_short")
"""For tiles of two heights. Each has its VARIANTS for one elevation, and then for the next."""
VARIANTS = 6
"""In pairs, which are laid as a chessboard is."""
_PAIRS_IN_TURN = (0, 1, 0, 0, 2, 0, 1, 0, 0, 0, 2)
_COLUMN_STEP = 4


def load_tileset(place: SceneryPictures) -> None:
    """Loading it for the first obstacle would cost a frame in the middle of a race."""
    if start := frames_named(f"{place.scenery.repainted_from}/start"):
        cut_out(start[0])


def own_pictures(
    place: SceneryPictures, tile: Tile, cell: Cell, size: Size
) -> Iterator[tuple[int, Surface]]:
    """Those that the place brings for that tile, each with its layer."""
    if not place.scenery.repainted_from or not tile.art:
        return
    column, row = cell
    pair = _PAIRS_IN_TURN[(row + _COLUMN_STEP * column) % len(_PAIRS_IN_TURN)]
    variant = 2 * pair + (column + row) % 2
    yield tile.art[0].layer, _floor(place, tile.elevation * VARIANTS + variant, size)
    if tile.obstacle and tile.obstacle.art and _name_for(tile.obstacle) in place:
        yield tile.obstacle.art.layer, place[_name_for(tile.obstacle)].frames[0]


def repainted_art(place: SceneryPictures | None, tile: Tile) -> tuple[Art, ...]:
    """What is still to be drawn from tilesets. Outside a place, that is all of the tile's art."""
    if not place or not place.scenery.repainted_from:
        return tile.all_art
    things = [_thing(place, art) for art in tile.art]
    if tile.obstacle and _name_for(tile.obstacle) not in place:
        things.append(_obstacle(place, tile.obstacle))
    return tuple(filter(None, things))


def _name_for(obstacle: Obstacle) -> str:
    return f"obstacle_{obstacle.damage}_{obstacle.knockback}"


@kept_with_the_scenery
def _floor(place: SceneryPictures, number: int, size: Size) -> Surface:
    drawings = (place[name].frames for name in FLOORS if name in place)
    frames = min(drawings, key=lambda one: difference(one[0].size, size))
    return refitted([editable(frames[number % len(frames)])], size)[0]


@kept_with_the_scenery
def _thing(place: SceneryPictures, art: Art) -> Art | None:
    """The picture of the same name and size, if any. Another world's litter is left out."""
    name = (name_of(art.frames) or "").partition("/")[2]
    if name.startswith(("floor", "decor")):
        return None
    frames = frames_named(f"{place.scenery.repainted_from}/{name}")
    # What opens and shuts has two pictures, and view/machines.py draws those as they were painted.
    if frames and frames[0].size == art.frames[0].size and art.other is None:
        return replace(art, frames=frames)
    return art


@kept_with_the_scenery
def _obstacle(place: SceneryPictures, obstacle: Obstacle) -> Art | None:
    """One that is already from the place's tileset may have been picked for what it shows."""
    art, tileset = obstacle.art, place.scenery.repainted_from
    if not art or (name_of(art.frames) or "").startswith(f"{tileset}/"):
        return art
    marking = ObstacleMarking(damage=obstacle.damage, knockback=obstacle.knockback)
    stock = stock_art(tileset, marking, 0)
    assert stock
    if stock.size > art.size:
        return replace(art, frames=stock.frames, squeezed=True)
    return replace(art, frames=stock.frames, size=stock.size)
