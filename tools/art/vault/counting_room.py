"""The arena's backdrop: the great door on the left, and the Bursar's office on the right."""

from tools.art.canvas import Canvas
from tools.art.heist.pictures import props as heist_props
from tools.art.light import falloff, tint, wash
from tools.art.mine.layout import MINE_ARENA, TILE_HEIGHT, TILE_WIDTH
from tools.art.mine.lighting import bake_pools, darken, nearness
from tools.art.mine.mouths import DEPTH
from tools.art.palette import BLUE, EARTH, GOLD, GREEN, INK, NIGHT, RED, STEEL, STONE, TEAL
from tools.art.placing import paste_centred, paste_standing
from tools.art.screen import SCREEN, SCREEN_HEIGHT
from tools.art.shapes import box_mask
from tools.art.sheet import Animation, centred
from tools.art.vault import fixtures, landmarks
from tools.art.vault.furniture import (
    LAMP,
    OPEN_LEDGER,
    SACK,
    coin_stacks,
    desk,
    gold_heap,
    ingots,
    ledgers,
    safe,
)
from tools.art.vault.gallery import TUBE_WINDOW, railing
from tools.art.vault.materials import BRASS, GILT, OLD_BRASS, hoop, lying, slab, upright

WALLS = MINE_ARENA.grown(DEPTH)
BAYS = range(MINE_ARENA.left, MINE_ARENA.right, TILE_WIDTH)
DOOR, CLOCK = (66, 126), (604, 92)
LANDING, GROUND = 186, 286
"""The floors of the two storeys on either side."""
TUBES = ((136, 110), (504, 232))
"""The middle of each one's glass."""
CHUTE = (96, 198)
MARKS = {
    "door_wheel": [DOOR],
    "clockwork": [(CLOCK[0], CLOCK[1] + 44)],
    "capsule": list(TUBES),
    "coin_fall": [CHUTE],
    "alarm": [(WALLS.left + 13, 50), (WALLS.right - 13, 50)],
    "glint": [(40, 262), (112, 280), (596, 226)],
}
LIGHTS = ((100, 256), (530, 150), (548, 256))


def backdrop() -> Animation:
    room = fixtures.deposit_boxes(*SCREEN, seed=2, ramp=(NIGHT, *STEEL))
    darken(room, room.solid)
    _add_strongroom(room)
    _add_office(room)
    for x, y in TUBES:
        _add_tube(room, x, y)
    bake_pools(room, LIGHTS, 40)
    _add_walls(room)
    for number, left in enumerate(BAYS):
        _add_teller(room, left, number)
        _add_counter(room, left, number)
    return Animation([room], marks=MARKS)


