"""The mine's backdrop: a lift on the left of the arena and a gold working on the right."""

from tools.art.canvas import Canvas, Point
from tools.art.mine.cavern import cavern
from tools.art.mine.furniture import BARREL, CRYSTALS, PICKAXE, SACK, crate, lift_cage, ore_heap
from tools.art.mine.lighting import bake_pools, darken, nearness
from tools.art.mine.props import WHEEL_RADIUS
from tools.art.mine.rock import gold_vein
from tools.art.mine.timber import beam, brace, deck, ladder, post
from tools.art.mine.walls import add_rock, add_timbering
from tools.art.palette import EARTH, INK, STEEL, TEAL
from tools.art.screen import SCREEN
from tools.art.sheet import Animation

WHEEL = (62, 88)
SPRING = (526, 204)
LANTERNS = (
    (200, 25),
    (296, 25),
    (344, 25),
    (440, 25),
    (112, 162),
    (90, 240),
    (584, 116),
    (600, 206),
)
CAMP_LANTERNS = ((250, 346), (398, 346))
"""These stand on the ground; the others hang."""
LANTERN_REACH = 44
MARKS = {
    "wheel": [WHEEL],
    "lantern": [*LANTERNS, *CAMP_LANTERNS],
    "moths": [LANTERNS[4]],
    "canary": [(558, 188)],
    "waterfall": [SPRING],
    "drip": [(12, 243)],
    "glint": [(618, 140)],
}
CRAGS = (
    ((640, 40), (572, 40), (590, 100), (580, 170), (596, 230), (580, 310), (640, 310)),
    ((0, 40), (18, 40), (6, 110), (4, 170), (22, 188), (2, 204), (4, 250), (30, 310), (0, 310)),
    ((470, 140), (510, 168), (540, 190), (536, 212), (514, 230), (506, 310), (470, 310)),
    ((150, 160), (112, 170), (100, 230), (70, 256), (60, 310), (150, 310)),
)
VEINS = (
    ((636, 72), (622, 84), (616, 98), (600, 104)),
    ((638, 128), (618, 140), (606, 156), (592, 160)),
    ((634, 204), (622, 216), (624, 232), (608, 244)),
    ((134, 168), (126, 184), (132, 200)),
    ((232, 30), (246, 26), (262, 30)),
    ((378, 24), (392, 29), (408, 25)),
    ((300, 350), (318, 342), (340, 348)),
)


def hall() -> Animation:
    scene = Canvas(*SCREEN)
    crags = Canvas(*SCREEN)
    for outline in CRAGS:
        crags.polygon(outline, INK)
    _add_pool(scene)
    add_rock(scene, crags)
    for seed, vein in enumerate(VEINS):
        gold_vein(scene, vein, seed)
    scene.ellipse(*SPRING, 7, 5, INK)
    _add_lift(scene)
    _add_working(scene)
    _add_camp(scene)
    add_timbering(scene)
    for x, y in LANTERNS:
        scene.rect(x, y - 10, 1, 5, STEEL[2])
    bake_pools(scene, MARKS["lantern"], LANTERN_REACH)
    # The depths go in last, as they are too far off for the lanterns to light.
    scene = cavern().paste(scene, 0, 0)
    darken(scene, nearness(scene, [(SCREEN[0] // 2, SCREEN[1] // 2)], 345) < 0)
    return Animation([scene], marks=MARKS)


def _stand(scene: Canvas, ground: int, *things: tuple[int, Canvas]) -> None:
    for x, thing in things:
        scene.paste(thing, x, ground - thing.height)


def add_scaffold(scene: Canvas, posts: Point, decks: tuple[int, ...], ground: int) -> None:
    left, right = posts
    for top, bottom in zip(decks, (*decks[1:], ground), strict=True):
        brace(scene, (left + 3, top + 30), (left + 22, top + 9))
        brace(scene, (right + 2, top + 30), (right - 17, top + 9))
        for x in posts:
            scene.paste(post(bottom - top + 4), x, top)
    for top in decks:
        scene.paste(deck(right - left + 18), left - 6, top)


def _add_lift(scene: Canvas) -> None:
    x, y = WHEEL
    add_scaffold(scene, (66, 132), (140, 218), 290)
    for foot in (x - 32, x + 32):
        brace(scene, WHEEL, (foot, 142), 5)
    scene.paste(beam(48), x - 24, 118).paste(post(154), 18, 140).paste(beam(60, 8), 10, 142)
    scene.rect(x - WHEEL_RADIUS, y, 1, 100, EARTH[3]).paste(lift_cage(), x - WHEEL_RADIUS - 14, 184)
    scene.line([(x + WHEEL_RADIUS - 3, y - 10), (112, 132)], EARTH[3])
    scene.paste(deck(140), 6, 286)
    _stand(scene, 145, (102, BARREL.turned(1)), (122, crate(14)))
    _stand(scene, 223, (74, crate(16)), (90, SACK), (102, PICKAXE))
    _stand(scene, 291, (72, ore_heap(5)), (104, BARREL), (28, crate(16)), (44, crate(12)))
    scene.paste(ladder(78), 117, 213)


def _add_pool(scene: Canvas) -> None:
    scene.rect(490, 274, 150, 40, TEAL[0]).rect(490, 274, 150, 1, TEAL[1])
    scene.ellipse(526, 279, 30, 5, TEAL[1])
    for x, y, length in ((506, 287, 16), (530, 290, 22), (556, 282, 12), (512, 294, 8)):
        scene.rect(x, y, length, 1, TEAL[1])


def _add_working(scene: Canvas) -> None:
    add_scaffold(scene, (566, 626), (94, 178, 262), 300)
    scene.paste(beam(22, 5), 546, 184).paste(ladder(90), 574, 173)
    _stand(scene, 99, (566, BARREL), (580, crate(14)), (598, SACK))
    _stand(scene, 183, (596, ore_heap(4)), (588, PICKAXE))
    _stand(scene, 267, (590, crate(16)), (608, SACK), (618, BARREL))
    _stand(scene, 184, (502, CRYSTALS))
    _stand(scene, 302, (540, CRYSTALS.mirrored()), (500, CRYSTALS))


def _add_camp(scene: Canvas) -> None:
    _stand(scene, 358, (206, crate(16)), (223, BARREL), (260, SACK), (272, PICKAXE))
    _stand(scene, 358, (360, ore_heap(5)), (410, crate(14)), (426, BARREL), (160, CRYSTALS))
