"""The near layer: pavements, and blocks of tenements, each on a terrace with its own side street.

Between one block's roof and the next one's arches, the distant city shows.
"""

from collections import defaultdict
from random import Random
from typing import NamedTuple

import numpy as np

from tools.art.bridge.layout import SIDE_WIDTH
from tools.art.canvas import Canvas, Point
from tools.art.palette import INK, Ramp
from tools.art.placing import paste_standing, paste_wrapped
from tools.art.screen import SCREEN_WIDTH
from tools.art.sheet import Animation
from tools.art.streets import furniture, shops
from tools.art.streets.brickwork import CORNICE, ROOF_DEPTH, fire_escape, tenement
from tools.art.streets.colours import (
    BROWN_BRICK,
    GREEN_BRICK,
    IRON,
    LAMPLIGHT,
    PAINTS,
    PLUM_BRICK,
    RED_BRICK,
)
from tools.art.streets.layout import HOUSES_END, NEAR_HEIGHT
from tools.art.streets.lighting import reflect, spill
from tools.art.streets.paving import STREET_DEPTH, pavement, terrace
from tools.art.streets.props import BLADES, RAIN_SIZE, street_lamp

LEFT, RIGHT = 1, -1
"""Which way the track lies from that side."""
SHOP_MIDDLE = HOUSES_END - shops.WIDTH // 2
NEIGHBOUR_WIDTH = HOUSES_END - shops.WIDTH
BLADE_X, LAMP_X = HOUSES_END + 6, HOUSES_END + 2
POOL_X = SIDE_WIDTH + 14
RAIN_X = 160


class Block(NamedTuple):
    shop: str
    blade: str
    brick: Ramp
    storeys: int
    upstairs: str
    """A fire escape, washing, or nothing."""
    on_roof: Canvas
    in_street: Canvas
    tag: str
    """What is sprayed on the neighbour's shutter."""


def blocks_on(side: int) -> list[Block]:
    tower, aerials, car = furniture.water_tower(), furniture.aerials(), furniture.car
    if side == LEFT:
        return [
            Block("diner", "eat", RED_BRICK, 2, "escape", tower, car(PAINTS["teal"]), "RUN"),
            Block("laundry", "wash", BROWN_BRICK, 3, "washing", aerials, furniture.skip(), "NO"),
            Block("cinema", "kino", PLUM_BRICK, 2, "", furniture.billboard(), _bins(), "HIDE"),
            Block("grocer", "open", RED_BRICK, 3, "escape", aerials, car(PAINTS["cream"]), "ZAP"),
        ]
    skylight, phone = furniture.skylight(), furniture.phone_box()
    return [
        Block("motel", "motel", GREEN_BRICK, 2, "", tower, car(PAINTS["red"]).mirrored(), "GO"),
        Block("noodles", "hot", RED_BRICK, 3, "washing", skylight, _bins(), "YUM"),
        Block("televisions", "pawn", BROWN_BRICK, 2, "escape", aerials, phone, "LIES"),
        Block("club", "jazz", PLUM_BRICK, 3, "escape", skylight, car(PAINTS["blue"]), "BOP"),
    ]


def _bins() -> Canvas:
    corner = Canvas(62, 16).paste(furniture.BICYCLE, 42, 7)
    for x, thing in ((7, furniture.DUSTBIN), (20, furniture.DUSTBIN), (31, furniture.BIN_BAG)):
        paste_standing(corner, thing, x, 16)
    return corner


class _Side:
    """Takes places as they are on the left, and mirrors them for the right, but not pictures."""

    def __init__(self, layer: Canvas, marks: dict[str, list[Point]], side: int) -> None:
        self.layer, self.marks, self.side = layer, marks, side

    def x(self, x: int) -> int:
        return x if self.side == LEFT else SCREEN_WIDTH - x

    def stand(self, picture: Canvas, x: int, ground: int) -> None:
        left = self.x(x) - picture.width // 2
        paste_wrapped(self.layer, picture, left, ground - picture.height)

    def mark(self, prop: str, x: int, y: int, nudge: int = 0) -> None:
        self.marks[prop].append((self.x(x) + nudge, y % NEAR_HEIGHT))


