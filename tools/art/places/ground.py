"""A place's floor tiles, and the ground beside its track."""

import numpy as np

from game.levels.tile_sizes import ARENA_TILE
from game.view.repainting import VARIANTS
from tools.art.canvas import Canvas, Field, Point
from tools.art.fields import noise
from tools.art.masks import edge, moved
from tools.art.palette import NIGHT, Colour
from tools.art.places.recipes import Recipe, tone
from tools.art.shapes import box_mask
from tools.art.sheet import Animation
from tools.art.streets.lighting import LUMA
from tools.art.textures import REPEAT, TEXTURES
from tools.art.tilesets import TILESETS

BY_ELEVATION = (62, 88, 116, 146)
"""How bright any floor is, whatever its colours, so that the same things stand out on all."""
LEVEL = 62
"""For a road or an arena."""
CHESSBOARD = 3
MOST_CHROMA = 50
"""Between a floor's highest channel and its lowest. It is duller than what stands on it."""
JOINT, LIP, GRAIN, GRAIN_LIT, WORN = -0.42, 0.2, -0.15, 0.07, 0.06
"""Each is a share of the floor's brightness."""


def race_floors(recipe: Recipe) -> dict[str, Animation]:
    return {
        "floor": _floors(recipe, TILESETS["cave_wide"].size, BY_ELEVATION),
        "floor_short": _floors(recipe, TILESETS["bridge_wide"].size, (LEVEL,)),
    }


def arena_floors(recipe: Recipe) -> dict[str, Animation]:
    return {"floor": _floors(recipe, ARENA_TILE, (LEVEL,))}


def _floors(recipe: Recipe, size: Point, levels: tuple[int, ...]) -> Animation:
    texture, *tones = recipe.floor.split()
    reliefs = [_tile_relief(texture, size, variant) for variant in range(VARIANTS)]
    tiles = []
    for level in levels:
        for variant, relief in enumerate(reliefs):
            brightness = level + recipe.brightness + (-CHESSBOARD if variant % 2 else CHESSBOARD)
            tiles.append(_lit(_as_bright_as(tone(tones[variant % 2]), brightness), relief))
    return Animation(tiles)


def _as_bright_as(colour: Colour, brightness: int) -> Field:
    channels = np.array(colour[:3])
    hue = channels * brightness / float(channels @ LUMA) - brightness
    dulled: Field = brightness + hue * min(1, MOST_CHROMA / np.ptp(hue))
    return dulled


def _tile_relief(texture: str, size: Point, variant: int) -> Field:
    """Every tile has a clear edge, since players count them."""
    tile = Canvas(*size)
    x, y = tile.coordinates()
    face = box_mask(tile, 1, 0, tile.width - 1, tile.height - 2, corner=1)
    relief = _grain(texture, x + REPEAT * variant, y) + WORN * (noise(*size, 5, 3, variant) > 0.62)
    relief[edge(face, 0, -1) | edge(face, -1, 0)] = LIP
    return np.where(face, relief, JOINT)


def _grain(texture: str, x: Field, y: Field) -> Field:
    lines = TEXTURES[texture](x, y)
    return np.where(lines, GRAIN, GRAIN_LIT * moved(lines, 0, 1))


def _lit(colour: Field, relief: Field) -> Canvas:
    """Shadows lean toward the blue of the night."""
    steps, step_of = np.unique(relief, return_inverse=True)
    shades = colour * (1 + steps[:, None]) - np.minimum(steps, 0)[:, None] * NIGHT[:3] / 2
    ramp = np.full((len(steps), 4), 255, np.uint8)
    ramp[:, :3] = shades.clip(0, 255)
    return Canvas.of(ramp[step_of.reshape(relief.shape)])


def open_ground(recipe: Recipe, width: int, height: int) -> Canvas:
    texture, colour = recipe.ground.split()
    x, y = Canvas(width, height).coordinates()
    patches = noise(width, height, 4, height // 24, 1) + 0.3 * noise(
        width, height, 40, height // 3, 2
    )
    relief = 1.7 * _grain(texture, x, y) - 0.1 * np.round(2 * patches)
    return _lit(np.array(tone(colour)[:3], float), relief)
