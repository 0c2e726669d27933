"""The mine: a plank road on trestles, down through the workings and up again."""

import numpy as np

from tools.art.canvas import Canvas
from tools.art.fields import noise
from tools.art.mine.cavern import add_spires
from tools.art.mine.furniture import BARREL, CRYSTALS, PICKAXE, SACK, crate, lift_cage, ore_heap
from tools.art.mine.hall import add_scaffold
from tools.art.mine.lighting import bake_pools, nearness
from tools.art.mine.props import WHEEL_RADIUS, props
from tools.art.mine.rock import Boulders, gold_vein
from tools.art.mine.timber import beam, brace, ladder, post
from tools.art.palette import BLUE, EARTH, INK, NIGHT, STEEL, STONE, TEAL
from tools.art.picker.chasers import cart
from tools.art.screen import SCREEN, SCREEN_HEIGHT, SCREEN_WIDTH
from tools.art.sheet import standing
from tools.art.tour.land import HALF_ROAD, Land

RAIL, RAIL_ENDS = 132, (196, 452)
WHEEL = (124, 70)
LANTERNS = ((176, 132), (250, 66), (398, 66), (520, 122), (582, 64), (84, 132))
LAMP_POSTS = (128, 240, 352, 462)
ORE_FACES = (
    ((470, 0), (486, 70), (466, 130), (490, 190), (470, 360), (640, 360), (640, 0)),
    ((0, 0), (70, 0), (56, 90), (90, 170), (190, 180), (170, 360), (0, 360)),
)
VEINS = (
    ((610, 90), (580, 104), (548, 98), (510, 112)),
    ((600, 150), (570, 170), (536, 164), (500, 180)),
    ((30, 120), (50, 150), (44, 176), (70, 196)),
    ((230, 22), (270, 14), (310, 24), (350, 16)),
    ((60, 300), (96, 286), (140, 300)),
    ((500, 290), (540, 304), (590, 288)),
)


def land() -> Land:
    mine = Land((110, 222), (300, 254), (400, 250), (540, 216))
    rock = _rock(mine)
    _workings(mine, rock)
    _trestles(mine)
    planks = Canvas(*SCREEN).shade(mine.road, noise(*SCREEN, 107, 3, 2), EARTH[2:4])
    planks.fill(mine.x % 6 == 0, EARTH[1])
    planks.fill((np.abs(mine.below) == HALF_ROAD - 3) & (mine.x % 6 == 3), EARTH[0])
    mine.pave(planks, (EARTH[0], EARTH[1], EARTH[4]))
    _depths(mine)
    mine.back.paste(bake_pools(rock, mine.marks["lantern"], 40), 0, 0)
    return mine


def _depths(mine: Land) -> None:
    glow = nearness(mine.back, [(330, 190)], 230)
    mine.back.shade(mine.y >= 0, glow, (BLUE[0], BLUE[0], TEAL[0], TEAL[0], TEAL[1]), dither=0.5)
    add_spires(mine.back, BLUE[0], reach=110, seed=3)
    add_spires(mine.back, NIGHT, reach=60, seed=8)


def _rock(mine: Land) -> Canvas:
    rock, faces = Canvas(*SCREEN), Canvas(*SCREEN)
    for outline in ORE_FACES:
        faces.polygon(outline, INK)
    ore, roof = Boulders(22, 17, seed=4), Boulders(17, 12, seed=2)
    ore.paint(rock, ore.within(faces.solid), (INK, NIGHT, EARTH[0], EARTH[1]))
    sag = 16 * np.cos(mine.x / 50)
    edges = (mine.y < 34 + sag / 2) | (mine.y > 322 + sag)
    roof.paint(rock, roof.within(edges), (NIGHT, *STONE[:3]))
    for seed, vein in enumerate(VEINS):
        gold_vein(rock, vein, seed)
    return rock


def _workings(mine: Land, scene: Canvas) -> None:
    life, (left, right), (x, y) = props(), RAIL_ENDS, WHEEL
    for foot in range(left, right, 32):
        scene.line([(foot, RAIL), (foot + 32, RAIL + 44), (foot, RAIL + 88)], NIGHT, 2)
        scene.line([(foot + 32, RAIL), (foot, RAIL + 44), (foot + 32, RAIL + 88)], NIGHT, 2)
        scene.rect(foot + 31, RAIL, 3, SCREEN_HEIGHT // 2, NIGHT).rect(
            foot, RAIL + 44, 32, 2, NIGHT
        )
    for prop in (left + 22, right - 28):
        scene.paste(post(RAIL - 44), prop, 46)
        brace(scene, (prop + 3, 74), (prop + (24 if prop < 320 else -18), 52))
    scene.paste(beam(right - left - 20, 8), left + 10, 44)
    scene.paste(beam(right - left + 60, 7), left - 30, RAIL).rect(
        left, RAIL - 1, right - left + 30, 2, STEEL[3]
    )
    add_scaffold(scene, (92, 164), (116, 176), 230)
    add_scaffold(scene, (500, 572), (104, 164), 226)
    for foot in (x - 26, x + 30):
        brace(scene, WHEEL, (foot, 118), 5)
    scene.rect(x - WHEEL_RADIUS, y, 1, 70, EARTH[3]).paste(lift_cage(), x - WHEEL_RADIUS - 2, 136)
    scene.paste(ladder(62), 548, 106).paste(ladder(60), 146, 118)
    for thing, across, ground in (
        (crate(14), 152, 121), (BARREL, 132, 181), (ore_heap(5), 508, 109), (SACK, 562, 109),
        (crate(16), 506, 169), (PICKAXE, 526, 169), (BARREL, 566, 169), (CRYSTALS, 210, 330),
        (CRYSTALS.mirrored(), 420, 326), (ore_heap(5), 296, 344),
    ):  # fmt: skip
        scene.paste(thing, across, ground - thing.height)
    for across, down in LANTERNS:
        scene.rect(across, down - 14, 1, 9, STEEL[2])
    mine.enliven("lantern", life["lantern"], *LANTERNS)
    mine.enliven("wheel", life["wheel"], WHEEL)
    mine.enliven("canary", life["canary"], (486, 112))
    mine.enliven("moths", life["moths"], LANTERNS[1])
    mine.enliven("glint", life["glint"], (548, 98), (570, 170), (270, 14), (96, 286))
    rolling = standing([cart(turn / 4) for turn in range(4)], 5)
    mine.shuttle("cart", rolling, (left + 56, RAIL - 1), right - left - 112)


def _trestles(mine: Land) -> None:
    for x in range(16, SCREEN_WIDTH, 38):
        top, onward = mine.level(x) + HALF_ROAD, mine.level(x + 38) + HALF_ROAD
        brace(mine.front, (x + 3, top + 8), (x + 41, onward + 46))
        brace(mine.front, (x + 3, top + 46), (x + 41, onward + 8))
        mine.front.paste(post(SCREEN_HEIGHT - top, 7), x, top)
    for x in LAMP_POSTS:
        top = mine.far_side(x) - 34
        mine.front.paste(post(38, 5), x - 9, top).paste(beam(15, 4), x - 10, top)
        mine.marks["lantern"].append((x + 1, top + 10))
