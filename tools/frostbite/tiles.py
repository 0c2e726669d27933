"""The tileset's image. Tiled knows tiles by their place in it, so add new ones at the end."""

import numpy as np

from tools.art.canvas import Canvas
from tools.art.fields import noise
from tools.art.masks import edge, grown
from tools.art.palette import BLUE, INK, RED, STONE, WHITE, faded
from tools.art.shading import mould
from tools.frostbite.colours import DUSK, FUR, GLASS, ICE, SNOW

# The size of our cave's tiles, so that a map can use both sets.
TILE_WIDTH, HEIGHT = 80, 30
# What six lanes show of that. Squeezing drops the clear margins first, so things keep every pixel.
WIDTH = 58
COLUMNS = 5
# The middle, foot and height of each icicle, from the back.
_SPIKES = ((19, 17, 15), (39, 17, 16), (10, 23, 15), (48, 23, 14), (29, 25, 22))


def _floor(seed: int) -> Canvas:
    tile = Canvas(TILE_WIDTH, HEIGHT)
    x, y = tile.coordinates()
    tile.shade(x >= 0, 0.25 + 0.6 * noise(TILE_WIDTH, HEIGHT, 3, 3, seed), ICE[1:3], dither=0.6)
    glint = (x + y + seed * 17) % TILE_WIDTH
    tile.fill(np.isin(glint, (20, 21, 22, 26)) & (y > 6) & (y < 21) & (x > 4) & (x < 75), ICE[3])
    tile.fill((y == 0) | (x == 0), ICE[3])
    return tile.fill((y == HEIGHT - 1) | (x == TILE_WIDTH - 1), ICE[0])


def _frosted() -> Canvas:
    tile = _floor(4)
    x, y = tile.coordinates()
    drift = np.hypot(x / 40, y / 11) + 0.5 * noise(TILE_WIDTH, HEIGHT, 9, 5, 2)
    return tile.fill((drift < 1.3) & ((x + y) % 2 == 0), ICE[3]).fill(drift < 0.8, ICE[3])


def _patch() -> Canvas:
    """Where icicles land. It shows while they are off, so that players can plan."""
    tile = Canvas(WIDTH, HEIGHT).ellipse(28.5, 18, 27, 10.5, faded(DUSK[1], 170))
    for x, foot, _ in _SPIKES:
        tile.ellipse(x, foot - 1, 3.5, 1.6, INK).rect(x - 2, foot + 1, 5, 1, ICE[3])
    return tile


def _icicles_off() -> Canvas:
    tile = _patch()
    x, _ = tile.coordinates()
    return tile.fill(grown(tile.solid) & ~tile.solid & (x % 6 < 3), RED[3])


def _icicles() -> Canvas:
    tile = Canvas(WIDTH, HEIGHT).ellipse(28.5, 18, 28, 11.5, RED[2])
    tile.ellipse(28.5, 18, 25.5, 9.5, RED[0])
    for x, foot, height in _SPIKES:
        tip = (x, foot - height)
        spike = Canvas(WIDTH, HEIGHT).polygon([(x - 5, foot - 1), tip, (x + 5, foot - 1)], BLUE[3])
        spike.polygon([(x - 5, foot - 1), tip, (x, foot + 1)], WHITE)
        spike.polygon([(x, foot + 1), tip, (x + 2, foot)], BLUE[4])
        tile.paste(spike.outlined(), 0, 0)
    return tile


def _block() -> Canvas:
    tile = Canvas(TILE_WIDTH, HEIGHT).rect(1, 1, 78, 28, BLUE[3])
    x, y = tile.coordinates()
    tile.shade(tile.solid, 0.85 - y / 45 + 0.25 * ((x + y) % 19 < 4), GLASS[:3])
    tile.rect(1, 20, 78, 1, BLUE[1]).rect(26, 10, 1, 10, BLUE[1]).rect(52, 20, 1, 9, BLUE[1])
    cap = tile.solid & (y < 9 + 6 * noise(TILE_WIDTH, 1, 12, 1, 3))
    return tile.fill(cap, WHITE).fill(edge(cap, 0, 2), SNOW[2]).outlined()


def _hole() -> Canvas:
    tile = Canvas(WIDTH, HEIGHT)
    x, y = tile.coordinates()
    reach = np.abs((x - 28.5) / 27) ** 3 + np.abs((y - 14.5) / 13.5) ** 3
    hole = reach + 0.45 * noise(WIDTH, HEIGHT, 14, 7, 5) < 1.1
    tile.fill(grown(hole), SNOW[3]).fill(hole, INK).fill(edge(hole, 0, -4), ICE[0])
    return tile.rect(14, 15, 9, 1, DUSK[3]).rect(31, 20, 12, 1, DUSK[3]).rect(35, 12, 6, 1, DUSK[2])


def _rocks() -> Canvas:
    tile = Canvas(WIDTH, HEIGHT).ellipse(28.5, 21, 25, 7.5, RED[2])
    tile.ellipse(28.5, 21, 23, 6, RED[0])
    _, y = tile.coordinates()
    for x, top in ((16, 9), (42, 11), (29, 3)):
        rock = Canvas(WIDTH, HEIGHT)
        rock.polygon([(x - 9, 23), (x - 6, top + 5), (x, top), (x + 7, top + 6), (x + 9, 24)], INK)
        mould(rock, rock.solid, STONE[:4])
        tile.paste(mould(rock, rock.solid & (y < top + 6), FUR[2:], 1).outlined(), 0, 0)
    return tile


def sheet() -> Canvas:
    # The icicles come twice, since each rhythm needs a tile of its own. The second is mirrored.
    tiles = [_floor(1), _floor(2), _floor(3), _frosted()]
    tiles += [_icicles(), _icicles().mirrored(), _icicles_off(), _rocks(), _block(), _hole()]
    image = Canvas(COLUMNS * TILE_WIDTH, -(-len(tiles) // COLUMNS) * HEIGHT)
    for index, tile in enumerate(tiles):
        row, column = divmod(index, COLUMNS)
        image.paste(tile, column * TILE_WIDTH + (TILE_WIDTH - tile.width) // 2, row * HEIGHT)
    return image
