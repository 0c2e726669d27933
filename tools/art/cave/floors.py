"""Sandstone flags, one step of the earth ramp brighter for each elevation.

Only the joints are drawn at full strength, so that each tile reads as one stone.
"""

from dataclasses import dataclass
from random import Random

import numpy as np

from tools.art.canvas import Canvas, Mask, Point
from tools.art.cave.layout import CENTRE, TILE_HEIGHT, TILE_WIDTH, blank_tile
from tools.art.fields import noise
from tools.art.light import tint
from tools.art.masks import edge, moved, shrunk
from tools.art.palette import EARTH, INK, NIGHT, Colour
from tools.art.shapes import box_mask, oval_mask, polygon_mask
from tools.art.sheet import Animation

ELEVATIONS = 4
THICKNESS = 2
FAINT, SOFT, FIRM, JOINT = 45, 120, 180, 215
"""How strongly a coat of the next colour up or down is laid on."""
CRACKS: tuple[tuple[Point, ...], ...] = (
    ((55, 0), (52, 4), (54, 7), (47, 11), (41, 11), (38, 14)),
    ((54, 7), (60, 9), (65, 9)),
    ((0, 19), (7, 18), (12, 21), (19, 21), (22, 26)),
)
"""None crosses a tile, which would make it look like two."""
SPALL = ((78, 14), (72, 14), (68, 17), (61, 18), (58, 22), (54, 23), (53, 27), (78, 27))
MEANDER = """
    ########.#
    #......#.#
    #.####.#.#
    #.#....#.#
    #.######.#
    #........#
"""


@dataclass(frozen=True)
class Flag:
    """A stone being dressed."""

    tile: Canvas
    top: Mask
    dark: Colour
    light: Colour
    seed: int

    def worn(self, share: float) -> Mask:
        """Patches that cover about that share of it."""
        patches = noise(TILE_WIDTH, TILE_HEIGHT, 7, 3, self.seed + 50)
        return np.asarray(patches < np.quantile(patches, share))

    def carve(self, groove: Mask, strength: int) -> None:
        """Dark in the cut, and lit on the lip below it."""
        tint(self.tile, moved(groove, 0, 1) & ~groove & self.top, self.light, strength * 2 // 3)
        tint(self.tile, groove & self.top, self.dark, strength)


def tiles() -> dict[str, Animation]:
    dressings = (_bedded, _cracked, _coursed, _spalled, _friezed, _rippled)
    pictures = {}
    for elevation in range(ELEVATIONS):
        for variant, dress in enumerate(dressings):
            flag = _flag(elevation, seed=elevation * len(dressings) + variant)
            dress(flag)
            pictures[f"floor{elevation}_{variant}"] = Animation([flag.tile])
    return pictures


def _flag(elevation: int, seed: int) -> Flag:
    joint, dark, face, light = (NIGHT, *EARTH)[elevation : elevation + 4]
    top = _worn_outline(Random(seed))
    tile = Canvas(TILE_WIDTH, TILE_HEIGHT, dark)
    tint(tile, ~(top | moved(top, 0, THICKNESS)), joint, JOINT).fill(top, face)
    flag = Flag(tile, top, dark, light, seed)

    _, y = tile.coordinates()
    beds = y + 7 * noise(TILE_WIDTH, TILE_HEIGHT, 4, 2, seed)
    beds += 1.5 * noise(TILE_WIDTH, TILE_HEIGHT, 16, 8, seed)
    tint(tile, top & (beds < 10), light, FAINT)
    tint(tile, top & (beds > 23), dark, FAINT)
    tint(tile, edge(top, 1, 0), dark, SOFT)
    tint(tile, edge(top, -1, 0) | edge(top, 0, -1), light, SOFT)
    tile.fill(edge(top, 0, -1) & flag.worn(0.75), light)

    random, pits = Random(seed), blank_tile()
    for _ in range(7):
        at = random.randrange(4, TILE_WIDTH - 8), random.randrange(3, TILE_HEIGHT - 7)
        pits.rect(*at, random.randint(1, 3), 1, INK)
    flag.carve(pits.solid, SOFT)
    return flag


def _worn_outline(random: Random) -> Mask:
    right, bottom = TILE_WIDTH - 2, TILE_HEIGHT - 2 - THICKNESS
    outline: list[Point] = []
    for x, y, dx, dy in (
        (1, 0, 1, 1),
        (right, 0, -1, 1),
        (right, bottom, -1, -1),
        (1, bottom, 1, -1),
    ):
        chip = [(x, y + dy * random.randint(1, 3)), (x + dx * random.randint(2, 5), y)]
        outline += chip if dx == dy else chip[::-1]
    stone = polygon_mask(blank_tile(), outline)
    for y, dy in ((0, 1), (bottom, -1)):
        x = random.randrange(8, right - 16)
        stone &= ~polygon_mask(blank_tile(), [(x, y), (x + 2, y + dy), (x + 6, y)])
    return stone


def _bedded(flag: Flag) -> None:
    """Sandstone flakes in layers, each with a lit top and a shaded step."""
    layers = noise(TILE_WIDTH, TILE_HEIGHT, 4, 6, flag.seed + 9)
    flakes = (layers > 0.64) & shrunk(flag.top, 2)
    tint(flag.tile, flakes, flag.light, FAINT)
    tint(flag.tile, edge(flakes, 0, -1), flag.light, SOFT)
    tint(flag.tile, edge(flakes, 0, 1), flag.dark, FIRM)


def _cracked(flag: Flag) -> None:
    cracks = blank_tile()
    for crack in CRACKS:
        cracks.line(crack, INK)
    flag.carve((cracks.mirrored() if flag.seed % 4 == 1 else cracks).solid, 255)


def _coursed(flag: Flag) -> None:
    x, y = flag.tile.coordinates()
    joints = (y % 7 == 6) | ((x + y // 7 * 9 + flag.seed) % 19 == 0)
    flag.carve(joints & shrunk(flag.top, 2) & flag.worn(0.75), SOFT)


def _spalled(flag: Flag) -> None:
    """A corner has come away, down to the bricks that the flags are laid on."""
    x, y = flag.tile.coordinates()
    hollow = polygon_mask(flag.tile, SPALL) & flag.top
    tint(flag.tile, hollow, flag.dark, FAINT)
    flag.carve(hollow & ((y % 4 == 2) | ((x + (y + 1) // 4 * 4) % 8 == 0)), SOFT)
    flag.tile.fill(edge(hollow, 0, -1), flag.dark)
    tint(flag.tile, moved(hollow, 0, -1) & ~hollow, flag.light, FIRM)
    flag.carve(box_mask(flag.tile, 9, 9, 17, 1) | box_mask(flag.tile, 15, 13, 22, 1), SOFT)


def _friezed(flag: Flag) -> None:
    key = Canvas.from_grid(MEANDER, {"#": INK})
    frieze = blank_tile().rect(5, 7, 70, 1, INK).rect(5, 18, 70, 1, INK)
    for x in range(5, 75, key.width):
        frieze.paste(key, x, 10)
    flag.carve(frieze.solid & flag.worn(0.7), SOFT)


def _rippled(flag: Flag) -> None:
    """The ripples of the sea bed that it once was."""
    x, y = flag.tile.coordinates()
    waves = np.round(y + 1.2 * np.sin(x / 5 + y / 4 + flag.seed)) % 5 == 0
    flag.carve(waves & oval_mask(flag.tile, CENTRE, 13, 37, 11) & flag.worn(0.65), SOFT)
