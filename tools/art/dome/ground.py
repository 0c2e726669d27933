"""The far layer: lawns, canals and plazas a long way down, in the shadow of the dome's lattice."""

import math
from random import Random

import numpy as np

from tools.art.canvas import Canvas, Field, Mask
from tools.art.dome.colours import AGES, BLOSSOM, BRASS, GLASS, HAZE, LAMP, LEAF, NEON, SHELL, WATER
from tools.art.dome.garden import tree
from tools.art.dome.lathe import SQUASH, Band, domed, turn
from tools.art.dome.layers import Layer
from tools.art.fields import noise
from tools.art.light import tint, wash
from tools.art.masks import edge, grown, moved, shrunk
from tools.art.sheet import Animation

HEIGHT = 360
PLAZAS = ((112, 60, 44), (18, 230, 40), (536, 250, 46), (622, 70, 38), (320, 150, 50))
"""Each one's x, y and radius."""
LAGOONS = ((128, 236, 56), (508, 84, 52))
PAVILIONS = ((168, 140), (78, 318), (84, 152), (470, 176), (566, 340), (572, 158), (176, 330))
FLATS = ((74, 116, 4), (166, 62, 3), (92, 356, 3), (556, 40, 4), (476, 300, 3), (574, 214, 5))
TREES = 520
LATTICE = 90
DISTANCE = 104
"""How thick the haze is over it all."""
WALKWAY_SHADE = 90


def layer() -> Animation:
    scene, random = Layer(HEIGHT, LEAF[2]), Random(4)
    ground = scene.canvas
    x, y = ground.coordinates()
    tint(ground, (x + 2 * y) % 24 < 12, LEAF[1], 90)
    swing = np.sin(math.tau * y / HEIGHT)
    paths = (np.abs(np.abs(x - 320) - 200 - 46 * np.sin(2 * math.tau * y / HEIGHT)) < 4) | (
        np.abs((y + 12 * np.sin(x / 40)) % 180 - 150) < 2.5
    )
    pave(ground, paths)
    water = (np.abs(x - 140 + 34 * swing) < 13) | (np.abs(x - 492 - 30 * swing) < 13)
    for middle_x, middle_y, radius in LAGOONS:
        water |= _reach(ground, middle_x, middle_y) < radius
    flood(ground, water)
    taken = paths | water
    for plaza in PLAZAS:
        taken |= _plaza(scene, *plaza, random)
    for lagoon_x, lagoon_y, _ in LAGOONS:
        scene.mark("sail", lagoon_x, lagoon_y)
    _plant(scene, grown(grown(grown(taken))), random)
    for block_x, foot, storeys in FLATS:
        scene.put(Canvas(41, 15).ellipse(20, 7, 20, 7, LEAF[0]), block_x + 9, foot - 13)
        scene.stand(low_flats(storeys), block_x, foot)
    for number, (pavilion_x, foot) in enumerate(PAVILIONS):
        scene.stand(pavilion(number), pavilion_x, foot + 10)
    tint(ground, _lattice(x, y), GLASS[0], 70)
    tint(ground, ground.solid, HAZE, DISTANCE)
    wash(ground, 1.35 - np.abs(x - 320) / 330, GLASS[0], WALKWAY_SHADE)
    return scene.finished()


def _reach(ground: Canvas, middle_x: int, middle_y: int) -> Field:
    x, y = ground.coordinates()
    return np.asarray(np.hypot(x - middle_x, (y - middle_y) / SQUASH))


def pave(ground: Canvas, paving: Mask) -> None:
    ground.fill(moved(paving, 1, 1), LEAF[0]).fill(paving, SHELL[2])
    ground.fill(edge(paving, -1, 0) | edge(paving, 0, -1), SHELL[3])


def flood(ground: Canvas, water: Mask) -> None:
    pave(ground, grown(grown(grown(water))))
    ripples = noise(ground.width, HEIGHT, 70, 150, seed=2)
    ground.fill(water, WATER[2]).fill(water & (ripples > 0.8), WATER[3])
    ground.fill(water & (ripples < 0.14) | water & ~np.roll(water, (4, 3), (0, 1)), WATER[1])


def _plaza(scene: Layer, middle_x: int, middle_y: int, radius: int, random: Random) -> Mask:
    """A sunburst of paving round a fountain, with people strolling on it."""
    ground, reach = scene.canvas, _reach(scene.canvas, middle_x, middle_y)
    x, y = ground.coordinates()
    disc = reach < radius
    rays = np.arctan2((y - middle_y) / SQUASH, x - middle_x) * 12 / math.tau % 1
    pave(ground, disc)
    ground.fill(shrunk(disc, 2), SHELL[3]).fill(np.abs(reach - radius + 7) < 1, SHELL[2])
    ground.fill(np.abs(rays - 0.5) < 0.9 * (1 - reach / (radius - 8)), NEON[2])
    basin = Band(2, 13, SHELL), Band(0, 11, SHELL), Band(0, 0, WATER[:4])
    turn(ground, middle_x, middle_y, 13, *basin)
    scene.mark("fountain", middle_x, middle_y - 2)
    for _ in range(16):
        angle, out = random.uniform(0, math.tau), random.uniform(18, radius - 3)
        at_x = round(middle_x + out * math.cos(angle))
        at_y = round(middle_y + out * math.sin(angle) * SQUASH)
        ground.rect(at_x, at_y, 3, 1, SHELL[1]).rect(at_x, at_y - 2, 2, 2, random.choice(AGES)[1])
        ground.rect(at_x, at_y - 3, 2, 1, BRASS[0])
    return disc


def _plant(scene: Layer, taken: Mask, random: Random) -> None:
    kinds = [tree(4 + seed % 3, BLOSSOM if seed > 4 else LEAF, seed) for seed in range(7)]
    shadow = Canvas(13, 7).ellipse(6, 3, 6, 3, LEAF[1])
    places = [(random.randrange(HEIGHT), random.randrange(taken.shape[1])) for _ in range(TREES)]
    for y, x in sorted(places):
        if not taken[y, x]:
            scene.put(shadow, x + 3, y - 4)
            scene.stand(random.choice(kinds), x, y + 1)


def pavilion(number: int) -> Canvas:
    roof = (SHELL, GLASS, BRASS)[number % 3]
    walls = (
        Band(2, 14, SHELL),
        Band(0, 11, SHELL),
        Band(5, 11, GLASS[:2], ribs=14, rib_colour=SHELL[3]),
    )
    cap = Band(1, 12, SHELL), Band(9, 0, roof, domed, ribs=8, rib_colour=roof[2])
    return turn(Canvas(35, 40), 17, 29, 14, *walls, *cap)


def low_flats(storeys: int) -> Canvas:
    storey = (
        Band(2, 10, GLASS[:2], ribs=11, rib_colour=LAMP),
        Band(2, 11, SHELL),
        Band(0, 10, SHELL),
    )
    roof = Band(0, 7, SHELL), Band(0, 0, LEAF[:3])
    return turn(Canvas(27, 44), 13, 35, 10, Band(1, 10, SHELL), *storey * storeys, *roof)


def _lattice(x: Field, y: Field) -> Mask:
    """Triangles, which repeat with the layer."""
    slants = ((y + 1.2 * x) % LATTICE < 5) | ((y - 1.2 * x) % LATTICE < 5)
    return np.asarray(slants | (y % (LATTICE / 2) < 3))
