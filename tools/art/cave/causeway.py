"""The near layer: the track's walls, the rock that bears them, and torchlit balconies."""

from random import Random

from tools.art.canvas import Canvas
from tools.art.cave import rocks, ruins
from tools.art.cave.layout import TRACK_LEFT, TRACK_RIGHT
from tools.art.cave.scenery import PURPLE_LIGHT, ROCK, TEAL_LIGHT, TORCHLIGHT, Scenery
from tools.art.palette import GREEN, INK, NIGHT, PURPLE, STONE, TEAL
from tools.art.shading import bevel
from tools.art.shapes import box_mask
from tools.art.sheet import Animation

HEIGHT = 720
WALL_WIDTH = 14
BLOCK_LENGTH = 18
TORCH_SPACING = 180
TORCH_REACH = 50
LEFT, RIGHT = -1, 1


def layer() -> Animation:
    scene = Scenery(HEIGHT)
    random = Random(2)
    for side, first_torch in ((LEFT, 45), (RIGHT, 135)):
        _footing(scene, side, random)
        torches = range(first_torch, HEIGHT, TORCH_SPACING)
        for index, y in enumerate(torches):
            _balcony(scene, side, y, guarded=index % 2 == 0)
            _outcrop(scene, side, y + TORCH_SPACING // 2 + 12, index + side)
        _wall(scene, side, random)
        for y in torches:
            _torch(scene, side, y)
    return scene.finished()


def _beside(side: int, distance: int) -> int:
    return (TRACK_LEFT if side == LEFT else TRACK_RIGHT) + side * distance


def _footing(scene: Scenery, side: int, random: Random) -> None:
    scene.put(Canvas(24, HEIGHT, NIGHT), _beside(side, 12), 0)
    for distance, tone, spacing in ((24, 3, 40), (16, 4, 24)):
        for y in range(0, HEIGHT, spacing):
            rock = rocks.column(random.randint(17, 25), 46, tone, random.randrange(999))
            x = _beside(side, distance + random.randint(-3, 3))
            scene.put(rock, x, y + random.randint(-6, 6))


def _wall(scene: Scenery, side: int, random: Random) -> None:
    x = _beside(side, WALL_WIDTH // 2)
    for y in range(0, HEIGHT, BLOCK_LENGTH):
        scene.put(_block(random), x, y)


def _block(random: Random) -> Canvas:
    block = Canvas(WALL_WIDTH, BLOCK_LENGTH, INK)
    block.rect(1, 0, WALL_WIDTH - 2, BLOCK_LENGTH, STONE[0])
    length = BLOCK_LENGTH - random.choice((2, 2, 5))
    block.rect(1, 2, WALL_WIDTH - 3, BLOCK_LENGTH - 3, STONE[1])
    bevel(block, box_mask(block, 1, 0, WALL_WIDTH - 2, length, corner=1), STONE[1:4])
    x, y = random.randint(3, 7), random.randint(3, 8)
    wear = random.randrange(5)
    if wear == 0:
        block.line([(x, 0), (x + 1, 3), (x - 1, y), (x + 1, y + 2)], STONE[0])
    elif wear == 1:
        for row, width in enumerate((3, 6, 5, 2)):
            block.rect(1, length - 3 + row, width, 1, GREEN[row < 3])
    else:
        block.rect(x, y, 3, 1, STONE[1]).dot(x - 1, y + 3, STONE[1])
    return block


def _balcony(scene: Scenery, side: int, y: int, *, guarded: bool) -> None:
    scene.put(rocks.column(20, 44, 3, seed=y + 1), _beside(side, 38), y + 16)
    scene.put(rocks.column(48, 48, 4, seed=y), _beside(side, 26), y - 8)
    ornament = ruins.guardian() if guarded else ruins.pillar(30, ROCK[2:6], broken=True)
    scene.stand(ornament, _beside(side, 35), y + 9)


def _outcrop(scene: Scenery, side: int, y: int, kind: int) -> None:
    x = _beside(side, 26)
    scene.put(rocks.column(32, 46, 4, seed=y), x, y - 10)
    if kind % 2:
        for offset, size in ((-5, 28), (6, 18)):
            scene.stand(rocks.spire(size // 2, size, ROCK[2:6], y + size), x + offset, y + 3)
        return
    ramp, light = (TEAL, TEAL_LIGHT) if kind % 4 else (PURPLE, PURPLE_LIGHT)
    scene.stand(rocks.crystals(22, ramp, seed=y), x, y + 3)
    scene.light(x, y, 30, light)


def _torch(scene: Scenery, side: int, y: int) -> None:
    x = _beside(side, 11)
    post = Canvas(22, 24)
    bevel(post, box_mask(post, 1, 12, 20, 11), ROCK[1:4])
    bevel(post, box_mask(post, 1, 1, 20, 14, corner=1), STONE[:3])
    scene.put(post.outlined(), x, y - 4)
    scene.stand(ruins.brazier(), x, y + 8)
    scene.light(x + side * 3, y, TORCH_REACH, TORCHLIGHT)
    scene.mark("flame", x, y - 3)
    scene.mark("pool", x - side * 10, y + 4)
