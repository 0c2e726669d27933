"""The walkway's glazed panels, a step brighter for each elevation, and the risers between them."""

import numpy as np

from tools.art.canvas import Canvas, Field, Mask
from tools.art.cave.layout import CENTRE, blank_tile
from tools.art.dome.colours import DECK, GLASS, GLAZE, METAL, NEON, SHELL
from tools.art.light import tint
from tools.art.masks import edge, moved, shrunk
from tools.art.palette import INK, NIGHT, Colour, faded
from tools.art.shapes import box_mask, oval_mask
from tools.art.sheet import Animation, still

ELEVATIONS = 4
DROPS = (1, 2, 3)
SHADOW, PENUMBRA = faded(NIGHT, 125), faded(NIGHT, 55)


def floors() -> dict[str, Animation]:
    return {
        f"floor{elevation}_{variant}": still(_panel(elevation, variant, engraving))
        for elevation in range(ELEVATIONS)
        for variant, engraving in enumerate(_engravings())
    }


def _engravings() -> list[Mask]:
    """The first two panels are plain."""
    tile = blank_tile()
    x, y = tile.coordinates()
    rings = [oval_mask(tile, CENTRE, 13, across, across * 0.45) for across in (9, 19)]
    roundel = np.any([ring & ~shrunk(ring) for ring in rings], axis=0)
    wings = (np.abs(x - CENTRE) > 22) & (np.abs(x - CENTRE) < 34) & (y == 13)
    grille = box_mask(tile, 22, 9, 36, 9, corner=2) & (x % 3 == 0)
    lozenges = (np.abs(x % 16 - 7.5) // 2 + np.abs(y - 13) == 3) & box_mask(tile, 16, 0, 48, 30)
    inset = box_mask(tile, 8, 6, 64, 15, corner=3)
    return [y < 0, y < 0, roundel | wings, grille, lozenges, inset & ~shrunk(inset)]


def _panel(elevation: int, variant: int, engraving: Mask) -> Canvas:
    joint, shade, face, light = DECK[elevation : elevation + 4]
    tile = blank_tile()
    x, y = tile.coordinates()
    top = box_mask(tile, 1, 0, 78, 27, corner=2)
    tile.fill(y >= 0, shade)
    tint(tile, ~(top | moved(top, 0, 2)), joint, 200).fill(top, face)
    streak = (x + y - 14 - 23 * variant) % 110
    tint(tile, top & ((streak < 11) | (np.abs(streak - 16) < 2)), light, 38)
    tint(tile, top & (y > 20), shade, 40)
    tint(tile, edge(top, 0, -1) | edge(top, -1, 0), light, 170)
    studs = (np.abs(np.abs(x - CENTRE) - 35) < 1) & ((y == 3) | (y == 23))
    tint(tile, moved(engraving | studs, 0, 1), light, 70)
    tint(tile, engraving | studs, shade, 150)
    return tint(tile, tile.solid, GLAZE, 58)


def ledges() -> dict[str, Animation]:
    """Risers are laid on the lower tile, and lips on the higher."""
    x, y = blank_tile().coordinates()
    depths = {"north": y, "south": y.max() - y, "west": x, "east": x.max() - x}
    pictures = {f"lip_{side}": _lip(depth) for side, depth in depths.items()}
    for drop in DROPS:
        pictures[f"cliff_north_{drop}"] = _riser(drop)
        pictures[f"cliff_south_{drop}"] = _shadow(depths["south"], drop + 1)
        pictures[f"cliff_west_{drop}"] = _flank(depths["west"], drop, 5 * drop, SHELL[0])
        pictures[f"cliff_east_{drop}"] = _flank(depths["east"], drop, 1, SHELL[2])
    return {name: still(picture) for name, picture in pictures.items()}


def _shadow(depth: Field, length: int) -> Canvas:
    return blank_tile().fill(depth < length + 2, PENUMBRA).fill(depth < length, SHADOW)


def _riser(drop: int) -> Canvas:
    """A white face with a footlight for each level of the drop."""
    x, y = blank_tile().coordinates()
    height = 5 + 2 * drop
    tile = _shadow(y, height + 3 + drop).fill(y <= height, INK).fill(y < height, SHELL[1])
    tile.fill(y < height - 2, SHELL[2]).fill((y < height) & (x % 20 == 0), SHELL[0])
    return tile.fill((y % 2 == 0) & (y > 1) & (y <= 2 * drop) & (np.abs(x % 20 - 10) < 6), NEON[3])


def _flank(depth: Field, drop: int, shadow: int, colour: Colour) -> Canvas:
    _, y = blank_tile().coordinates()
    width = 3 + drop
    tile = _shadow(depth, width + shadow).fill(depth <= width, INK).fill(depth < width, colour)
    return tile.fill((depth < width) & ((y - depth) % 15 == 0), METAL[1])


def _lip(depth: Field) -> Canvas:
    return blank_tile().fill(depth < 3, faded(GLASS[4], 80)).fill(depth < 1, SHELL[4])
