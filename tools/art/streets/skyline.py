"""The two distant layers: ranks of towers in a lit haze, and darker ones before them."""

from random import Random

from tools.art.canvas import Canvas, Point
from tools.art.palette import CLEAR, Ramp
from tools.art.patterns import twinkle
from tools.art.placing import paste_wrapped
from tools.art.screen import SCREEN_HEIGHT, SCREEN_WIDTH
from tools.art.sheet import Animation, centred, still
from tools.art.streets.colours import (
    COLD_NEON,
    FAR_TOWERS,
    HAZE,
    HOT_NEON,
    LAMPLIGHT,
    NEAR_TOWERS,
    SCREEN_LIGHT,
)

RANK = 90
FAR_HEIGHT, MID_HEIGHT = 2 * RANK, 270
MID_TOWERS = ((84, 0), (158, 120), (20, 190), (556, 60), (482, 190))
"""Each one's middle and top."""


def skyline_sheet() -> dict[str, Animation]:
    blink = [twinkle(arm, HOT_NEON[3], HOT_NEON[5]) for arm in (0, 0, 0, 1, 2, 1)]
    return {
        "far": still(far_city().cropped(0, 0, SCREEN_WIDTH, FAR_HEIGHT)),
        "mid": _mid(),
        "beacon": centred(blink, 10),
    }


def far_city() -> Canvas:
    """Each rank stands against the glow from the streets behind it."""
    city, chance = Canvas(SCREEN_WIDTH, SCREEN_HEIGHT), Random(5)
    _, y = city.coordinates()
    city.shade(y >= 0, y % RANK / RANK * 1.15, (FAR_TOWERS[0], *HAZE), 0.7)
    for foot in range(RANK, SCREEN_HEIGHT + 1, RANK):
        for tallest, wall, lights in ((58, FAR_TOWERS[1], HAZE[2:]), (34, FAR_TOWERS[0], ())):
            x = -chance.randrange(9)
            while x < SCREEN_WIDTH:
                width, height = chance.randint(9, 19), chance.randint(tallest // 3, tallest)
                tower = Canvas(width, height + 8).rect(0, 8, width, height, wall)
                tower.rect(2, 5, width - 5, 3, wall).rect(4, chance.randrange(9), 1, 8, wall)
                glows = lights or (LAMPLIGHT[3], FAR_TOWERS[2], SCREEN_LIGHT[3])
                _light_windows(tower, 10, (1, 1), glows, chance)
                paste_wrapped(city, tower, x, foot - tower.height)
                x += width + chance.randint(-1, 4)
    return city


def _light_windows(tower: Canvas, top: int, size: Point, glows: Ramp, chance: Random) -> None:
    """By the storey, as offices are."""
    for y in range(top, tower.height - 2, size[1] + 2):
        glow, share = chance.choice(glows), chance.choice((0.05, 0.2, 0.7))
        for x in range(2, tower.width - size[0] - 1, size[0] + 1):
            if chance.random() < share:
                tower.rect(x, y, *size, glow)


def _mid() -> Animation:
    layer, chance = Canvas(SCREEN_WIDTH, MID_HEIGHT), Random(2)
    beacons = []
    for number, (x, top) in enumerate(MID_TOWERS):
        tower = neon_tower(38 + number * 7 % 16, (HOT_NEON, COLD_NEON)[number % 2], chance)
        paste_wrapped(layer, tower, x - tower.width // 2, top)
        beacons.append((x, top))
    return Animation([layer], marks={"beacon": beacons})


def neon_tower(width: int, trim: Ramp, chance: Random) -> Canvas:
    """It steps in toward its mast, and its foot is lost in the haze."""
    tower = Canvas(width, 190).rect(width // 2, 0, 1, 20, NEAR_TOWERS[3])
    for inset, top in ((14, 14), (7, 26), (0, 46)):
        tier = Canvas(width - 2 * inset, tower.height - top, NEAR_TOWERS[1])
        tier.rect(0, 0, tier.width * 2 // 3, tier.height, NEAR_TOWERS[2])
        glows = (LAMPLIGHT[3], NEAR_TOWERS[3], NEAR_TOWERS[3], COLD_NEON[3])
        _light_windows(tier, 6, (2, 2), glows, chance)
        tier.rect(0, 0, 1, tier.height, NEAR_TOWERS[3]).rect(0, 0, tier.width, 1, trim[4])
        tier.rect(0, 1, tier.width, 1, trim[3]).rect(0, 2, tier.width, 1, trim[0])
        tower.paste(tier.rect(tier.width - 1, 1, 1, tier.height, NEAR_TOWERS[0]), inset, top)
    _, y = tower.coordinates()
    return tower.fill((y > 160) & (y % 2 == 0) | (y > 176) & (y % 4 == 1), CLEAR)
