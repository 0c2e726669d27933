"""The near layer: the gallery's kerbs and pneumatic tubes, and the clerks' balconies."""

from random import Random

from tools.art.canvas import Canvas
from tools.art.cave.layout import TRACK_LEFT, TRACK_RIGHT
from tools.art.cave.scenery import Scenery
from tools.art.mine.lighting import darken
from tools.art.palette import BLUE, INK, NIGHT, STONE, TEAL
from tools.art.shading import bevel
from tools.art.shapes import box_mask, polygon_mask
from tools.art.sheet import Animation
from tools.art.vault.furniture import LAMP, SACK, coin_stacks, desk, ingots, ledgers, safe
from tools.art.vault.lights import ALARM_LIGHT, LAMPLIGHT
from tools.art.vault.materials import BRASS, OLD_BRASS, slab, upright

HEIGHT = 540
BAY = 180
"""From one balcony to the next."""
KERB, BLOCK = 12, 30
TUBE_X, TUBE_WINDOW = 17, 48
"""From the track to the tube's middle, and the length of each of its glass stretches."""
BALCONY = 50, 40
LEFT, RIGHT = -1, 1


def layer() -> Animation:
    scene, random = Scenery(HEIGHT), Random(3)
    for side, first in ((LEFT, 45), (RIGHT, 135)):
        scene.put(_tube(), _beside(side, TUBE_X), first)
        for y in range(0, HEIGHT, BLOCK):
            scene.put(_kerb(random), _beside(side, KERB // 2), y)
        for number, y in enumerate(range(first, HEIGHT, BAY)):
            _balcony(scene, side, y, number + side)
            _alarm(scene, side, y + BAY * 5 // 8)
            scene.mark("capsule", _beside(side, TUBE_X), y + BAY // 3)
    return scene.finished()


def _beside(side: int, distance: int) -> int:
    return (TRACK_LEFT if side == LEFT else TRACK_RIGHT) + side * distance


def _kerb(random: Random) -> Canvas:
    block = Canvas(KERB, BLOCK, INK)
    bevel(block, box_mask(block, 1, 0, KERB - 2, BLOCK - 1), STONE[2:])
    y = random.randint(2, 16)
    block.line([(2, y), (4, y + 3), (7, y + 4), (9, y + 9)], STONE[2])
    block.rect(5, 0, 3, BLOCK, STONE[1]).rect(5, 0, 2, BLOCK, BRASS[2])
    block.rect(5, 0, 1, BLOCK, BRASS[4])
    return slab(block, (4, 13, 4, 4), BRASS[2:], corner=1)


def _tube() -> Canvas:
    """Brass, with a stretch of glass in each bay through which the capsules are seen."""
    tube = Canvas(12, HEIGHT, NIGHT)
    upright(tube, box_mask(tube, 2, 0, 8, HEIGHT), OLD_BRASS)
    for top in range(BAY // 3 - TUBE_WINDOW // 2, HEIGHT, BAY):
        glass = (NIGHT, BLUE[0], TEAL[0], TEAL[0], TEAL[2])
        upright(tube, box_mask(tube, 2, top, 8, TUBE_WINDOW), glass)
        for collar in (top - 4, top + TUBE_WINDOW, top + 104):
            upright(tube, box_mask(tube, 1, collar, 10, 4), BRASS)
    return tube


def _platform(width: int, depth: int) -> Canvas:
    """On a corbel that tapers into the dark."""
    deck = Canvas(width, depth + 30)
    x, y = deck.coordinates()
    corbel = polygon_mask(deck, [(4, depth), (width - 2, depth), (width - 2, depth + 28)])
    steps = corbel & (x > (y - depth) // 6 * width // 5 + 3)
    bevel(deck, steps, (NIGHT, STONE[0], STONE[1])).fill(steps & ((y - depth) % 6 == 5), NIGHT)
    darken(deck, y > depth + 17)
    slab(deck, (1, depth - 6, width - 2, 9), STONE[:3], corner=1)
    slab(deck, (1, 1, width - 2, depth - 4), STONE[2:], corner=2)
    paving = box_mask(deck, 4, 4, width - 8, depth - 10)
    deck.fill(paving, STONE[1]).fill(paving & (((x + 3) // 7 + (y + 1) // 5) % 2 == 0), STONE[0])
    return deck.rect(2, depth - 1, width - 4, 1, BRASS[2]).outlined()


def railing(width: int) -> Canvas:
    rail = Canvas(width, 11)
    for left in range(2, width - 2, 5):
        rail.rect(left, 2, 2, 8, INK).rect(left, 2, 1, 8, BRASS[3])
    return slab(rail, (1, 1, width - 2, 2), BRASS[2:])


def _balcony(scene: Scenery, side: int, y: int, kind: int) -> None:
    width, depth = BALCONY
    x, deck = _beside(side, KERB + width // 2 - 1), _platform(width, depth)
    scene.put(deck if side == LEFT else deck.mirrored(), x, y - depth // 2)
    scene.stand(railing(width), x, y - depth // 2 + 5)
    if kind % 2:
        scene.stand(desk() if side == RIGHT else desk().mirrored(), x, y + 13)
    else:
        scene.stand(safe() if kind % 4 else ledgers(6, y), x + side * 9, y + 4)
        scene.stand(LAMP, x - side * 12, y)
        scene.stand(ingots(2) if kind % 4 else coin_stacks(2, 4, 3), x - side * 7, y + 14)
        scene.stand(SACK, x + side * 14, y + 15)
    scene.light(x - side * 10, y - 4, 38, LAMPLIGHT)
    scene.mark("pool", _beside(side, 1), y)


def _alarm(scene: Scenery, side: int, y: int) -> None:
    x, post = _beside(side, 11), Canvas(22, 26)
    slab(post, (1, 12, 20, 13), STONE[:3])
    slab(post, (1, 1, 20, 15), STONE[2:], corner=1)
    scene.put(post.rect(2, 19, 18, 1, BRASS[2]), x, y - 8)
    scene.light(x, y, 24, ALARM_LIGHT)
    scene.mark("alarm", x, y + 3)
