"""The chaser: the Collector, a clockwork coin press built in the Bursar's own likeness.

A spiked drum runs along its front, straight across the track, and shows where it kills.
"""

import math

import numpy as np

from tools.art.canvas import Canvas
from tools.art.light import wash
from tools.art.masks import edge, grown, moved, shrunk, symmetrical
from tools.art.palette import EARTH, GOLD, GREEN, INK, NIGHT, RED, STEEL, STONE, WHITE, faded
from tools.art.placing import paste_centred
from tools.art.shapes import box_mask, oval_mask, polygon_mask
from tools.art.sheet import Animation
from tools.art.tones import darken
from tools.art.vault.furniture import COIN
from tools.art.vault.materials import (
    BRASS,
    ENAMEL,
    GILT,
    IRON,
    OLD_BRASS,
    SILVER,
    cast,
    domed,
    gear,
    hoop,
    lying,
    polar,
    rivet,
    slab,
    upright,
)

WIDTH, HEIGHT = 320, 108
MIDDLE = (WIDTH - 1) / 2
KILL_LINE = 4
"""How far it may reach over the lanes, beyond the line at which it kills."""
FRAMES = 8
DRUM_TOP, DRUM_GIRTH = 9, 26
SPIKE_SPACING, SPIKE_RANKS = 14, 6
EYE_ASIDE, EYE_Y = 53, 33
FURNACE = (NIGHT, RED[0], RED[1], RED[2], GOLD[1], GOLD[2], GOLD[3])
BITE = (0, 2, 5, 8, 10, 11, 4, -2)
"""How far the jaw has dropped. It opens slowly and stamps shut."""
GLARE_REACH = 36


