"""Refuses a map whose files or pictures, though each within its limit, are too much together."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from math import prod
from pathlib import Path

from game.levels.level import Level
from game.tiled.files import image_size, parts_in
from game.tiled.limits import MOST_PARTS, MOST_PIXELS, TiledError, at_most
from game.tiled.parsing import PARTS
from game.tiled.sources import NAMINGS, links_in


def check_files(path: Path) -> None:
    parts, counted = parts_in(path, "map"), set()
    for linked in links_in(path):
        if linked.kind in NAMINGS:
            try:
                file = linked.link.file(linked.kind)
                parts += 0 if file in counted else parts_in(file, linked.kind)
                counted.add(file)
            except TiledError:
                # Whatever needs the file will say what is wrong with it.
                continue
        at_most(MOST_PARTS, parts, f"{PARTS}, with its tilesets and templates")


def pixel_problems(level: Level) -> Iterator[str]:
    # Cells that are painted alike share their Tile and Art, and ids are quicker to hash.
    tiles = {id(tile): tile for row in level.rows for tile in row}.values()
    arts = set({id(art): art for tile in tiles for art in tile.all_art}.values())
    arts |= {loose.art for layer in level.parallax for loose in layer.pictures}
    arts |= {replace(art, frames=art.other, other=None) for art in arts if art.other}
    pictures = {picture for art in arts for picture in art.frames}
    pixels = sum(one.box.width * one.box.height for one in pictures if one.among)
    for image in {one.image for one in pictures if not one.among and isinstance(one.image, str)}:
        # Its author may be saving over it.
        with suppress(TiledError, OSError):
            pixels += prod(image_size(Path(image)))
    for art in arts:
        width, height = art.size
        area = (width + height) ** 2 // 2 if art.rotation % 90 else width * height
        # An animation is kept twice, once encoded for speed.
        pixels += area * (2 * len(art.frames) if len(art.frames) > 1 else 1)
    if pixels > MOST_PIXELS:
        words = f"its pictures come to {pixels:,} pixels; the limit is {MOST_PIXELS:,}"
        yield f"{words}. Use fewer image layers, large pictures or stretched objects"
