"""The hall's floor, the guideways let into it, and the tubes that maze-cars come out of."""

from collections.abc import Sequence

import numpy as np

from tools.art.canvas import Canvas, Field, Mask
from tools.art.dome.colours import BRASS, EYE, HALL_FLOOR, METAL, NEON, SHELL
from tools.art.light import tint, wash
from tools.art.masks import grown, moved, shrunk
from tools.art.mine.layout import TILE, TILE_HEIGHT, TILE_WIDTH, TUNNEL_DEPTH
from tools.art.mine.mouths import DEPTH, LINTEL, SIDE_RAIL_ROW, SPAN
from tools.art.mine.track import bed, is_straight, rail_lines
from tools.art.palette import INK, faded
from tools.art.shading import bevel, mould
from tools.art.shapes import box_mask, oval_mask
from tools.art.sheet import Animation

GROOVE = -3
"""How much narrower than a cart's rails a guideway is, on each side."""


def floor(variant: int) -> Canvas:
    """Polished stone, with a quarter of a brass lozenge in each corner."""
    joint, shade, face, light, shine = HALL_FLOOR
    tile = Canvas(*TILE, joint)
    x, y = tile.coordinates()
    slab = box_mask(tile, 0, 0, TILE_WIDTH - 1, TILE_HEIGHT - 1)
    bevel(tile, slab, (shade, face, light))
    streak = (x + y - 13 * variant) % 78
    tint(tile, slab, light, 110)
    tint(tile, slab & ((streak < 9) | (np.abs(streak - 13) < 1.5)), shine, 36)
    inlay = box_mask(tile, 5, 5, TILE_WIDTH - 11, TILE_HEIGHT - 11, corner=(4, 9, 14)[variant % 3])
    tint(tile, inlay & ~shrunk(inlay), shade, 130)
    corners = ~box_mask(tile, -1, -1, TILE_WIDTH + 1, TILE_HEIGHT + 1, corner=4)
    return tile.fill(grown(corners), joint).fill(corners, BRASS[1])


def guideways(tracks: Sequence[str]) -> Canvas:
    """A bend that leaves a straight is where a car may surprise, so it is on top and brighter."""
    tile = Canvas(*TILE)
    for ends in sorted(tracks, key=is_straight, reverse=True):
        forks = not is_straight(ends) and any(map(is_straight, tracks))
        tile.fill(bed(ends, GROOVE), faded(METAL[1], 150))
        tile.fill(rail_lines(ends, GROOVE), SHELL[3] if forks else SHELL[1])
    for ends in tracks:
        # The slanted view has already narrowed any that runs across the screen.
        tile.fill(bed(ends, GROOVE - (3 if ends == "ns" else 2)), EYE[1])
    return tile


def start() -> Canvas:
    tile = Canvas(*TILE)
    ring = oval_mask(tile, 23.5, 19.5, 18, 14) & ~oval_mask(tile, 23.5, 19.5, 16, 12.4)
    return tile.fill(moved(ring, 0, 1), faded(INK, 90)).fill(ring, faded(NEON[3], 170))


def mouths() -> dict[str, Animation]:
    """Each one's lip lies where the game cuts a car off."""
    west = _west()
    return {
        "mouth_n": Animation([_north()], (SPAN // 2, DEPTH)),
        "mouth_s": Animation([_south()], (SPAN // 2, 0)),
        "mouth_e": Animation([west.mirrored()], (0, SIDE_RAIL_ROW)),
        "mouth_w": Animation([west], (DEPTH, SIDE_RAIL_ROW)),
    }


def _tube(size: tuple[int, int], ends: str, at: tuple[int, int]) -> Canvas:
    return Canvas(*size, HALL_FLOOR[2]).paste(guideways([ends]), *at)


def _darkened(tube: Canvas, depth: Field) -> Canvas:
    wash(tube, 0.25 + depth / 20, INK, 255)
    return tint(tube, (depth % 7 == 5) & (depth < 20), EYE[2], 60)


def _north() -> Canvas:
    tube = _tube((SPAN, DEPTH), "ns", ((SPAN - TILE_WIDTH) // 2, 0))
    x, y = tube.coordinates()
    _darkened(tube, DEPTH - y)
    reach = np.hypot(x - (SPAN - 1) / 2, 1.1 * (y - 20).clip(None, 0))
    mould(tube, (reach > 17) & (reach < 22), SHELL[1:], roundness=1)
    return tube.fill(np.abs(reach - 17) < 0.7, EYE[2]).fill(reach >= 22, faded(INK, 0))


def _south() -> Canvas:
    tube = _tube((SPAN, DEPTH), "ns", ((SPAN - TILE_WIDTH) // 2, 0))
    _darkened(tube, tube.coordinates()[1])
    return _lipped(tube, ~box_mask(tube, 4, -9, SPAN - 8, TUNNEL_DEPTH + 10, corner=4))


def _west() -> Canvas:
    tube = _tube((DEPTH, TILE_HEIGHT), "ew", (0, SIDE_RAIL_ROW - TILE_HEIGHT // 2))
    tube.rect(0, 0, DEPTH, 13, SHELL[1]).rect(0, 13, DEPTH, 1, INK)
    _darkened(tube, DEPTH - tube.coordinates()[0])
    return _lipped(tube, ~box_mask(tube, LINTEL - 1, 3, 2 * DEPTH, TILE_HEIGHT - 5, corner=4))


def _lipped(tube: Canvas, lip: Mask) -> Canvas:
    return bevel(tube.fill(grown(lip), EYE[1]), lip, SHELL[1:4])
