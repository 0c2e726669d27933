"""Sandstone flags, one step of the earth ramp brighter for each elevation."""

from random import Random

from tools.art.canvas import Canvas, Mask, Point
from tools.art.cave.layout import TILE_HEIGHT, TILE_WIDTH, blank_tile
from tools.art.fields import noise
from tools.art.masks import edge, moved
from tools.art.palette import EARTH, INK
from tools.art.shapes import polygon_mask
from tools.art.sheet import Animation

ELEVATIONS = 4
CRACKS: tuple[tuple[Point, ...], ...] = (
    (),
    ((31, 0), (29, 3), (31, 6), (27, 9), (26, 12)),
    ((0, 14), (5, 13), (9, 16), (13, 16), (15, 19), (14, 23)),
    (),
    ((47, 8), (42, 9), (39, 7), (35, 9), (33, 9)),
    ((20, 23), (22, 20), (27, 18), (28, 15)),
)
"""One for each variant. None crosses a tile, which would make it look like two."""


def tiles() -> dict[str, Animation]:
    return {
        f"floor{elevation}_{variant}": Animation([_flagstone(elevation, variant)])
        for elevation in range(ELEVATIONS)
        for variant in range(len(CRACKS))
    }


def _flagstone(elevation: int, variant: int) -> Canvas:
    dark, face, light = EARTH[elevation : elevation + 3]
    seed = elevation * len(CRACKS) + variant
    random = Random(seed)
    tile = Canvas(TILE_WIDTH, TILE_HEIGHT, dark)
    stone = _worn_outline(random)
    tile.fill(stone, face)

    # Sandstone flakes in layers: show only the lit and shaded steps between them.
    flakes = noise(TILE_WIDTH, TILE_HEIGHT, 5, 4, seed) > 0.62
    worn = noise(TILE_WIDTH, TILE_HEIGHT, 7, 3, seed + 50)
    inner = moved(stone, 0, 3) & moved(stone, 0, -3)
    tile.fill(edge(flakes, 0, 1) & inner & (worn > 0.4), dark)
    tile.fill(edge(flakes, 0, -1) & inner & (worn > 0.55), light)
    tile.fill((edge(stone, 0, -1) | edge(stone, -1, 0)) & (worn > 0.45), light)

    for _ in range(3):
        x, y = random.randrange(4, TILE_WIDTH - 6), random.randrange(4, TILE_HEIGHT - 4)
        tile.rect(x, y, 2, 1, dark).dot(x + random.choice((-2, 3)), y + 1, dark)
    if CRACKS[variant]:
        crack = blank_tile().line(CRACKS[variant], INK).solid
        tile.fill(moved(crack, 0, 1) & stone & (worn > 0.4), light).fill(crack, dark)
    return tile


def _worn_outline(random: Random) -> Mask:
    right, bottom = TILE_WIDTH - 2, TILE_HEIGHT - 2
    outline: list[Point] = []
    for x, y, dx, dy in (
        (0, 0, 1, 1),
        (right, 0, -1, 1),
        (right, bottom, -1, -1),
        (0, bottom, 1, -1),
    ):
        chip = [(x, y + dy * random.randint(1, 3)), (x + dx * random.randint(1, 4), y)]
        outline += chip if dx == dy else chip[::-1]
    notch = random.randrange(8, right - 12)
    bite = [(notch, bottom), (notch + 2, bottom - 1), (notch + 6, bottom)]
    return polygon_mask(blank_tile(), outline) & ~polygon_mask(blank_tile(), bite)
