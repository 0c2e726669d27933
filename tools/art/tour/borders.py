"""What stands between two worlds. Each is a screenful, with the border down its middle."""

import numpy as np

from tools.art.canvas import Canvas
from tools.art.dome.colours import GLASS, NEON, SHELL
from tools.art.fields import noise
from tools.art.mine.rock import Boulders
from tools.art.palette import GOLD, INK, NIGHT, STONE
from tools.art.placing import inked, paste_centred, paste_standing
from tools.art.screen import SCREEN, SCREEN_HEIGHT, SCREEN_WIDTH
from tools.art.shading import bevel
from tools.art.shapes import box_mask
from tools.art.streets.brickwork import bricks
from tools.art.streets.lighting import words
from tools.art.vault import fixtures
from tools.art.vault.materials import OLD_BRASS, slab, upright

MIDDLE = SCREEN_WIDTH // 2


def crag(seed: int, flare_left: int, flare_right: int) -> Canvas:
    """A wall of rock, which spreads at its foot, and at its top by so much on each side."""
    rock = Canvas(*SCREEN)
    x, y = rock.coordinates()
    flare = np.where(x < MIDDLE, flare_left, flare_right) * np.clip(1 - y / 130, 0, 1) ** 2
    reach = 14 + flare + 50 * np.clip(y / 120 - 2, 0, 1) + 10 * noise(1, SCREEN_HEIGHT, 1, 9, seed)
    for spread, size, ramp in ((10, 13, (INK, NIGHT, *STONE[:2])), (0, 17, (NIGHT, *STONE[:3]))):
        stones = Boulders(size, size * 3 // 4, seed)
        stones.paint(rock, stones.within(np.abs(x - MIDDLE) < reach + spread), ramp)
    return rock


def threshold() -> Canvas:
    """Laid across the road, where one world's surface meets the next's."""
    sill = bricks(18, 44, STONE[1:], 2)
    bevel(sill, box_mask(sill, 0, 0, 18, 28), STONE[2:])
    for y in range(7, 28, 7):
        sill.rect(1, y, 16, 1, STONE[2])
    return inked(sill)


def city_wall() -> Canvas:
    wall = Canvas(34, SCREEN_HEIGHT)
    upright(wall, box_mask(wall, 3, 0, 28, wall.height), (GLASS[0], *SHELL[:4]))
    for top in range(14, wall.height, 44):
        bevel(wall, box_mask(wall, 0, top, 34, 6, corner=1), SHELL[2:])
        wall.rect(14, top + 12, 6, 26, GLASS[0]).rect(16, top + 14, 2, 22, NEON[2])
    return paste_standing(Canvas(*SCREEN), inked(wall), MIDDLE, SCREEN_HEIGHT + 1)


def bank_front() -> Canvas:
    front = Canvas(*SCREEN).paste(inked(fixtures.ashlar(44, SCREEN_HEIGHT)), MIDDLE - 23, -1)
    for x in (MIDDLE - 26, MIDDLE + 8):
        front.paste(fixtures.column(150), x, 72)
    slab(front, (MIDDLE - 32, 52, 64, 21), OLD_BRASS[1:4], corner=2)
    front.rect(MIDDLE - 27, 56, 54, 13, NIGHT)
    return paste_centred(front, words("BANK", GOLD[2], bold=True), MIDDLE, 62)
