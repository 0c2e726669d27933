"""The small things that stand about: lamps, desks, ledgers, and money in all its forms."""

from random import Random

import numpy as np

from tools.art.canvas import Canvas
from tools.art.fields import noise
from tools.art.grids import LEGEND, lettered
from tools.art.masks import edge
from tools.art.palette import BLUE, EARTH, GREEN, RED, STEEL, Ramp
from tools.art.placing import inked
from tools.art.sketch import draw
from tools.art.vault.materials import BRASS, GILT, IRON, hoop, slab

LETTERS = {**LEGEND, **lettered("uvVwx", GREEN), **lettered("5678", STEEL)}
BINDINGS = ((RED[0], RED[1]), (GREEN[0], GREEN[1]), (BLUE[0], BLUE[1]), (EARTH[1], EARTH[2]))


def drawn(grid: str) -> Canvas:
    return inked(Canvas.from_grid(grid, LETTERS))


LAMP = drawn("""
    ...VwwwwwwVV...
    ..VwxxxwwwVVv..
    .VwwwwwwVVVVvv.
    fVVVVVVVVVvvvvE
    f.YYYWWWYYYYY.E
    .f.....f...F.E.
    ..fffffFEEEEE..
    .......f...F...
    .......f.......
    .....FFfEE.....
    ....FfffEEe....
""")
OPEN_LEDGER = drawn("""
    .WWWFF.FWWWF.
    WeeeWFfWeeeFF
    WWWWWFfWWWWFF
    WeeWWFfWerWFF
    rrrrrrmrrrrrr
""")
INKWELL = drawn("""
    ....WW
    ...WW4
    ..WW4.
    ..W4..
    .4....
    767...
    665...
""")
INGOT = drawn("""
    ..YYYYYYYG..
    .YGGGGGGGGg.
    .Ggggggggoo.
    Gggggggggooo
""")
COIN = drawn("""
    .YYG.
    YGoGg
    GGogg
    .ggo.
""")
SACK = drawn("""
    ....Ff.fE....
    .....FfE.....
    .....rrm.....
    ...FFfffEE...
    ..FFffvffEE..
    .FFffvvvffEe.
    .FfffvfffEEe.
    FFfffvvvfEEee
    FffffffvEEEee
    FffffvvvEEeee
    .fffEEvEEeee.
    ..EEEEeeeee..
""")


def ingots(rows: int) -> Canvas:
    pile = Canvas(12 * rows + 2, 4 * rows + 2)
    for row in range(rows):
        for place in range(rows - row):
            pile.paste(INGOT, 6 * row + 12 * place, 4 * (rows - row - 1))
    return pile


def coin_stacks(*heights: int) -> Canvas:
    """Side by side, each so many coins tall."""
    stacks = Canvas(7 * len(heights) + 2, 2 * max(heights) + 4)
    for place, height in enumerate(heights):
        stack = drawn("\n".join([".YYYG.", "YGGGGg", *["ggoood", "YGGggo"] * height][:-1]))
        stacks.paste(stack, 7 * place, stacks.height - stack.height)
    return stacks


def ledgers(count: int, seed: int) -> Canvas:
    """An untidy pile."""
    pile, random = Canvas(19, 4 * count + 1), Random(seed)
    for number in range(count):
        dark, light = random.choice(BINDINGS)
        book = Canvas(13, 3, light).rect(0, 2, 13, 1, dark).rect(5, 1, 8, 1, EARTH[5])
        pile.paste(inked(book.dot(2, 1, EARTH[4])), random.randrange(5), 4 * number)
    return pile


def heap(width: int, height: int, ramp: Ramp, seed: int) -> Canvas:
    """Loose coin, lit on the left of a wandering ridge. The ramp has five colours."""
    mound, random = Canvas(width, height), Random(seed)
    x, y = mound.coordinates()
    across = 2 * (x + 0.5) / width - 1
    top = height * (np.hypot(across, 0.4) - 0.38) * 1.25
    top += 3 * noise(width, 1, max(2, width // 9), 1, seed) - 1
    body = (y >= top) & (y < height * (1 - 0.2 * across**2))
    ridge = across - 0.2 * np.sin(5 * y / height + seed) * y / height - 0.1
    light = 0.78 - 0.42 * y / height - 0.16 * np.tanh(4 * ridge) - 0.12
    mound.shade(body, light + 0.16 * (noise(width, height, width // 3, height, seed) - 0.5), ramp)
    for _ in range(width * height // 26):
        left, row = random.randrange(width - 4), random.randrange(height - 2)
        if body[row + 1, left] and body[row + 2, left + 3]:
            step = int(np.clip(light[row, left] * len(ramp), 1, len(ramp) - 2))
            face = ramp[min(step + 1 + (random.random() < 0.2), len(ramp) - 1)]
            mound.rect(left, row + 2, 4, 1, ramp[step - 1]).rect(left, row + 1, 4, 1, face)
            mound.rect(left + 1, row, 2, 1, face)
    return mound.fill(edge(body, 0, -1) & (ridge < 0) & (y < height * 0.6), ramp[-1])


def gold_heap(width: int, seed: int) -> Canvas:
    return inked(heap(width, width // 2, GILT, seed))


def safe() -> Canvas:
    box = Canvas(24, 29)
    slab(box, (1, 1, 22, 6), IRON[2:])
    slab(box, (1, 6, 22, 20), IRON[1:4])
    slab(box, (4, 9, 16, 14), GREEN[:3])
    for left in (2, 18):
        slab(box, (left, 26, 4, 2), BRASS[1:4])
    box.rect(3, 11, 2, 3, BRASS[3]).rect(3, 18, 2, 3, BRASS[3]).rect(17, 14, 1, 5, BRASS[4])
    return hoop(box, 11, 16, (1, 3.5), BRASS)


DESK = """
brown r 2 25 9 12 + r 27 25 9 12; brown r 1 14 36 12; red.0 r 4 16 30 7; brown.0 r 2 24 34 1
cream.0 mr 5 28 3 1 + mr 5 33 3 1; brown.0 mr 3 30 7 1
"""


def desk() -> Canvas:
    """Its lamp is at (10, 9)."""
    table = draw(Canvas(38, 38), DESK)
    return table.paste(OPEN_LEDGER, 15, 16).paste(LAMP, 2, 6).paste(INKWELL, 28, 9)
