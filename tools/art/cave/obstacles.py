"""The six obstacles: something red on a striped base. Chevrons count the rows thrown back."""

import numpy as np

from tools.art.canvas import Canvas
from tools.art.cave.layout import blank_tile
from tools.art.masks import edge, grown
from tools.art.palette import BLUE, EARTH, GOLD, GREEN, INK, RED, STONE, WHITE, Colour
from tools.art.patterns import warning_stripes
from tools.art.shading import mould
from tools.art.shapes import box_mask, oval_mask
from tools.art.sheet import Animation

FRAMES = 4
CENTRE = 23.5
BOUNCE = (0, 1, 2, 1)
CHEVRON = """
    ##........##
    ####....####
    .##########.
    ...######...
    .....##.....
"""
SMALL_CHEVRON = """
    ##....##
    ###..###
    .######.
    ...##...
"""
BRIARS = (
    ((6, 16), (9, 11), (14, 9), (19, 12), (22, 17)),
    ((41, 16), (38, 11), (33, 9), (28, 13), (26, 17)),
    ((11, 17), (17, 16), (21, 9), (26, 9), (30, 16), (36, 17)),
)
THORNS = (
    ((7, 10), (3, 5)), ((14, 6), (12, 1)), ((24, 6), (24, 1)), ((34, 6), (36, 1)),
    ((40, 10), (44, 5)),
)  # fmt: skip
"""Each thorn's root and tip."""
SPIKE = """
    ...r...
    ...r...
    ...rd..
    ..lrd..
    ..lrd..
    ..wrd..
    ..wsd..
    .wwsst.
    .wwsss.
    .wwsst.
    .wwsstt
    wwwsstt
    wwsssst
    .sssttt
"""


def tiles() -> dict[str, Animation]:
    drawings = {
        "thorns": _thorns,
        "spikes": _spikes,
        "lava": _lava,
        "mushroom": _mushroom,
        "geyser": _geyser,
        "urchin": _urchin,
    }
    return {
        name: Animation([draw(frame) for frame in range(FRAMES)], ticks=9)
        for name, draw in drawings.items()
    }


def _base(top: int = 10) -> Canvas:
    tile = blank_tile()
    rim = box_mask(tile, 3, top, 42, 23 - top, corner=3)
    bed = box_mask(tile, 7, top + 3, 34, 16 - top, corner=1)
    warning_stripes(tile, rim, GOLD[2])
    tile.fill(edge(rim, 0, 1) & tile.painted(GOLD[2]), GOLD[0])
    return tile.fill(grown(bed), INK).fill(bed, RED[0]).outlined()


def _stack(tile: Canvas, part: Canvas) -> Canvas:
    return tile.paste(part.outlined(), 0, 0)


