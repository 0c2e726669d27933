"""The light that the game lays over the minecart arena's floor."""

from tools.art.canvas import Canvas
from tools.art.light import falloff, wash
from tools.art.mine.layout import TILE_HEIGHT, TILE_WIDTH
from tools.art.palette import GOLD, NIGHT, faded


def lamplight(tiles: int) -> Canvas:
    """Lies over the whole floor: a pool of light, and a faint chequer to count tiles by."""
    floor = Canvas(tiles * TILE_WIDTH, tiles * TILE_HEIGHT)
    x, y = floor.coordinates()
    floor.fill((x // TILE_WIDTH + y // TILE_HEIGHT) % 2 == 0, faded(NIGHT, 44))
    wash(floor, falloff(floor) * 1.2, GOLD[1], 56)
    return wash(floor, 0.15 - falloff(floor) * 1.6, NIGHT, 110)
