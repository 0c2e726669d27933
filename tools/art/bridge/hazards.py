"""Obstacles. All stand on a striped kerb, and each has a silhouette of its own.

What hurts is jagged, on a red bed. What only throws back is round, on a blue one.
"""

import math

from tools.art.bridge import hazard_parts as parts
from tools.art.bridge.layout import FRAMES, TILE_MIDDLE, TILE_WIDTH, blank_tile, looped
from tools.art.canvas import Canvas
from tools.art.masks import edge, shrunk
from tools.art.palette import BLUE, GOLD, INK, RED, STEEL, STONE, WHITE, Ramp
from tools.art.patterns import down_chevron, twinkle, warning_stripes
from tools.art.placing import inked, paste_centred, paste_standing
from tools.art.shapes import box_mask
from tools.art.sheet import Animation

HURTS, THROWS = RED[:3], BLUE[1:4]
CHEVRON_X = 13
"""From each end, where runners on the tile do not cover them."""
SHARDS = ((10, 16, 9, -3), (27, 14, 12, -2), (19, 17, 14, 2), (50, 15, 14, 3), (70, 16, 10, 3))
"""Each one's x, ground, height and lean."""
TONGUES = ((10, 11), (70, 11), (29, 14), (51, 15), (19, 16), (61, 16), (40, 17))
"""Each flame's x and height."""


def hazard_tiles() -> dict[str, Animation]:
    return {
        "glass": looped(_glass, 9),
        "stinger": looped(_stinger, 8),
        "fire": looped(_fire),
        "tyres": looped(_tyres, 8),
        "hydrant": looped(_hydrant, 5),
        "cable": looped(_cable, 5),
    }


def _base(bed: Ramp) -> Canvas:
    tile = blank_tile()
    corner = 4 if bed == THROWS else 1
    slab = box_mask(tile, 3, 7, 74, 17, corner)
    top = box_mask(tile, 4, 8, 72, 11, corner)
    _, y = tile.coordinates()
    warning_stripes(tile.fill(slab, INK), shrunk(slab) & (y > 16), GOLD[2])
    tile.recolour(y == 22, {GOLD[2]: GOLD[1]})
    return tile.fill(top, bed[2]).fill(shrunk(top), bed[0]).fill(edge(shrunk(top), 0, 1), bed[1])


def _throw_back(tile: Canvas, rows: int, frame: int) -> Canvas:
    """At each end, one chevron for each row that the runner is thrown back."""
    chevron = inked(down_chevron(15, 3, WHITE))
    nudge = (0, 1, 2, 1)[frame]
    for x in (CHEVRON_X, TILE_WIDTH - 1 - CHEVRON_X):
        for row in range(rows):
            paste_standing(tile, chevron, x, 16 - 4 * (rows - 1) + 5 * row + nudge)
    return tile


def _shard(x: int, ground: int, height: int, lean: int) -> Canvas:
    tip, half = (x + lean, ground - height), 2 + height // 6
    shard = blank_tile().polygon([(x - half, ground - 1), tip, (x + half, ground - 1)], BLUE[2])
    shard.polygon([(x - half, ground - 1), tip, (x + 1, ground - 1)], BLUE[3])
    shard.polygon([(x - half, ground - 1), tip, (x - 1, ground - height // 3)], BLUE[4])
    return shard.line([(x - half + 1, ground - height // 3), tip], WHITE).outlined()


def _glass(frame: int) -> Canvas:
    tile = _base(HURTS)
    for shard in SHARDS:
        tile.paste(_shard(*shard), 0, 0)
    paste_standing(tile, parts.BOTTLE, 38, 18)
    paste_standing(tile, parts.BOTTLE.mirrored(), 61, 17)
    for x, ground in ((30, 19), (46, 19), (55, 19)):
        paste_standing(tile, parts.CHIP, x, ground)
    x, ground, height, lean = SHARDS[(2, 4, 1, 3)[frame]]
    return paste_centred(tile, twinkle(3), x + lean, ground - height + 2)


def _stinger(frame: int) -> Canvas:
    tile = _base(HURTS).rect(5, 13, 70, 5, INK)
    tile.rect(6, 14, 68, 3, STEEL[2]).rect(6, 14, 68, 1, STEEL[3])
    for number, x in enumerate(range(8, TILE_WIDTH - 4, 8)):
        rise = 2 if number % FRAMES == frame else 0
        tile.rect(x - 2, 12, 5, 3, INK).rect(x - 1, 12, 3, 3, STONE[2]).dot(x + 4, 15, INK)
        paste_standing(tile, parts.SPIKE, x, 16 - rise)
    return tile


def _fire(frame: int) -> Canvas:
    flames = blank_tile()
    for colour, inset in ((RED[2], 0), (GOLD[1], 2), (GOLD[2], 6), (GOLD[3], 10)):
        for number, (x, tallest) in enumerate(TONGUES):
            phase = math.tau * (frame / FRAMES + number * 0.37)
            height = round(tallest - inset - 0.6 + 1.6 * math.sin(phase))
            for rise in range(height):
                half = (6.4 - inset * 0.36) * math.cos((rise / height - 0.18) * 1.85) ** 1.6
                middle = x + math.sin(phase - rise * 0.45) * rise / 6
                flames.rect(round(middle - half), 17 - rise, max(round(2 * half), 1), 1, colour)
    tile = _base(HURTS).paste(flames.outlined(), 0, 0)
    for number, x in enumerate((13, 34, 46, 67)):
        tile.dot(x + frame % 2, 6 - 2 * ((frame + number) % FRAMES), GOLD[2])
    return paste_standing(tile, parts.DRUM, 30, 20)


def _tyres(frame: int) -> Canvas:
    tile = _base(THROWS)
    squash = (0, 0, 1, 0)[frame]
    for x, ground, count in ((27, 18, 2), (53, 18, 2), (TILE_MIDDLE, 19, 3)):
        for level in range(count):
            tyre = parts.TYRE if (level + count) % 2 == 0 else parts.WHITE_TYRE
            paste_standing(tile, tyre, x, ground - level * 5 + (squash if level else 0))
    return _throw_back(tile, 1, frame)


def _hydrant(frame: int) -> Canvas:
    tile, spray = _base(THROWS), blank_tile()
    for side in (-1, 1):
        for step in range(14):
            x, y = TILE_MIDDLE - 0.5 + side * (4 + step), 2.4 + (step - 5) ** 2 / 6
            colour = WHITE if (step // 2 - frame) % FRAMES < 2 else BLUE[4]
            spray.ellipse(x, y, 1.5 + step / 10, 1.6 + step / 12, colour)
        spray.ellipse(TILE_MIDDLE - 0.5 + side * 16, 16, 4 + frame % 2 * 2, 1.5, WHITE)
    tile.paste(spray.outlined(BLUE[2]), 0, 0)
    paste_standing(tile, parts.HYDRANT, TILE_MIDDLE, 19)
    return _throw_back(tile, 2, frame)


def _cable(frame: int) -> Canvas:
    tile = _base(HURTS)
    for x in (25, 54):
        paste_standing(tile, parts.INSULATOR, x, 18)
    for start in (25, 54):
        heading = 1 if start < TILE_MIDDLE else -1
        arc = [(start + heading * 3 * n, 1 + (n * 4 + frame * 3 + start) % 7) for n in range(6)]
        tile.line(arc, BLUE[3], 3).line(arc, WHITE)
    paste_standing(tile, parts.BOLT, TILE_MIDDLE, 20 - frame % 2)
    paste_centred(tile, twinkle(3), (25, 54)[frame % 2], 4)
    return _throw_back(tile, 1, frame)
