"""The far layer: a glowing river and a drowned city at the bottom of the chasm."""

from random import Random

import numpy as np

from tools.art.canvas import Canvas, Field
from tools.art.cave import rocks, ruins
from tools.art.cave.scenery import Scenery
from tools.art.fields import noise
from tools.art.masks import edge
from tools.art.palette import BLUE, INK, NIGHT, PURPLE, STONE, TEAL
from tools.art.screen import SCREEN_WIDTH
from tools.art.sheet import Animation

HEIGHT = 360
RIVERS = (134, 506)
HAZE = (INK, NIGHT, BLUE[0], BLUE[1])
MASONRY = (INK, NIGHT, BLUE[0], BLUE[1])
WATER = (INK, NIGHT, BLUE[0], BLUE[0], BLUE[0], TEAL[0], TEAL[0], TEAL[1])
DIM_TEAL = (BLUE[0], TEAL[0], TEAL[1], TEAL[2])
DIM_PURPLE = (NIGHT, PURPLE[0], PURPLE[1], PURPLE[2])
GLOW = ((NIGHT, BLUE[0], *STONE),)
AQUEDUCTS = ((128, 60), (512, 236))
TOWERS = ((120, 250, 29), (152, 268, 22), (496, 90, 28), (526, 104, 20))


def layer() -> Animation:
    scene = Scenery(HEIGHT, INK)
    nearness = _river(scene)
    random = Random(4)
    for x, y in AQUEDUCTS:
        scene.put(ruins.arcade(5, 48, MASONRY, seed=x), x, y)
    for seed, y in enumerate(sorted(random.randrange(HEIGHT) for _ in range(330))):
        x = random.randrange(SCREEN_WIDTH)
        if nearness[y, x] > 0.7:
            continue
        if seed % 7:
            size = random.randint(9, 18)
            scene.stand(rocks.spire(size, size * random.randint(2, 3), HAZE[:3], seed), x, y)
        else:
            ramp = random.choice((DIM_TEAL, DIM_PURPLE))
            scene.stand(rocks.crystals(random.randint(10, 16), ramp, seed), x, y)
            scene.light(x, y - 4, 26, GLOW)
    for x, y, height in TOWERS:
        scene.stand(ruins.pillar(height, HAZE, broken=True), x, y)
        scene.put(Canvas(26, 7).ellipse(12.5, 3, 13, 3.4, TEAL[1]), x, y - 5)
    for x, y in ((140, 170), (500, 330)):
        scene.mark("ripple", x, y)
    return scene.finished()


def _river(scene: Scenery) -> Field:
    """Paint the water, and return how near each pixel is to midstream, from 0 to 1."""
    canvas = scene.canvas
    x, y = canvas.coordinates()
    bend = 16 * np.sin(2 * np.pi * y / HEIGHT) + 9 * np.sin(4 * np.pi * y / HEIGHT + x // 320 * 2)
    distance = np.min([np.abs(x - river - bend) for river in RIVERS], axis=0)
    nearness: Field = np.clip(1 - distance / 78, 0, 1)
    streaks = noise(SCREEN_WIDTH, HEIGHT, 40, 120, seed=2)
    canvas.shade(nearness >= 0, nearness * 0.86 + 0.26 * (streaks - 0.4), WATER)
    crests = edge(noise(SCREEN_WIDTH, HEIGHT, 64, 90, seed=5) > 0.84, 0, -1)
    canvas.fill(crests & (nearness > 0.66), TEAL[1]).fill(crests & (nearness > 0.92), TEAL[2])
    return nearness
