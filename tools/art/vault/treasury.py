"""The far layer: dunes of coin at the bottom of the vault, and what has sunk in them."""

from random import Random

from tools.art.canvas import Canvas
from tools.art.palette import EARTH, GOLD, INK, NIGHT, STONE
from tools.art.screen import SCREEN_WIDTH
from tools.art.sheet import Animation
from tools.art.tones import darken
from tools.art.vault.fixtures import column
from tools.art.vault.furniture import SACK, heap, safe
from tools.art.vault.materials import OLD_BRASS, gear

HEIGHT = 360
DUNE_SPACING = 46, 20
GULFS = (166, 474)
"""The middles of the stretches that nearer things leave open, where the gold is brightest."""
DIM = (INK, NIGHT, EARTH[0], EARTH[1], EARTH[2])
LIT = (INK, NIGHT, EARTH[0], EARTH[2], GOLD[1])
BRIGHT = (NIGHT, EARTH[0], EARTH[2], GOLD[0], GOLD[2])
GLINTS = [(160, 30), (178, 150), (150, 260), (470, 80), (486, 200), (462, 320)]


def layer() -> Animation:
    # Three turns are drawn and the middle one kept, so that the dunes overlap across the join.
    floor, random = Canvas(SCREEN_WIDTH, 3 * HEIGHT, NIGHT), Random(5)
    pieces = _dunes(random) + _wreckage(random)
    for turn in range(3):
        for foot, x, piece in sorted(pieces, key=lambda placed: placed[0]):
            floor.paste(piece, x - piece.width // 2, turn * HEIGHT + foot - piece.height)
    return Animation([floor.cropped(0, HEIGHT, SCREEN_WIDTH, HEIGHT)], marks={"glint": GLINTS})


def _dunes(random: Random) -> list[tuple[int, int, Canvas]]:
    dunes = []
    across, down = DUNE_SPACING
    for row, foot in enumerate(range(0, HEIGHT, down)):
        for place in range(row % 2 * across // 2, SCREEN_WIDTH + across, across):
            x, width = place + random.randint(-9, 9), random.randint(52, 84)
            gloom = min(abs(x - gulf) for gulf in GULFS) + random.randrange(50)
            ramp = BRIGHT if gloom < 20 else LIT if gloom < 64 else DIM
            dune = heap(width, width // 2, ramp, random.randrange(999))
            dunes.append((foot + random.randrange(8), x, dune))
    return dunes


def _wreckage(random: Random) -> list[tuple[int, int, Canvas]]:
    sunk = [column(52, 8), safe(), gear(15, 10, OLD_BRASS), SACK, column(40, 8), safe().mirrored()]
    wrecks = []
    for side, gulf in enumerate(GULFS):
        for number, piece in enumerate(sunk):
            dimmed = darken(piece.copy(), piece.solid).recoloured({STONE[3]: STONE[2]})
            foot = (number * HEIGHT // len(sunk) + side * 150) % HEIGHT
            wrecks.append((foot, gulf + random.randint(-18, 18), dimmed))
    return wrecks