def _chevron(tile: Canvas, grid: str, y: int, colour: Colour, shadow: Colour) -> Canvas:
    for drop, paint in ((1, shadow), (0, colour)):
        mark = Canvas.from_grid(grid, {"#": paint})
        tile.paste(mark, (tile.width - mark.width) // 2, y + drop)
    return tile


def _thorns(frame: int) -> Canvas:
    tile = _base()
    for briar in BRIARS:
        stem = blank_tile().line(briar, GREEN[3], width=3)
        stem.fill(edge(stem.solid, 0, 1), GREEN[2]).fill(edge(stem.solid, 0, -1), GREEN[4])
        _stack(tile, stem)
    for index, ((x, y), (tip_x, tip_y)) in enumerate(THORNS):
        tip = (tip_x, tip_y + BOUNCE[(frame + index) % FRAMES] // 2)
        thorn = blank_tile().polygon([(x - 2, y), tip, (x + 2, y), (x, y + 1)], RED[2])
        _stack(tile, thorn.fill(edge(thorn.solid, -1, 0), RED[3]).dot(*tip, WHITE))
    return tile


def _spikes(frame: int) -> Canvas:
    tile = _base()
    tile.fill(tile.painted(RED[0]), RED[2])
    legend = {"l": RED[3], "r": RED[2], "d": RED[1], "w": WHITE, "s": STONE[4], "t": STONE[2]}
    spike = Canvas.from_grid(SPIKE, legend)
    for index, (x, y) in enumerate(((13, 1), (28, 1), (6, 4), (20, 5), (35, 4))):
        sunk = BOUNCE[(frame + 2 * (index > 1)) % FRAMES]
        showing = spike.cropped(0, 0, spike.width, spike.height - sunk)
        _stack(tile, blank_tile().paste(showing, x, y + sunk))
    return tile


def _lava(frame: int) -> Canvas:
    tile = _base(top=5)
    pool = tile.painted(RED[0])
    x, y = tile.coordinates()
    ripple = 0.14 * np.sin(x / 2.2 + y + np.pi * frame / 2)
    heat = 1 - np.hypot((x - CENTRE) / 21, (y - 13.5) / 7.5) + ripple
    tile.shade(pool, heat, (RED[1], RED[2], RED[2], GOLD[1], GOLD[2], GOLD[3]))
    for index, root in enumerate((12, 23, 35)):
        age = (frame + 3 * index) % FRAMES
        tip = (root + (-1, 1, 2, 0)[age], (4, 1, 2, 6)[age])
        tongue = blank_tile().polygon([(root - 4, 12), (root - 3, 8), tip, (root + 4, 11)], RED[2])
        tongue.polygon([(root - 2, 12), (tip[0], tip[1] + 3), (root + 2, 12)], GOLD[1])
        tongue.rect(root, tip[1] + 6, 1, 7 - tip[1], GOLD[3])
        tile.fill(grown(tongue.solid) & ~pool, INK).paste(tongue, 0, 0)
    return tile


def _mushroom(frame: int) -> Canvas:
    squash = BOUNCE[frame]
    stalk = blank_tile().rect(19, 11, 10, 7, EARTH[5]).rect(26, 11, 3, 7, EARTH[4])
    tile = _stack(_base(), stalk.rect(19, 11, 10, 5, EARTH[3]))
    _, y = tile.coordinates()
    dome = oval_mask(tile, CENTRE, 11, 15 + squash, 10.4 - squash) & (y <= 11)
    dome |= oval_mask(tile, CENTRE, 11, 15 + squash, 2.6)
    cap = mould(blank_tile(), dome, (RED[1], RED[2], RED[2], RED[3]))
    for x, down, radius in ((13 - squash, 8, 1.6), (34 + squash, 9, 1.6), (31, 5, 1)):
        cap.ellipse(x, down + squash // 2, radius + 0.5, radius, EARTH[5])
    return _stack(tile, _chevron(cap, CHEVRON, 4 + squash, WHITE, RED[0]))


def _geyser(frame: int) -> Canvas:
    tile = _base()
    vent = mould(blank_tile(), oval_mask(tile, CENTRE, 15, 14, 3.8), RED[1:], roundness=1)
    _stack(tile, vent.ellipse(CENTRE, 14.5, 9, 2, RED[0]))
    x, y = tile.coordinates()
    spread = np.abs(x - CENTRE)
    crest = 2 + np.round(np.sin(spread * 1.3 - np.pi * frame / 2))
    jet = (spread < 5.5 + (17 - y) ** 2 / 60) & (y >= crest) & (y < 17)
    water = (
        blank_tile().fill(jet, BLUE[3]).fill(jet & ~edge(jet, 2, 0) & ~edge(jet, -1, 0), BLUE[4])
    )
    water.fill(edge(jet, 0, -2), WHITE)
    for side in (-1, 1):
        for drop in (frame, frame + FRAMES):
            radius = 1.9 - drop / 10
            water.ellipse(
                CENTRE + side * (10 + 1.4 * drop), 2.5 + drop**2 / 6, radius, radius, BLUE[4]
            )
    for top in (4, 10):
        _chevron(water, SMALL_CHEVRON, top + BOUNCE[frame] // 2, RED[2], RED[0])
    return _stack(tile, water)


def _urchin(frame: int) -> Canvas:
    tile = _base()
    middle = 7 + BOUNCE[frame]
    spring = blank_tile()
    for y in (14, 16, 18):
        spring.rect(19, y, 10, 1, STONE[4]).rect(20, y, 3, 1, WHITE)
    _stack(tile, spring)
    ball = blank_tile()
    for dx, dy in ((16, 1), (14, -5), (7, -9), (12, 7)):
        tip = (24 + dx, max(middle + dy, 1))
        quill = blank_tile().polygon([(27, middle - 2), tip, (26, middle + 3)], WHITE)
        _stack(ball, quill.fill(edge(quill.solid, 0, 1) & ~edge(quill.solid, 0, -1), STONE[3]))
    ball.paste(ball.mirrored(), 0, 0)
    body = mould(blank_tile(), oval_mask(tile, CENTRE, middle, 7.6, 5.6), RED[1:], roundness=2)
    _chevron(body, SMALL_CHEVRON, middle - 2, WHITE, RED[0])
    return _stack(tile.paste(ball, 0, 0), body)
