"""The middle layer: the chasm's walls, and stacks that carry ruins, crystals and waterfalls."""

from random import Random

import numpy as np

from tools.art.canvas import Canvas
from tools.art.cave import rocks, ruins
from tools.art.cave.props import FALL_HEIGHT
from tools.art.cave.scenery import PURPLE_LIGHT, ROCK, TEAL_LIGHT, Scenery
from tools.art.masks import edge, grown
from tools.art.palette import BLUE, INK, NIGHT, PURPLE, TEAL
from tools.art.screen import SCREEN_WIDTH
from tools.art.shapes import oval_mask
from tools.art.sheet import Animation

HEIGHT = 540
STACKS = 112
"""How far from the edge the best things stand, so that the wide track leaves them in view."""
WALL_RANKS = ((62, 2), (42, 3), (18, 3), (-6, 4))
"""Each rank of columns: how far it stands from the screen's edge, and its tone."""
TERRACE_TONE = 3
SKIRT = ((-0.42, 2, 22), (0.44, 6, 20), (-0.3, 18, 24), (0.26, 24, 22), (-0.02, 36, 20))
"""The lower columns round a terrace: offset in terrace widths, drop and width."""


def layer() -> Animation:
    scene = Scenery(HEIGHT)
    _walls(scene)

    shrine(scene, STACKS, 124)
    geode(scene, STACKS + 4, 250, 42, teal=False)
    cascade(scene, STACKS - 6, 392)

    cascade(scene, SCREEN_WIDTH - STACKS - 4, 40)
    geode(scene, SCREEN_WIDTH - STACKS - 6, 262, 48, teal=True)
    colonnade(scene, SCREEN_WIDTH - STACKS - 4, 412)

    # Only the narrow track leaves room for these.
    colonnade(scene, 30, 330)
    geode(scene, 34, 30, 34, teal=True)
    geode(scene, SCREEN_WIDTH - 44, 180, 40, teal=False)

    _catch_river_light(scene.canvas)
    for x, y in ((140, 20), (152, 32), (128, 338), (500, 196), (492, 338), (508, 348)):
        scene.mark("bat", x, y)
    return scene.finished()


def _walls(scene: Scenery) -> None:
    random = Random(8)
    for inset, tone in WALL_RANKS:
        for x in (inset, SCREEN_WIDTH - inset):
            for y in range(0, HEIGHT, 36):
                rock = rocks.column(random.randint(24, 38), 84, tone, random.randrange(999))
                scene.put(rock, x + random.randint(-9, 9), y + random.randint(-12, 12))


def _catch_river_light(walls: Canvas) -> None:
    """Rim the rock that overhangs the water, which parts it from the layer below."""
    rock = walls.solid
    shore = rock & ~(np.roll(rock, 1, axis=1) & np.roll(rock, -1, axis=1))
    walls.fill(grown(grown(shore)) & walls.painted(NIGHT), INK).fill(shore, TEAL[0])


def _terrace(scene: Scenery, x: int, y: int, width: int) -> None:
    """A broad column whose top is centred on the point."""
    top = y - round(width * rocks.FORESHORTENING / 2)
    scene.put(rocks.column(width, 84, TERRACE_TONE, seed=y), x, top)
    for seed, (offset, drop, size) in enumerate(SKIRT, y):
        rock = rocks.column(size, 62, TERRACE_TONE - (drop > 20), seed)
        scene.put(rock, x + round(offset * width), y + drop + width // 8)


def shrine(scene: Scenery, x: int, y: int) -> None:
    _terrace(scene, x, y, 92)
    scene.stand(ruins.colossus(), x, y + 8)
    for offset, size in ((-32, 16), (33, 21)):
        scene.stand(rocks.crystals(size, TEAL, size), x + offset, y + 12)
        scene.light(x + offset, y + 2, 34, TEAL_LIGHT)
    for seed, offset in enumerate((-18, -8, 15)):
        scene.stand(rocks.stone(10, 7, ROCK[3:6], seed), x + offset, y + 13 + seed)


def geode(scene: Scenery, x: int, y: int, size: int, *, teal: bool) -> None:
    ramp, light = (TEAL, TEAL_LIGHT) if teal else (PURPLE, PURPLE_LIGHT)
    _terrace(scene, x, y, size + 14)
    scene.stand(rocks.crystals(size, ramp, seed=y), x, y + 6)
    scene.stand(rocks.crystals(size // 3, ramp, seed=x), x - size // 2, y + 20)
    for seed, offset in enumerate((-9, 8, 0)):
        scene.stand(rocks.stone(9, 6, ROCK[2:5], seed), x + offset, y + 8 + seed)
    scene.light(x, y, size + 22, light)
    scene.mark("glint", x - 1, y - size // 2)


def cascade(scene: Scenery, x: int, y: int) -> None:
    lip = y + 17
    foot = lip + FALL_HEIGHT
    _terrace(scene, x, y, 66)
    _terrace(scene, x, foot + 2, 78)
    scene.put(_pool(44, 17), x, y - 9)
    scene.put(_pool(56, 23), x, foot - 10)
    scene.put(Canvas(16, 14, TEAL[1]).rect(3, 0, 4, 14, TEAL[2]), x, y + 4)
    scene.stand(rocks.spire(14, 30, ROCK[2:6], y), x - 22, y - 4)
    scene.stand(rocks.spire(10, 19, ROCK[2:6], x), x + 19, y - 7)
    scene.light(x, foot - 14, 52, TEAL_LIGHT[:2])
    scene.mark("waterfall", x, lip)


def _pool(width: int, height: int) -> Canvas:
    pool = Canvas(width, height)
    water = oval_mask(pool, width * 0.42, height * 0.42, width * 0.4, height * 0.4)
    water |= oval_mask(pool, width * 0.6, height * 0.56, width * 0.38, height * 0.4)
    pool.fill(water, TEAL[1]).fill(edge(water, 0, -5), TEAL[0]).fill(edge(water, 0, -2), NIGHT)
    pool.fill(edge(water, 0, 1), TEAL[2])
    for x, y in ((width // 5, height // 2), (width * 2 // 3, height * 2 // 3)):
        pool.rect(x, y, 6, 1, TEAL[2]).dot(x + 2, y, BLUE[4])
    return pool


def colonnade(scene: Scenery, x: int, y: int) -> None:
    _terrace(scene, x, y, 96)
    scene.stand(rocks.crystals(13, TEAL, seed=y), x + 12, y + 6)
    scene.light(x + 12, y, 36, TEAL_LIGHT[:2])
    stone = ROCK[2:6]
    for offset, foot, height in ((-26, -4, 50), (2, -4, 50), (30, 2, 30), (-12, 18, 19)):
        scene.stand(ruins.pillar(height, stone, broken=height < 50), x + offset, y + foot)
    scene.stand(ruins.arcade(2, 48, stone, seed=y).cropped(0, 0, 52, 12), x - 12, y - 54)
    for seed, (offset, foot) in enumerate(((6, 18), (24, 14), (-32, 10))):
        scene.stand(rocks.stone(9 - seed, 6, ROCK[2:5], seed), x + offset, y + foot)