def near_layer() -> Animation:
    layer, marks = Canvas(SCREEN_WIDTH, NEAR_HEIGHT), defaultdict[str, list[Point]](list)
    for side, first_ground in ((LEFT, 170), (RIGHT, 35)):
        blocks = blocks_on(side)
        half = _Side(layer, marks, side)
        strip = pavement(NEAR_HEIGHT)
        half.stand(strip if side == LEFT else strip.mirrored(), SIDE_WIDTH - strip.width // 2, 0)
        for number, block in enumerate(blocks):
            _build(half, block, first_ground + number * NEAR_HEIGHT // len(blocks), number)
    # Marked last, so that it falls in front of the other props.
    for side in (LEFT, RIGHT):
        for number, y in enumerate(range(0, NEAR_HEIGHT, RAIN_SIZE[1])):
            _Side(layer, marks, side).mark("rain", RAIN_X + number * 23 % 40, y)
    return Animation([layer], marks=marks)


def _build(half: _Side, block: Block, ground: int, number: int) -> None:
    seed = 4 * number + half.side + 2
    _lay_street(half, block, ground, seed)
    _build_neighbour(half, block, ground, seed)
    house = house_of(block, seed, half.side)
    half.stand(house, SHOP_MIDDLE, ground)
    roof = ground - house.height + ROOF_DEPTH - 3
    half.stand(block.on_roof, SHOP_MIDDLE - 6, roof)
    half.stand(block.in_street, SHOP_MIDDLE - 22, ground + STREET_DEPTH - 8)
    cat = ("ginger_cat", "grey_cat")[number % 2]
    if block.upstairs == "washing":
        half.mark("washing", SHOP_MIDDLE - 4, ground - shops.HEIGHT - 22)
        half.mark(cat, SHOP_MIDDLE + 30, ground + 9)
    else:
        half.mark(cat, SHOP_MIDDLE + 36, roof + 3)
    _hang_blade(half, block, ground - shops.HEIGHT - 22)
    _stand_lamp(half, ground + STREET_DEPTH + 74, seed % len(furniture.KERBSIDE))
    _mark_shop_props(half, block.shop, ground - shops.HEIGHT)


def house_of(block: Block, seed: int, side: int) -> Canvas:
    upper = tenement(shops.WIDTH, block.storeys, block.brick, seed)
    house = Canvas(shops.WIDTH, upper.height + shops.HEIGHT).paste(upper, 0, 0)
    corner = shops.WIDTH if side == LEFT else 0
    spill(house, (corner, upper.height - 22), (36, 44), BLADES[block.blade][1])
    house.paste(shops.SHOPS[block.shop].draw(), 0, upper.height)
    if block.upstairs == "escape":
        left = 5 if side == LEFT else 47
        stairs = fire_escape(block.storeys)
        house.paste(
            stairs.cropped(0, 0, stairs.width, stairs.height - 9), left, ROOF_DEPTH + CORNICE
        )
    return house


def _build_neighbour(half: _Side, block: Block, ground: int, seed: int) -> None:
    """Lower, darker and shut. On a track of four lanes, only its nearest end is seen."""
    chance = Random(seed)
    brick = chance.choice([one for one in (BROWN_BRICK, GREEN_BRICK) if one != block.brick])
    shutter = shops.shutter(NEIGHBOUR_WIDTH, block.tag, chance.choice(list(PAINTS.values())))
    upper = tenement(NEIGHBOUR_WIDTH, 1, brick, seed + 20, lit=0.3)
    half.stand(shutter, NEIGHBOUR_WIDTH // 2, ground - 3)
    half.stand(upper, NEIGHBOUR_WIDTH // 2, ground - 3 - shutter.height)
    roof = ground - shutter.height - upper.height + 8
    half.stand(furniture.CHIMNEY, NEIGHBOUR_WIDTH - 14, roof)
    half.mark("steam", NEIGHBOUR_WIDTH - 14, roof - furniture.CHIMNEY.height, nudge=4)


def _lay_street(half: _Side, block: Block, ground: int, seed: int) -> None:
    street = terrace(HOUSES_END, seed)
    _, y = street.coordinates()
    light = shops.SHOPS[block.shop].light
    window = SHOP_MIDDLE - 11 * half.side
    spill(street, (window, 2), (52, 20), light)
    for x in (window - 16, window + 14, window + 44 * half.side):
        reflect(street, y < STREET_DEPTH - 2, (x, 18), (22, 30), light)
    picture = street if half.side == LEFT else street.mirrored()
    half.stand(picture, HOUSES_END // 2, ground + street.height - 4)


def _hang_blade(half: _Side, block: Block, y: int) -> None:
    for drop in (-10, 10):
        half.stand(Canvas(12, 3, INK).rect(0, 0, 12, 1, IRON[4]), HOUSES_END, y + drop)
    half.mark(f"neon_{block.blade}", BLADE_X, y)
    _light_pavement(half, y + 52, (30, 40), BLADES[block.blade][1])
    half.mark("pool", POOL_X, y + 52)


def _stand_lamp(half: _Side, foot: int, number: int) -> None:
    _light_pavement(half, foot - 2, (34, 26), LAMPLIGHT)
    half.stand(street_lamp(half.side), LAMP_X, foot)
    half.stand(furniture.KERBSIDE[number], LAMP_X + 11, foot + 44)


def _light_pavement(half: _Side, y: int, reach: Point, light: Ramp) -> None:
    """On a copy of that stretch, since it may run off the layer's top and onto its bottom."""
    rows = np.arange(y - reach[1], y + reach[1]) % NEAR_HEIGHT
    left, right = sorted((half.x(HOUSES_END), half.x(SIDE_WIDTH)))
    stretch = Canvas.of(half.layer.pixels[rows, left:right])
    spill(stretch, (stretch.width // 2 - 6 * half.side, reach[1]), reach, light)
    half.layer.pixels[rows, left:right] = stretch.pixels


def _mark_shop_props(half: _Side, shop: str, top: int) -> None:
    middle = shops.WIDTH // 2
    props = {
        "laundry": ("drum", shops.DRUMS),
        "televisions": ("screen", shops.SCREENS),
        "cinema": ("marquee", [(middle, 22)]),
    }
    if shop in props:
        prop, places = props[shop]
        for x, y in places:
            half.mark(prop, SHOP_MIDDLE, top + y, nudge=x - middle)
