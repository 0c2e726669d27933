"""The counting room's brass tracks, and the hatches through which the trolleys come."""

from collections.abc import Sequence

import numpy as np

from tools.art.canvas import Canvas, Field
from tools.art.light import tint
from tools.art.masks import moved
from tools.art.mine.layout import TILE, TILE_HEIGHT, TILE_WIDTH, TUNNEL_DEPTH
from tools.art.mine.mouths import DEPTH, GLOOM_STEPS, LINTEL, SIDE_RAIL_ROW, SPAN
from tools.art.mine.track import bed, is_straight, rail_lines
from tools.art.palette import INK, STONE
from tools.art.shapes import box_mask
from tools.art.sheet import Animation
from tools.art.vault.fixtures import column
from tools.art.vault.floors import marble
from tools.art.vault.materials import BRASS, OLD_BRASS, lying, rivet, slab, upright


def rails(tracks: Sequence[str]) -> Canvas:
    """A bend that leaves a straight is where a trolley may surprise, so it is brighter."""
    tile = Canvas(*TILE)
    tint(tile, np.any([bed(ends) for ends in tracks], axis=0), INK, 34)
    forks = any(map(is_straight, tracks))
    for ends in sorted(tracks, key=is_straight, reverse=True):
        lines = rail_lines(ends)
        tint(tile, (moved(lines, 1, 0) | moved(lines, 0, 1)) & ~lines, INK, 80)
        tint(tile, lines, BRASS[3], 255 if forks and not is_straight(ends) else 120)
    return tile


def mouths() -> dict[str, Animation]:
    west = _west()
    return {
        "mouth_n": Animation([_upright(facing_us=True)], (SPAN // 2, DEPTH)),
        "mouth_s": Animation([_upright(facing_us=False)], (SPAN // 2, 0)),
        "mouth_e": Animation([west.mirrored()], (0, SIDE_RAIL_ROW)),
        "mouth_w": Animation([west], (DEPTH, SIDE_RAIL_ROW)),
    }


def _fade(tunnel: Canvas, depth: Field) -> None:
    for step, alpha in GLOOM_STEPS:
        tint(tunnel, depth > step, INK, alpha)


def _upright(*, facing_us: bool) -> Canvas:
    floor = marble(TILE, 1, 0).paste(rails(["ns"]), 0, 0)
    hatch = floor.cropped((TILE_WIDTH - SPAN) // 2, 2, SPAN, DEPTH)
    _, y = hatch.coordinates()
    _fade(hatch, (DEPTH - y) * 1.2 if facing_us else y)
    lintel = 0 if facing_us else TUNNEL_DEPTH
    if facing_us:
        # The points of a raised grille.
        for left in range(8, SPAN - 6, 4):
            hatch.rect(left, LINTEL, 1, 5, BRASS[3]).rect(left + 1, LINTEL, 1, 3, BRASS[1])
    for left in (1, SPAN - 5):
        upright(hatch, box_mask(hatch, left, 0, 4, DEPTH - 1), STONE)
    lying(hatch, box_mask(hatch, 0, lintel + 1, SPAN, LINTEL - 2), BRASS)
    for left in (2, SPAN - 5):
        rivet(hatch, left, lintel + 3, BRASS)
    return hatch


def _west() -> Canvas:
    hatch = marble(TILE, 1, 0).cropped(4, 0, DEPTH, TILE_HEIGHT)
    hatch.paste(rails(["ew"]), DEPTH - TILE_WIDTH, SIDE_RAIL_ROW - TILE_HEIGHT // 2)
    hatch.rect(0, 0, DEPTH, 14, STONE[1]).rect(0, 11, DEPTH, 1, OLD_BRASS[3])
    _fade(hatch.rect(0, 13, DEPTH, 1, INK), DEPTH - hatch.coordinates()[0])
    hatch.paste(column(18, 3), DEPTH - 9, -2)
    for top in (-2, TILE_HEIGHT - 2):
        slab(hatch, (0, top, DEPTH - 1, 4), STONE[1:4])
    upright(hatch, box_mask(hatch, 1, 0, LINTEL - 2, TILE_HEIGHT), BRASS)
    for top in (2, TILE_HEIGHT - 5):
        rivet(hatch, 3, top, BRASS)
    return hatch
