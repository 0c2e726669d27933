"""The night streets: shops up a hill in the rain, on arches over a canal."""

from random import Random

import numpy as np

from tools.art.canvas import Canvas
from tools.art.fields import noise
from tools.art.masks import grown
from tools.art.palette import BLUE, INK, NIGHT, PURPLE, STONE
from tools.art.placing import paste_standing
from tools.art.screen import SCREEN, SCREEN_WIDTH
from tools.art.streets import furniture, shops
from tools.art.streets.blocks import LEFT, RIGHT, blocks_on, house_of
from tools.art.streets.brickwork import ROOF_DEPTH, bricks
from tools.art.streets.colours import ASPHALT, BROWN_BRICK, COLD_NEON, HOT_NEON, MASONRY, PAVING
from tools.art.streets.lighting import reflect, spill
from tools.art.streets.paving import stones
from tools.art.streets.props import BLADES, RAIN_SIZE, prop_sheet
from tools.art.streets.skyline import RANK, far_city, neon_tower
from tools.art.tour.land import HALF_ROAD, Land
from tools.art.tour.sky import night_sky

HOUSES = (84, 202, 320, 438, 556)
PAVEMENT = 9
CANAL, ARCH = 312, 64


def land() -> Land:
    town = Land((90, 240), (200, 244), (440, 214), (550, 218))
    _skyline(town)
    _viaduct(town)
    cobbles = town.bent(stones((SCREEN_WIDTH, 24), (8, 4), (*ASPHALT, STONE[2]), 5))
    _houses(town, cobbles)
    town.pave(cobbles, (MASONRY[0], MASONRY[1], MASONRY[3]))
    width, height = RAIN_SIZE
    showers = [
        (x, y + x % 50) for x in range(90, 600, width + 40) for y in range(0, 300, height + 20)
    ]
    town.enliven("rain", prop_sheet()["rain"], *showers)
    return town


def _skyline(town: Land) -> None:
    town.back.paste(night_sky((INK, NIGHT, PURPLE[0], PURPLE[0], PURPLE[1]), 170), 0, 0)
    rank = far_city().cropped(0, RANK + 20, SCREEN_WIDTH, RANK - 20)
    for top in (110, 180):
        town.back.paste(rank, 0, top)
    random = Random(2)
    for number, (x, top) in enumerate(
        ((40, 40), (142, 20), (262, 44), (372, 6), (496, 24), (604, 14))
    ):
        tower = neon_tower(38 + number * 7 % 16, (HOT_NEON, COLD_NEON)[number % 2], random)
        town.back.paste(tower, x - tower.width // 2, top)


def _viaduct(town: Land) -> None:
    x, y, front = town.x, town.y, town.front
    town.back.shade(y > CANAL - 30, noise(*SCREEN, 40, 170, 2) * 0.9, (INK, NIGHT, BLUE[0]))
    wall = bricks(*SCREEN, BROWN_BRICK, 3)
    from_arch = np.hypot(x % ARCH - ARCH / 2, np.minimum(town.below - 56, 0))
    opening = from_arch < 22
    wall.fill((from_arch < 27) & ~opening, MASONRY[1]).fill(grown(opening), INK)
    wall.fill((from_arch < 27) & (from_arch > 23) & ((x + y) % 7 == 0), MASONRY[0])
    standing = (town.below > 0) & (y < CANAL)
    town.back.fill(standing & opening & (y < CANAL - 12), INK)
    front.pixels[standing & ~opening] = wall.pixels[standing & ~opening]
    slabs = town.bent(stones((SCREEN_WIDTH, 64), (12, 5), PAVING, 1))
    pavement = (town.below < 0) & (town.below > -HALF_ROAD - PAVEMENT - 6)
    town.back.pixels[pavement] = slabs.pixels[pavement]


def _houses(town: Land, cobbles: Canvas) -> None:
    life, left, right = prop_sheet(), blocks_on(LEFT), blocks_on(RIGHT)
    for seed, (x, block) in enumerate(
        zip(HOUSES, (left[0], right[1], left[2], right[0], right[3]), strict=True)
    ):
        house, light = (
            house_of(block._replace(storeys=1 + seed % 2), seed, RIGHT),
            shops.SHOPS[block.shop].light,
        )
        ground = town.far_side(x) - PAVEMENT
        roof = ground - house.height + ROOF_DEPTH - 3
        step = bricks(shops.WIDTH, 8, MASONRY[:4], seed)
        paste_standing(town.back, step, x, ground + step.height)
        town.stand((house, x, ground))
        town.stand((block.on_roof, x - 6, roof))
        town.stand(
            (furniture.KERBSIDE[seed % len(furniture.KERBSIDE)], x + 59, town.far_side(x + 59) - 3)
        )
        spill(cobbles, (x, town.far_side(x)), (56, 24), light)
        reflect(
            town.back,
            town.y > CANAL - 12,
            (x // ARCH * ARCH + ARCH // 2, CANAL - 12),
            (44, 70),
            BLADES[block.blade][1],
        )
        sign = f"neon_{block.blade}"
        town.enliven(sign, life[sign], (x - 56, ground - shops.HEIGHT - 14))
        if block.shop == "cinema":
            town.enliven("marquee", life["marquee"], (x, ground - shops.HEIGHT + 22))
        elif seed % 2:
            town.enliven("steam", life["steam"], (x + 34, roof - furniture.CHIMNEY.height))
            town.stand((furniture.CHIMNEY, x + 30, roof))
        else:
            town.enliven("cat", life["ginger_cat"], (x + 32, roof + 3))