def advancing(*, lunging: bool) -> Animation:
    """A lunge skips every other frame, and so races its works."""
    frames = [_frame(frame, lunging=lunging) for frame in range(0, FRAMES, 1 + lunging)]
    return Animation(frames, (WIDTH // 2, KILL_LINE), ticks=4)


def glare() -> Animation:
    """Its eyes' light on the floor ahead, and its shadow behind."""
    ground = Canvas(WIDTH, GLARE_REACH + DRUM_GIRTH)
    x, y = ground.coordinates()
    beams = 1 - np.abs(np.abs(x - MIDDLE) - 80) / 240
    wash(ground, np.where(y < GLARE_REACH, beams - 1 + y / GLARE_REACH, 0), RED[2], 120)
    ground.rect(0, GLARE_REACH, WIDTH, ground.height, RED[0])
    ground.rect(0, GLARE_REACH, WIDTH, 1, faded(RED[3], 220))
    return Animation([ground], (WIDTH // 2, GLARE_REACH))


def _frame(frame: int, *, lunging: bool) -> Canvas:
    machine, phase = Canvas(WIDTH, HEIGHT), frame / FRAMES
    _add_works(machine, phase)
    _add_drum(machine, phase, lunging=lunging)
    head = Canvas(WIDTH, HEIGHT)
    _add_skull(head)
    _add_press(head, frame, lunging=lunging)
    _add_hat(head, frame, lunging=lunging)
    for side in (-1, 1):
        _add_eye(head, side, phase, lunging=lunging)
    jolt = 1 if BITE[frame] > 0 else 3
    darken(machine, moved(head.solid, 4, 4))
    return machine.paste(head, 0, jolt - 1)


def _add_works(machine: Canvas, phase: float) -> None:
    """Each half is the other's mirror image."""
    half = Canvas(WIDTH // 2, HEIGHT).rect(3, 24, WIDTH, HEIGHT, INK)
    _, y = half.coordinates()
    half.shade(box_mask(half, 5, 30, WIDTH, HEIGHT), (y - 20) / 150, FURNACE, dither=0.6)
    paste_centred(half, gear(22, 12, IRON, 0.3 - phase), 66, 52)
    paste_centred(half, gear(20, 12, OLD_BRASS, 0.1 - phase), 62, 104)
    paste_centred(half, gear(33, 16, GILT, phase), 36, 70)
    stroke = round(7 * math.sin(math.tau * phase))
    upright(half, box_mask(half, 5, 34, 4, 60), SILVER)
    upright(half, box_mask(half, 2, 52 + stroke, 10, 6), GILT)
    upright(half, box_mask(half, 1, 74, 13, 40), ENAMEL)
    upright(half, box_mask(half, 1, 72, 14, 5), BRASS)
    machine.paste(half, 0, 0).paste(half.mirrored(), WIDTH // 2, 0)


def _add_drum(machine: Canvas, phase: float, *, lunging: bool) -> None:
    drum = box_mask(machine, 2, DRUM_TOP, WIDTH - 4, DRUM_GIRTH)
    lying(machine, drum, FURNACE[1:] if lunging else IRON)
    radius = DRUM_GIRTH / 2
    for rank in range(SPIKE_RANKS):
        # Over the top and away, as a wheel turns that is rolling up the screen.
        angle = math.pi * (rank - 2 * phase) / (SPIKE_RANKS - 2)
        if not -0.5 < angle < 2.9:
            continue
        root = round(DRUM_TOP + radius - (radius - 2) * math.cos(angle))
        tip = root - round(5 + 5 * math.cos(angle))
        spike = Canvas(13, 20).polygon([(2, 15), (6, 14 - root + tip), (10, 15), (6, 17)], STONE[4])
        x, _ = spike.coordinates()
        spike.fill(spike.solid & (x > 6), STEEL[2]).fill(edge(spike.solid, -1, 0), WHITE)
        for left in range(10 + rank % 2 * SPIKE_SPACING // 2, WIDTH - 18, SPIKE_SPACING):
            machine.paste(spike.outlined(), left, root - 15)
    for left in (1, WIDTH - 11):
        lying(machine, box_mask(machine, left, DRUM_TOP - 3, 10, DRUM_GIRTH + 6, 2), BRASS)
        for top in (14, 28):
            rivet(machine, left + 4, top, BRASS)


def _add_skull(head: Canvas) -> None:
    x, y = head.coordinates()
    skull = (np.abs(x - MIDDLE) / 101) ** 2.6 + (np.abs(y - 80) / 49) ** 2.6 < 1
    domed(head, skull, (GREEN[0], *ENAMEL[1:]))
    seams = (np.abs(np.abs(x - MIDDLE) - 22 - (y - 30) / 4) < 0.6) & shrunk(skull) & (y < 60)
    head.fill(moved(seams, 1, 0), GREEN[3]).fill(seams, GREEN[0])
    for side in (-1, 1):
        head.ellipse(MIDDLE + side * 9, 48, 3.2, 2.2, INK)
        head.rect(round(MIDDLE + side * 9) - 2, 51, 5, 1, GREEN[3])
        for aside, level in ((80, 52), (87, 59), (92, 67)):
            rivet(head, round(MIDDLE + side * aside) - 1, level, BRASS)


def _add_press(head: Canvas, frame: int, *, lunging: bool) -> None:
    """The mouth, whose teeth are dies."""
    x, y = head.coordinates()
    aside = np.abs(x - MIDDLE)
    drop = 16 + frame // 2 % 2 if lunging else BITE[frame]
    lip = 58 + 13 * (aside / 84) ** 2.5
    jaw = 82 + drop + 3 * (aside / 84) ** 2
    mouth = (y > lip) & (y < jaw) & (aside < 84)
    cast(head, grown(grown(grown(grown(mouth)))), BRASS[2:]).fill(grown(mouth), INK)
    heat = 1.0 + 0.25 * lunging - np.hypot(aside / 100, (y - 76 - drop / 2) / 26)
    head.shade(mouth, heat, (*FURNACE, *[WHITE] * lunging), dither=0.4)
    for number in range(9):
        level = 66 + (number * 11 + frame * 3) % 24
        coin = paste_centred(Canvas(WIDTH, HEIGHT), COIN, 100 + number * 15, level)
        head.pixels[coin.solid & mouth] = coin.pixels[coin.solid & mouth]
    for offset, depth in ((0, y - lip), (8, jaw - y)):
        across = (x - MIDDLE + offset) % 16 - 8
        teeth = mouth & (np.abs(across) < 7) & (depth < 13 - np.maximum(np.abs(across), 2) * 1.2)
        head.fill(grown(teeth) & mouth, INK).shade(teeth, 0.72 - across / 17, SILVER)
    for side in (-1, 1):
        hoop(head, MIDDLE + side * 88, 80, (4, 10), BRASS)
        domed(head, oval_mask(head, MIDDLE + side * 88, 80, 3.6, 3.6), SILVER)


def _add_hat(head: Canvas, frame: int, *, lunging: bool) -> None:
    """It is the chimney too, and the fire shows through its grille."""
    crown = polygon_mask(head, [(134, 4), (185, 4), (182, 34), (137, 34)])
    upright(head, crown, (INK, NIGHT, *STONE[:3]))
    upright(head, box_mask(head, 137, 25, 46, 8), (RED[0], RED[0], RED[1], RED[1], RED[3]))
    brim = symmetrical(polygon_mask(head, [(122, 29), (134, 33), (160, 34), (160, 39), (128, 37)]))
    cast(head, brim, (NIGHT, STONE[0], STONE[2]))
    slab(head, (154, 24, 12, 9), GOLD[1:]).rect(157, 27, 6, 3, RED[0])
    upright(head, box_mask(head, 132, 2, 56, 4, corner=1), BRASS)
    for number, left in enumerate(range(144, 176, 7)):
        fire = 6 if lunging else 3 + (frame + number) % 3
        head.rect(left - 1, 9, 6, 13, INK).rect(left, 10, 4, 11, FURNACE[fire - 2])
        head.rect(left, 15 - fire // 2, 4, 6 + fire // 2, FURNACE[fire - 1])
        head.rect(left + 1, 17, 2, 4, FURNACE[fire])


def _add_eye(head: Canvas, side: int, phase: float, *, lunging: bool) -> None:
    middle = MIDDLE + side * EYE_ASIDE
    x, y = head.coordinates()
    reach, angle = polar(head, middle, EYE_Y)
    domed(head, reach < 23, ENAMEL[1:])
    lens = reach < 17
    heat = 1.02 + 0.2 * lunging - reach / 24 + 0.05 * math.sin(math.tau * phase)
    head.fill(grown(lens), INK).shade(lens, heat, (*FURNACE[2:], *[WHITE] * lunging))
    # The pupil is a keyhole.
    size = 3.2 if lunging else 4.4
    slot = (np.abs(x - middle) < 0.6 + (y - EYE_Y) / 4.5) & (y > EYE_Y) & (y < EYE_Y + 12)
    head.fill(oval_mask(head, middle, EYE_Y + 1, size, size) | slot, INK)
    scowl = y - EYE_Y + side * (x - middle) * 0.5 + (10 if lunging else 6)
    lid = (reach < 22) & (scowl < 0)
    domed(head, lid, ENAMEL[1:])
    if side > 0:
        # His monocle is the dial of a safe.
        hoop(head, middle, EYE_Y, (17, 24), GILT)
        notches = np.abs(np.sin(8 * angle + math.tau * phase)) < 0.25
        head.fill(notches & (np.abs(reach - 21.5) < 1.8), EARTH[1])
    cast(head, (np.abs(scowl + 2) < 2.8) & (reach < 27), (INK, NIGHT, STONE[2]))
