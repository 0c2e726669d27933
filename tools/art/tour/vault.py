"""The vault: a red carpet over dunes of coin, up to the great door that is the way out."""

from random import Random

import numpy as np

from tools.art.canvas import Canvas
from tools.art.cave.scenery import TEAL_LIGHT, TORCHLIGHT, Scenery
from tools.art.light import glow
from tools.art.mine.lighting import darken
from tools.art.palette import EARTH, GOLD, NIGHT, RED, STEEL, STONE, Ramp
from tools.art.placing import paste_centred, paste_standing
from tools.art.screen import SCREEN, SCREEN_WIDTH
from tools.art.tour.cave import UNWRAPPED
from tools.art.tour.land import HALF_ROAD, Land
from tools.art.vault import fixtures, landmarks
from tools.art.vault.furniture import SACK, coin_stacks, gold_heap, heap, ingots, safe
from tools.art.vault.props import animations
from tools.art.vault.strongrooms import ROOF, mark_props, strongroom
from tools.art.vault.treasury import BRIGHT, DIM, LIT

DOOR, DOOR_RADIUS = (556, 132), 66
FLOOR = 206


def land() -> Land:
    vault = Land((110, 246), (240, 250), (380, 236), (520, 214), (639, 214))
    _hall(vault)
    _dunes(vault.back, range(FLOOR, 300, 14), (DIM, DIM, LIT))
    for x in range(30, SCREEN_WIDTH, 58):
        vault.front.paste(fixtures.column(90, 14), x - 10, vault.level(x) + HALF_ROAD)
    carpet = Canvas(*SCREEN, RED[1]).fill((vault.x + vault.below) % 8 == 0, RED[0])
    carpet.fill(np.abs(vault.below) > HALF_ROAD - 4, STONE[3])
    carpet.fill(np.abs(vault.below) == HALF_ROAD - 4, GOLD[1])
    vault.pave(carpet, (STONE[1], STONE[2], STONE[4]))
    _dunes(vault.front, range(318, 380, 16), (LIT, BRIGHT, (EARTH[1], EARTH[2], *GOLD[:3])))
    for thing, x, foot in (
        (landmarks.hoard(), 96, 330), (safe(), 250, 316), (gold_heap(70, 2), 330, 330),
        (SACK, 390, 312), (ingots(3), 470, 318), (gold_heap(90, 5), 570, 326),
    ):  # fmt: skip
        paste_standing(vault.front, thing, x, foot)
    vault.enliven("glint", animations()["glint"], (110, 300), (330, 304), (560, 292), (440, 310))
    return vault


def _hall(vault: Land) -> None:
    scene, (x, y) = Scenery(UNWRAPPED), DOOR
    wall = fixtures.deposit_boxes(*SCREEN, 1, (NIGHT, *STEEL))
    vault.back.paste(darken(wall, wall.solid), 0, 0)
    scene.put(fixtures.ashlar(190, FLOOR + 10), x, 0)
    for across in (x - 92, x + 80):
        scene.put(fixtures.column(FLOOR + 10, 16), across, 0)
    scene.light(x, y, 150, TORCHLIGHT[:2])
    for across, top, front, sight, light in (
        (84, 84, "clock", landmarks.showcase("spare-crown"), TEAL_LIGHT),
        (188, 100, "chute", landmarks.scales(), TORCHLIGHT),
        (292, 88, "cage", landmarks.statue(), TORCHLIGHT),
        (396, 96, "shelves", landmarks.showcase("moon-diamond"), TEAL_LIGHT),
    ):
        scene.put(strongroom(front, top), across, top)
        mark_props(scene, front, across, top)
        scene.stand(sight, across, top + ROOF - 9)
        scene.stand(coin_stacks(3, 5), across - 35, top + ROOF - 7)
        scene.light(across, top + ROOF - 12, 40, light)
    layer, life = scene.lit(), animations()
    vault.back.paste(layer.frames[0], 0, 0)
    for name, places in layer.marks.items():
        vault.enliven(name, life[name], *places)
    # Daylight leaks round the door.
    paste_centred(vault.back, glow((190, 190), GOLD[2], 190), x, y)
    vault.back.ellipse(x, y, DOOR_RADIUS + 3, DOOR_RADIUS + 3, GOLD[3])
    paste_centred(vault.back, fixtures.round_door(DOOR_RADIUS), x, y)
    vault.back.rect(x - 90, FLOOR - 6, 190, 6, EARTH[2]).rect(x - 90, FLOOR - 6, 190, 1, EARTH[4])
    vault.enliven("door_wheel", life["door_wheel"], DOOR)
    vault.enliven("alarm", life["alarm"], (x - 58, 56), (x + 52, 56))


def _dunes(canvas: Canvas, feet: range, ramps: tuple[Ramp, ...]) -> None:
    random = Random(feet.start)
    for foot in feet:
        for x in range(random.randrange(30), SCREEN_WIDTH + 30, 50):
            width = random.randint(52, 80)
            if foot - width // 2 > FLOOR - 4 or x < DOOR[0] - 110:
                dune = heap(width, width * 2 // 5, random.choice(ramps), random.randrange(999))
                paste_standing(canvas, dune, x, foot + random.randrange(8) + 12)
