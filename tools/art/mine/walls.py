"""The rock that rings the arena, timbered between the places where a tunnel may open."""

from tools.art.canvas import Canvas
from tools.art.fields import noise
from tools.art.mine.layout import MINE_ARENA, TILE_HEIGHT, TILE_WIDTH
from tools.art.mine.lighting import darken
from tools.art.mine.rock import Boulders
from tools.art.mine.timber import beam, brace, iron_plate, post
from tools.art.palette import EARTH, INK, NIGHT, STONE
from tools.art.screen import SCREEN

BAND = 32
KERB = 5
ROOF_BEAM = 11
ROCK = (NIGHT, STONE[0], STONE[1], STONE[2])
DARK_ROCK = (INK, NIGHT, STONE[0], STONE[1])
BAYS_ACROSS = range(MINE_ARENA.left, MINE_ARENA.right + 1, TILE_WIDTH)
BAYS_DOWN = range(MINE_ARENA.top, MINE_ARENA.bottom + 1, TILE_HEIGHT)


def add_rock(hall: Canvas, crags: Canvas) -> None:
    """Rock round the arena and the screen's edge, and wherever `crags` is painted."""
    _, y = hall.coordinates()
    ragged = noise(*SCREEN, 14, 1, 5) * 22
    large = Boulders(25, 17, seed=2)
    large.paint(hall, large.within((y < 44 + ragged) | (y > 298) | crags.solid), DARK_ROCK)
    small = Boulders(16, 12, seed=4)
    ring = small.within(MINE_ARENA.grown(BAND).mask()) | MINE_ARENA.grown(BAND - 6).mask()
    small.paint(hall, ring & small.within(y >= MINE_ARENA.top - BAND), ROCK)


def add_timbering(hall: Canvas) -> None:
    _add_north_face(hall)
    left, top, right, bottom = MINE_ARENA
    for x in (left - KERB, right):
        hall.paste(post(MINE_ARENA.height + KERB, KERB), x, top)
    hall.paste(beam(MINE_ARENA.width + 2 * KERB, KERB + 1), left - KERB, bottom)
    for y in BAYS_DOWN[1:]:
        for x in (left - 8, right):
            hall.paste(iron_plate(8), x, y - 4)
    for x in BAYS_ACROSS[1:-1]:
        hall.paste(iron_plate(8), x - 4, bottom)
    hall.fill(MINE_ARENA.mask(), EARTH[2])


def _add_north_face(hall: Canvas) -> None:
    left, top, _, _ = MINE_ARENA
    x, y = hall.coordinates()
    face = (x >= left) & (x < MINE_ARENA.right)
    darken(hall, face & (y >= ROOF_BEAM) & (y < ROOF_BEAM + 11))
    for bay in BAYS_ACROSS[:-1]:
        for row in (top - 5, top - 9, top - 13):
            boards = beam(TILE_WIDTH, 5)
            hall.paste(darken(boards, boards.solid), bay, row)
    for bay in BAYS_ACROSS:
        for reach in (-11, 10):
            brace(hall, (bay, ROOF_BEAM + 16), (bay + reach, ROOF_BEAM + 5))
        hall.paste(post(top - ROOF_BEAM, 8), bay - 4, ROOF_BEAM)
    hall.paste(beam(MINE_ARENA.width + 44, 8), left - 22, ROOF_BEAM - 2)
    for bay in BAYS_ACROSS:
        hall.paste(iron_plate(8), bay - 4, ROOF_BEAM - 2)
