"""The cave: a torchlit causeway on columns, over a glowing river."""

from random import Random

import numpy as np

from tools.art.canvas import Canvas
from tools.art.cave import crags, rocks, ruins
from tools.art.cave.chasm import DIM_PURPLE, DIM_TEAL, HAZE, MASONRY, WATER
from tools.art.cave.props import animations
from tools.art.cave.scenery import PURPLE_LIGHT, ROCK, TEAL_LIGHT, TORCHLIGHT, Scenery
from tools.art.fields import noise
from tools.art.interface.boulder import boulder
from tools.art.masks import edge
from tools.art.mine.lighting import nearness
from tools.art.palette import BLUE, EARTH, INK, NIGHT, PURPLE, STONE, TEAL
from tools.art.screen import SCREEN, SCREEN_WIDTH
from tools.art.sheet import Animation, standing
from tools.art.streets.paving import stones
from tools.art.tour.land import Land

SHORE = 196
UNWRAPPED = 600
"""A Scenery wraps, so it is given room below the screen for what would."""
BRAZIERS = (128, 236, 352, 462, 606)
GEODES = ((44, 318, 40, False), (300, 322, 34, True), (560, 312, 46, False))


def land() -> Land:
    cave = Land((70, 226), (190, 250), (320, 208), (440, 246), (550, 222))
    _depths(cave)
    _place(cave, cave.back, _ruins())
    _place(cave, cave.front, _causeway(cave))
    cave.pave(
        cave.bent(stones((SCREEN_WIDTH, 24), (13, 8), EARTH[1:], 3)), (EARTH[1], EARTH[2], EARTH[4])
    )
    _place(cave, cave.front, _geodes())
    cave.enliven("ripple", animations()["ripple"], (150, 300), (420, 292), (330, 278))
    cave.enliven("bat", animations()["bat"], (250, 62), (272, 48), (500, 70), (96, 84))
    rock = boulder(54, 60)
    frames = [Canvas(rock.width, rock.height + 1).paste(rock, 0, y) for y in (0, 1)]
    cave.enliven("boulder", standing(frames, 20), (33, cave.level(33) + 4))
    return cave


def _place(cave: Land, canvas: Canvas, layer: Animation) -> None:
    canvas.paste(layer.frames[0], 0, 0)
    props = animations()
    for name, places in layer.marks.items():
        cave.enliven(name, props[name], *places)


def _depths(cave: Land) -> None:
    back, y, random = cave.back, cave.y, Random(2)
    glow = nearness(back, [(210, 170), (450, 160)], 230)
    back.shade(y >= 0, glow, (NIGHT, NIGHT, BLUE[0], BLUE[0], TEAL[0]), dither=0.5)
    for x, foot, arches in ((270, 190, 6), (520, 186, 4)):
        cave.stand((ruins.arcade(arches, 70, MASONRY, x), x, foot))
    streaks = noise(*SCREEN, 30, 130, seed=2)
    back.shade(y > SHORE, 0.35 + 0.45 * np.sin((y - SHORE) / 60) + 0.4 * (streaks - 0.4), WATER)
    back.fill((y > SHORE + 30) & edge(noise(*SCREEN, 50, 90, seed=5) > 0.85, 0, -1), TEAL[2])
    for seed in range(70):
        size, x = random.randint(9, 20), random.randrange(SCREEN_WIDTH)
        piece = rocks.spire(size, size * random.randint(2, 4), HAZE[:3], seed)
        if seed % 6 == 0:
            piece = rocks.crystals(size, random.choice((DIM_TEAL, DIM_PURPLE)), seed)
        cave.stand((piece, x, SHORE + seed // 6))
    for ramp, longest in (((INK, NIGHT, BLUE[0]), 100), (ROCK[:4], 62), (ROCK[1:5], 36)):
        for x in range(-8, SCREEN_WIDTH, 15):
            length = random.randint(longest // 3, longest)
            drip = rocks.spire(random.randint(14, 26), length, ramp, x + 8).flipped()
            back.paste(drip, x + random.randint(-4, 4), -4)


def _ruins() -> Animation:
    scene, random = Scenery(UNWRAPPED), Random(3)
    for top in range(10, 200, 30):
        for x in (34, 6):
            scene.put(rocks.column(34, 84, 2 + (x < 20), random.randrange(99)), x, top + x // 3)
    crags.geode(scene, 84, 140, 44, teal=False)
    crags.shrine(scene, 190, 146)
    crags.geode(scene, 318, 122, 30, teal=True)
    crags.cascade(scene, 412, 92)
    crags.colonnade(scene, 530, 130)
    return scene.lit()


def _causeway(cave: Land) -> Animation:
    scene, random = Scenery(UNWRAPPED), Random(6)
    for x in BRAZIERS:
        foot = cave.far_side(x) - 3
        scene.put(rocks.column(28, 30, 4, x), x, foot - 9)
        scene.stand(ruins.brazier(), x, foot)
        scene.mark("flame", x, foot - 12)
        scene.light(x, foot + 22, 62, TORCHLIGHT[:2])
    for drop, tone, pitch in ((22, 3, 31), (2, 4, 19)):
        for x in range(0, SCREEN_WIDTH + pitch, pitch):
            rock = rocks.column(random.randint(22, 32), random.randint(30, 56), tone, x)
            scene.put(rock, x, cave.level(x) + drop + random.randint(0, 9))
    return scene.lit()


def _geodes() -> Animation:
    scene = Scenery(UNWRAPPED)
    for x, y, size, teal in GEODES:
        crags.geode(scene, x, y, size, teal=teal)
    for x, ramp, light in ((176, TEAL, TEAL_LIGHT), (446, PURPLE, PURPLE_LIGHT)):
        scene.put(rocks.column(40, 40, 3, x), x, 326)
        scene.stand(rocks.spire(16, 40, (NIGHT, *STONE[:3]), x), x - 9, 338)
        scene.stand(rocks.crystals(16, ramp, x), x + 7, 342)
        scene.light(x + 7, 334, 26, light)
    return scene.lit()
