"""The vault's small pictures: for the progress strip, the results and the picker."""

from tools.art.canvas import Canvas
from tools.art.light import tint
from tools.art.mine.lighting import darken
from tools.art.palette import INK, RED, WHITE
from tools.art.picker.modes import BOUNCES, FRAMES, GROUND, HEIGHT, PERIOD, STEP, WIDTH, moving
from tools.art.placing import paste_centred, paste_standing
from tools.art.sheet import Animation, centred
from tools.art.sketch import draw
from tools.art.vault import fixtures
from tools.art.vault.floors import marble
from tools.art.vault.furniture import COIN, drawn, gold_heap, ingots
from tools.art.vault.materials import BRASS, GILT, OLD_BRASS, SILVER, gear
from tools.art.vault.props import door_wheel

PIN = """
    ...111...
    YY.101.YY
    R#Y111Y#R
    RRwwwwwRR
    wwVVVVVVv
    VW#W#W#Wv
    V#rRRRr#v
    vW#W#W#Wv
    .vvvvvvv.
"""
FACE = """
green e 14 19 12 7; black r 10 2 8 9; red.1 r 10 8 8 2; gold me 6 11 4 4; red.2 me 6 11 3 3
black.0 mr 5 10 2 3 + ml 1 2 7 9 10 + r 5 18 18 6; orange.1 r 7 20 14 2
white.1 mr 6 18 2 2 + mr 9 18 2 2 + mr 12 18 2 2 + mr 8 22 2 2 + mr 11 22 2 2
"""
SMALL_TROLLEY = """
silver r 1 4 2 14; gold r 5 11 8 4; gold r 14 11 8 4; gold r 9 6 9 4
red r 1 16 22 4; silver p 23 15 27 18 23 20; tan e 7 23 3 3 + e 18 23 3 3
"""
PROFILE = """
grey r 20 2 19 20 + r 14 21 31 3; red.1 r 20 17 19 4; orange.1 r 24 7 2 7 + r 28 7 2 7 + r 32 7 2 7
green e 32 46 35 22 + e 50 27 11 11; gold e 52 27 9 9; red.2 e 52 27 7 7; gold.2 e 53 28 4 4
green.0 e 20 58 26 9 + l 1 26 26 22 46 + l 1 10 30 6 46; cream.0 r 14 34 2 2 + r 13 40 2 2
black.0 r 53 25 2 7 + l 3 42 17 61 25 + p 30 49 67 39 67 57; red.1 p 38 49 66 42 66 54
orange.1 p 48 49 66 45 66 52; cream l 2 30 48 67 38 + l 2 30 50 67 58
white.1 p 43 46 47 50 48 45 + p 51 44 55 50 57 42 + p 59 42 64 49 66 40 + p 56 54 59 50 62 55
"""
TROLLEY = """
silver l 3 3 4 8 4 10 34; red r 6 31 50 8; silver p 60 26 70 30 60 33 + p 60 34 70 38 60 41
black r 55 24 5 18; gold.1 r 55 25 5 3 + r 55 31 5 3 + r 55 37 5 3; red e 53 20 4 5
"""


def race() -> dict[str, Animation]:
    pin, fate = drawn(PIN), draw(Canvas(28, 28), FACE)
    return {"pin": centred([pin]), "fate": centred([fate]), "card": moving(_gallery)}


def arena() -> dict[str, Animation]:
    return {"fate": centred([draw(Canvas(28, 28), SMALL_TROLLEY)]), "card": moving(_counting_room)}


def _room(frame: int, sight: Canvas) -> Canvas:
    card = fixtures.deposit_boxes(WIDTH, HEIGHT, seed=4)
    darken(card, card.coordinates()[0] < 66)
    paste_standing(card, sight, 108, GROUND)
    paste_standing(card, fixtures.column(GROUND + 8, 8), 68, GROUND)
    for left in range(-frame * STEP, WIDTH, PERIOD):
        card.paste(marble((PERIOD, HEIGHT - GROUND + 2), 2, 0), left, GROUND)
    return card.rect(0, GROUND - 1, WIDTH, 1, INK).rect(0, GROUND, WIDTH, 1, BRASS[3])


def _gallery(frame: int) -> Canvas:
    turn = frame / FRAMES
    card = _room(frame, paste_centred(fixtures.round_door(30), door_wheel(turn), 31, 31))
    _, y = card.coordinates()
    for level in (10, 17):
        tint(card, abs(y - level) < 2 + frame % 2, RED[2], 150).rect(0, level, WIDTH, 1, WHITE)
    card.paste(draw(Canvas(70, 70), PROFILE), -2, 4 - BOUNCES[frame] // 2)
    paste_centred(card, gear(17, 12, GILT, turn), 14, 63)
    paste_centred(card, gear(8, 8, OLD_BRASS, -turn), 39, 72)
    return paste_centred(card, gear(11, 8, SILVER, turn), 60, 69)


def _counting_room(frame: int) -> Canvas:
    card, bounce = _room(frame, fixtures.cage(56, 62)), BOUNCES[frame] // 2
    paste_standing(card, gold_heap(44, 1), 16, GROUND + 1).rect(0, 79, WIDTH, 1, BRASS[3])
    trolley = paste_standing(Canvas(72, 44), ingots(3), 30, 31)
    card.paste(draw(trolley, TROLLEY), 6, 32 - bounce)
    for x in (23, 52):
        paste_centred(card, gear(7, 8, BRASS, frame / FRAMES), x, 73)
    return card.paste(COIN, 26 - frame * STEP, 42 - 3 * BOUNCES[frame])
