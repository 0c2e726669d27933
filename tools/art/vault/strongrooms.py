"""The middle layer: towers that rise from the treasury, each with a sight on its roof."""

from tools.art.canvas import Canvas
from tools.art.cave.scenery import TEAL_LIGHT, TORCHLIGHT, Light, Scenery
from tools.art.mine.lighting import darken
from tools.art.palette import CLEAR, INK, NIGHT, STEEL, STONE
from tools.art.placing import paste_centred, paste_standing
from tools.art.screen import SCREEN_WIDTH
from tools.art.shapes import box_mask
from tools.art.sheet import Animation
from tools.art.vault import fixtures, landmarks
from tools.art.vault.furniture import SACK, coin_stacks, ingots
from tools.art.vault.materials import IRON, OLD_BRASS, lying, slab, upright

HEIGHT = 720
SPACING = 180
WALL = 92
"""The width of the outer wall of deposit boxes."""
TOWER_X = 108
"""From the picture's side to a tower's middle."""
WIDTH, ROOF, FRONT = 92, 34, 112
EMBLEM_Y = ROOF + 42
"""From a tower's top to the middle of its door or its clock."""
FADE = (76, 90, 100)
"""How far down a front each step of gloom begins."""


def layer() -> Animation:
    scene = Scenery(HEIGHT)
    for x, seed in ((WALL // 2, 1), (SCREEN_WIDTH - WALL // 2, 2)):
        wall = _outer_wall(seed)
        scene.put(wall if seed == 1 else wall.mirrored(), x, 0)
    # Those on the right stand further in, clear of the progress strip.
    left, right = TOWER_X, SCREEN_WIDTH - TOWER_X - 19
    towers: tuple[tuple[int, int, str, Canvas, Light], ...] = (
        (left, 0, "door", landmarks.showcase("spare-crown"), TEAL_LIGHT),
        (left - 4, 1, "shelves", landmarks.statue(), TORCHLIGHT),
        (left + 2, 2, "clock", landmarks.showcase("moon-diamond"), TEAL_LIGHT),
        (left - 2, 3, "chute", landmarks.hoard(), TORCHLIGHT),
        (right, 0, "cage", landmarks.scales(), TORCHLIGHT),
        (right + 3, 1, "chute", landmarks.showcase("golden-egg"), TEAL_LIGHT),
        (right, 2, "door", landmarks.showcase("petty-cash"), TEAL_LIGHT),
        (right + 2, 3, "clock", landmarks.statue().mirrored(), TORCHLIGHT),
    )
    for x, number, front, sight, light in towers:
        top = number * SPACING + (SPACING // 2 if x > SCREEN_WIDTH // 2 else 0)
        scene.put(strongroom(front, seed=top), x, top)
        mark_props(scene, front, x, top)
        scene.stand(sight, x, top + ROOF - 9)
        scene.light(x, top + ROOF - 12, 40, light)
        if sight.width < 60:
            scene.stand(coin_stacks(3, 5), x - 33, top + ROOF - 7)
            scene.stand(SACK, x + 33, top + ROOF - 8)
            scene.mark("glint", x + 6, top - 12)
    return scene.finished()


def _outer_wall(seed: int) -> Canvas:
    wall = fixtures.deposit_boxes(WALL, HEIGHT, seed, (NIGHT, *STEEL))
    darken(wall, wall.solid).rect(WALL - 10, 0, 10, HEIGHT, INK)
    upright(wall, box_mask(wall, WALL - 9, 0, 8, HEIGHT), (INK, NIGHT, *STONE[:2]))
    return wall


def strongroom(front: str, seed: int) -> Canvas:
    tower = Canvas(WIDTH, ROOF + FRONT)
    tower.paste(_front(front, seed), 4, ROOF)
    pillar = fixtures.column(FRONT + 10, 8)
    tower.paste(pillar, 0, ROOF).paste(pillar, WIDTH - pillar.width, ROOF)
    x, y = tower.coordinates()
    for depth in FADE:
        darken(tower, y + 2 * ((x + y) % 2) > ROOF + depth)
    # Its foot is lost in the dark, a step at a time.
    tower.fill(y > ROOF + FRONT - 10 + 10 * ((x + y) % 2), CLEAR)
    return tower.paste(_roof(), 0, 0)


def _roof() -> Canvas:
    roof = Canvas(WIDTH, ROOF + 3)
    x, y = roof.coordinates()
    slab(roof, (2, ROOF - 7, WIDTH - 4, 9), STONE[:3])
    roof.fill((y > ROOF - 3) & (y < ROOF + 1) & (x % 4 == 0) & roof.solid, NIGHT)
    slab(roof, (1, 1, WIDTH - 2, ROOF - 6), STONE[1:4], corner=1)
    paving = box_mask(roof, 5, 4, WIDTH - 10, ROOF - 12)
    roof.fill(paving, STONE[1]).fill(paving & (((x + 4) // 9 + (y + 2) // 6) % 2 == 0), STONE[0])
    return roof.rect(2, ROOF - 5, WIDTH - 4, 1, OLD_BRASS[3])


def _front(kind: str, seed: int) -> Canvas:
    width, middle, level = WIDTH - 8, WIDTH // 2 - 4, EMBLEM_Y - ROOF
    if kind == "shelves":
        return _with_ladder(fixtures.shelves(width, FRONT, seed))
    if kind == "chute":
        return _with_chute(fixtures.deposit_boxes(width, FRONT, seed))
    front = fixtures.ashlar(width, FRONT)
    if kind == "door":
        return paste_centred(front, fixtures.round_door(31), middle, level)
    if kind == "cage":
        return paste_standing(front, fixtures.cage(58, 66), middle, 74)
    slab(front, (middle - 27, 8, 54, 80), (INK, INK, NIGHT), corner=6)
    return paste_centred(front, fixtures.clock_face(22), middle, level - 12)


def _with_ladder(front: Canvas) -> Canvas:
    for top in range(8, FRONT, 6):
        front.rect(50, top, 11, 2, INK).rect(50, top, 11, 1, OLD_BRASS[3])
    for left in (49, 60):
        front.rect(left, 0, 3, FRONT, INK).rect(left, 0, 2, FRONT, OLD_BRASS[4])
    return front


def _with_chute(front: Canvas) -> Canvas:
    middle = front.width // 2
    slab(front, (middle - 15, 12, 30, 22), IRON[1:4], corner=4)
    front.rect(middle - 10, 17, 20, 12, INK)
    lying(front, box_mask(front, middle - 13, 29, 26, 5), OLD_BRASS)
    return paste_standing(front, ingots(1), middle, 12)


def mark_props(scene: Scenery, front: str, x: int, top: int) -> None:
    if front == "door":
        scene.mark("door_wheel", x, top + EMBLEM_Y)
    elif front == "clock":
        scene.mark("clockwork", x, top + EMBLEM_Y + 24)
    elif front == "chute":
        scene.mark("coin_fall", x, top + ROOF + 24)
