"""The duel's backdrop: a walled ring of stone in a moonlit amphitheatre."""

from itertools import product

import numpy as np

from tools.art.canvas import Canvas, Mask
from tools.art.masks import edge, moved
from tools.art.mine.layout import DUEL_ARENA
from tools.art.mine.lighting import bake_pools, darken, nearness
from tools.art.mine.regalia import BRAZIER, TORCH, banner, fire
from tools.art.mine.sky import sky
from tools.art.mine.stands import CENTRE_X, CENTRE_Y, add_front_row, add_stands, fan, oval
from tools.art.mine.timber import post
from tools.art.palette import INK, NIGHT, STONE
from tools.art.placing import inked
from tools.art.screen import SCREEN
from tools.art.sheet import Animation

WALL_THICKNESS, WALL_HEIGHT = 7, 9
DAIS_HEIGHT = 10
PIER = 13
BANNER_POLE = 62
BRAZIERS = ((190, 132), (450, 132), (190, 214), (450, 214))
TORCHES = ((70, 150), (570, 150), (96, 256), (544, 256))
BANNERS = ((182, 44), (458, 44), (128, 150), (512, 150))
MARKS = {
    "blaze": BRAZIERS,
    "torch": TORCHES,
    "banner": BANNERS,
    "fan": ((46, 214), (590, 206), (110, 122), (534, 124)),
}


def ring_sheet() -> dict[str, Animation]:
    return {
        "backdrop": Animation([_backdrop()], marks=MARKS),
        "blaze": fire(18, 26),
        "torch": fire(9, 13),
        "banner": banner(),
        "fan": fan(),
    }


def _backdrop() -> Canvas:
    scene = sky()
    add_stands(scene)
    _add_dais(scene)
    # The near wall is drawn lower by its height, so that it hides none of the floor.
    floor = DUEL_ARENA.mask() | moved(DUEL_ARENA.mask(), 0, -WALL_HEIGHT)
    outside = DUEL_ARENA.grown(WALL_THICKNESS).mask()
    _add_wall(scene, (outside | moved(outside, 0, -WALL_HEIGHT)) & ~floor)
    left, top, right, bottom = DUEL_ARENA
    for x, y in product((left - PIER, right), (top - PIER - WALL_HEIGHT, bottom - 4)):
        _add_pier(scene, x, y)
    for x, y in BANNERS:
        scene.paste(post(BANNER_POLE, 4), x - 2, y - 4)
    for holder, flames in ((BRAZIER, BRAZIERS), (TORCH, TORCHES)):
        for x, y in flames:
            scene.paste(holder, x - holder.width // 2, y - 2)
    bake_pools(scene, [(x, y + 10) for x, y in BRAZIERS], 52)
    bake_pools(scene, TORCHES, 38)
    darken(scene, nearness(scene, [(CENTRE_X, SCREEN[1] // 3)], 315) < 0)
    add_front_row(scene)
    return scene.fill(DUEL_ARENA.mask(), STONE[2])


def _add_dais(scene: Canvas) -> None:
    x, y = scene.coordinates()
    top = oval(0.2)
    face = moved(top, 0, DAIS_HEIGHT) & ~top
    scene.fill(moved(oval(0.5), 0, DAIS_HEIGHT), INK).fill(face, STONE[0])
    scene.fill(face & ((x % 16 == 0) | edge(moved(top, 0, 5), 0, 1)), NIGHT)
    _add_paving(scene, top)
    kerb = top & ~oval(-0.2)
    scene.fill(edge(oval(-0.2), 0, -1) | edge(oval(-0.2), 0, 1), NIGHT)
    spokes = np.sin(np.arctan2(y - CENTRE_Y, x - CENTRE_X) * 44) > 0.98
    scene.fill(kerb, STONE[1]).fill(edge(top, 0, 1) | edge(top, 0, -1), STONE[2])
    scene.fill(kerb & spokes, STONE[0])


def _add_paving(scene: Canvas, floor: Mask) -> None:
    """Courses of stones that circle the arena."""
    x, y = scene.coordinates()
    across, down = x + 0.5 - CENTRE_X, (y - CENTRE_Y) * 1.3
    course = np.hypot(across, down) // 13
    stone = course * 100 + np.floor(np.arctan2(down, across) * 7 + course / 2)
    joints = (stone != np.roll(stone, 1, axis=0)) | (stone != np.roll(stone, 1, axis=1))
    scene.fill(floor, STONE[0]).fill(floor & (np.sin(stone * 12.9) > 0.5), STONE[1])
    scene.fill(floor & joints, NIGHT)


def _add_pier(scene: Canvas, x: int, y: int) -> None:
    """A squat corner post with a pointed cap."""
    last, middle = PIER - 1, PIER // 2
    pier = Canvas(PIER, PIER + WALL_HEIGHT + 2, STONE[1]).rect(0, 0, PIER, PIER, STONE[2])
    pier.rect(0, PIER, PIER, 2, STONE[0]).rect(last - 2, PIER, 3, pier.height, STONE[0])
    pier.polygon([(0, 0), (last, 0), (middle, middle - 2), (0, last)], STONE[3])
    pier.polygon([(last, 0), (last, last), (middle, middle - 2)], STONE[1])
    scene.paste(inked(pier), x - 1, y - 3)


def _add_wall(scene: Canvas, top: Mask) -> None:
    """Coping stones over the mask, with a face of bricks under them."""
    x, y = scene.coordinates()
    face = np.any([moved(top, 0, drop) for drop in range(1, WALL_HEIGHT + 1)], axis=0) & ~top
    wall = top | face
    darken(scene, moved(wall, 3, 3))
    scene.paste(Canvas(*SCREEN).fill(wall, STONE[1]).outlined(INK), 0, 0)
    upper_course = moved(top, 0, 3)
    scene.fill(face & ((x + upper_course * 6) % 12 == 0), STONE[0])
    scene.fill(face & (edge(upper_course, 0, 1) | edge(face, 0, -1)), STONE[0])
    scene.fill(top, STONE[2]).fill(edge(top, 0, -1) | edge(top, -1, 0), STONE[3])
    runs_down = moved(top, 0, 6) & moved(top, 0, -6)
    scene.fill(top & np.where(runs_down, y % 20 == 3, x % 24 == 7), STONE[0])