def lamplight() -> Animation:
    floor = Canvas(MINE_ARENA.width, MINE_ARENA.height)
    x, y = floor.coordinates()
    # A chequer to count tiles by.
    tint(floor, (x // TILE_WIDTH + y // TILE_HEIGHT) % 2 == 0, GREEN[4], 26)
    wash(floor, nearness(floor, [(130, 110)], 150), GOLD[3], 26)
    wash(floor, 0.2 - falloff(floor) * 1.6, BLUE[0], 50)
    return centred([tint(floor, (y < 7) | (x < 5), NIGHT, 90)])


def _stand(room: Canvas, ground: int, *things: tuple[int, Canvas]) -> None:
    for x, thing in things:
        paste_standing(room, thing, x, ground)


def _add_storeys(room: Canvas, left: int) -> None:
    x, y = room.coordinates()
    for top, depth in ((LANDING - 10, 14), (GROUND - 12, SCREEN_HEIGHT)):
        paving = box_mask(room, left, top, WALLS.left, depth)
        room.fill(paving, STONE[1]).fill(paving & ((x // 12 + y // 7) % 2 == 0), STONE[0])
        room.rect(left, top - 1, WALLS.left, 1, INK)
    slab(room, (left, LANDING + 4, WALLS.left, 7), STONE[1:4])
    room.rect(left, LANDING + 7, WALLS.left, 1, BRASS[2])
    darken(room, box_mask(room, left, LANDING + 12, WALLS.left, 6))


def _add_strongroom(room: Canvas) -> None:
    room.paste(fixtures.ashlar(WALLS.left, 120), 0, 58)
    hoop(room, *DOOR, (47, 55), STONE)
    paste_centred(room, fixtures.round_door(47), *DOOR)
    for top in (DOOR[1] - 26, DOOR[1] + 14):
        upright(room, box_mask(room, 12, top, 18, 12, corner=1), BRASS)
    room.paste(fixtures.deposit_boxes(132, 81, seed=5), 0, LANDING + 10)
    _add_storeys(room, 0)
    _stand(room, LANDING + 2, (14, SACK), (118, safe()))
    _stand(room, GROUND - 6, (36, fixtures.cage(58, 72)))
    lying(room, box_mask(room, CHUTE[0] - 14, CHUTE[1] - 4, 28, 6), BRASS)
    _stand(room, GROUND + 12, (98, gold_heap(84, 2)), (22, gold_heap(50, 4)))
    _stand(room, GROUND + 18, (56, ingots(3)), (128, SACK), (12, coin_stacks(4, 6, 3)))


def _add_office(room: Canvas) -> None:
    room.rect(WALLS.right, 54, WALLS.left, LANDING - 54, RED[0])
    x, y = room.coordinates()
    room.fill(room.painted(RED[0]) & ((x % 8 < 3) | (y < 62)), EARTH[0])
    slab(room, (518, 74, 52, 58), GILT[1:4], corner=2)
    slab(room, (523, 79, 42, 48), (TEAL[1], TEAL[0], BLUE[0]))
    room.paste(heist_props()["bursar"].cropped(1, 0, 42, 44), 523, 83)
    slab(room, (CLOCK[0] - 28, 64, 56, 114), EARTH[1:4], corner=5)
    slab(room, (CLOCK[0] - 22, 160, 44, 14), (EARTH[3], EARTH[1], EARTH[0]))
    slab(room, (CLOCK[0] - 25, 118, 50, 38), (INK, INK, NIGHT))
    paste_centred(room, fixtures.clock_face(23), *CLOCK)
    room.paste(fixtures.shelves(WALLS.left, 84, seed=3), WALLS.right, LANDING + 10)
    darken(room, box_mask(room, WALLS.right, LANDING + 10, WALLS.left, 84))
    _add_storeys(room, WALLS.right)
    _stand(room, LANDING + 1, (538, desk()), (568, ledgers(5, 1)), (624, safe()))
    _stand(room, LANDING + 5, (WALLS.right + WALLS.left // 2, railing(WALLS.left)))
    _stand(room, GROUND + 6, (596, landmarks.scales()))
    _stand(room, GROUND + 12, (538, desk().mirrored()), (566, SACK), (626, coin_stacks(5, 3)))


def _add_tube(room: Canvas, x: int, y: int) -> None:
    upright(room, box_mask(room, x - 4, 0, 8, GROUND), OLD_BRASS)
    top = y - TUBE_WINDOW // 2
    upright(room, box_mask(room, x - 4, top, 8, TUBE_WINDOW), (NIGHT, BLUE[0], *TEAL[:2]))
    for collar in (top - 4, top + TUBE_WINDOW, GROUND - 3):
        upright(room, box_mask(room, x - 5, collar, 10, 4), BRASS)


def _add_walls(room: Canvas) -> None:
    """Each bay is panelled, for where there is no hatch."""
    room.rect(WALLS.left - 1, 0, WALLS.width + 2, SCREEN_HEIGHT, INK)
    room.paste(fixtures.ashlar(WALLS.width, SCREEN_HEIGHT), WALLS.left, 0)
    for left in BAYS:
        room.paste(fixtures.deposit_boxes(TILE_WIDTH, 27, seed=left), left, WALLS.top + 2)
        room.paste(_coping(TILE_WIDTH, DEPTH, ingots(2)), left, MINE_ARENA.bottom)
    for left in (WALLS.left + 1, MINE_ARENA.right + 1):
        for top in range(MINE_ARENA.top, MINE_ARENA.bottom, TILE_HEIGHT):
            ornament = (LAMP, ledgers(3, top), coin_stacks(3, 5))[top // TILE_HEIGHT % 3]
            room.paste(_coping(DEPTH, TILE_HEIGHT, ornament), left - 1, top)
        for top in (WALLS.top, MINE_ARENA.bottom):
            slab(room, (left, top + 1, DEPTH - 2, DEPTH - 2), STONE[1:4], corner=2)
            slab(room, (left + 4, top + 5, DEPTH - 10, DEPTH - 10), STONE[:3], corner=2)
        _stand(room, WALLS.top + 1, (left + DEPTH // 2 - 1, fixtures.column(40, 18)))
        _stand(room, WALLS.bottom - 7, (left + DEPTH // 2 - 1, safe()))
    room.rect(MINE_ARENA.left - 1, MINE_ARENA.top - 1, MINE_ARENA.width + 2, 242, INK)


def _coping(width: int, height: int, ornament: Canvas) -> Canvas:
    stone = Canvas(width, height)
    slab(stone, (1, 1, width - 2, height - 2), STONE[1:4])
    slab(stone, (5, 5, width - 10, height - 10), (STONE[2], STONE[1], STONE[0]), corner=2)
    stone.line([(1, height - 12), (3, height - 9), (3, height - 4), (9, height - 3)], STONE[3])
    return paste_centred(stone, ornament, width // 2, height // 2)


def _add_teller(room: Canvas, left: int, number: int) -> None:
    middle = left + TILE_WIDTH // 2
    paste_standing(room, fixtures.cage(42, 36), middle, WALLS.top)
    if number % 2:
        _stand(room, WALLS.top, (middle, LAMP))


def _add_counter(room: Canvas, left: int, number: int) -> None:
    slab(room, (left, WALLS.bottom + 6, TILE_WIDTH, 24), EARTH[1:4])
    room.rect(left + 3, WALLS.bottom + 9, TILE_WIDTH - 6, 14, RED[0])
    money = (coin_stacks(2, 4, 3), OPEN_LEDGER, ingots(2))[number % 3]
    _stand(room, SCREEN_HEIGHT - 6, (left + 11, SACK if number % 2 else LAMP), (left + 33, money))
