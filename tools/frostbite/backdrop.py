"""Three layers whose tops join their bottoms: a lake under the aurora, crags, and snowbanks."""

import numpy as np

from tools.art.canvas import Canvas, Mask
from tools.art.fields import noise, relief
from tools.art.masks import moved
from tools.art.palette import GOLD, PURPLE, TEAL, Ramp
from tools.frostbite.colours import DUSK, GLASS, ICE, SNOW
from tools.frostbite.props import pine

WIDTH, HEIGHT = 640, 480


def _plant(layer: Canvas, picture: Canvas, x: int, foot: int) -> None:
    """What hangs over the top or the bottom comes round to the other."""
    for shift in (-HEIGHT, 0, HEIGHT):
        layer.paste(picture, x - picture.width // 2, foot - picture.height + shift)


def _spots(ground: Mask, count: int, seed: int) -> list[tuple[int, int]]:
    """Places on the ground, from the back to the front."""
    places = np.argwhere(ground)
    chosen = np.sort(np.random.RandomState(seed).choice(len(places), count, replace=False))
    return [(int(x), int(y)) for y, x in places[chosen]]


def far() -> Canvas:
    layer = Canvas(WIDTH, HEIGHT)
    x, y = layer.coordinates()
    layer.shade(x >= 0, noise(WIDTH, HEIGHT, 8, 14, 1) * 0.9, DUSK[:2], dither=1)
    rays = noise(WIDTH, 1, 150, 1, 2)
    aurora = (y + 26 * np.sin(x / 31) + x / 3) % 160
    glow = np.where(aurora < 90, (aurora / 90) ** (1.2 + 2.5 * rays), (96 - aurora) / 6)
    layer.shade(glow > 0.1, glow * 0.85, (DUSK[1], PURPLE[0], *TEAL), dither=1)
    for star_x, star_y in _spots(glow < 0.2, 320, 3):
        layer.dot(star_x, star_y, SNOW[star_x % 3])
    land = noise(WIDTH, HEIGHT, 11, 9, 8) + 0.2 * noise(WIDTH, HEIGHT, 40, 48, 5)
    layer.shade(land > 0.96, 0.5 + 22 * relief(land), DUSK[1:], dither=0.5)
    for tree_x, foot in _spots(land > 0.99, 160, 4):
        _plant(layer, pine(11, DUSK), tree_x, foot)
    for light_x, light_y in _spots(land > 1, 40, 6):
        layer.rect(light_x, light_y, 2, 1, GOLD[2])
    return layer


def _plateau(layer: Canvas, top: Mask, depth: int, faces: Ramp) -> None:
    """The cliff under a flat top, in upright streaks that darken with depth."""
    streaks = noise(WIDTH, 1, 170, 1, 7)[0]
    for drop in range(depth, 0, -1):
        face = np.roll(top, drop, axis=0) & (streaks + 0.55 > drop / depth)
        light = np.broadcast_to(0.65 * streaks + 0.5 - 0.7 * drop / depth, top.shape)
        layer.shade(face, light, faces)


def mid() -> Canvas:
    layer = Canvas(WIDTH, HEIGHT)
    x, y = layer.coordinates()
    side = np.sign(x - WIDTH / 2)
    shore = 230 + 52 * side * np.sin(2 * np.pi * y / 240) + 30 * noise(WIDTH, HEIGHT, 20, 24, 2)
    inland = shore - np.abs(x - WIDTH / 2)
    _plateau(layer, inland > 0, 26, (*DUSK[1:], ICE[2]))
    layer.shade(inland > 0, 0.25 + noise(WIDTH, HEIGHT, 18, 34, 3), SNOW[:2], dither=0.5)
    layer.fill((inland > 0) & (np.roll(inland, -1, axis=0) <= 0), SNOW[2])
    # The cabins stand in clearings, at the tips of two headlands.
    clearing = (np.hypot(x - 58, y - 184) < 38) | (np.hypot(x - 572, y - 304) < 38)
    for tree_x, foot in _spots((inland > 5) & ~clearing, 330, 9):
        _plant(layer, pine(20 + tree_x % 3 * 5, (DUSK[1], TEAL[0], *SNOW[2:])), tree_x, foot)
    return layer


def near() -> Canvas:
    layer = Canvas(WIDTH, HEIGHT)
    x, y = layer.coordinates()
    ledges = np.clip(np.sin(2 * np.pi * (y / 160 + (x > WIDTH / 2) / 2)), 0, 0.8)
    bank = np.abs(x - WIDTH / 2) < 186 + 36 * ledges + 9 * noise(WIDTH, HEIGHT, 30, 40, 4)
    _plateau(layer, bank, 24, (ICE[0], *GLASS[:3]))
    layer.shade(bank, 0.2 + 0.8 * noise(WIDTH, HEIGHT, 36, 50, 6), SNOW[2:], dither=0.5)
    rim = bank & ~(moved(bank, 2, 0) & moved(bank, -2, 0))
    return layer.fill(rim, SNOW[1]).fill(np.abs(x + 0.5 - WIDTH / 2) < 176, SNOW[0])
